#include "core/profile/node_cost.h"

#include "core/plan/plan.h"

namespace seafire {
namespace {

/// Notes `host` for each function that a scope calls, however indirectly. Signals are looked up, not called.
void noteCalls(const Plan& plan, const Scope& scope, const std::string& host, CostSharing& sharing) {
    std::vector<int> called;
    for (const auto& [name, splice] : scope.inputs) {
        called.insert(called.end(), splice.functions.begin(), splice.functions.end());
    }
    for (const auto& [name, index] : scope.parameters) {
        if (const std::optional<int> driver = plan.parameters[index].driver) {
            called.push_back(*driver);
        }
    }
    for (const int index : called) {
        const Function& function = plan.functions[index];
        if (!function.signal && sharing.hostsOfLeaf[function.scope.node].insert(host).second) {
            noteCalls(plan, function.scope, host, sharing);
        }
    }
}

} // namespace

CostSharing CostSharing::of(const Plan& plan) {
    CostSharing sharing;
    for (const Pass& pass : plan.step.passes) {
        std::set<std::string>& nodes =
            sharing.nodesOfStage[{pass.stage(), pass.operations.front().scope.node}];
        for (const Operation& operation : pass.operations) {
            if (operation.scope.inputs.contains("in_signals")) {
                for (const int index : plan.signalFunctions) {
                    nodes.insert(plan.functions[index].scope.node);
                }
                continue;
            }
            nodes.insert(operation.scope.node);
            noteCalls(plan, operation.scope, operation.scope.node, sharing);
        }
    }
    return sharing;
}

std::map<std::string, NodeCost> nodeCosts(const CostSharing& sharing,
                                          const std::vector<StageTiming>& stages) {
    std::map<std::string, NodeCost> costs;
    for (const StageTiming& stage : stages) {
        const auto found = sharing.nodesOfStage.find({stage.name, stage.node});
        if (found == sharing.nodesOfStage.end()) {
            continue;
        }
        const std::set<std::string>& nodes = found->second;
        for (const std::string& node : nodes) {
            NodeCost& cost = costs[node];
            (nodes.size() == 1 ? cost.ownMs : cost.sharedMs) += stage.gpuMs;
            cost.sharers.insert(nodes.begin(), nodes.end());
            cost.sharers.erase(node);
        }
    }
    for (const auto& [leaf, hosts] : sharing.hostsOfLeaf) {
        costs[leaf].hosts = hosts;
    }
    return costs;
}

} // namespace seafire
