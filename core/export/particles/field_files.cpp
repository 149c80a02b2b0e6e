#include "core/export/particles/field_files.h"

#include "core/export/floats.h"
#include "core/export/sidecar.h"

#include <glm/geometric.hpp>

#include <fstream>

namespace seafire {
namespace {

constexpr int sidecarVersion = 1;
constexpr int mostCells = 128;

struct FieldFile {
    VectorField grid; ///< In the engine's axes.
    std::string name;
    bool fga = false;
};

Json describe(const VectorField& field, const std::string& file) {
    return {{"file", file},
            {"cells", {field.size.x, field.size.y, field.size.z}},
            {"center", floatList(field.centre)},
            {"size", floatList(field.extent)}};
}

/// Any one of the files will do.
FieldFile readFirst(JsonReader& reader) {
    std::vector<FieldFile> files;
    reader.each("fields", [&](JsonReader& entry) {
        const std::string name = readFileName(entry, "file");
        const VectorField grid{readVector<3>(entry, "cells", 1), readVector<3>(entry, "size", 0),
                               readVector<3>(entry, "center")};
        if (std::max({grid.size.x, grid.size.y, grid.size.z}) > mostCells) {
            entry.report("cells", problem("sidecar.cells", "a field has at most %1 cells a side", mostCells));
        }
        files.push_back({grid, name, name.ends_with(".fga")});
    });
    if (files.empty()) {
        reader.report("fields", problem("sidecar.no-field", "names no file"));
        return {};
    }
    return files.back();
}

bool readVf(std::istream& stream, VectorField& field) {
    constexpr int headerBytes = 10;
    stream.ignore(headerBytes);
    const auto bytes = std::as_writable_bytes(std::span(field.vectors));
    return stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)).good();
}

bool readFga(std::istream& stream, VectorField& field) {
    constexpr int headerNumbers = 9;
    std::string word;
    for (int index = -headerNumbers; index < 3 * field.count(); ++index) {
        const std::optional<double> number =
            std::getline(stream, word, ',') ? parseNumber(word) : std::nullopt;
        if (!number) {
            return false;
        }
        if (index >= 0) {
            field.vectors[index / 3][index % 3] = static_cast<float>(*number);
        }
    }
    return true;
}

} // namespace

Status writeFieldFiles(const ParticleRecipe& recipe, const VectorField& world, OutputFolder& output) {
    Json fields = Json::array();
    Status status;
    const auto write = [&](const VectorField& field, const std::string& ending,
                           std::string (*format)(const VectorField&)) {
        fields.push_back(describe(field, recipe.name + ending));
        status = status.and_then(
            [&] { return output.write(recipe.folder + recipe.name + ending, format(field)); });
    };
    if (recipe.layers.fga) {
        write(inUnreal(world), ".fga", formatFga);
    }
    if (recipe.layers.vf) {
        write(inUnity(world), ".vf", formatVf);
    }
    float greatest = 0;
    for (const glm::vec3& velocity : world.vectors) {
        greatest = std::max(greatest, glm::length(velocity));
    }
    const BakeTiming& timing = recipe.set.timing;
    const Json sidecar = {{"format", "seafire-field"},
                          {"version", sidecarVersion},
                          {"seafire_version", SEAFIRE_VERSION},
                          {"seed", recipe.set.seed},
                          {"frames", timing.frames},
                          {"rate", timing.rate},
                          {"start_s", timing.startSeconds},
                          {"greatest_speed", shortest(greatest)},
                          {"fields", fields}};
    return status.and_then([&] { return output.write(recipe.sidecar(fieldExtension), formatJson(sidecar)); });
}

Result<VectorField> loadField(const Path& sidecar) {
    return loadSidecar(sidecar, "seafire-field", "velocity field", sidecarVersion, readFirst)
        .and_then([&](FieldFile file) -> Result<VectorField> {
            const Path path = sidecar.parent_path() / file.name;
            std::ifstream stream(path, std::ios::binary);
            file.grid.vectors.resize(file.grid.count());
            if (!(file.fga ? readFga(stream, file.grid) : readVf(stream, file.grid))) {
                return failure(
                    {problem("field.short", "is missing, or has fewer vectors than its sidecar says")},
                    path.string());
            }
            // Each change of axes undoes itself.
            return file.fga ? inUnreal(file.grid, 1 / centimetresPerMetre) : inUnity(file.grid);
        });
}

} // namespace seafire
