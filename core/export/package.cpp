#include "core/export/package.h"

#include "core/export/bake/recipe.h"
#include "core/export/particles/recipe.h"
#include "core/preset/wiring.h"

namespace seafire {
namespace {

/// The value of a parameter on the node of `type` that a Plan was built from, if there is one.
const Value* wiredValue(const Effect& effect, const Plan& plan, std::string_view type,
                        const std::string& name) {
    for (const Pass& pass : plan.view.passes) {
        const Node* node = effect.preset.find(pass.operations.front().scope.node);
        if (node != nullptr && node->type == type) {
            return &effect.library->find(type)->valueOf(*node, name);
        }
    }
    return nullptr;
}

} // namespace

Surface surfaceOf(const Effect& effect, const Plan& plan) {
    Surface surface{.extent = plan.projection.extent};
    const auto number = [&](std::string_view type, const std::string& name, float& into) {
        const Value* value = wiredValue(effect, plan, type, name);
        into = value != nullptr ? static_cast<float>(std::get<double>(*value)) : into;
    };
    const auto color = [&](std::string_view type, const std::string& name, glm::vec3& into) {
        if (const auto* rgb = std::get_if<Numbers>(wiredValue(effect, plan, type, name))) {
            into = {(*rgb)[0], (*rgb)[1], (*rgb)[2]};
        }
    };
    // A flat view is a picture that faces the camera.
    const auto* placement = std::get_if<std::string>(wiredValue(effect, plan, "landscape", "placement"));
    surface.placement = placement != nullptr ? *placement : "upright";
    color("look", "ambient_color", surface.ambient);
    color("landscape", "ground_color", surface.ground);
    number("landscape", "paint", surface.paint);
    number("landscape", "roughness", surface.roughness);
    number("landscape", "edge_fade", surface.edgeFade);
    number("landscape", "altitude", surface.altitude);
    float stops = 0;
    number("display", "exposure", stops);
    surface.exposure = std::exp2(stops);
    if (isCutOut(plan)) {
        // Its flipbook is the camera's picture.
        surface.extent = glm::vec2(viewpointOf(plan).height());
    } else if (viewOf(effect.preset, *effect.library)->type == "scene-view") {
        surface.placement = "ground";
    }
    if (plan.water) {
        surface.water = plan.water;
        surface.placement = "ground";
        surface.ground = plan.water->bedColor;
        const auto chosen = [&](const std::string& name) {
            return std::get<std::string>(*wiredValue(effect, plan, "water-view", name));
        };
        surface.basin = chosen("surroundings") == "basin";
        if (chosen("bed") == "tiles") {
            number("water-view", "pattern_size", surface.tileSize);
        }
        number("water-view", "foam_size", surface.foamSize);
    }
    return surface;
}

Names exportNames(const Effect& effect) {
    const std::string typed = ExportSettings(effect).text("name");
    const std::string& title = typed.empty() ? effect.preset.name : typed;
    return Names::from(title.empty() ? effect.file.stem().string() : title);
}

Pipeline livePipeline(const ExportSettings& settings, const Target& target) {
    return target.drawsScene ? Pipeline::Fragment : parsePipeline(settings.text("kernels")).value();
}

} // namespace seafire
