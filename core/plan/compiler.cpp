#include "core/plan/compiler.h"

#include "core/plan/fusion.h"
#include "core/plan/inputs.h"
#include "core/preset/validate.h"
#include "core/solvers/solvers.h"

namespace seafire {
namespace {

constexpr size_t maxValueSlots = 4096;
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

Built buildFunction(const NodeBuilder& node) {
    Scope scope = node.bind();
    node.plan().functions.push_back({std::move(scope), node.type().glsl, node.type().glslFile});
    return FunctionPort{static_cast<int>(node.plan().functions.size()) - 1};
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
    for (const Port& port : builder.type().inputs) {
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
    Built output = builder.type().glsl.empty() ? buildSolver(builder) : buildFunction(builder);
    if (!output) {
        return failure(output.error());
    }
    context.outputs[node.id] = std::move(*output);
    return {};
}

Status checkLimits(const Plan& plan) {
    if (plan.detectorSlots() > maxDetectorSlots) {
        return failure(problem("plan.detectors", "the detectors add up to %1 objects; the limit is %2",
                               plan.detectorSlots(), maxDetectorSlots));
    }
    if (plan.values.size() > maxValueSlots) {
        return failure(problem("plan.values",
                               "the wired nodes hold %1 values and ramp stops; the limit is %2",
                               plan.values.size(), maxValueSlots));
    }
    return {};
}

} // namespace

Result<Plan> compile(const Preset& preset, const Library& library, const CompileOptions& options) {
    if (Diagnostics problems = validate(preset, library); !problems.empty()) {
        return failure(std::move(problems));
    }
    NodeBuilder::Context context{preset, library, options};
    context.plan.pipeline = options.pipeline;

    if (nodesOfType(preset, "display").empty()) {
        return failure(problem("graph.no-display", "the preset has no Display node, so nothing is shown"));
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
    if (const Status within = checkLimits(context.plan); !within) {
        return failure(within.error());
    }
    if (options.pipeline == Pipeline::Tuned) {
        fuseStep(context.plan);
    }
    return std::move(context.plan);
}

} // namespace seafire
