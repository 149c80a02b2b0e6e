#include "core/export/godot.h"

#include "core/base64.h"
#include "core/export/godot_liquid.h"
#include "core/export/godot_particles.h"
#include "core/export/godot_text.h"
#include "core/export/godot_water.h"
#include "core/export/player.h"
#include "core/export/templates.h"
#include "core/export/water.h"
#include "core/text.h"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>
#include <zlib.h>

namespace seafire {
namespace {

using namespace godot;

std::string folderOf(const Names& names) {
    return fmt::format("{}effects/{}/", addOn, names.snake);
}

std::string particleFolderOf(const Names& names) {
    return folderOf(names) + "particles/";
}

/// A node's own text, fit for a comment or for a hint between quotes.
std::string plain(std::string text, std::string_view banned = {}) {
    std::replace_if(
        text.begin(), text.end(),
        [&](char c) { return (c >= 0 && c < ' ') || banned.find(c) != std::string_view::npos; }, ' ');
    return text;
}

struct Property {
    std::string declaration;
    std::string packed; ///< An expression for its floats.
};

Property propertyOf(const LiveControl& control) {
    // The prefix keeps it clear of keywords and of a node's own properties, and the inspector hides it.
    const std::string name = "control_" + control.names.snake;
    const ParameterType& type = *control.type;
    const std::vector<float>& value = control.value;
    const auto clamped = [&](const std::string& number) {
        return fmt::format("clampf({}, {}, {})", number, floatText(type.min), floatText(type.max));
    };
    if (control.kind == "number") {
        const double step = type.kind == ValueKind::Integer        ? 1
                            : type.logarithmic && type.softMin > 0 ? std::min(type.softMin / 10, 0.001)
                                                                   : 0.001;
        return {fmt::format(R"(@export_range({}, {}, {}, "or_less", "or_greater"{}{}) var {}: float = {})",
                            floatText(type.softMin), floatText(type.softMax), floatText(step),
                            type.logarithmic ? R"(, "exp")" : "",
                            type.unit.empty() ? "" : ", \"suffix:" + plain(type.unit, "\"\\,") + "\"", name,
                            floatText(value[0])),
                "[" + clamped(name) + "]"};
    }
    if (control.kind == "toggle") {
        return {fmt::format("@export var {}: bool = {}", name, value[0] != 0), "[float(" + name + ")]"};
    }
    if (control.kind == "vector" && value.size() == 3) {
        return {
            fmt::format("@export var {}: Vector3 = Vector3({})", name,
                        floatText(glm::vec3(value[0], value[1], value[2]))),
            fmt::format("[{}, {}, {}]", clamped(name + ".x"), clamped(name + ".y"), clamped(name + ".z"))};
    }
    if (control.kind == "vector") {
        return {fmt::format("@export var {}: Vector2 = Vector2({}, {})", name, floatText(value[0]),
                            floatText(value[1])),
                fmt::format("[{}, {}]", clamped(name + ".x"), clamped(name + ".y"))};
    }
    if (control.kind == "color") {
        return {fmt::format("@export_color_no_alpha var {}: Color = Color({})", name, srgb(value.data())),
                "_pack_color(" + name + ")"};
    }
    std::vector<std::string> offsets;
    std::vector<std::string> colors;
    for (size_t stop = 4; stop < value.size(); stop += 4) {
        offsets.push_back(floatText(value[stop + 3]));
        colors.push_back("\t\tColor(" + srgb(&value[stop]) + "),\n");
    }
    return {fmt::format("@export var {}: Gradient = _make_ramp(\n\t[{}],\n\t[\n{}\t]\n)", name, join(offsets),
                        join(colors, "")),
            "_pack_ramp(" + name + ")"};
}

Result<std::string> effectScript(const Names& names, const LiveEffect& live) {
    Substitutions parts = {{"PASCAL", names.pascal},
                           {"BASE", live.scene ? "SeafireLiquid" : "SeafireSimulation"},
                           {"SET_UP", live.scene ? "" : "\tmaterial = preload(\"surface.tres\")\n"},
                           {"PROPERTIES", ""},
                           {"VALUES", ""}};
    for (const LiveKernel& kernel : live.kernels) {
        parts["KERNELS"] += fmt::format("\tpreload(\"kernels/{}.glsl\"),\n", kernel.name);
    }
    std::vector<std::string> tiers;
    for (const std::string& tier : tierNames(live)) {
        tiers.push_back("\"" + tier + "\"");
    }
    parts["TIERS"] = join(tiers);
    for (const LiveControl& control : live.controls) {
        const Property property = propertyOf(control);
        parts["PROPERTIES"] += fmt::format("## {}\n{}\n", plain(control.type->help), property.declaration);
        parts["VALUES"] += fmt::format("\t\t{},\n", property.packed.starts_with('[')
                                                        ? "PackedFloat32Array(" + property.packed + ")"
                                                        : property.packed);
    }
    return fillExportTemplate("godot/effect.gd.in", parts);
}

std::string surfaceMaterial(const Surface& surface) {
    if (surface.water) {
        return material("water", {{"foam_size", floatText(surface.foamSize)}});
    }
    Substitutions parameters = {{"ambient", "Vector3(" + floatText(surface.ambient) + ")"},
                                {"exposure", floatText(surface.exposure)},
                                {"edge_fade", floatText(surface.edgeFade)}};
    if (surface.placement != "ground") {
        parameters["standing"] = fmt::to_string(surface.placement == "upright");
        return material("overlay", parameters);
    }
    parameters.insert({{"ground", "Vector3(" + floatText(surface.ground) + ")"},
                       {"paint", floatText(surface.paint)},
                       {"roughness", floatText(surface.roughness)}});
    return material("surface", parameters);
}

/// Nothing if there is no memory for it.
std::optional<std::string> deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size()) != Z_OK) {
        return std::nullopt;
    }
    packed.resize(size);
    return packed;
}

