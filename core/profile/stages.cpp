#include "core/profile/stages.h"

#include "core/text.h"

#include <algorithm>
#include <set>

namespace seafire {

std::vector<std::string> stagesOfRow(std::string_view row) {
    std::vector<std::string> stages;
    for (const std::string_view stage : split(row, '+')) {
        stages.emplace_back(trimmed(stage));
    }
    return stages;
}

std::vector<StageFacts> describeStages(const Plan& plan) {
    std::vector<StageFacts> rows = {{.name = std::string(detectionStage), .subsystem = "detection"}};
    std::set<std::pair<ptrdiff_t, FieldId>> counted;
    for (const Dispatch& dispatch : plan.step.schedule()) {
        const Pass& pass = plan.step.passes[dispatch.pass];
        const Operation& first = pass.operations.front();
        const std::string name = pass.stage();
        auto row = std::find_if(rows.begin(), rows.end(), [&](const StageFacts& other) {
            return other.name == name && other.node == first.scope.node;
        });
        if (row == rows.end()) {
            row = rows.insert(
                row,
                {name, first.scope.node, {}, first.kernel.starts_with("tracking/") ? "tracking" : "solver"});
        }
        ++row->dispatches;
        for (const Operation& operation : pass.operations) {
            appendMissing(row->nodes, operation.scope.node);
        }
        for (const std::vector<FieldId>* fields : {&pass.reads, &pass.writes}) {
            for (const FieldId id : *fields) {
                row->bytesMoved += plan.fields[id].bytes();
                if (counted.emplace(row - rows.begin(), id).second) {
                    row->memoryBytes += plan.fields[id].bytes() * (plan.doubleBuffered(id) ? 2 : 1);
                }
            }
        }
        for (const FieldId id : pass.writes) {
            appendMissing(row->writes, plan.fields[id].name);
        }
    }
    return rows;
}

} // namespace seafire
