#include "core/plan/fusion.h"

#include "core/text.h"

#include <algorithm>
#include <set>

namespace seafire {
namespace {

// What every OpenGL 4.5 implementation offers a compute shader.
constexpr int sharedBytes = 32 * 1024;

constexpr int largestWindow = 32;
constexpr int maxHalo = 8;

const Grid& gridOf(const Plan& plan, const Pass& pass) {
    return plan.fields[pass.writes.front()].grid;
}

/// Past this size a dispatch more costs less than the work that a halo repeats.
bool isLarge(glm::ivec2 size) {
    return size.x * size.y > 768 * 768;
}

/// Whether a halo would repeat an operation that fetches from anywhere, which is the costly kind.
bool repeatsCostlyWork(const std::vector<Operation>& operations, const Dataflow& flow) {
    const auto fromAnywhere = [](const Access& read) { return read.radius == Access::anywhere; };
    for (size_t i = 0; i < operations.size(); ++i) {
        if (flow.halos[i] > 0 &&
            std::any_of(operations[i].reads.begin(), operations[i].reads.end(), fromAnywhere)) {
            return true;
        }
    }
    return false;
}

int chooseWindow(glm::ivec2 size, int halo) {
    const int spreadWindow = spreadingTile(size) + 2 * halo;
    if (spreadWindow <= largestWindow) {
        return spreadWindow;
    }
    // Several groups then share a core, and fetch while others wait at a barrier.
    return halo <= 1 ? 16 : std::min(16 + 2 * halo, largestWindow);
}

int sharedBytesNeeded(const Plan& plan, const std::vector<Operation>& operations, const Dataflow& flow) {
    std::set<std::pair<FieldId, int>> arrays;
    for (size_t i = 0; i < operations.size(); ++i) {
        for (size_t write = 0; write < operations[i].writes.size(); ++write) {
            if (const std::optional<int> array = flow.sharedArrays[i][write]) {
                arrays.emplace(operations[i].writes[write].field, *array);
            }
        }
    }
    int floats = 0;
    for (const auto& [field, array] : arrays) {
        floats += channelCount(plan.fields[field].format) * largestWindow * largestWindow;
    }
    return floats * static_cast<int>(sizeof(float));
}

std::optional<Pass> merge(const Plan& plan, const Pass& first, const Pass& second) {
    if (first.kind != Pass::Kind::Map || second.kind != Pass::Kind::Map ||
        gridOf(plan, first) != gridOf(plan, second)) {
        return std::nullopt;
    }
    Pass merged = first;
    merged.operations.insert(merged.operations.end(), second.operations.begin(), second.operations.end());
    for (const FieldId field : second.reads) {
        if (std::count(first.writes.begin(), first.writes.end(), field) == 0) {
            appendMissing(merged.reads, field);
        }
    }
    for (const FieldId field : second.writes) {
        appendMissing(merged.writes, field);
    }

    const std::optional<Dataflow> flow = traceDataflow(merged.operations);
    if (!flow || flow->halo() > maxHalo || merged.writes.size() > imageUnits ||
        merged.reads.size() > textureUnits ||
        sharedBytesNeeded(plan, merged.operations, *flow) > sharedBytes ||
        (isLarge(gridOf(plan, merged).size) && repeatsCostlyWork(merged.operations, *flow))) {
        return std::nullopt;
    }
    merged.groupSize = chooseWindow(gridOf(plan, merged).size, flow->halo());
    merged.tileSize = merged.groupSize - 2 * flow->halo();
    return merged;
}

void dropUnreadStores(Plan& plan) {
    std::set<FieldId> wanted;
    for (const PassList* list : {&plan.init, &plan.step, &plan.view}) {
        for (const Pass& pass : list->passes) {
            wanted.insert(pass.reads.begin(), pass.reads.end());
        }
    }
    for (const Buffer& buffer : plan.buffers) {
        wanted.insert(buffer.raw);
    }
    const auto unread = [&](FieldId field) {
        return !plan.fields[field].persistent && !wanted.contains(field);
    };
    for (Pass& pass : plan.step.passes) {
        if (pass.operations.size() > 1) {
            std::erase_if(pass.writes, unread);
        }
    }
}

} // namespace

int spreadingTile(glm::ivec2 size) {
    constexpr int groupsPerSide = 11;
    constexpr int smallestTile = 8;
    return std::max(smallestTile,
                    2 * ((std::max(size.x, size.y) + 2 * groupsPerSide - 1) / (2 * groupsPerSide)));
}

int Dataflow::halo() const {
    return *std::max_element(halos.begin(), halos.end());
}

std::optional<Dataflow> traceDataflow(const std::vector<Operation>& operations) {
    Dataflow flow;
    std::map<FieldId, int> arraysUsed;
    for (int index = 0; const Operation& operation : operations) {
        auto& sources = flow.sources.emplace_back();
        for (const Access& read : operation.reads) {
            const auto latest = flow.finals.find(read.field);
            if (latest == flow.finals.end()) {
                sources.emplace_back();
                continue;
            }
            if (read.radius == Access::anywhere) {
                return std::nullopt;
            }
            sources.emplace_back(latest->second);
            std::optional<int>& array = flow.sharedArrays[latest->second.operation][latest->second.write];
            if (read.radius > 0 && !array) {
                // Two arrays take turns, so one barrier per operation is enough.
                array = arraysUsed[read.field]++ % 2;
            }
        }
        flow.sharedArrays.emplace_back(operation.writes.size());
        for (int write = 0; const Access& access : operation.writes) {
            flow.finals[access.field] = {index, write++};
        }
        ++index;
    }

    flow.halos.assign(operations.size(), 0);
    for (size_t i = operations.size(); i-- > 0;) {
        for (size_t read = 0; read < operations[i].reads.size(); ++read) {
            if (const std::optional<Dataflow::Result> source = flow.sources[i][read]) {
                int& halo = flow.halos[source->operation];
                halo = std::max(halo, flow.halos[i] + operations[i].reads[read].radius);
            }
        }
    }
    return flow;
}

void fuseStep(Plan& plan) {
    std::set<int> loopEdges;
    for (const Loop& loop : plan.step.loops) {
        loopEdges.insert({loop.first, loop.last});
    }

    std::vector<Pass> fused;
    std::map<int, int> renumbered;
    for (int index = 0; const Pass& pass : plan.step.passes) {
        renumbered[index] = static_cast<int>(fused.size());
        const bool separate = fused.empty() || loopEdges.contains(index);
        if (std::optional<Pass> merged = separate ? std::nullopt : merge(plan, fused.back(), pass)) {
            fused.back() = std::move(*merged);
        } else {
            fused.push_back(pass);
        }
        ++index;
    }
    renumbered[static_cast<int>(plan.step.passes.size())] = static_cast<int>(fused.size());

    for (Loop& loop : plan.step.loops) {
        loop.first = renumbered.at(loop.first);
        loop.last = renumbered.at(loop.last);
    }
    plan.step.passes = std::move(fused);
    dropUnreadStores(plan);
}

} // namespace seafire
