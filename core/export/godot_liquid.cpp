#include "core/export/godot_liquid.h"

#include "core/export/godot_text.h"
#include "core/export/obj.h"
#include "core/export/templates.h"
#include "core/solvers/scene_view/hosted.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace seafire::godot {
namespace {

Substitutions describeStage(const Package& package) {
    const HostedView& scene = *package.liquid->scene;
    const Viewpoint& view = package.liquid->viewpoint;
    const float distance = glm::distance(view.eye, view.target);
    const SkyPort& sky = scene.sky;
    const float energy = std::max({sky.sunColor.r, sky.sunColor.g, sky.sunColor.b, 1e-9F});
    const glm::vec3 hue = sky.sunColor / energy;
    const HostedView::Floor floor = scene.floor.value_or(HostedView::Floor());
    // Godot's faces mirror 0.16 times the square of their `specular`, head on.
    const float specular = std::min(std::sqrt(floor.reflection / 0.16F), 1.0F);
    return {{"HORIZON", floatText(sky.horizonColor)},
            {"SUN_TURN", turnedFrom(sky.toSun)},
            {"SUN_COLOR", srgb(&hue.x)},
            {"SUN_ENERGY", floatText(sky.toSun.y > 0 ? energy : 0)},
            {"EXPOSURE", floatText(package.surface.exposure)},
            {"EYE", floatText(view.eye)},
            {"CAMERA_TURN", turnedFrom(view.eye - view.target)},
            {"FIELD_OF_VIEW", floatText(view.fieldOfView)},
            {"NEAR", floatText(0.02 * distance)},
            {"FAR", floatText(400 * distance)},
            {"REACH", floatText(4 * distance)},
            {"HAS_FLOOR", fmt::to_string(scene.floor.has_value())},
            // It gives way by a hair, so a face that lies in it never flickers.
            {"FLOOR_HEIGHT", floatText(floor.height - 0.001 * distance)},
            {"FLOOR_SIZE", floatText(glm::vec2(400 * distance))},
            {"FLOOR_COLOR", floatText(floor.color)},
            {"FLOOR_RADIUS", floatText(floor.radius)},
            {"FLOOR_MIDDLE", floatText(floor.middle)},
            {"TILE_SIZE", floatText(floor.tileSize)},
            {"FLOOR_SPECULAR", floatText(specular)},
            {"FLOOR_ROUGHNESS", floatText(floor.roughness)}};
}

Substitutions describeProp(const MeshPort& mesh, const std::string& name) {
    const Finish& finish = mesh.finish;
    return {{"NAME", name},
            {"MESH", mesh.node},

            {"COLOR", floatText(finish.color)},
            {"ROUGHNESS", floatText(finish.roughness)},
            {"METAL", fmt::to_string(finish.kind == Finish::Kind::Metal)},
            {"LAMP", fmt::to_string(finish.kind == Finish::Kind::Lamp)},
            {"SHADOW", finish.kind == Finish::Kind::Glass ? "0" : "2"}};
}

} // namespace

Status writeLiquidSample(const Package& package, const std::string& folder, OutputFolder& output) {
    Substitutions parts = describeStage(package);
    parts.insert({{"FOLDER", "res://" + folder}, {"MESHES", ""}, {"MATERIALS", ""}, {"PROPS", ""}});
    for (int number = 1; const MeshPort& mesh : package.liquid->scene->meshes) {
        // The number keeps ids apart that differ only in case.
        const std::string name = fmt::format("{}_{}", Names::from(mesh.node, "mesh").snake, number++);
        const std::string file = fmt::format("{}meshes/{}.obj", folder, name);
        const Substitutions prop = describeProp(mesh, name);
        const auto append = [&](const std::string& key, const std::string& source) {
            return fillExportTemplate(source, prop).map([&](const std::string& text) { parts[key] += text; });
        };
        parts["MESHES"] += resourceLine("ArrayMesh", file, name);
        if (Status written = allOf(
                {output.write(file, wavefrontOf(mesh.inOwnFrame())),
                 append("MATERIALS", mesh.finish.kind == Finish::Kind::Glass ? "godot/prop_glass.tscn.in"
                                                                             : "godot/prop_solid.tscn.in"),
                 append("PROPS", "godot/prop_node.tscn.in")});
            !written) {
            return written;
        }
    }
    return writeFilled(output, "godot/sample_liquid.tscn", folder + liquidSample, parts, Ownership::Starter);
}

} // namespace seafire::godot
