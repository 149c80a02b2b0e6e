#include "core/export/unity_assets.h"

#include "core/export/floats.h"
#include "core/export/hlsl_package.h"
#include "core/export/templates.h"
#include "core/text.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <set>

namespace seafire {
namespace {

constexpr int rgba32 = 4;

std::string vectorText(glm::vec3 vector) {
    return fmt::format("{{x: {}, y: {}, z: {}}}", vector.x, vector.y, vector.z);
}

/// A turn about X, which tips what faces ahead downwards.
std::string tiltText(float degrees) {
    const float half = 0.5F * glm::radians(degrees);
    return fmt::format("{{x: {:.7f}, y: 0, z: 0, w: {:.7f}}}", std::sin(half), std::cos(half));
}

Result<std::string> textureImporter(const BakedTexture& texture) {
    constexpr int automatic = -1;
    const bool isColor = texture.role == "color" || texture.role == "caustics";
    // No 16-bit format decodes sRGB, so sRGB always gets 8 bits.
    return fillExportTemplate("unity/assets/texture.yaml",
                              {{"MIPS", isColor ? "1" : "0"},
                               {"FILTER", isColor ? "2" : "1"},
                               {"SRGB", texture.srgb ? "1" : "0"},
                               {"TYPE", texture.role == "normal" ? "1" : "0"},
                               {"FORMAT", std::to_string(texture.srgb ? rgba32 : automatic)}});
}

} // namespace

UnityAssets::UnityAssets(const Package& package, OutputFolder& output)
    : m_package(package), m_output(output), m_folder(folderOf(package.names)) {}

std::string UnityAssets::folderOf(const Names& names) {
    return "com.seafire." + replaced(names.snake, "_", "-") + "/";
}

std::string UnityAssets::guidOf(const std::string& name) const {
    // A texture keeps its GUID from PNG to EXR, so that materials still find it.
    return fingerprint(
        m_folder + (name.ends_with(".exr") ? Path(name).replace_extension(".png").generic_string() : name));
}

Status UnityAssets::writeMaterial(const std::string& name, const std::string& shader,
                                  const std::map<std::string, std::string>& textures) {
    std::string list = textures.empty() ? " []" : "";
    for (const auto& [property, file] : textures) {
        list += fmt::format("\n    - {}:\n        m_Texture: {{fileID: 2800000, guid: {}, type: 3}}\n"
                            "        m_Scale: {{x: 1, y: 1}}\n        m_Offset: {{x: 0, y: 0}}",
                            property, guidOf(file));
    }
    return writeFilled(
        m_output, "unity/assets/material.yaml", m_folder + name,
        {{"MATERIAL", Path(name).stem().string()}, {"SHADER", guidOf(shader)}, {"TEXTURES", list}},
        Ownership::Starter);
}

Status UnityAssets::writeSampleScene() {
    constexpr float quarterTurn = 90;
    const SampleStage stage = stageOf(m_package);
    const bool upright = m_package.surface.placement == "upright";
    const std::optional<Flipbook>& flipbook = m_package.flipbook;
    const Substitutions values = {
        {"CAMERA", vectorText(stage.camera)},
        {"CAMERA_TILT", tiltText(-stage.cameraPitch)},
        {"FAR", floatText(std::max(1000.0F, 4 * glm::length(stage.camera - stage.effect)))},
        {"SUNLIGHT", floatText(stage.sunlight)},
        {"EFFECT", vectorText(stage.effect)},
        {"ORBIT", vectorText(stage.orbit)},
        {"ORBIT_TILT", tiltText(upright ? -quarterTurn : 0)},
        {"ORBIT_RADIUS", floatText(stage.orbitRadius)},
        {"CARD", vectorText(stage.card)},
        {"CARD_TILT", tiltText(upright ? 0 : quarterTurn)},
        {"CARD_SIZE", vectorText({flipbook ? flipbook->worldSize : glm::vec2(1), 1})},
        {"SIMULATION_GUID", guidOf("Runtime/Simulation.cs")},
        {"DETECTOR_GUID", guidOf("Runtime/Detector.cs")},
        {"ORBIT_GUID", guidOf("Samples~/Sample/Orbit.cs")},
        {"FLOATER_GUID", guidOf("Runtime/Floater.cs")},
        {"BUOY_GUID", guidOf("Samples~/Sample/Buoy.cs")},
        {"BUOY_SIZE", floatText(0.2 * stage.orbitRadius)},
        {"PLAYER_GUID", guidOf("Flipbook/Flipbook.mat")}};

    const std::pair<std::string, bool> parts[] = {
        {"scene", true},
        {"scene_live", m_package.live.has_value()},
        {"scene_water", m_package.live && m_package.surface.water},
        {"scene_baked", flipbook && flipbook->find("color") != nullptr}};
    std::string scene;
    for (const auto& [part, wanted] : parts) {
        const Result<std::string> text = fillExportTemplate("unity/assets/" + part + ".yaml", values);
        if (!text) {
            return failure(text.error());
        }
        scene += wanted ? *text : "";
    }
    return m_output.write(m_folder + "Samples~/Sample/Sample.unity", scene, Ownership::Starter);
}

Result<std::string> UnityAssets::importerOf(const std::string& name) const {
    static const std::map<std::string, std::string> importers = {{".asmdef", "AssemblyDefinitionImporter"},
                                                                 {".bytes", "TextScriptImporter"},
                                                                 {".compute", "ComputeShaderImporter"},
                                                                 {".cs", "MonoImporter"},
                                                                 {".csv", "TextScriptImporter"},
                                                                 {".hlsl", "ShaderIncludeImporter"},
                                                                 {".json", "TextScriptImporter"},
                                                                 {".mat", "NativeFormatImporter"},
                                                                 {".md", "TextScriptImporter"},
                                                                 {".shader", "ShaderImporter"}};
    if (m_package.flipbook) {
        for (const BakedTexture& texture : m_package.flipbook->textures) {
            if (name == "Flipbook/" + texture.file) {
                return textureImporter(texture);
            }
        }
    }
    if (name.starts_with("Particles/") && name.ends_with(".png")) {
        return fillExportTemplate("unity/assets/texture.yaml", {{"MIPS", "0"},
                                                                {"FILTER", "0"},
                                                                {"SRGB", "0"},
                                                                {"TYPE", "0"},
                                                                {"FORMAT", std::to_string(rgba32)}});
    }
    if (name.ends_with(".vf")) {
        // It names no importer, so that VFX Graph's takes the file if that package is there.
        return std::string();
    }
    const auto known = importers.find(Path(name).extension().string());
    const std::string importer = name == "package.json"     ? "PackageManifestImporter"
                                 : known != importers.end() ? known->second
                                                            : "DefaultImporter";
    return fmt::format("{}:\n  externalObjects: {{}}\n{}", importer,
                       name.ends_with(".mat")  ? "  mainObjectFileID: 2100000\n"
                       : name.ends_with(".cs") ? "  serializedVersion: 2\n"
                                               : "");
}

Status UnityAssets::writeMetas() {
    const auto write = [&](const std::string& name, const std::string& importer) {
        // Unity rewrites a .meta as it imports, and users change the settings in it.
        return m_output.write(m_folder + name + ".meta",
                              fmt::format("fileFormatVersion: 2\nguid: {}\n{}", guidOf(name), importer),
                              Ownership::Starter);
    };
    // Unity does not look at a folder that ends in ~, and warns of a .meta for one.
    std::set<std::string> folders = {"", "Samples~"};
    for (const std::string& file : m_output.names()) {
        const std::string name = file.substr(m_folder.size());
        Status written =
            importerOf(name).and_then([&](const std::string& text) { return write(name, text); });
        for (Path folder = Path(name).parent_path();
             written && folders.insert(folder.generic_string()).second; folder = folder.parent_path()) {
            written =
                write(folder.generic_string(), "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n");
        }
        if (!written) {
            return written;
        }
    }
    return {};
}

} // namespace seafire
