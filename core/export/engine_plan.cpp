#include "core/export/engine_plan.h"

#include "core/plan/builder.h"
#include "core/plan/shader_source.h"
#include "core/text.h"

#include <algorithm>
#include <set>

namespace seafire {
namespace {

/// One pass for each field that lies in the world and that a step takes over from the one before.
PassList shiftPasses(const Plan& plan) {
    const Grid& dyeGrid = plan.fields[findNamed(plan.buffers, "composite")->raw].grid;
    PassList shift;
    std::set<FieldId> seen;
    for (const Pass& pass : plan.step.passes) {
        for (const Operation& operation : pass.operations) {
            for (const Access& read : operation.reads) {
                const Field& field = plan.fields[read.field];
                if (seen.insert(read.field).second && field.persistent && field.grid.extent != glm::vec2(0)) {
                    PassWriter(shift, operation.scope)
                        .stage("shift")
                        .map("window/shift", {{"field", read.field, Access::anywhere}},
                             {{"field", read.field}}, {{"PADDED", field.grid == dyeGrid ? 0 : 1}});
                }
            }
            for (const Access& write : operation.writes) {
                seen.insert(write.field);
            }
        }
    }
    return shift;
}

/// The view passes between what a step leaves and the `beauty` picture.
PassList beautyPasses(const Plan& plan) {
    std::set<FieldId> stepped;
    for (const Pass& pass : plan.step.passes) {
        stepped.insert(pass.writes.begin(), pass.writes.end());
    }
    std::set<FieldId> wanted = {findNamed(plan.buffers, "beauty")->picture};
    PassList view;
    for (auto pass = plan.view.passes.rbegin(); pass != plan.view.passes.rend(); ++pass) {
        if (wanted.contains(pass->writes.front()) && !stepped.contains(pass->writes.front())) {
            wanted.insert(pass->reads.begin(), pass->reads.end());
            view.passes.insert(view.passes.begin(), *pass);
        }
    }
    return view;
}

} // namespace

Result<EnginePlan> compileForEngine(Effect effect, Pipeline pipeline, int engineSlots) {
    Result<Plan> compiled = effect.compile(pipeline, engineSlots);
    if (!compiled) {
        return failure(compiled.error());
    }
    EnginePlan engine{std::move(effect), std::move(*compiled), engineSlots};
    const Plan& plan = engine.plan;
    const std::array lists = {plan.init, shiftPasses(plan), plan.step,
                              pipeline == Pipeline::Fragment ? beautyPasses(plan) : PassList()};
    for (size_t index = 0; const PassList& list : lists) {
        const int start = engine.starts.at(index++);
        for (const Loop& loop : list.loops) {
            engine.passes.loops.push_back({start + loop.first, start + loop.last, loop.count});
        }
        for (const Pass& pass : list.passes) {
            engine.passes.passes.push_back(pass);
            engine.sources.push_back(shaderSource(plan, pass, *engine.effect.library, targetOf(plan)).text);
        }
        engine.starts.at(index) = static_cast<int>(engine.passes.passes.size());
    }
    return engine;
}

} // namespace seafire
