#include "core/plan/blank_tiles.h"

#include <algorithm>

namespace seafire {
namespace {

std::string memoName(const Field& field) {
    return field.name + "_blank";
}

bool holds(const std::vector<FieldId>& fields, FieldId field) {
    return std::find(fields.begin(), fields.end(), field) != fields.end();
}

/// Nothing if several passes write it, since the memo would then count the writes of only one.
Pass* soleWriter(Plan& plan, FieldId field) {
    const auto writes = [&](const Pass& pass) { return holds(pass.writes, field); };
    std::vector<Pass>& passes = plan.step.passes;
    return std::count_if(passes.begin(), passes.end(), writes) == 1
               ? &*std::find_if(passes.begin(), passes.end(), writes)
               : nullptr;
}

bool keep(Pass& writer, FieldId memo) {
    if (writer.kind != Pass::Kind::Map) {
        return holds(writer.writes, memo);
    }
    if (writer.tileSize != writer.groupSize || writer.writes.size() >= imageUnits ||
        writer.reads.size() >= textureUnits) {
        return false;
    }
    writer.tileSize = writer.groupSize = blankTileSize;
    writer.reads.push_back(memo);
    writer.writes.push_back(memo);
    return true;
}

} // namespace

std::optional<FieldId> addBlankMemo(Plan& plan, FieldId field) {
    const Grid grid = plan.fields[field].grid;
    // A narrow last tile would put cells beyond it within reach across the seam.
    const glm::ivec2 ragged = grid.size % blankTileSize * glm::ivec2(grid.wrap);
    if (plan.pipeline != Pipeline::Tuned || ragged != glm::ivec2(0)) {
        return std::nullopt;
    }
    plan.fields.push_back({.name = memoName(plan.fields[field]),
                           .grid = {(grid.size + blankTileSize - 1) / blankTileSize, grid.wrap},
                           .memo = true});
    return static_cast<FieldId>(plan.fields.size()) - 1;
}

std::optional<FieldId> blankMemoAmong(const Plan& plan, FieldId field, const std::vector<FieldId>& fields) {
    const auto found = std::find_if(fields.begin(), fields.end(), [&](FieldId other) {
        return plan.fields[other].memo && plan.fields[other].name == memoName(plan.fields[field]);
    });
    return found != fields.end() ? std::optional(*found) : std::nullopt;
}

bool keepsMemo(const Plan& plan, const Pass& pass) {
    const auto isMemo = [&](FieldId field) { return plan.fields[field].memo; };
    return pass.kind == Pass::Kind::Map && std::any_of(pass.writes.begin(), pass.writes.end(), isMemo);
}

bool isSurveyed(const Plan& plan, const Pass& pass, FieldId field) {
    return plan.fields[field].memo && keepsMemo(plan, pass);
}

void attachBlankMemos(Plan& plan) {
    for (FieldId field = 0; field < static_cast<FieldId>(plan.fields.size()); ++field) {
        const std::optional<FieldId> memo = plan.findField(memoName(plan.fields[field]));
        Pass* writer = memo ? soleWriter(plan, field) : nullptr;
        if (writer == nullptr || !keep(*writer, *memo)) {
            continue;
        }
        for (Pass& pass : plan.step.passes) {
            if (holds(pass.reads, field) && !holds(pass.reads, *memo) && pass.reads.size() < textureUnits) {
                pass.reads.push_back(*memo);
            }
        }
    }
}

} // namespace seafire
