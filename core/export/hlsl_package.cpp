#include "core/export/hlsl_package.h"

#include "core/export/floats.h"
#include "core/export/player.h"
#include "core/export/templates.h"
#include "core/text.h"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace seafire {

std::string codeName(const Names& names) {
    return "Seafire" + names.pascal;
}

Status writeRenamed(OutputFolder& output, const std::string& folder, const std::string& prefix,
                    const std::string& name) {
    std::string capitals = name;
    for (char& letter : capitals) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return writeEdited(output, folder, prefix, [&](std::string text) {
        return replaced(replaced(std::move(text), "SEAFIREEFFECT", capitals), "SeafireEffect", name);
    });
}

std::string tooltipOf(const LiveControl& control) {
    const ParameterType& type = *control.type;
    return type.unit.empty() ? type.help : fmt::format("{} ({})", type.help, type.unit);
}

std::string flipbookConstants(const Flipbook& flipbook, std::string_view qualifier, bool vGrowsUp) {
    const glm::vec2 motion = motionUpwards(flipbook);
    const auto pair = [](double x, double y) {
        return fmt::format("float2({}, {})", floatText(x), floatText(y));
    };
    const std::pair<const char*, std::string> constants[] = {
        {"float Frames", floatText(flipbook.frames)},
        {"float Rate", floatText(flipbook.rate)},
        {"bool Loops", fmt::format("{}", flipbook.loop)},
        {"bool Premultiplied", fmt::format("{}", flipbook.premultiplied)},
        {"float2 Grid", pair(flipbook.grid.x, flipbook.grid.y)},
        {"float2 CellSize", pair(flipbook.cellSize.x, flipbook.cellSize.y)},
        {"float Gutter", floatText(flipbook.gutter)},
        {"float Intensity", floatText(flipbook.intensity)},
        {"float2 MotionScale", pair(motion.x, vGrowsUp ? motion.y : -motion.y)}};
    std::string text;
    for (const auto& [declaration, value] : constants) {
        text += fmt::format("{} {} = {};\n", qualifier, declaration, value);
    }
    return text;
}

SampleStage stageOf(const Package& package) {
    const Surface& surface = package.surface;
    const bool upright = surface.placement == "upright";
    const glm::vec2 live = package.live ? surface.extent : glm::vec2(0);
    const glm::vec2 baked = package.flipbook ? package.flipbook->worldSize : glm::vec2(0);
    const glm::vec2 whole(live.x + baked.x, std::max(live.y, baked.y));
    const float level = surface.placement == "sky" ? surface.altitude : 0;

    // The live effect is on the left, and its flipbook on the right.
    SampleStage stage;
    stage.effect = {-0.5F * baked.x, level, 0};
    stage.orbit = stage.effect + glm::vec3(0, upright ? 0.5F * live.y : 0, 0);
    stage.orbitRadius = 0.3F * std::min(live.x, live.y);
    stage.card = {0.5F * live.x, upright ? 0.5F * baked.y : level, 0};

    // What glows is shown at night.
    stage.sunlight = 0.03F + (surface.placement == "ground" ? surface.paint : 0);
    if (surface.water) {
        stage.sunlight = surface.exposure * surface.water->sunColor.g;
    }

    constexpr float slant = 50;
    stage.cameraPitch = upright ? 0 : surface.placement == "sky" ? slant : -slant;
    const float pitch = glm::radians(stage.cameraPitch);
    const glm::vec3 middle(0, upright ? 0.5F * whole.y : level, 0);
    stage.camera =
        middle - glm::vec3(0, std::sin(pitch), std::cos(pitch)) * std::max(0.75F * whole.x, whole.y);
    return stage;
}

} // namespace seafire
