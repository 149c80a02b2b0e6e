#include "gpu/inspector.h"

#include "core/media/measure.h"
#include "core/plan/glsl_text.h"
#include "core/preset/validate.h"
#include "core/profile/stages.h"
#include "core/text.h"

#include <fmt/core.h>

#include <numeric>
#include <regex>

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

/// The same Plan, in which the first `count` leaf functions give zero where they would give NaN or infinity.
Plan withGuards(Plan plan, size_t count) {
    static const std::regex name(R"(\bevaluate\b)");
    for (Function& function : std::span(plan.functions).first(count)) {
        const bool sited = identifiersIn(function.glsl).contains("Site");
        std::string type = function.type;
        type[0] = static_cast<char>(type[0] - 'a' + 'A');
        function.glsl = fmt::format("#include \"lib/finite.glsl\"\n{}\n"
                                    "{} evaluate({}) {{ return finiteOrZero(unguarded({})); }}\n",
                                    std::regex_replace(function.glsl, name, "unguarded"), type,
                                    sited ? "Site at" : "", sited ? "at" : "");
    }
    return plan;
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
    const std::optional<Spoilt> spoilt = firstSpoilt(pointer);
    if (!spoilt) {
        return std::nullopt;
    }
    const std::optional<std::string> leaf = leafBehind(*spoilt, pointer);
    const auto& stage = spoilt->stage;
    return leaf ? problem("run.not-finite",
                          "gave NaN or infinity, which the stage \"%1\" wrote into %2 at step %3", stage.name,
                          stage.writes.front(), spoilt->step)
                      .on(*leaf)
                : problem("run.not-finite", "the stage \"%1\" wrote NaN or infinity into %2 at step %3",
                          stage.name, stage.writes.front(), spoilt->step)
                      .on(stage.node);
}

std::optional<Inspector::Spoilt> Inspector::firstSpoilt(const Pointer& pointer) {
    std::optional<Spoilt> spoilt;
    if (!rewind()) {
        return spoilt;
    }
    size_t dispatch = 0;
    m_copy.step(pointer, [&](const Pass& pass) {
        for (const FieldId field : pass.writes) {
            if (!spoilt && !isFinite(m_copy.readStored(field))) {
                spoilt = {dispatch,
                          m_copy.stepCount(),
                          {pass.stage(), pass.operations.front().scope.node, {plan().fields[field].name}}};
            }
        }
        ++dispatch;
        return !spoilt;
    });
    return spoilt;
}

/// Each function follows those that it calls. So the last of the fewest that must be guarded to cure the
/// dispatch made its NaN from finite inputs.
std::optional<std::string> Inspector::leafBehind(const Spoilt& spoilt, const Pointer& pointer) {
    const Plan original = plan();
    const auto persists = [&](size_t guarded) {
        if (!m_copy.load(withGuards(original, guarded))) {
            return true;
        }
        const std::optional<Spoilt> still = firstSpoilt(pointer);
        return still && still->dispatch <= spoilt.dispatch;
    };
    std::vector<size_t> counts(original.functions.size());
    std::iota(counts.begin(), counts.end(), 1);
    const auto cure = std::partition_point(counts.begin(), counts.end(), persists);
    if (!m_copy.load(original) || cure == counts.end()) {
        return std::nullopt;
    }
    return original.functions[*cure - 1].scope.node;
}

Status Inspector::rewind() {
    if (!m_before) {
        return failure(problem("inspector.no-step", "there is no step to inspect yet"));
    }
    m_copy.reset();
    return m_copy.restore(*m_before);
}

} // namespace seafire
