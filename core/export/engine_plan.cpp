#include "core/export/engine_plan.h"

#include "core/export/game_controls.h"
#include "core/export/plan_edits.h"
#include "core/export/without_scene.h"
#include "core/plan/assets.h"
#include "core/plan/builder.h"
#include "core/plan/shader_source.h"
#include "core/plan/view_passes.h"
#include "core/preset/overrides.h"
#include "core/solvers/scene_view/hosted.h"
#include "core/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace seafire {
namespace {

constexpr int questionsPerFrame = 128;

bool isStateInWorld(const Field& field) {
    return field.persistent && field.grid.extent != glm::vec2(0);
}

/// Only a flow grid has a spare texel, and only a Look's presence brings one into a step.
bool isPadded(const Plan& plan, const Grid& grid) {
    const std::optional<FieldId> look =
        plan.water ? plan.water->glow : findNamed(plan.buffers, "composite")->raw;
    return look && grid != plan.fields[*look].grid &&
           !(plan.water && grid == plan.fields[plan.water->surface].grid);
}

/// Repeats the pass that fills a bed with still liquid, if there is one, on fields of its own. Returns them
/// by the fields that they stand for.
std::map<FieldId, FieldId> appendRefill(Plan& plan, PassList& list) {
    const auto fill = std::find_if(plan.init.passes.begin(), plan.init.passes.end(), [&](const Pass& pass) {
        return plan.water && pass.writes.front() == plan.water->surface &&
               std::none_of(pass.reads.begin(), pass.reads.end(),
                            [&](FieldId read) { return isStateInWorld(plan.fields[read]); });
    });
    std::map<FieldId, FieldId> fresh;
    if (fill == plan.init.passes.end()) {
        return fresh;
    }
    Pass& refill = list.passes.emplace_back(*fill);
    for (FieldId& write : refill.writes) {
        const Field& field = plan.fields[write];
        const FieldId copy = addField(plan, {field.name + "_at_rest", field.grid, field.format});
        fresh[std::exchange(write, copy)] = copy;
    }
    for (Access& write : refill.operations.front().writes) {
        write.field = fresh.at(write.field);
    }
    return fresh;
}

/// One pass for each field that lies in the world and that a step takes over from the one before.
PassList shiftPasses(EnginePlan& engine) {
    Plan& plan = engine.plan;
    PassList shift;
    const std::map<FieldId, FieldId> fresh = appendRefill(plan, shift);
    glm::ivec2 common(0);
    const auto addShift = [&](const Scope& scope, FieldId field) {
        const Grid& grid = plan.fields[field].grid;
        const int padded = isPadded(plan, grid) ? 1 : 0;
        const glm::ivec2 cells = grid.size - padded * (1 - glm::ivec2(grid.wrap));
        common = {std::gcd(common.x, cells.x), std::gcd(common.y, cells.y)};
        std::vector<Access> reads = {{"field", field, Access::anywhere}};
        if (fresh.contains(field)) {
            reads.push_back({"fresh", fresh.at(field)});
        }
        PassWriter(shift, scope)
            .stage("shift")
            .map("window/shift", reads, {{"field", field}},
                 {{"PADDED", padded}, {"REFILLED", fresh.contains(field) ? 1 : 0}});
    };

    std::set<FieldId> seen;
    for (const Pass& pass : plan.step.passes) {
        for (const Operation& operation : pass.operations) {
            for (const Access& read : operation.reads) {
                if (seen.insert(read.field).second && isStateInWorld(plan.fields[read.field])) {
                    addShift(operation.scope, read.field);
                }
            }
            for (const Access& write : operation.writes) {
                seen.insert(write.field);
            }
        }
    }
    engine.snap = plan.projection.extent / glm::vec2(common);
    return shift;
}

std::optional<FieldId> fieldEndingIn(const Plan& plan, std::string_view ending) {
    const auto found = std::find_if(plan.fields.begin(), plan.fields.end(), [&](const Field& field) {
        return field.name.ends_with(ending) && field.grid.extent != glm::vec2(0);
    });
    return found != plan.fields.end() ? std::optional<FieldId>(found - plan.fields.begin()) : std::nullopt;
}

EngineOutputs outputsOfFlow(const Plan& plan) {
    return {findNamed(plan.buffers, "composite")->raw, fieldEndingIn(plan, ".height").value(),
            fieldEndingIn(plan, ".motion").value()};
}

/// Appends the passes that serve a water material, and those that answer queries.
EngineOutputs outputsOfWater(Plan& plan, PassList& frame, PassList& query) {
    const ShownWater& water = *plan.water;
    const Grid grid = plan.fields[water.surface].grid;
    const auto add = [&](const std::string& name, const Grid& where, Format format, FixedPixels pixels = {}) {
        return addField(plan,
                        {water.view + ".engine_" + name, where, format, "", false, false, std::move(pixels)});
    };
    // It stands for what is not wired, so that no runner or material has to ask.
    const FieldId nothing =
        add("nothing", {}, Format::RGBA32F, {std::make_shared<const Image>(glm::ivec2(1), 4)});
    const FieldId shading = add("shading", grid, Format::RGBA16F);
    const FieldId answers = add("answers", {{2 * questionsPerFrame, 1}}, Format::RGBA32F);

    Scope scope{water.view};
    scope.constants = {{"WRAP_X", grid.wrap.x}, {"WRAP_Y", grid.wrap.y}};
    addValue(plan, scope, "d_extent", grid.extent);
    const auto questions = static_cast<int>(plan.values.size());
    plan.values.resize(plan.values.size() + questionsPerFrame, glm::vec4(0));

    const Access surface{"surface", water.surface, Access::anywhere};
    frame = viewPassesBehind(plan, {water.caustics});
    PassWriter(frame, scope)
        .stage("shading")
        .map("window/shading", {surface, {"cover", water.cover.value_or(nothing)}}, {{"shading", shading}});
    PassWriter(query, scope)
        .stage("query")
        .map("window/answer", {surface}, {{"answer", answers}}, {{"FIRST_QUESTION", questions}});
    return {water.glow.value_or(nothing),
            water.surface,
            fieldEndingIn(plan, ".motion").value_or(nothing),
            shading,
            water.caustics,
            answers,
            questions};
}

PassList viewPassesOf(const Plan& plan) {
    if (plan.particles) {
        return viewPassesBehind(plan, {plan.particles->hosted->light, plan.particles->hosted->depth});
    }
    return plan.pipeline == Pipeline::Fragment
               ? viewPassesBehind(plan, {findNamed(plan.buffers, "beauty")->picture})
               : PassList();
}

/// No runner draws triangles, and only one that takes particles has arrays.
bool canRun(const Plan& plan, const Pass& pass) {
    return pass.kind != Pass::Kind::Draw &&
           (plan.particles || (pass.threads == glm::ivec3(0) && arraysOf(plan, pass).empty()));
}

Result<Plan> compileLike(const EnginePlan& engine, const Preset& preset) {
    Result<Plan> plan = compile(preset, *engine.effect.library,
                                {.pipeline = engine.plan.pipeline,
                                 .folder = engine.effect.file.parent_path(),
                                 .assets = engine.assets.get(),
                                 .engineSlots = engine.engineSlots,
                                 .software = engine.software});
    if (!plan) {
        return failure(plan.error(), engine.effect.file.string());
    }
    return plan;
}

} // namespace