Status writeLive(const Package& package, const LiveEffect& live, OutputFolder& output) {
    const std::string folder = folderOf(package.names);
    for (const LiveKernel& kernel : live.kernels) {
        Status written = toVulkanGlsl(kernel.spirv).and_then([&](const std::string& glsl) {
            return output.write(folder + "kernels/" + kernel.name + ".glsl", "#[compute]\n" + glsl);
        });
        if (!written) {
            return written;
        }
    }
    // A built game keeps only resources, and a file of bytes is none.
    Json manifest = live.manifest;
    manifest["upright"] = !live.scene && package.surface.placement == "upright";
    // A tank's volumes take megabytes, and repeat themselves.
    const std::optional<std::string> packed = live.scene ? deflated(live.pixels) : std::nullopt;
    manifest["pixels"] = encodeBase64(packed ? *packed : live.pixels);
    if (packed) {
        manifest["inflated_bytes"] = live.pixels.size();
    }
    return output.write(folder + "effect.json", formatJson(manifest))
        .and_then([&] {
            return live.scene ? writeLiquidSample(package, folder, output)
                              : output.write(folder + "surface.tres", surfaceMaterial(package.surface),
                                             Ownership::Starter);
        })
        .and_then([&] { return effectScript(package.names, live); })
        .and_then([&](const std::string& script) { return output.write(folder + "effect.gd", script); });
}

Status writeImportSettings(const Flipbook& book, const std::string& folder, OutputFolder& output) {
    Status status;
    for (const BakedTexture& texture : book.textures) {
        status = status.and_then([&] {
            return writeFilled(output, "godot/texture.import", folder + texture.file + ".import",
                               {{"MIPMAPS", fmt::to_string(texture.role != "ramp")}}, Ownership::Starter);
        });
    }
    for (const std::string& name : output.names()) {
        // Godot would take a curve for a table of translations.
        if (status && name.ends_with(".csv")) {
            status = output.write(name + ".import", "[remap]\n\nimporter=\"keep\"\n", Ownership::Starter);
        }
    }
    return status;
}

