#include "core/export/bake/passes.h"

#include "core/export/plan_edits.h"
#include "core/plan/builder.h"
#include "core/text.h"

#include <glm/common.hpp>

#include <algorithm>

namespace seafire {
namespace {

const Operation& viewWriterOf(const Plan& plan, FieldId field) {
    return std::find_if(plan.view.passes.begin(), plan.view.passes.end(),
                        [&](const Pass& pass) { return pass.writes.front() == field; })
        ->operations.front();
}

/// Pictures have no size until someone looks at them. Here they get one pixel for each sample.
void fixPictureSizes(Plan& plan, const BakeRecipe& recipe) {
    constexpr float longestSide = 4096;
    const glm::vec2 wanted =
        glm::vec2(recipe.flipbook.cellSize * recipe.supersampling) / (recipe.cropMax - recipe.cropMin);
    const glm::ivec2 size = glm::round(wanted * std::min(longestSide / std::max(wanted.x, wanted.y), 1.0F));
    for (Field& field : plan.fields) {
        if (!field.grid.picture.empty()) {
            const int halvings = field.grid.halvings;
            field.grid = {halvings < 0 ? size << -halvings : glm::max(size >> halvings, 1)};
        }
    }
}

} // namespace

BakePlan addBakePasses(Plan plan, const BakeRecipe& recipe, int gutter) {
    const Buffer& composite = *findNamed(plan.buffers, "composite");
    const bool overAmbient = !isCutOut(plan);
    const Operation compose = overAmbient ? viewWriterOf(plan, composite.raw) : Operation();
    const Scope& display = viewWriterOf(plan, composite.picture).scope;
    Scope scope = compose.scope;
    scope.node = recipe.node;
    scope.parameters.insert(display.parameters.begin(), display.parameters.end());
    addValue(plan, scope, "bake_crop_min", recipe.cropMin);
    addValue(plan, scope, "bake_crop_max", recipe.cropMax);
    addValue(plan, scope, "bake_edge_fade", recipe.edgeFade);
    addValue(plan, scope, "bake_gutter", glm::vec2(static_cast<float>(gutter)));
    fixPictureSizes(plan, recipe);
    if (overAmbient) {
        // Taking a bright ambient colour back out of half floats would leave their rounding in the dark
        // tones.
        plan.fields[composite.raw].format = Format::RGBA32F;
    }

    BakePlan baking;
    const Grid cell{recipe.flipbook.cellSize};
    for (const BakeSource& source : recipe.sources) {
        const FieldId frame = addField(plan, {recipe.node + "." + source.name, cell, Format::RGBA32F});
        const FieldId from =
            source.treatment == Treatment::Picture ? source.buffer.picture : source.buffer.raw;
        std::vector<Access> reads = {{"source", from, Access::anywhere}};
        if (plan.signalField) {
            // Signals may drive the ambient colour and the exposure.
            reads.push_back({"signals", *plan.signalField, Access::anywhere});
        }
        const bool shown = recipe.flipbook.asShown && &source == recipe.layer();
        PassWriter(plan.view, scope)
            .stage("bake")
            .map("bake/frame", reads, {{"frame", frame}},
                 {{"TREATMENT", static_cast<int>(source.treatment)},
                  {"AS_SHOWN", shown ? 1 : 0},
                  {"OVER_AMBIENT", overAmbient ? 1 : 0},
                  {"SAMPLES", recipe.supersampling}});
        baking.frames[source.name] = frame;
    }
    if (recipe.traced) {
        const FieldId trail = addField(plan, {recipe.node + ".trail", cell, Format::RG32F, "", true});
        PassWriter(plan.step, scope)
            .stage("trace")
            .map(
                "bake/trace", {*findNamed(compose.reads, "motion"), {"trail", trail}}, {{"trail", trail}},
                {{"STRIDE", recipe.stride}, {"PHASE", static_cast<int>(recipe.warmUpSteps % recipe.stride)}});
        baking.trail = trail;
    }
    baking.plan = std::move(plan);
    return baking;
}

} // namespace seafire