Result<Plan> EnginePlan::varied(const std::string& control, const Value& value) const {
    Preset preset = effect.preset;
    return setValue(preset, *effect.library, control, value).and_then([&] {
        return compileLike(*this, preset);
    });
}

Result<EnginePlan> compileForEngine(Effect effect, Pipeline pipeline, int engineSlots, bool software) {
    effect = withoutScene(std::move(effect));
    addGameControls(effect.preset, *effect.library);
    EnginePlan engine{.effect = std::move(effect),
                      .plan = {.pipeline = pipeline},
                      .engineSlots = engineSlots,
                      .software = software,
                      .assets = std::make_shared<Assets>()};
    Result<Plan> compiled = compileLike(engine, engine.effect.preset);
    if (!compiled) {
        return failure(compiled.error());
    }
    engine.plan = std::move(*compiled);
    Plan& plan = engine.plan;
    const PassList shift = plan.particles ? PassList() : shiftPasses(engine);
    const PassList view = viewPassesOf(plan);
    PassList frame;
    PassList query;
    if (!plan.particles) {
        engine.outputs = plan.water ? outputsOfWater(plan, frame, query) : outputsOfFlow(plan);
    }

    for (size_t index = 0; const PassList& list : {plan.init, shift, plan.step, view, frame, query}) {
        const int start = engine.starts.at(index++);
        for (const Loop& loop : list.loops) {
            engine.passes.loops.push_back({start + loop.first, start + loop.last, loop.count});
        }
        for (const Pass& pass : list.passes) {
            if (!canRun(plan, pass)) {
                return failure(
                    {problem(
                         "export.not-live",
                         "its stage \"%1\" cannot run in an engine; turn live off, and export the flipbook",
                         pass.stage())
                         .on(pass.operations.front().scope.node)},
                    engine.effect.file.string());
            }
            engine.passes.passes.push_back(pass);
            engine.sources.push_back(shaderSource(plan, pass, *engine.effect.library, targetOf(plan)).text);
        }
        engine.starts.at(index) = static_cast<int>(engine.passes.passes.size());
    }
    return engine;
}

} // namespace seafire
