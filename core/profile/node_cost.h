#pragma once

#include "core/profile/timing.h"

#include <map>
#include <set>

namespace seafire {

struct Plan;

/// Which nodes have code in which rows of the profiler.
struct CostSharing {
    /// By StageTiming's name and node. A fused pass and the pass of the signals have several.
    std::map<std::pair<std::string, std::string>, std::set<std::string>> nodesOfStage;
    /// The solvers into whose kernels a leaf node is spliced.
    std::map<std::string, std::set<std::string>> hostsOfLeaf;

    static CostSharing of(const Plan& plan);
};

/// GPU time in a step. A pass that serves several nodes counts in full for each, and is never split by guess.
struct NodeCost {
    double ownMs = 0;
    double sharedMs = 0;
    std::set<std::string> sharers; ///< The other nodes in those passes.
    std::set<std::string> hosts;   ///< Of a leaf node. Its time is part of theirs.
};

/// Nodes that cost nothing in a step are left out.
std::map<std::string, NodeCost> nodeCosts(const CostSharing& sharing, const std::vector<StageTiming>& stages);

} // namespace seafire
