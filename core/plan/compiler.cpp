#include "core/plan/compiler.h"

#include "core/plan/assets.h"
#include "core/plan/blank_tiles.h"
#include "core/plan/functions.h"
#include "core/plan/fusion.h"
#include "core/plan/limits.h"
#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/solvers/previews.h"

#include <set>

namespace seafire {
namespace {

constexpr int maxGraphDepth = 64;

std::vector<const Node*> nodesOfType(const Preset& preset, std::string_view type) {
    std::vector<const Node*> nodes;
    for (const Node& node : preset.nodes) {
        if (node.type == type) {
            nodes.push_back(&node);
        }
    }
    return nodes;
}

/// Solvers and clocks have one value for the whole domain.
Status refuseLocalDrivers(const NodeBuilder& node) {
    for (const ParameterType& parameter : node.type().parameters) {
        const std::optional<int> driver = node.driverOf(parameter.name);
        if (driver && !node.plan().functions[*driver].signal && (parameter.clock || !node.type().isLeaf())) {
            return failure(problem("signal.local",
                                   "takes one value for the whole domain, but %1 varies from place to place",
                                   node.plan().functions[*driver].scope.node)
                               .on(node.id(), parameter.name));
        }
    }
    return {};
}

/// Builds a node after all that feed it, so solvers step in wire order.
Status build(NodeBuilder::Context& context, const Node& node, int depth) {
    if (context.outputs.contains(node.id)) {
        return {};
    }
    if (depth > maxGraphDepth) {
        return failure(
            problem("graph.depth", "a chain of nodes may be at most %1 long", maxGraphDepth).on(node.id));
    }
    const NodeBuilder builder(context, node);
    for (const Port& port : builder.type().allInputs()) {
        const std::vector<Address> sources = context.preset.sources({node.id, port.name});
        if (sources.empty() && port.required) {
            return failure(
                problem("graph.unwired", "needs a wire from a %1 output", port.type).on(node.id, port.name));
        }
        for (const Address& source : sources) {
            if (Status built = build(context, *context.preset.find(source.node), depth + 1); !built) {
                return built;
            }
        }
    }
    Built output = refuseLocalDrivers(builder).and_then(
        [&] { return builder.type().isLeaf() ? buildFunction(builder) : buildSolver(builder); });
    if (!output) {
        return failure(output.error());
    }
    context.outputs[node.id] = std::move(*output);
    return {};
}

/// Gives a thumbnail to each solver and each leaf, even one that is not wired in. If such a leaf cannot be
/// built yet, it simply has none.
void addPreviews(NodeBuilder::Context& context) {
    std::set<std::string> shown;
    for (const Buffer& buffer : context.plan.buffers) {
        if (buffer.name != "beauty" && shown.insert(buffer.node).second) {
            addPreview(context.plan, buffer);
        }
    }
    const std::optional<PreviewBackdrop> backdrop = findBackdrop(context.outputs);
    for (const Node& node : context.preset.nodes) {
        if (context.library.find(node.type)->isLeaf() && build(context, node, 0)) {
            const int function = std::any_cast<FunctionPort>(context.outputs.at(node.id)).index;
            if (backdrop && !context.plan.functions[function].signal) {
                addPreview(NodeBuilder(context, node), *backdrop, function);
            }
        }
    }
}

Result<Plan> assemble(const Preset& source, const Library& library, const CompileOptions& options) {
    if (Diagnostics problems = validate(source, library); !problems.empty()) {
        return failure(std::move(problems));
    }
    const Preset preset = flattened(source, library);
    Assets once;
    NodeBuilder::Context context{preset, library, options,
                                 options.assets != nullptr ? *options.assets : once};
    context.plan.pipeline = options.pipeline;

    if (nodesOfType(preset, "display").empty()) {
        return failure(problem("graph.no-display", "the preset has no Display node, so nothing is shown"));
    }
    if (const std::vector<const Node*> nodes = nodesOfType(preset, "export"); nodes.size() > 1) {
        return failure(problem("graph.single", "a preset has only one %1 node", "export").on(nodes[1]->id));
    }
    for (const std::string_view root : {"clock", "display"}) {
        const std::vector<const Node*> nodes = nodesOfType(preset, root);
        if (nodes.size() > 1) {
            return failure(problem("graph.single", "a preset has only one %1 node", root).on(nodes[1]->id));
        }
        if (const Status built = nodes.empty() ? Status() : build(context, *nodes.front(), 0); !built) {
            return failure(built.error());
        }
    }
    if (options.previews) {
        addPreviews(context);
    }
    if (const Status linked =
            checkLimits(context.plan).and_then([&] { return linkFunctions(context.plan, library); });
        !linked) {
        return failure(linked.error());
    }
    if (options.pipeline == Pipeline::Tuned) {
        fuseStep(context.plan);
        attachBlankMemos(context.plan);
    }
    return std::move(context.plan);
}

} // namespace

Result<Plan> compile(const Preset& preset, const Library& library, const CompileOptions& options) {
    try {
        return assemble(preset, library, options);
    } catch (const std::bad_alloc&) {
        return failure(
            problem("plan.memory", "the computer has too little free memory for the preset and its files"));
    }
}

} // namespace seafire
