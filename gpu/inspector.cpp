#include "gpu/inspector.h"

#include "core/media/measure.h"
#include "core/preset/validate.h"
#include "core/profile/stages.h"
#include "core/text.h"

namespace seafire {
namespace {

/// How many dispatches of a step come before the moment of a tap.
std::optional<size_t> momentOf(const Plan& plan, const std::vector<Dispatch>& schedule, const Tap& tap) {
    std::optional<size_t> moment;
    for (size_t index = 0; index < schedule.size() && !(moment && tap.before); ++index) {
        if (plan.step.passes[schedule[index].pass].stage() == tap.stage) {
            moment = tap.before ? index : index + 1;
        }
    }
    return moment;
}

} // namespace

Status Inspector::load(Plan plan) {
    m_before.reset();
    return m_copy.load(std::move(plan));
}

std::vector<Inspector::Stage> Inspector::stages() const {
    std::vector<Stage> stages;
    for (const StageFacts& stage : describeStages(plan())) {
        if (stage.dispatches > 0) {
            stages.push_back({stage.name, stage.node, stage.writes});
        }
    }
    return stages;
}

Status Inspector::follow(Simulation& simulation) {
    m_before = simulation.checkpoint();
    if (!m_before) {
        return failure(problem("inspector.memory", "the GPU has no room for a copy of the state"));
    }
    return {};
}

Result<std::vector<Image>> Inspector::read(const std::vector<Tap>& taps, const Pointer& pointer) {
    const std::vector<Dispatch> schedule = plan().step.schedule();
    std::multimap<size_t, std::pair<size_t, FieldId>> due;
    for (const Tap& tap : taps) {
        const std::optional<FieldId> field = plan().findField(tap.field);
        const std::optional<size_t> moment = momentOf(plan(), schedule, tap);
        if (!field || !moment) {
            return failure(field ? unknownName("stage", tap.stage, namesOf(stages()))
                                 : unknownName("field", tap.field, namesOf(plan().fields)));
        }
        due.emplace(*moment, std::pair(due.size(), *field));
    }
    if (const Status rewound = rewind(); !rewound) {
        return failure(rewound.error());
    }

    std::vector<Image> images(taps.size());
    size_t done = 0;
    const auto readDue = [&] {
        for (auto [entry, end] = due.equal_range(done); entry != end; ++entry) {
            images[entry->second.first] = m_copy.readStored(entry->second.second);
        }
        return due.upper_bound(done++) != due.end();
    };
    readDue();
    m_copy.step(pointer, [&](const Pass&) { return readDue(); });
    return images;
}

std::optional<Diagnostic> Inspector::blame(const Pointer& pointer) {
    std::optional<Diagnostic> blame;
    if (!rewind()) {
        return blame;
    }
    m_copy.step(pointer, [&](const Pass& pass) {
        for (const FieldId field : pass.writes) {
            if (!blame && !isFinite(m_copy.readStored(field))) {
                blame = problem("run.not-finite", "the stage \"%1\" wrote NaN or infinity into %2 at step %3",
                                pass.stage(), plan().fields[field].name, m_copy.stepCount())
                            .on(pass.operations.front().scope.node);
            }
        }
        return !blame;
    });
    return blame;
}

Status Inspector::rewind() {
    if (!m_before) {
        return failure(problem("inspector.no-step", "there is no step to inspect yet"));
    }
    m_copy.reset();
    return m_copy.restore(*m_before);
}

} // namespace seafire
