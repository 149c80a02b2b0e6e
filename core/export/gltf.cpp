#include "core/export/gltf.h"

#include "core/export/floats.h"
#include "core/export/liquid_mesh.h"
#include "core/liquids/sheet.h"
#include "core/media/image_file.h"
#include "core/media/measure.h"

#include <glm/common.hpp>
#include <glm/gtc/packing.hpp>

#include <bit>
#include <cmath>

namespace seafire {
namespace {

static_assert(std::endian::native == std::endian::little);

template <typename T>
std::string_view bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

std::string padded(std::string bytes, char filler) {
    constexpr size_t alignment = 4;
    bytes.resize((bytes.size() + alignment - 1) / alignment * alignment, filler);
    return bytes;
}

/// A binary glTF file with one buffer.
class Glb {
public:
    Json json = {{"asset", {{"version", "2.0"}, {"generator", "Seafire " SEAFIRE_VERSION}}}};

    size_t addView(std::string_view bytes, std::optional<int> target = {}) {
        Json view = {{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}};
        if (target) {
            view["target"] = *target;
        }
        m_buffer = padded(std::move(m_buffer.append(bytes)), '\0');
        return append("bufferViews", view);
    }

    Json addPrimitive(const MeshPart& part) {
        Json attributes = {{"POSITION", addAttribute(part.positions)},
                           {"TEXCOORD_0", addAttribute(part.uvs)}};
        if (!part.normals.empty()) {
            attributes["NORMAL"] = addAttribute(part.normals);
        }
        const Json indices = {{"bufferView", addView(bytesOf(part.indices), indexBuffer)},
                              {"componentType", unsignedInt},
                              {"count", part.indices.size()},
                              {"type", "SCALAR"}};
        return {{"attributes", attributes}, {"indices", append("accessors", indices)}, {"material", 0}};
    }

    std::string finish() {
        constexpr uint32_t version = 2;
        constexpr size_t headerBytes = 12;
        const auto word = [](size_t number) {
            return std::string(bytesOf(std::vector{static_cast<uint32_t>(number)}));
        };
        append("buffers", {{"byteLength", m_buffer.size()}});
        const std::string text = padded(compactJson(json), ' ');
        const std::string chunks =
            word(text.size()) + "JSON" + text + word(m_buffer.size()) + std::string("BIN\0", 4) + m_buffer;
        return "glTF" + word(version) + word(headerBytes + chunks.size()) + chunks;
    }

    size_t append(const char* list, const Json& item) {
        json[list].push_back(item);
        return json[list].size() - 1;
    }

private:
    static constexpr int unsignedInt = 5125;
    static constexpr int floatingPoint = 5126;
    static constexpr int vertexBuffer = 34962;
    static constexpr int indexBuffer = 34963;

    template <int length>
    size_t addAttribute(const std::vector<glm::vec<length, float>>& items) {
        auto least = items.front();
        auto greatest = items.front();
        for (const auto& item : items) {
            least = glm::min(least, item);
            greatest = glm::max(greatest, item);
        }
        return append("accessors", {{"bufferView", addView(bytesOf(items), vertexBuffer)},
                                    {"componentType", floatingPoint},
                                    {"count", items.size()},
                                    {"type", "VEC" + std::to_string(length)},
                                    {"min", floatList(least)},
                                    {"max", floatList(greatest)}});
    }

    std::string m_buffer;
};

float greatestDepth(const Image& surface) {
    float depth = 0;
    for (size_t index = 1; index < surface.samples.size(); index += surface.channels) {
        depth = std::max(depth, surface.samples[index]);
    }
    return depth;
}

/// Renderers that trace no rays take the length of the way through the liquid from its green.
Result<std::string> thicknessMap(const Image& surface) {
    const float depth = greatestDepth(surface);
    // Some renderers filter a texture only if its sides are powers of two.
    const Image fitted = resampled(
        surface, {std::bit_ceil<unsigned>(surface.size.x), std::bit_ceil<unsigned>(surface.size.y)});
    Picture map(fitted.size, 1);
    for (size_t texel = 0; texel < map.samples.size(); ++texel) {
        map.samples[texel] = glm::packUnorm1x8(fitted.samples[texel * fitted.channels + 1] / depth);
    }
    return encodePngAs(map, PngContent::Data);
}

Json describeMaterial(const Liquid& liquid, float thickness) {
    const Sheet sheet = sheetOf(liquid);
    Json volume = {{"thicknessFactor", shortest(thickness)}, {"thicknessTexture", {{"index", 0}}}};
    if (std::isfinite(sheet.attenuationDistance)) {
        volume["attenuationDistance"] = sheet.attenuationDistance;
        volume["attenuationColor"] = floatList(glm::vec3(sheet.attenuationColor));
    }
    // The extension is defined by this figure over the Abbe number.
    constexpr double unitDispersion = 20;
    return {{"name", liquid.label},
            {"pbrMetallicRoughness", {{"metallicFactor", 0}, {"roughnessFactor", 0}}},
            {"extensions",
             {{"KHR_materials_transmission", {{"transmissionFactor", 1}}},
              {"KHR_materials_ior", {{"ior", liquid.index.g}}},
              {"KHR_materials_volume", volume},
              {"KHR_materials_dispersion", {{"dispersion", unitDispersion / liquid.abbe}}}}}};
}

Status writeGltf(const Package& package, OutputFolder& output) {
    const Image& surface = package.moment;
    const LiquidMesh mesh = meshOfLiquid(surface, package.surface.extent);
    if (mesh.top.indices.empty()) {
        return failure(
            problem("export.dry", "the bed is dry after the warm-up, so there is no liquid to write"));
    }
    return thicknessMap(surface).and_then([&](const std::string& png) {
        constexpr int clampToEdge = 33071;
        const Json material = describeMaterial(package.surface.water->liquid, greatestDepth(surface));
        Glb file;
        for (const auto& extension : material["extensions"].items()) {
            file.append("extensionsUsed", extension.key());
        }
        file.json["scene"] = file.append("scenes", {{"nodes", {0}}});
        file.append("nodes", {{"name", package.names.title}, {"mesh", 0}});
        const Json parts = Json::array({file.addPrimitive(mesh.top), file.addPrimitive(mesh.underside)});
        file.append("meshes", {{"primitives", parts}});
        file.append("materials", material);
        file.append("images", {{"bufferView", file.addView(png)}, {"mimeType", "image/png"}});
        file.append("samplers", {{"wrapS", clampToEdge}, {"wrapT", clampToEdge}});
        file.append("textures", {{"source", 0}, {"sampler", 0}});
        return output.write(package.names.snake + ".glb", file.finish());
    });
}

} // namespace

Target gltfTarget() {
    return {.name = "gltf",
            .still = true,

            .write = writeGltf};
}

} // namespace seafire
