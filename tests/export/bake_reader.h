#pragma once

// Reads a bake as a stranger would, from the PNG specification and docs/export-flipbook.md. It uses none of
// the exporter's code, and not libpng either.

#include "core/export/settings.h"
#include "gpu/checks/bench.h"
#include "gpu/jobs/bake.h"
#include "tests/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <glm/glm.hpp>
#include <tinyexr.h>

namespace seafire::test {

/// Stored numbers, with row 0 at the top as in the file.
struct Texels {
    glm::ivec2 size{0};
    std::vector<glm::dvec4> values;

    [[nodiscard]] glm::dvec4 at(int x, int y) const {
        return values[std::clamp(y, 0, size.y - 1) * size.x + std::clamp(x, 0, size.x - 1)];
    }
    /// As a GPU filters, at a position in texels from the top left corner.
    [[nodiscard]] glm::dvec4 bilinear(glm::dvec2 position) const {
        const glm::ivec2 low = glm::floor(position - 0.5);
        const glm::dvec2 t = glm::fract(position - 0.5);
        return glm::mix(glm::mix(at(low.x, low.y), at(low.x + 1, low.y), t.x),
                        glm::mix(at(low.x, low.y + 1), at(low.x + 1, low.y + 1), t.x), t.y);
    }
};

inline int predictedByte(int filter, int left, int up, int corner) {
    const auto miss = [&](int byte) { return std::abs(left + up - corner - byte); };
    const int paeth = miss(left) <= std::min(miss(up), miss(corner)) ? left
                      : miss(up) <= miss(corner)                     ? up
                                                                     : corner;
    return std::array{0, left, up, (left + up) / 2, paeth}.at(filter);
}

inline Texels readPngFile(const Path& file) {
    const std::string bytes = contentsOf(file);
    const auto word = [&](size_t at) { return qFromBigEndian<quint32>(&bytes.at(at)); };
    Texels texels{{word(16), word(20)}};
    const int depth = bytes[24] / 8;
    const int channels = std::array{1, 0, 3, 0, 2, 0, 4}.at(bytes[25]);
    QByteArray packed(4, '\0');
    for (size_t at = 8; at < bytes.size(); at += word(at) + 12) {
        if (bytes.substr(at + 4, 4) == "IDAT") {
            packed.append(&bytes[at + 8], word(at));
        }
    }
    const QByteArray filtered = qUncompress(packed);
    const int step = channels * depth;
    std::vector<int> above((texels.size.x + 1) * step);
    std::vector<int> row = above;
    for (qsizetype at = 0; at < filtered.size(); above = row) {
        const auto filter = static_cast<uint8_t>(filtered[at++]);
        for (size_t x = step; x < row.size(); ++x) {
            row[x] = (filtered[at++] + predictedByte(filter, row[x - step], above[x], above[x - step])) & 255;
        }
        for (size_t x = step; x < row.size(); x += step) {
            glm::dvec4& value = texels.values.emplace_back(0);
            for (int channel = 0; channel < channels; ++channel) {
                const int* sample = &row[x + channel * depth];
                value[channel] = depth == 1 ? sample[0] / 255.0 : (256 * sample[0] + sample[1]) / 65535.0;
            }
        }
    }
    return texels;
}

inline Texels readExrFile(const Path& file) {
    Texels texels;
    float* rgba = nullptr;
    if (LoadEXR(&rgba, &texels.size.x, &texels.size.y, file.c_str(), nullptr) != TINYEXR_SUCCESS) {
        qFatal("%s is not an EXR", file.c_str());
    }
    for (int at = 0; at < 4 * texels.size.x * texels.size.y; at += 4) {
        texels.values.emplace_back(rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]);
    }
    std::free(rgba);
    return texels;
}

inline double toLinear(double srgb) {
    return srgb > 0.04045 ? std::pow((srgb + 0.055) / 1.055, 2.4) : srgb / 12.92;
}

/// The level from 0 to 255 that a screen shows.
inline double toLevel(double linear) {
    const double held = std::min(linear, 1.0);
    return 255 * (held > 0.0031308 ? 1.055 * std::pow(held, 1 / 2.4) - 0.055 : 12.92 * held);
}

inline const Device& device() {
    static const auto context = got(HeadlessContext::create());
    return context->device();
}

/// `settings` are those of the Export node.
inline Effect withExport(Effect effect, const Values& settings) {
    ensureExportNode(effect.preset);
    for (const auto& [name, value] : settings) {
        set(effect, {{"export." + name, value}});
    }
    return effect;
}

