#include "core/export/flipbook.h"

#include "core/export/sidecar.h"

#include <fmt/core.h>

namespace seafire {
namespace {

constexpr int sidecarVersion = 1;
constexpr auto required = JsonReader::Need::Required;

Json toJson(const BakedTexture& texture) {
    Json channels = Json::array();
    for (const BakedChannel& channel : texture.channels) {
        channels.push_back({{"name", channel.name},
                            {"unit", channel.unit},
                            {"offset", channel.offset},
                            {"scale", channel.scale}});
    }
    return {{"role", texture.role},
            {"file", texture.file},
            {"size", {texture.size.x, texture.size.y}},
            {"bits", texture.bits},
            {"color_space", texture.srgb ? "srgb" : "linear"},
            {"channels", channels}};
}

/// The shortest decimals that read back as the same floats.
Json toJson(glm::vec2 pair) {
    return {Json::parse(fmt::format("{}", pair.x)), Json::parse(fmt::format("{}", pair.y))};
}

BakedTexture readTexture(JsonReader& reader) {
    BakedTexture texture{reader.text("role", required), readFileName(reader, "file"),
                         readVector<2>(reader, "size", 1), reader.text("color_space") == "srgb",
                         readInteger(reader, "bits", 8)};
    reader.each("channels", [&](JsonReader& channel) {
        texture.channels.push_back({channel.text("name"), channel.text("unit"), channel.number("offset", 0),
                                    channel.number("scale", 1)});
    });
    return texture;
}

Flipbook readFlipbook(JsonReader& reader) {
    Flipbook flipbook;
    flipbook.buffer = reader.text("buffer");
    flipbook.seed = static_cast<uint32_t>(std::clamp<double>(reader.number("seed", 0), 0, UINT32_MAX));
    flipbook.sequence = reader.text("layout", required) == "sequence";
    flipbook.frames = readInteger(reader, "frames", 1);
    flipbook.grid = readVector<2>(reader, "grid", 1);
    flipbook.cellSize = readVector<2>(reader, "cell_size", 1);
    flipbook.gutter = readInteger(reader, "gutter", 0);
    flipbook.rate = reader.number("rate", flipbook.rate);
    flipbook.startSeconds = reader.number("start_s", 0);
    flipbook.loop = reader.flag("loop");
    flipbook.blendedFrames = readInteger(reader, "blended_frames", 0);
    flipbook.worldSize = readVector<2>(reader, "world_size", 0);
    flipbook.worldOrigin = readVector<2>(reader, "world_origin", 0);
    flipbook.premultiplied = reader.text("alpha") != "straight";
    flipbook.asShown = reader.flag("as_shown");
    flipbook.intensity = reader.number("intensity", 1);
    flipbook.peak = reader.number("peak", 0);
    flipbook.motionScale = reader.number("motion_scale", 0);
    flipbook.conventions = {reader.text("normal_green") != "down", reader.text("vector_green") != "down"};
    reader.each("textures", [&](JsonReader& texture) { flipbook.textures.push_back(readTexture(texture)); });
    flipbook.otherFiles = reader.texts("other_files");

    if (!flipbook.sequence && flipbook.frames > static_cast<int64_t>(flipbook.grid.x) * flipbook.grid.y) {
        reader.report("frames", problem("sidecar.frames", "there are more frames than cells"));
    }
    if (2 * flipbook.gutter >= std::min(flipbook.cellSize.x, flipbook.cellSize.y)) {
        reader.report("gutter", problem("sidecar.gutter", "the gutters leave nothing of a cell"));
    }
    return flipbook;
}

} // namespace

std::string Flipbook::fileOf(const BakedTexture& texture, int frame) const {
    if (!sequence || !texture.animated()) {
        return texture.file;
    }
    const Path first(texture.file);
    return fmt::format("{}.{:04}{}", first.stem().stem().string(), frame, first.extension().string());
}

std::string formatSidecar(const Flipbook& flipbook) {
    Json textures = Json::array();
    for (const BakedTexture& texture : flipbook.textures) {
        textures.push_back(toJson(texture));
    }
    return formatJson({{"format", "seafire-flipbook"},
                       {"version", sidecarVersion},
                       {"seafire_version", SEAFIRE_VERSION},
                       {"buffer", flipbook.buffer},
                       {"seed", flipbook.seed},
                       {"layout", flipbook.sequence ? "sequence" : "atlas"},
                       {"frames", flipbook.frames},
                       {"grid", {flipbook.grid.x, flipbook.grid.y}},
                       {"cell_size", {flipbook.cellSize.x, flipbook.cellSize.y}},
                       {"gutter", flipbook.gutter},
                       {"rate", flipbook.rate},
                       {"start_s", flipbook.startSeconds},
                       {"loop", flipbook.loop},
                       {"blended_frames", flipbook.blendedFrames},
                       {"world_size", toJson(flipbook.worldSize)},
                       {"world_origin", toJson(flipbook.worldOrigin)},
                       {"alpha", flipbook.premultiplied ? "premultiplied" : "straight"},
                       {"as_shown", flipbook.asShown},
                       {"intensity", flipbook.intensity},
                       {"peak", flipbook.peak},
                       {"motion_scale", flipbook.motionScale},
                       {"normal_green", flipbook.conventions.normalGreenUp ? "up" : "down"},
                       {"vector_green", flipbook.conventions.vectorGreenUp ? "up" : "down"},
                       {"textures", textures},
                       {"other_files", flipbook.otherFiles}});
}

Result<Flipbook> loadFlipbook(const Path& sidecar) {
    return loadSidecar(sidecar, "seafire-flipbook", "flipbook", sidecarVersion, readFlipbook);
}

} // namespace seafire