Status writeBaked(const Package& package, OutputFolder& output) {
    const Flipbook& book = *package.flipbook;
    const std::string textures = folderOf(package.names) + "flipbook/";
    Substitutions parameters = {
        {"intensity", floatText(book.intensity)},
        {"rate", floatText(book.rate)},
        {"frames", floatText(book.frames)},
        {"grid", "Vector2(" + floatText(glm::vec2(book.grid)) + ")"},
        {"content", "Vector2(" + floatText(contentShare(book)) + ")"},
        {"motion_scale", "Vector2(" + floatText(motionUpwards(book) * glm::vec2(1, -1)) + ")"},
        {"loop", fmt::to_string(book.loop)},
        {"premultiplied", fmt::to_string(book.premultiplied)}};
    std::string resources;
    for (const std::string role : {"color", "motion"}) {
        if (const BakedTexture* texture = book.find(role)) {
            resources += resourceLine("Texture2D", textures + texture->file, role);
            parameters[role + "_atlas"] = "ExtResource(\"" + role + "\")";
        }
    }
    // Its numbers belong to the atlas, so an edited material must not outlive a new bake.
    return output
        .write(folderOf(package.names) + "flipbook.tres", material("flipbook", parameters, resources))
        .and_then([&] { return writeImportSettings(book, textures, output); });
}

/// A camera that frames the effect, a ball that stirs it, and the flipbook beside it.
Result<std::string> sampleScene(const Package& package) {
    const Surface& surface = package.surface;
    const bool upright = surface.placement == "upright";
    const float size = std::max(surface.extent.x, surface.extent.y);
    const glm::vec3 centre(0, upright ? surface.extent.y / 2 : 0, 0);
    const glm::vec3 along = upright ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1);
    const glm::vec3 away = size * (upright ? glm::vec3(0, 0, 1.6) : glm::vec3(0, 0.9, 0.85));
    const Json detector =
        package.live ? package.live->manifest["detector"] : Json{{"radius", 0.1}, {"force", 1}};
    const double radius = detector["radius"];
    const bool both = package.live && package.flipbook;
    const glm::vec3 background =
        surface.placement == "ground" ? glm::vec3(0.0015, 0.002, 0.003) : surface.ambient;
    const glm::vec3 albedo = glm::mix(surface.ground, surface.ambient, surface.paint);
    const glm::vec3 emission = surface.exposure * surface.ambient * (1 - surface.paint);
    const glm::vec2 quad = package.flipbook ? package.flipbook->worldSize : surface.extent;
    const float quadScale = both ? 0.4F : 1;
    Substitutions parts = {{"ON_GROUND", fmt::to_string(surface.placement == "ground")},
                           {"PLAIN_SIZE", floatText(glm::vec2(40 * size))},
                           {"ALBEDO", srgb(&albedo.x)},
                           {"EMISSION", srgb(&emission.x)},
                           {"ROUGHNESS", floatText(surface.roughness)},
                           {"LABEL_PLACE", floatText(glm::vec3(0, quad.y / 2, 0))},
                           {"LABEL_PIXEL", floatText(0.0008 * size / quadScale)},
                           {"BACKGROUND", srgb(&background.x)},
                           {"AMBIENT", floatText(0.02 + 0.3 * surface.paint)},
                           {"SUN", floatText(0.01 + 1.2 * surface.paint)},
                           {"EYE", floatText(centre + away)},
                           {"PITCH", floatText(-std::atan2(away.y, away.z))},
                           {"CENTRE", floatText(centre)},
                           {"ACROSS", floatText(glm::vec3(0.3 * surface.extent.x, 0, 0))},
                           {"ALONG", floatText(0.2F * surface.extent.y * along)},
                           {"RADIUS", floatText(radius)},
                           {"FORCE", floatText(detector["force"])},
                           {"BALL_RADIUS", floatText(0.6 * radius)},
                           {"BALL_HEIGHT", floatText(1.2 * radius)},
                           {"QUAD_SIZE", floatText(quad)},
                           {"QUAD_PLACE", floatText(both ? glm::vec3(0.72 * surface.extent.x, 0, 0) +
                                                               0.5F * quadScale * quad.y * along
                                                         : centre)},
                           {"QUAD_PITCH", floatText(upright ? 0 : -glm::half_pi<double>())},
                           {"QUAD_SCALE", floatText(glm::vec3(quadScale))}};

    const std::string folder = folderOf(package.names);
    const Result<std::string> live =
        package.live ? fillExportTemplate("godot/sample_live.tscn.in", parts) : "";
    const Result<std::string> baked =
        package.flipbook ? fillExportTemplate("godot/sample_baked.tscn.in", parts) : "";
    if (!live || !baked) {
        return live ? baked : live;
    }
    parts["NODES"] = *live + *baked;
    parts["RESOURCES"] =
        package.flipbook ? resourceLine("Material", folder + "flipbook.tres", "flipbook") : "";
    if (package.live) {
        parts["RESOURCES"] += resourceLine("Script", folder + "effect.gd", "effect") +
                              resourceLine("Script", fmt::format("{}detector.gd", addOn), "detector") +
                              resourceLine("Script", fmt::format("{}figure_of_eight.gd", addOn), "mover");
    }
    return fillExportTemplate("godot/sample.tscn", parts);
}

