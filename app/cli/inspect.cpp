#include "app/cli/command.h"
#include "core/audio/bands.h"
#include "core/liquids/liquid.h"
#include "core/liquids/optics_page.h"
#include "core/media/image_file.h"
#include "core/media/mesh.h"
#include "core/text.h"
#include "core/tracking/track.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace seafire::cli {
namespace {

Json orNull(std::optional<double> number) {
    return number ? Json(*number) : Json();
}

Json factsOfMesh(const Mesh& mesh) {
    const MeshReport& report = mesh.report;
    Json warnings = Json::array();
    for (const Diagnostic& warning : report.warnings) {
        warnings.push_back(warning.describe());
    }
    return {{"triangles", mesh.triangles.size()},
            {"area", mesh.area},
            {"min", {mesh.least.x, mesh.least.y, mesh.least.z}},
            {"max", {mesh.greatest.x, mesh.greatest.y, mesh.greatest.z}},
            {"vertices", mesh.positions.size()},
            {"objects", report.objects},
            {"faces", report.faces},
            {"polygons", report.polygons},
            {"degenerate_faces", report.degenerateFaces},
            {"open_edges", report.openEdges},
            {"nonmanifold_edges", report.nonManifoldEdges},
            {"normals", !mesh.normals.empty()},
            {"vertex_colors", !mesh.colors.empty()},
            {"materials", report.materials},
            {"warnings", warnings}};
}

Json factsOfPage(const OpticsPage& page) {
    Json index = Json::array();
    Json absorption = Json::array();
    for (const double nanometres : channelNanometres) {
        index.push_back(orNull(page.index(nanometres)));
        absorption.push_back(orNull(page.absorption(nanometres)));
    }
    const auto rangeOf = [](const std::optional<Spectrum>& spectrum) {
        return spectrum ? Json(spectrum->micrometres) : Json();
    };
    return {{"wavelengths_nm", channelNanometres},
            {"n", index},
            {"absorption_per_m", absorption},
            {"n_range_um", rangeOf(page.n)},
            {"k_range_um", rangeOf(page.k)},
            {"references", page.references},
            {"comments", page.comments}};
}

Json factsOfImage(const Image& image) {
    std::array<double, 3> mean{};
    std::array<size_t, 3> counts{};
    double greatest = -std::numeric_limits<double>::infinity();
    size_t nonFinite = 0;
    for (size_t pixel = 0; pixel < image.samples.size(); pixel += image.channels) {
        for (size_t channel = 0; channel < mean.size(); ++channel) {
            if (const double value = image.samples[pixel + channel]; std::isfinite(value)) {
                mean[channel] += (value - mean[channel]) / static_cast<double>(++counts[channel]);
                greatest = std::max(greatest, value);
            } else {
                ++nonFinite;
            }
        }
    }
    return {{"width", image.size.x},
            {"height", image.size.y},
            {"mean", mean},
            {"max", greatest},
            {"non_finite", nonFinite}};
}

Json factsOfTrack(const Track& track) {
    glm::vec2 least(std::numeric_limits<float>::infinity());
    glm::vec2 greatest = -least;
    size_t samples = 0;
    for (const Track::Object& object : track.objects) {
        for (const Track::Sample& sample : object.samples) {
            least = glm::min(least, sample.position);
            greatest = glm::max(greatest, sample.position);
            ++samples;
        }
    }
    return {{"objects", track.objects.size()},
            {"most_at_once", track.slotCount},
            {"samples", samples},
            {"end_s", track.endSeconds},
            {"min", {least.x, least.y}},
            {"max", {greatest.x, greatest.y}}};
}

Json factsOfRecording(const Spectrogram& sound) {
    const std::vector<glm::vec4> levels = calibrated(bandAmplitudes(sound, {}));
    glm::dvec4 sum(0);
    glm::dvec4 greatest(0);
    for (const glm::dvec4 slice : levels) {
        sum += slice;
        greatest = glm::max(greatest, slice);
    }
    Json bands;
    for (int band = 0; const std::string_view name : bandNames) {
        bands[std::string(name)] = {{"mean", sum[band] / static_cast<double>(levels.size())},
                                    {"max", greatest[band]}};
        ++band;
    }
    return {{"sample_rate", sound.format.sampleRate},
            {"channels", sound.format.channels},
            {"frames", sound.frames},
            {"seconds", static_cast<double>(sound.frames) / sound.format.sampleRate},
            {"rms", sound.rms},
            {"peak", sound.peak},
            {"bands", bands}};
}

struct FileKind {
    std::string name;
    std::vector<std::string> extensions;
    Result<Json> (*read)(const Path&);
};

const std::vector<FileKind>& fileKinds() {
    static const std::vector<FileKind> kinds = {
        {"mesh", {".obj"}, [](const Path& path) { return loadMesh(path).map(factsOfMesh); }},
        {"optics", {".yml", ".yaml"}, [](const Path& path) { return loadOpticsPage(path).map(factsOfPage); }},
        {"image",
         {".png", ".exr", ".hdr"},
         [](const Path& path) { return decodeImage(path).map(factsOfImage); }},
        {"recording",
         {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aif", ".aiff"},
         [](const Path& path) { return loadSpectrogram(path).map(factsOfRecording); }},
        {"track", {".csv", ".tsv", ".txt"}, [](const Path& path) {
             return loadTrack(path).map(factsOfTrack);
         }}};
    return kinds;
}

std::string textOf(const Json& fact) {
    if (fact.is_array()) {
        std::vector<std::string> parts;
        std::transform(fact.begin(), fact.end(), std::back_inserter(parts), textOf);
        return join(parts);
    }
    if (fact.is_object()) {
        std::vector<std::string> parts;
        for (const auto& [key, member] : fact.items()) {
            parts.push_back(key + " " + textOf(member));
        }
        return "(" + join(parts) + ")";
    }
    if (fact.is_number_float()) {
        return fmt::format("{:.6g}", fact.get<double>());
    }
    return fact.is_null() ? "none" : fact.is_string() ? fact.get<std::string>() : fact.dump();
}

} // namespace

Outcome runInspect(const std::string& file) {
    const std::string extension = lowerCase(Path(file).extension().string());
    std::vector<std::string> known;
    for (const FileKind& kind : fileKinds()) {
        known.insert(known.end(), kind.extensions.begin(), kind.extensions.end());
        if (std::count(kind.extensions.begin(), kind.extensions.end(), extension) == 0) {
            continue;
        }
        const Result<Json> facts = kind.read(file);
        if (!facts) {
            return failure(facts.error(), file);
        }
        Reply reply{.json = {{"kind", kind.name}}};
        reply.json.update(*facts);
        for (const auto& [key, fact] : reply.json.items()) {
            reply.text += fmt::format("{:<18}{}\n", key, textOf(fact));
        }
        return reply;
    }
    return failure({problem("inspect.kind", "cannot tell what this file is: its name must end in one of %1",
                            join(known))},
                   file);
}

} // namespace seafire::cli
