#include "core/export/unity.h"

#include "core/export/floats.h"
#include "core/export/hlsl.h"
#include "core/export/hlsl_package.h"
#include "core/export/particles/hlsl_player.h"
#include "core/export/templates.h"
#include "core/export/unity_assets.h"
#include "core/export/water.h"
#include "core/text.h"

#include <fmt/core.h>
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace seafire {
namespace {

/// JSON's escapes are all C#'s too, and in ASCII nothing can end the line.
std::string stringLiteral(const std::string& text) {
    return Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string floatLiteral(double value) {
    return floatText(value) + "f";
}

std::string colorLiteral(std::span<const float> rgb) {
    return fmt::format("new Color({}, {}, {})", floatLiteral(rgb[0]), floatLiteral(rgb[1]),
                       floatLiteral(rgb[2]));
}

/// Inherited members start with a capital, and an @ makes a keyword an ordinary name.
std::string fieldName(const LiveControl& control) {
    const std::string& pascal = control.names.pascal;
    return "@" + lowerCase(pascal.substr(0, 1)) + pascal.substr(1);
}

std::string fieldOf(const LiveControl& control) {
    constexpr double widestSlider = 10;
    const ParameterType& range = *control.type;
    const std::span<const float> value = control.value;
    std::string attributes = "Tooltip(" + stringLiteral(tooltipOf(control)) + ")";
    std::string type = "float";
    std::string initial = floatLiteral(value[0]);
    if (control.kind == "toggle") {
        type = "bool";
        initial = value[0] != 0 ? "true" : "false";
    } else if (control.kind == "vector") {
        type = "Vector2";
        initial = fmt::format("new Vector2({}, {})", initial, floatLiteral(value[1]));
    } else if (control.kind == "color") {
        attributes += ", ColorUsage(false, true)";
        type = "Color";
        initial = colorLiteral(value);
    } else if (control.kind == "ramp") {
        type = "Stop[]";
        initial = "{\n";
        for (size_t first = 4; first < value.size(); first += 4) {
            initial += fmt::format("            new Stop({}, {}),\n", colorLiteral(value.subspan(first)),
                                   floatLiteral(value[first + 3]));
        }
        initial += "        }";
    } else if (!range.logarithmic &&
               range.max - range.min <= widestSlider * (range.softMax - range.softMin)) {
        attributes += fmt::format(", Range({}, {})", floatLiteral(range.min), floatLiteral(range.max));
    } else {
        attributes += fmt::format(", Min({})", floatLiteral(range.min));
    }
    return fmt::format("        [{}]\n        public {} {} = {};\n\n", attributes, type, fieldName(control),
                       initial);
}

Substitutions presetCode(const Package& package, const LiveEffect& live) {
    const Json& detector = live.manifest["detector"];
    Substitutions code = {{"NAME", codeName(package.names)},
                          {"SEED", live.manifest["seed"].dump()},
                          {"RADIUS", floatLiteral(detector["radius"])},
                          {"FORCE", floatLiteral(detector["force"])},
                          {"DEPTH", floatLiteral(detector["depth"])},
                          {"COLOR", colorLiteral(detector["color"].get<std::vector<float>>())},
                          {"UPRIGHT", package.surface.placement == "upright" ? "true" : "false"},
                          {"TIERS", ""},
                          {"FIELDS", ""},
                          {"SETTERS", ""}};
    for (const std::string& tier : tierNames(live)) {
        code["TIERS"] += fmt::format("        {},\n", tier);
    }
    for (int index = 0; const LiveControl& control : live.controls) {
        const std::string range =
            control.kind == "toggle"
                ? ""
                : fmt::format(", {}, {}", floatLiteral(control.type->min), floatLiteral(control.type->max));
        code["FIELDS"] += fieldOf(control);
        code["SETTERS"] +=
            fmt::format("            values.Set({}, this.{}{});\n", index++, fieldName(control), range);
    }
    return code;
}

Status writeKernels(const LiveEffect& live, OutputFolder& output, const std::string& folder) {
    for (const LiveKernel& kernel : live.kernels) {
        Status written = toHlsl(kernel, HlslDialect::Unity).and_then([&](const std::string& hlsl) {
            // FXC would warn of every loop that it unrolls, signed division, pow() and early return.
            return output.write(
                folder + kernel.name + ".compute",
                "#pragma kernel MainCS\n#pragma warning(disable : 3550 3556 3557 3571 4000)\n\n" + hlsl);
        });
        if (!written) {
            return written;
        }
    }
    return {};
}

Status writeWindow(const Package& package, const Substitutions& look, OutputFolder& output) {
    const std::string shaders = UnityAssets::folderOf(package.names) + "Shaders/";
    const bool ground = package.surface.placement == "ground";
    return allOf({
        writeFilled(output, "unity/shaders/Window.hlsl", shaders + "Window.hlsl", look),
        writeFilled(output, ground ? "unity/shaders/Ground.shader" : "unity/shaders/Overlay.shader",
                    shaders + "Surface.shader", look),
        ground ? writeFilled(output, "unity/shaders/Universal.hlsl", shaders + "Universal.hlsl", {})
               : Status(),
    });
}

Status writeWater(const Package& package, const Substitutions& look, OutputFolder& output,
                  UnityAssets& assets) {
    const std::string root = UnityAssets::folderOf(package.names);
    const std::string name = codeName(package.names);
    const auto shader = [&](const std::string& source, const std::string& file) {
        return writeFilled(output, "unity/shaders/" + source, root + "Shaders/" + file, look);
    };
    return allOf({
        writeRenamed(output, "unity/water", root + "Runtime/", name),
        writeRenamed(output, "unity/water_sample", root + "Samples~/Sample/", name),
        waterOpticsInHlsl().and_then(
            [&](const std::string& hlsl) { return output.write(root + "Shaders/Optics.hlsl", hlsl); }),
        shader("Liquid.hlsl", "Liquid.hlsl"),
        shader("WaterPass.hlsl", "WaterPass.hlsl"),
        shader("Water.shader", "Surface.shader"),
        shader("Receiver.shader", "Receiver.shader"),
        assets.writeMaterial("Runtime/Resources/" + name + "/Receiver.mat", "Shaders/Receiver.shader"),
    });
}

Status writeLive(const Package& package, const LiveEffect& live, OutputFolder& output, UnityAssets& assets) {
    const std::string root = UnityAssets::folderOf(package.names);
    const std::string name = codeName(package.names);
    const std::string resources = "Runtime/Resources/" + name + "/";
    const Surface& surface = package.surface;
    const Substitutions look = {{"NAME", package.names.pascal},
                                {"AMBIENT", floatText(surface.ambient)},
                                // A material's colours are sRGB.
                                {"GROUND", floatText(glm::convertLinearToSRGB(surface.ground))},
                                {"PAINT", floatText(surface.paint)},
                                {"ROUGHNESS", floatText(surface.roughness)},
                                {"EXPOSURE", floatText(surface.exposure)},
                                {"EDGE_FADE", floatText(surface.edgeFade)},
                                {"FOAM_SIZE", floatText(surface.foamSize)},
                                {"TILE_SIZE", floatText(surface.tileSize)},
                                {"BEYOND", surface.basin ? "0" : "1"},
                                {"FOOT", surface.placement == "upright" ? "0.5" : "-1.0"}};
    return allOf({
        writeRenamed(output, "unity/runtime", root + "Runtime/", name),
        writeRenamed(output, "unity/sample", root + "Samples~/Sample/", name),
        writeFilled(output, "unity/generated/Preset.cs.in", root + "Runtime/Preset.cs",
                    presetCode(package, live)),
        output.write(root + resources + "effect.json", formatJson(live.manifest)),
        output.write(root + resources + "pixels.bytes", live.pixels),
        writeKernels(live, output, root + resources + "Kernels/"),
        surface.water ? writeWater(package, look, output, assets) : writeWindow(package, look, output),
        assets.writeMaterial(resources + "Surface.mat", "Shaders/Surface.shader"),
    });
}

Status writePlayer(const Package& package, const Flipbook& flipbook, OutputFolder& output,
                   UnityAssets& assets) {
    const std::string root = UnityAssets::folderOf(package.names);
    std::map<std::string, std::string> textures = {{"_MainTex", "Flipbook/" + flipbook.find("color")->file}};
    if (const BakedTexture* motion = flipbook.find("motion")) {
        textures["_Motion"] = "Flipbook/" + motion->file;
    }
    return allOf({
        writeFilled(output, "unity/shaders/Flipbook.hlsl", root + "Shaders/Flipbook.hlsl",
                    {{"LAYOUT", flipbookConstants(flipbook, "static const", true)}}),
        writeFilled(output, "unity/shaders/Flipbook.shader", root + "Shaders/Flipbook.shader",
                    {{"NAME", package.names.pascal}}),
        assets.writeMaterial("Flipbook/Flipbook.mat", "Shaders/Flipbook.shader", textures),
    });
}

Json describePackage(const Package& package) {
    const std::string folder = UnityAssets::folderOf(package.names);
    // The display name becomes a folder's when the sample is imported, so it cannot be the user's own text.
    return {{"name", folder.substr(0, folder.size() - 1)},
            {"version", "1.0.0"},
            {"displayName", "Seafire " + package.names.pascal},
            {"description", "An effect exported from Seafire: " + package.names.title},
            {"unity", "2022.3"},
            {"license", "MIT"},
            {"dependencies", {{"com.unity.modules.jsonserialize", "1.0.0"}}},
            {"samples", Json::array({{{"displayName", "Sample"},
                                      {"description", "A scene that shows the effect."},
                                      {"path", "Samples~/Sample"}}})}};
}

Status writeUnity(const Package& package, OutputFolder& output) {
    const std::string root = UnityAssets::folderOf(package.names);
    const bool plays = package.flipbook && package.flipbook->find("color") != nullptr;
    UnityAssets assets(package, output);
    return allOf({
        output.write(root + "package.json", formatJson(describePackage(package))),
        writeFilled(output, "unity/README.md", root + "README.md", {{"NAME", codeName(package.names)}}),
        package.live ? writeLive(package, *package.live, output, assets) : Status(),
        plays ? writePlayer(package, *package.flipbook, output, assets) : Status(),
        package.particles ? particlesInHlsl(package.names, *package.particles, HlslDialect::Unity)
                                .and_then([&](const std::string& hlsl) {
                                    return output.write(root + "Shaders/Particles.hlsl", hlsl);
                                })
                          : Status(),
        assets.writeSampleScene(),
        assets.writeMetas(),
    });
}

} // namespace

Target unityTarget() {
    return {.name = "unity",
            .triedInEngine = false,
            .always = {.vf = true},
            .bakeFolder = [](const Names& names) { return UnityAssets::folderOf(names) + "Flipbook/"; },
            .particleFolder = [](const Names& names) { return UnityAssets::folderOf(names) + "Particles/"; },
            .write = writeUnity};
}

} // namespace seafire
