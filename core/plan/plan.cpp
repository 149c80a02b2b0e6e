#include "core/plan/plan.h"

#include <algorithm>
#include <array>

namespace seafire {
namespace {

constexpr std::array<std::string_view, 3> pipelineNames = {"reference", "fragment", "tuned"};

/// Appends the passes of `range`, among which only loops from `nextLoop` on can start.
void unroll(const PassList& list, const Loop& range, size_t nextLoop, int index,
            std::vector<Dispatch>& order) {
    for (int pass = range.first; pass < range.last;) {
        while (nextLoop < list.loops.size() && list.loops[nextLoop].first < pass) {
            ++nextLoop;
        }
        if (nextLoop < list.loops.size() && list.loops[nextLoop].first == pass) {
            const Loop& loop = list.loops[nextLoop];
            for (int turn = 0; turn < loop.count; ++turn) {
                unroll(list, loop, nextLoop + 1, turn, order);
            }
            pass = loop.last;
        } else {
            order.push_back({pass++, index});
        }
    }
}

} // namespace

std::string_view pipelineName(Pipeline pipeline) {
    return pipelineNames.at(static_cast<size_t>(pipeline));
}

std::optional<Pipeline> parsePipeline(std::string_view name) {
    const auto* found = std::find(pipelineNames.begin(), pipelineNames.end(), name);
    if (found == pipelineNames.end()) {
        return std::nullopt;
    }
    return static_cast<Pipeline>(found - pipelineNames.begin());
}

int channelCount(Format format) {
    switch (format) {
    case Format::R32F:
    case Format::R32I:
    case Format::R32UI:
    case Format::Depth:
        return 1;
    case Format::RG32F:
        return 2;
    default:
        return 4;
    }
}

int bytesPerTexel(Format format) {
    switch (format) {
    case Format::RGBA8:
        return 4;
    case Format::RGBA16F:
        return 8;
    default:
        return 4 * channelCount(format);
    }
}

size_t Field::bytes() const {
    return static_cast<size_t>(grid.size.x) * grid.size.y * bytesPerTexel(format);
}

std::string Pass::stage() const {
    std::string joined = operations.front().stage;
    for (size_t i = 1; i < operations.size(); ++i) {
        if (operations[i].stage != operations[i - 1].stage) {
            joined += " + " + operations[i].stage;
        }
    }
    return joined;
}

bool readsWhatItWrites(const Pass& pass, FieldId field) {
    return std::count(pass.reads.begin(), pass.reads.end(), field) > 0 &&
           std::count(pass.writes.begin(), pass.writes.end(), field) > 0;
}

std::vector<Dispatch> PassList::schedule() const {
    std::vector<Dispatch> order;
    unroll(*this, {0, static_cast<int>(passes.size())}, 0, 0, order);
    return order;
}

std::set<FieldId> PassList::touchedFields() const {
    std::set<FieldId> touched;
    for (const Pass& pass : passes) {
        touched.insert(pass.reads.begin(), pass.reads.end());
        touched.insert(pass.writes.begin(), pass.writes.end());
    }
    return touched;
}

std::optional<FieldId> Plan::findField(std::string_view name) const {
    const auto found =
        std::find_if(fields.begin(), fields.end(), [&](const Field& f) { return f.name == name; });
    if (found == fields.end()) {
        return std::nullopt;
    }
    return static_cast<FieldId>(found - fields.begin());
}

int Plan::detectorSlots() const {
    int slots = 0;
    for (const DetectorSource& source : detectors) {
        slots += source.slotCount();
    }
    return slots;
}

bool Plan::doubleBuffered(FieldId field) const {
    const auto needsTwo = [field](const PassList& list) {
        return std::any_of(list.passes.begin(), list.passes.end(),
                           [field](const Pass& pass) { return readsWhatItWrites(pass, field); });
    };
    return !fields[field].array && (needsTwo(step) || needsTwo(init) || needsTwo(view));
}

size_t Plan::stepBytes() const {
    size_t bytes = 0;
    for (const FieldId field : step.touchedFields()) {
        bytes += fields[field].bytes() * (doubleBuffered(field) ? 2 : 1);
    }
    return bytes;
}

size_t Plan::stateBytes() const {
    size_t bytes = 0;
    for (const Field& field : fields) {
        bytes += field.persistent ? field.bytes() : 0;
    }
    return bytes;
}

bool Plan::sameKernelsAs(const Plan& other) const {
    return pipeline == other.pipeline && fields == other.fields && parameters == other.parameters &&
           values.size() == other.values.size() && functions == other.functions &&
           signalFunctions == other.signalFunctions && init.passes == other.init.passes &&
           step.passes == other.step.passes && view.passes == other.view.passes;
}

std::vector<FieldId> arraysOf(const Plan& plan, const Pass& pass) {
    std::vector<FieldId> arrays;
    for (const std::vector<FieldId>* fields : {&pass.writes, &pass.reads}) {
        for (const FieldId field : *fields) {
            if (plan.fields[field].array && std::count(arrays.begin(), arrays.end(), field) == 0) {
                arrays.push_back(field);
            }
        }
    }
    return arrays;
}

} // namespace seafire
