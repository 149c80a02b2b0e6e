#include "tests/fuzz/parsers.h"

#include "core/export/flipbook.h"
#include "core/export/particles/field_files.h"
#include "core/export/particles/particle_set.h"
#include "core/export/particles/ply.h"
#include "core/liquids/optics_page.h"
#include "core/media/image_file.h"
#include "core/media/mesh.h"
#include "core/media/strokes.h"
#include "core/plan/compiler.h"
#include "core/plan/driver_log.h"
#include "core/preset/arguments.h"
#include "core/preset/clipboard.h"
#include "core/preset/letter_case.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "core/profile/benchmark_case.h"
#include "core/profile/benchmark_result.h"
#include "core/profile/capture.h"
#include "core/profile/reports.h"
#include "core/text.h"
#include "core/tracking/track.h"

#include <fstream>
#include <random>

namespace seafire::test {
namespace {

const Library& library() {
    static const SharedLibrary loaded = loadLibrary({}).value();
    return *loaded;
}

Path fileWith(const char* name, std::string_view bytes) {
    static const struct Folder {
        Path path = std::filesystem::temp_directory_path() /
                    ("seafire-fuzz-" + std::to_string(std::random_device()()));
        ~Folder() {
            std::error_code ignored;
            std::filesystem::remove_all(path, ignored);
        }
    } folder;
    std::filesystem::create_directories(folder.path);
    std::ofstream(folder.path / name, std::ios::binary) << bytes;
    return folder.path / name;
}

template <typename... Results>
void discard(const Results&... /*results*/) {}

void readPreset(std::string_view bytes) {
    discard(parseClip(bytes));
    const Result<Preset> preset = parsePreset(decodeText(bytes));
    if (preset) {
        const std::string saved = formatPreset(*preset);
        if (parsePreset(saved).map(formatPreset) != saved) {
            throw std::logic_error("a preset that opened did not survive a save");
        }
        discard(validate(withKnownCase(*preset, library()), library()));
    }
}

/// Lines of NAME=VALUE, on a preset with most kinds of value.
void readSettings(std::string_view bytes) {
    static const Preset fire = loadPreset(findPreset("fire").value()).value();
    Preset preset = fire;
    const std::vector<std::string_view> lines = split(bytes, '\n');
    if (applySettings(preset, library(), {lines.begin(), lines.end()})) {
        discard(compile(preset, library(), {.folder = fileWith("none", "").parent_path()}));
    }
}

void readTrack(std::string_view bytes) {
    if (Result<Track> track = parseTrack(decodeText(bytes))) {
        const DetectorSource source{TrackMotion{std::make_shared<Track>(std::move(*track)), true}};
        discard(detect({&source, 1}, 1.5, 0.02, {}));
    }
}

/// The same bytes are the mesh and its library, since each passes over the other's statements.
void readMesh(std::string_view bytes) {
    fileWith("a.mtl", bytes);
    discard(loadMesh(fileWith("a.obj", bytes)));
}

void readGlsl(std::string_view bytes) {
    GlslFiles files(library());
    discard(checkFunctionText(bytes, "force"), identifiersIn(bytes), definitionsIn(bytes),
            files.expand(bytes, "file", "node"));
    discard(explainDriverLog(bytes, {"", files.origins()}, {.operations = {{"stage"}}}));
}

void readMeasurements(std::string_view bytes) {
    if (const Result<Capture> capture = parseCapture(bytes)) {
        discard(formatCapture(*capture));
    }
    const Path file = fileWith("a.json", bytes);
    discard(loadBenchmarkCases(file), loadBenchmarkResults(file));
}

void readExports(std::string_view bytes) {
    const Path file = fileWith("a.json", bytes);
    discard(loadFlipbook(file), loadParticleSet(file), loadField(file), loadPly(file));
}

} // namespace

const std::map<std::string, Parser>& parsers() {
    static const std::map<std::string, Parser> all = {
        {"preset", readPreset},
        {"settings", readSettings},
        {"node", [](std::string_view bytes) { discard(parseNodeType(bytes)); }},
        {"track", readTrack},
        {"strokes", [](std::string_view bytes) { discard(parseStrokes(bytes)); }},
        {"mesh", readMesh},
        {"radiance", [](std::string_view bytes) { discard(decodeImage(fileWith("a.hdr", bytes))); }},
        {"optics", [](std::string_view bytes) { discard(parseOpticsPage(std::string(bytes))); }},
        {"glsl", readGlsl},
        {"measurements", readMeasurements},
        {"exports", readExports}};
    return all;
}

} // namespace seafire::test
