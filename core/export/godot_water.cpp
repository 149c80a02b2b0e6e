#include "core/export/godot_water.h"

#include "core/export/godot_text.h"
#include "core/export/templates.h"

#include <glm/glm.hpp>

namespace seafire::godot {
namespace {

/// As water.gd divides the surface, so that neither cuts through the other.
glm::vec2 quadsOf(const LiveEffect& live) {
    constexpr float mostQuadsASide = 256;
    const Json& tier = live.manifest["tiers"][0];
    const Json& field = tier["fields"][tier["height"].get<size_t>()];
    const glm::vec2 cells(field["width"].get<float>(), field["height"].get<float>());
    return glm::ceil(cells * std::min(mostQuadsASide / std::max(cells.x, cells.y), 1.0F));
}

Substitutions describeSky(const ShownWater& water) {
    const float energy = std::max({water.sunColor.r, water.sunColor.g, water.sunColor.b, 1e-9F});
    const glm::vec3 hue = water.sunColor / energy;
    const glm::vec3 below = 0.15F * (water.zenithColor + water.horizonColor);
    return {{"ZENITH", srgb(&water.zenithColor.x)},
            {"HORIZON", srgb(&water.horizonColor.x)},
            {"BELOW", srgb(&below.x)},
            {"SUN_TURN", turnedFrom(water.toSun)},
            {"SUN_COLOR", srgb(&hue.x)},
            {"SUN_ENERGY", floatText(energy)}};
}

} // namespace

Result<std::string> waterSampleScene(const Package& package, const std::string& folder) {
    const Surface& surface = package.surface;
    const glm::vec2 extent = surface.extent;
    const float size = std::max(extent.x, extent.y);
    const glm::vec2 quads = quadsOf(*package.live);
    // With the sun at its back, the camera sees the walls that the caustics play on. From low down it sees
    // more of the sky.
    const glm::vec3 sun = surface.water->toSun;
    const glm::vec3 eye =
        size * (surface.basin ? glm::vec3(std::copysign(0.26, sun.x), 0.82, std::copysign(0.68, sun.z))
                              : glm::vec3(0.4, 0.52, 1));
    // ACES suits daylight, and brightens it. It would crush a night to black, which Reinhard's curve does
    // not.
    const bool night = surface.exposure * surface.water->sunColor.g < 0.3F;
    const float rim = 0.02F * size;
    const float radius = 0.025F * size;
    Substitutions parts = describeSky(*surface.water);
    parts.insert({{"FOLDER", folder},
                  {"EXPOSURE", floatText(surface.exposure * (night ? 1.5 : 0.75))},
                  {"TONE_CURVE", night ? "1" : "3"},
                  {"EYE", floatText(eye)},
                  {"CAMERA_TURN", turnedFrom(eye + glm::vec3(0, 0.04F * size, 0))},
                  {"NEAR", floatText(0.05 * size)},
                  {"REACH", floatText(3 * size)},
                  {"BASIN", surface.basin ? "true" : "false"},
                  {"BED_COLOR", floatText(surface.ground)},
                  {"TILE_SIZE", floatText(surface.tileSize)},
                  {"SLAB_SIZE", floatText(0.125 * size)},
                  {"BED_BOUNDS", floatText(glm::vec3(-size)) + ", " + floatText(glm::vec3(2 * size))},
                  {"BED_SIZE", floatText(extent + 2.0F * extent / quads)},
                  {"BED_CUTS_X", std::to_string(static_cast<int>(quads.x) + 1)},
                  {"BED_CUTS_Y", std::to_string(static_cast<int>(quads.y) + 1)},
                  {"DECK_PLACE", floatText(glm::vec3(0, rim - 0.5F * size, 0))},
                  {"DECK_SIZE", floatText(size * glm::vec3(20, 1, 20))},
                  {"HOLLOW_SIZE", floatText(glm::vec3(extent.x, 3 * size, extent.y))},
                  {"RING_INNER", floatText(0.026 * size)},
                  {"RING_OUTER", floatText(0.054 * size)},
                  {"RING_PLACE", floatText(glm::vec3(0.2F * extent.x, 0, -0.1F * extent.y))},
                  {"RADIUS", floatText(radius)},
                  {"DIAMETER", floatText(2 * radius)},
                  {"BALL_PLACE", floatText(glm::vec3(0, 0.7F * radius, 0))},
                  {"ACROSS", floatText(glm::vec3(0.3F * extent.x, 0, 0))},
                  {"ALONG", floatText(glm::vec3(0, 0, -0.2F * extent.y))}});
    return fillExportTemplate("godot/sample_water.tscn", parts);
}

} // namespace seafire::godot