inline Result<Flipbook> bakeInto(const Path& folder, const Effect& effect, const Progress& progress = {},
                                 BakeJob job = {}) {
    job.names = Names::from("it");
    const auto output = got(OutputFolder::open(folder, "test"));
    return bake(effect, device(), job, *output, progress).map([&](Flipbook flipbook) {
        got(output->commit());
        return flipbook;
    });
}

class Baked {
public:
    Baked(const Effect& effect, const Values& settings, const BakeJob& job = {})
        : flipbook(got(bakeInto(folder / "", withExport(effect, settings), {}, job))),
          sidecar(QJsonDocument::fromJson(contentsOf(folder / "it.flipbook.json").c_str()).object()) {}

    [[nodiscard]] double number(const char* key) const { return sidecar[key].toDouble(); }
    [[nodiscard]] glm::dvec2 pair(const char* key) const {
        return {sidecar[key][0].toDouble(), sidecar[key][1].toDouble()};
    }
    /// In texels.
    [[nodiscard]] glm::dvec2 content() const { return pair("cell_size") - 2 * number("gutter"); }

    [[nodiscard]] QJsonObject entry(const char* role) const {
        for (const QJsonValue texture : sidecar["textures"].toArray()) {
            if (texture["role"] == role) {
                return texture.toObject();
            }
        }
        qFatal("there is no %s texture", role);
    }

    [[nodiscard]] Texels stored(const char* role, int frame = 0) const {
        const QString name =
            entry(role)["file"].toString().replace(".0000", QString::asprintf(".%04d", frame));
        const Path file = folder / name.toStdString();
        return name.endsWith(".exr") ? readExrFile(file) : readPngFile(file);
    }

    /// Linear, with each channel's scale and offset.
    [[nodiscard]] Texels decoded(const char* role, int frame = 0) const {
        Texels texels = stored(role, frame);
        const bool srgb = entry(role)["color_space"] == "srgb";
        for (int index = 0; const QJsonValue channel : entry(role)["channels"].toArray()) {
            const double offset = channel["offset"].toDouble();
            const double scale = channel["scale"].toDouble();
            for (glm::dvec4& value : texels.values) {
                value[index] = offset + scale * (srgb && index < 3 ? toLinear(value[index]) : value[index]);
            }
            ++index;
        }
        return texels;
    }

    /// Where a place in a frame of an atlas lies. `uv` runs from 0 to 1 over the content, with y up.
    [[nodiscard]] glm::dvec2 place(int frame, glm::dvec2 uv) const {
        const auto columns = static_cast<int>(pair("grid").x);
        const glm::ivec2 cell(frame % columns, frame / columns);
        return glm::dvec2(cell) * pair("cell_size") + number("gutter") +
               glm::dvec2(uv.x, 1 - uv.y) * content();
    }

    /// The way to the next frame, with y up, from the stored numbers of the motion texture.
    [[nodiscard]] glm::dvec2 motionAt(const Texels& motion, int frame, glm::dvec2 uv) const {
        const glm::dvec2 vector = (255.0 * glm::dvec2(motion.bilinear(place(frame, uv))) - 128.0) / 127.0;
        return vector * number("motion_scale") * glm::dvec2(1, sidecar["vector_green"] == "up" ? 1 : -1);
    }

    Scratch folder;
    Flipbook flipbook;
    QJsonObject sidecar;
};

/// A square metre of still water that wraps round, and keeps whatever lights it.
inline Effect emptyWater(const Values& values = {}) {
    Effect effect = shipped("validation/flash", {"k=0", "domain.sides=wrap", "domain.ends=wrap"});
    effect.preset.remove("flash");
    set(effect, {{"domain.flow_cells", 8.0}, {"flow.pressure_iterations", 2.0}});
    set(effect, values);
    return effect;
}

inline void addCurrent(Effect& effect, glm::dvec2 value, const std::string& input = "flow.kick") {
    attach(effect, "force/wind", input, {{"acceleration", Numbers{value.x, value.y}}, {"gusts", 0.0}});
}

/// Lights a disc in the middle, in the first step.
inline void addDisc(Effect& effect) {
    const std::string lamp =
        attach(effect, "emitter/shape", "glow.emitters", {{"duration", 1e-5}, {"softness", 0.04}});
    attach(effect, "mask/circle", lamp + ".shape", {{"center", Numbers{0.5, 0.5}}, {"radius", 0.12}});
}

} // namespace seafire::test

#define VERIFY_AT_MOST(value, limit)                                                                         \
    QVERIFY2((value) <= (limit), qPrintable(QString("%1 > %2").arg(value).arg(limit)))
#define VERIFY_NEAR(value, expected, tolerance)                                                              \
    QVERIFY2(std::abs((value) - (expected)) <= (tolerance),                                                  \
             qPrintable(QString("%1 is not %2").arg(value).arg(expected)))
