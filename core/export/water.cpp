#include "core/export/water.h"

#include "core/export/floats.h"

#include <glm/glm.hpp>

namespace seafire {
namespace {

/// A direction of the world in the domain's frame, where z is up.
glm::vec3 inDomain(glm::vec3 world) {
    return {world.x, -world.z, world.y};
}

} // namespace

Json describeWater(const ShownWater& water) {
    const Liquid& liquid = water.liquid;
    // What an endless depth sends back, by Kubelka and Munk, under the preset's own daylight.
    const glm::dvec3 ratio = liquid.absorption() / glm::max(liquid.scattering, 1e-9);
    const glm::vec3 albedo = glm::sign(liquid.scattering) / (1.0 + ratio + glm::sqrt(ratio * (ratio + 2.0)));
    const glm::vec3 daylight =
        water.sunColor * std::max(water.toSun.y, 0.0F) + 0.5F * (water.zenithColor + water.horizonColor);
    return {{"index", floatList(glm::vec3(liquid.index))},
            {"absorption", floatList(glm::vec3(liquid.absorption()))},
            {"scattering", floatList(glm::vec3(liquid.scattering))},
            {"cloud", floatList(albedo * daylight / glm::vec3(liquid.index * liquid.index))},
            {"to_sun", floatList(inDomain(water.toSun))},
            {"sun", floatList(water.sunColor)},
            {"zenith", floatList(water.zenithColor)},
            {"horizon", floatList(water.horizonColor)}};
}

Result<Substitutions> waterShaders() {
    return fillExportTemplate("water/optics.glsl").and_then([](const std::string& optics) {
        return fillExportTemplate("water/refraction.glsl").map([&](const std::string& refraction) {
            return Substitutions{{"OPTICS", optics}, {"REFRACTION", refraction}};
        });
    });
}

Result<std::string> waterOpticsInHlsl() {
    // The GLSL keeps to what differs from HLSL only in these words.
    static constexpr std::pair<const char*, const char*> words[] = {{"ivec", "int"},
                                                                    {"vec", "float"},
                                                                    {"sampler2D", "Texture2D"},
                                                                    {"mix(", "lerp("},
                                                                    {" fract(", " frac("},
                                                                    {"textureSize", "water_size"},
                                                                    {"texelFetch", "water_texel"}};
    return fillExportTemplate("water/optics.glsl").and_then([](std::string optics) {
        for (const auto& [glsl, hlsl] : words) {
            optics = replaced(std::move(optics), glsl, hlsl);
        }
        return fillExportTemplate("water/optics.hlsl.in", {{"OPTICS", optics}});
    });
}

} // namespace seafire