/// Particles have the sample to themselves, and their flipbook gets another.
Result<std::string> writeParticles(const Package& package, OutputFolder& output) {
    const std::string folder = folderOf(package.names);
    const Status flipbook =
        !package.flipbook ? Status() : sampleScene(package).and_then([&](const std::string& scene) {
            return output.write(folder + "sample_flipbook.tscn", scene, Ownership::Starter);
        });
    return flipbook.and_then([&] {
        return writeGodotParticles(*package.particles, folder, particleFolderOf(package.names), output);
    });
}

/// Live particles have a sample of their own, beside that of their recording.
Status writeSample(const Package& package, OutputFolder& output) {
    if (package.liquid && !package.particles && !package.flipbook) {
        return {};
    }
    const std::string folder = folderOf(package.names);
    const Result<std::string> scene = package.particles ? writeParticles(package, output)
                                      : package.live && package.surface.water
                                          ? waterSampleScene(package, "res://" + folder)
                                          : sampleScene(package);
    return scene.and_then([&](const std::string& text) {
        return output.write(folder + "sample.tscn", text, Ownership::Starter);
    });
}

Status writeGodot(const Package& package, OutputFolder& output) {
    const std::optional<LiveEffect>& live = package.liquid ? package.liquid : package.live;
    const std::string opening = folderOf(package.names) + (package.liquid ? liquidSample : "sample.tscn");
    return waterShaders()
        .and_then([&](const Substitutions& shaders) {
            return writeTemplates(output, "godot/seafire", std::string(addOn), shaders);
        })
        .and_then([&] { return live ? writeLive(package, *live, output) : Status(); })
        .and_then([&] { return package.flipbook ? writeBaked(package, output) : Status(); })
        .and_then([&] { return writeSample(package, output); })
        .and_then([&] {
            return writeFilled(
                output, "godot/project.godot", "project.godot",
                {{"SCENE", "res://" + opening},
                 {"RENDERING", package.liquid ? "\n[rendering]\n\nanti_aliasing/quality/msaa_3d=2\n" : ""}},
                Ownership::Starter);
        });
}

} // namespace

Target godotTarget() {
    return {.name = "godot",
            .conventions = {.normalGreenUp = true, .vectorGreenUp = false},
            .runsParticles = true,
            .bakeFolder = [](const Names& names) { return folderOf(names) + "flipbook/"; },
            .particleFolder = particleFolderOf,
            .write = writeGodot};
}

} // namespace seafire
