#include "core/inspect/catalogue.h"

#include "core/profile/stages.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

std::string nodeOf(const Field& field) {
    return field.name.substr(0, field.name.rfind('.'));
}

bool covers(const std::string& row, const std::string& stage) {
    return std::ranges::count(stagesOfRow(row), stage) > 0;
}

/// A solver that keeps values on faces has room for the far faces in all its grids, except where they wrap.
glm::ivec2 paddingOf(const Plan& plan, const Field& field) {
    const bool hasFaces = std::any_of(plan.fields.begin(), plan.fields.end(), [&](const Field& other) {
        return other.staggered && nodeOf(other) == nodeOf(field);
    });
    return hasFaces && !field.array && field.grid.extent.x > 0 ? 1 - glm::ivec2(field.grid.wrap)
                                                               : glm::ivec2(0);
}

bool isList(const Field& field) {
    return field.array && field.grid.size.y == 1;
}

std::vector<FieldFacts> steppedFields(const Plan& plan) {
    std::vector<FieldFacts> fields;
    for (const FieldId id : plan.step.touchedFields()) {
        const Field& field = plan.fields[id];
        if (!isList(field)) {
            fields.push_back({field.name, nodeOf(field), field.unit, channelCount(field.format),
                              field.grid.size - paddingOf(plan, field), field.grid.extent,
                              field.staggered && !field.array, !field.persistent && !field.pixels,
                              field.grid.layers});
        }
    }
    return fields;
}

} // namespace

Catalogue Catalogue::of(const Plan& reference, const Plan& running) {
    Catalogue catalogue{.fields = steppedFields(reference)};
    const std::vector<StageFacts> rows = describeStages(running);
    for (const StageFacts& stage : describeStages(reference)) {
        if (stage.dispatches > 0 && findNamed(catalogue.stages, stage.name) == nullptr) {
            const auto row = std::find_if(rows.begin(), rows.end(), [&](const StageFacts& candidate) {
                return covers(candidate.name, stage.name);
            });
            catalogue.stages.push_back(
                {stage.name, stage.node, row == rows.end() ? stage.name : row->name, stage.writes});
            std::erase_if(catalogue.stages.back().writes, [&](const std::string& name) {
                return findNamed(catalogue.fields, name) == nullptr;
            });
        }
    }
    for (const Buffer& buffer : running.buffers) {
        // A buffer that takes the size of its viewport is a picture, and has no cells.
        if (const Field& raw = running.fields[buffer.raw];
            raw.grid.picture.empty() && !buffer.list && !isList(raw)) {
            catalogue.buffers.push_back({buffer.name, buffer.node, raw.unit, buffer.channels, raw.grid.size,
                                         raw.grid.extent, false, false, raw.grid.layers});
        }
    }
    return catalogue;
}

const FieldFacts* Catalogue::find(const Subject& subject) const {
    if (subject.stage.empty()) {
        return findNamed(buffers, subject.field);
    }
    return findNamed(stages, subject.stage) != nullptr ? findNamed(fields, subject.field) : nullptr;
}

Subject Catalogue::nearest(Subject subject) const {
    if (find(subject) != nullptr) {
        return subject;
    }
    const std::string stage = findNamed(stages, subject.stage) != nullptr ? subject.stage : "";
    return movedTo(std::move(subject), stage);
}

Subject Catalogue::movedTo(Subject subject, const std::string& stage) const {
    const Stage* target = findNamed(stages, stage);
    const std::vector<std::string> choices = target == nullptr        ? namesOf(buffers)
                                             : target->writes.empty() ? namesOf(fields)
                                                                      : target->writes;
    // The buffer "velocity" and the field "flow.velocity" are the same thing to whoever looks.
    const auto stem = [](const std::string& name) { return name.substr(name.rfind('.') + 1); };
    const auto same = std::find_if(choices.begin(), choices.end(), [&](const std::string& name) {
        return stem(name) == stem(subject.field);
    });
    if (same != choices.end()) {
        subject.field = *same;
    } else if (!choices.empty()) {
        subject.field = choices.front();
    }
    subject.stage = target != nullptr ? stage : "";
    subject.moment = target != nullptr ? subject.moment : Moment::After;
    return subject;
}

const Catalogue::Stage* Catalogue::stageOfRow(const std::string& row, const std::string& preferred) const {
    const Stage* found = nullptr;
    for (const Stage& stage : stages) {
        if (covers(row, stage.name) && (found == nullptr || found->name != preferred)) {
            found = &stage;
        }
    }
    return found;
}

const Catalogue::Stage* Catalogue::lastStageOf(const std::string& node) const {
    const auto last =
        std::find_if(stages.rbegin(), stages.rend(), [&](const Stage& stage) { return stage.node == node; });
    return last == stages.rend() ? nullptr : &*last;
}

} // namespace seafire
