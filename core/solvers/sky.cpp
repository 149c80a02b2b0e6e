#include "core/solvers/sky.h"

#include "core/plan/assets.h"
#include "core/solvers/camera.h"

namespace seafire {
namespace {

constexpr double halfTurn = 180;

SkyPort pictured(const NodeBuilder& node, SkyPort sky, const std::shared_ptr<const Panorama>& panorama) {
    const std::shared_ptr<const Image> picture(panorama, &panorama->picture);
    const FieldId field = node.add({.name = "picture",
                                    .grid = {picture->size, {true, false}},
                                    .format = Format::RGBA32F,
                                    .pixels = {picture}});
    sky.reads = {{"picture", field, Access::anywhere}};

    const double yaw = halfTurn - panorama->sunAzimuth;
    node.derive(sky.scope, "found_sun", glm::vec2(yaw, panorama->sunElevation));
    node.derive(sky.scope, "found_sun_color", panorama->sunLight);
    node.derive(sky.scope, "found_sky_color", panorama->skyLight);
    const auto strength = static_cast<float>(node.number("strength"));
    sky.toSun = directionOf(yaw - node.number("turn"), panorama->sunElevation);
    sky.sunColor = strength * panorama->sunLight;
    sky.zenithColor = strength * panorama->skyLight;
    sky.horizonColor = strength * panorama->horizon;
    return sky;
}

} // namespace

Built buildSky(const NodeBuilder& node) {
    const bool hasPicture = node.text("source") == "picture";
    SkyPort sky{.scope = node.bind(),
                .toSun = directionOf(halfTurn - node.number("sun_azimuth"), node.number("sun_elevation")),
                .sunColor = node.color("sun_color"),
                .zenithColor = node.color("zenith_color"),
                .horizonColor = node.color("horizon_color")};
    sky.scope.constants["HAS_PICTURE"] = hasPicture ? 1 : 0;
    if (!hasPicture) {
        return sky;
    }
    if (node.text("picture").empty()) {
        return failure(
            problem("sky.unset", "choose a Radiance .hdr, EXR or PNG file").on(node.id(), "picture"));
    }
    return loadFile(node, "picture", node.assets().panoramas).map([&](const auto& panorama) {
        return std::any(pictured(node, sky, panorama));
    });
}

} // namespace seafire
