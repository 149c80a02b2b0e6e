#include "core/export/unreal.h"

#include "core/export/floats.h"
#include "core/export/hlsl.h"
#include "core/export/hlsl_package.h"
#include "core/export/particles/hlsl_player.h"
#include "core/export/templates.h"
#include "core/export/water.h"
#include "core/text.h"

#include <fmt/core.h>

namespace seafire {
namespace {

/// UnrealHeaderTool reads these too, and copies them into code of its own, so they hold no escapes at all.
std::string metaText(std::string text) {
    for (char& letter : text) {
        const bool isControl = static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
        letter = isControl ? ' ' : letter == '"' ? '\'' : letter == '\\' ? '/' : letter;
    }
    return '"' + replaced(std::move(text), "??", "? ?") + '"';
}

/// The suffix keeps it from being a macro or a type, as `PI` and `FVector` are.
std::string propertyName(const LiveControl& control) {
    return control.names.pascal + "Value";
}

std::string propertyOf(const LiveControl& control, const std::string& name) {
    const ParameterType& range = *control.type;
    std::string meta = fmt::format("DisplayName = {}, ToolTip = {}", metaText(control.names.title),
                                   metaText(tooltipOf(control)));
    std::string type = "float";
    std::string initial = " = 0";
    if (control.kind == "toggle") {
        type = "bool";
        initial = " = false";
    } else if (control.kind == "vector") {
        type = "FVector2D";
        initial = " = FVector2D(0, 0)";
    } else if (control.kind == "color") {
        meta += ", HideAlphaChannel";
        type = "FLinearColor";
        initial = " = FLinearColor(0, 0, 0, 1)";
    } else if (control.kind == "ramp") {
        type = fmt::format("TArray<F{}Stop>", name);
        initial.clear();
    } else {
        // UnrealHeaderTool takes no exponents here.
        for (const auto& [key, limit] :
             {std::pair("ClampMin", range.min), std::pair("ClampMax", range.max),
              std::pair("UIMin", range.softMin), std::pair("UIMax", range.softMax)}) {
            std::string digits = fmt::format("{:.12f}", limit);
            digits.erase(std::max(digits.find_last_not_of('0'), digits.find('.') + 1) + 1);
            meta += fmt::format(", {} = \"{}\"", key, digits);
        }
    }
    return fmt::format("    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"Seafire\",\n"
                       "              meta = ({}))\n    {} {}{};\n\n",
                       meta, type, propertyName(control), initial);
}

/// Everything that is compiled in. It holds no values.
Substitutions generatedCode(const Package& package, const LiveEffect& live) {
    const std::string name = codeName(package.names);
    Substitutions code = {{"NAME", name},
                          {"UPRIGHT", package.surface.placement == "upright" ? "true" : "false"},
                          {"KERNEL_COUNT", std::to_string(live.kernels.size())},
                          {"TIERS", ""},
                          {"FIELDS", ""},
                          {"VISITS", ""}};
    for (size_t index = 0; const std::string& tier : tierNames(live)) {
        code["TIERS"] +=
            fmt::format("    {}Tier UMETA(DisplayName = {}),\n", tier, metaText(live.tiers[index++]));
    }
    for (const LiveControl& control : live.controls) {
        code["FIELDS"] += propertyOf(control, name);
        code["VISITS"] += fmt::format("        Visit({}, F{}Values{{{}f, {}f}});\n", propertyName(control),
                                      name, floatText(control.type->min), floatText(control.type->max));
    }
    std::string everything;
    for (const auto& [key, text] : code) {
        everything += text;
    }
    code["LAYOUT"] = fingerprint(everything);
    return code;
}

Status writeKernels(const LiveEffect& live, OutputFolder& output, const std::string& name) {
    std::string chooser = "#include \"/Engine/Public/Platform.ush\"\n\n";
    for (int index = 0; const LiveKernel& kernel : live.kernels) {
        Status written = toHlsl(kernel, HlslDialect::Unreal).and_then([&](const std::string& hlsl) {
            return output.write(fmt::format("{}/Shaders/Private/{}.ush", name, kernel.name), hlsl);
        });
        if (!written) {
            return written;
        }
        chooser += fmt::format("#{} SEAFIRE_KERNEL == {}\n#include \"/Plugin/{}/Private/{}.ush\"\n",
                               index == 0 ? "if" : "elif", index, name, kernel.name);
        ++index;
    }
    chooser += "#else\n// A module that was built for an earlier export must still let the editor start.\n"
               "[numthreads(1, 1, 1)]\nvoid MainCS()\n{\n}\n#endif\n";
    return output.write(name + "/Shaders/Private/Kernels.usf", chooser);
}

Status writeLive(const Package& package, const LiveEffect& live, OutputFolder& output) {
    const std::string name = codeName(package.names);
    const Substitutions code = generatedCode(package, live);
    Json manifest = live.manifest;
    manifest["layout"] = code.at("LAYOUT");
    return allOf({
        writeRenamed(output, "unreal/source", name + "/Source/", name),
        writeFilled(output, "unreal/generated/Controls.h.in",
                    fmt::format("{0}/Source/{0}/Public/{0}Controls.h", name), code),
        writeFilled(output, "unreal/generated/Layout.h.in",
                    fmt::format("{0}/Source/{0}Shaders/Private/{0}Layout.h", name), code),
        output.write(name + "/Data/effect.json", formatJson(manifest)),
        output.write(name + "/Data/effect.bin", live.pixels),
        writeKernels(live, output, name),
        waterOpticsInHlsl().and_then([&](const std::string& hlsl) {
            // Each of a material's Custom nodes includes it.
            return package.surface.water
                       ? output.write(name + "/Shaders/Public/Optics.ush", "#pragma once\n\n" + hlsl)
                       : Status();
        }),
    });
}

Json describePlugin(const Package& package) {
    const std::string name = codeName(package.names);
    Json plugin = {{"FileVersion", 3},
                   {"Version", 1},
                   {"VersionName", "1.0"},
                   {"FriendlyName", "Seafire " + package.names.pascal},
                   {"Description", "An effect exported from Seafire: " + package.names.title},
                   {"Category", "FX"},
                   {"CanContainContent", true},
                   {"Plugins", Json::array({{{"Name", "PythonScriptPlugin"},
                                             {"Enabled", true},
                                             {"TargetAllowList", Json::array({"Editor"})}}})}};
    if (package.live) {
        plugin["Plugins"].push_back({{"Name", "ProceduralMeshComponent"}, {"Enabled", true}});
        plugin["Modules"] = Json::array(
            {{{"Name", name + "Shaders"}, {"Type", "Runtime"}, {"LoadingPhase", "PostConfigInit"}},
             {{"Name", name}, {"Type", "Runtime"}, {"LoadingPhase", "Default"}}});
    }
    return plugin;
}

Json describeFlipbook(const Flipbook& flipbook) {
    const BakedTexture* color = flipbook.find("color");
    const bool decodes = color != nullptr && color->srgb && color->bits > 8;
    Json json = {{"constants", flipbookConstants(flipbook, "const", false) +
                                   fmt::format("const bool DecodesSrgb = {};\n", decodes)},
                 {"world_size", floatList(flipbook.worldSize)},
                 {"textures", Json::array()}};
    for (const BakedTexture& texture : flipbook.textures) {
        json["textures"].push_back(
            {{"role", texture.role}, {"file", texture.file}, {"srgb", texture.srgb}, {"bits", texture.bits}});
    }
    return json;
}

/// What set_up.py reads.
Json describePackage(const Package& package) {
    const auto place = [](glm::vec3 point) { return floatList(glm::vec3(point.z, point.x, point.y)); };
    const Surface& surface = package.surface;
    const SampleStage stage = stageOf(package);
    Json json = {{"name", codeName(package.names)},
                 {"live", package.live.has_value()},
                 {"surface",
                  {{"placement", surface.placement},
                   {"extent", floatList(surface.extent)},
                   {"ambient", floatList(surface.ambient)},
                   {"ground", floatList(surface.ground)},
                   {"paint", shortest(surface.paint)},
                   {"roughness", shortest(surface.roughness)},
                   {"edge_fade", shortest(surface.edgeFade)},
                   {"exposure", shortest(surface.exposure)}}},
                 {"stage",
                  {{"effect", place(stage.effect)},
                   {"orbit", place(stage.orbit)},
                   {"orbit_radius", shortest(stage.orbitRadius)},
                   {"card", place(stage.card)},
                   {"camera", place(stage.camera)},
                   {"sunlight", shortest(stage.sunlight)},
                   {"camera_pitch", stage.cameraPitch}}}};
    if (surface.water) {
        json["water"] = describeWater(*surface.water);
        json["water"].update({{"basin", surface.basin},
                              {"tile_size", shortest(surface.tileSize)},
                              {"foam_size", shortest(surface.foamSize)}});
    }
    if (package.flipbook) {
        json["flipbook"] = describeFlipbook(*package.flipbook);
    }
    for (size_t index = 0; package.particles && index < package.particles->textures.size(); ++index) {
        json["particle_textures"].push_back({{"role", "particles"},
                                             {"file", package.particles->textures.at(index)},
                                             {"srgb", false},
                                             {"bits", 8}});
    }
    return json;
}

Status writeUnreal(const Package& package, OutputFolder& output) {
    const std::string name = codeName(package.names);
    return allOf({
        output.write(fmt::format("{0}/{0}.uplugin", name), formatJson(describePlugin(package))),
        writeFilled(output, "unreal/README.md", name + "/README.md", {{"NAME", name}}),
        writeTemplates(output, "unreal/scripts", name + "/Scripts/", {}),
        output.write(name + "/Scripts/package.json", formatJson(describePackage(package))),
        package.live ? writeLive(package, *package.live, output) : Status(),
        package.particles ? particlesInHlsl(package.names, *package.particles, HlslDialect::Unreal)
                                .and_then([&](const std::string& hlsl) {
                                    return output.write(name + "/Shaders/Public/Particles.ush", hlsl);
                                })
                          : Status(),
    });
}

} // namespace

Target unrealTarget() {
    return {.name = "unreal",
            .conventions = {.normalGreenUp = false, .vectorGreenUp = false},
            .triedInEngine = false,
            .always = {.fga = true},
            .bakeFolder = [](const Names& names) { return codeName(names) + "/SourceArt/"; },
            .write = writeUnreal};
}

} // namespace seafire
