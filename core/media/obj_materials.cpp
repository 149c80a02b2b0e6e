#include "core/media/obj_materials.h"

#include "core/find_file.h"
#include "core/media/mesh.h"
#include "core/media/obj_statements.h"
#include "core/text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace seafire {
namespace {

namespace fs = std::filesystem;

constexpr size_t mostBytes = 16 << 20;

/// A statement may list several libraries, yet exporters do not quote a name that holds blanks.
std::vector<std::string> namesIn(const std::string& statement) {
    const std::string plain = replaced(replaced(statement, "\"", ""), "\\", "/");
    std::vector<std::string> names;
    bool whole = true;
    for (const std::string_view word : split(plain, ' ')) {
        if (whole) {
            names.emplace_back(word);
        } else {
            names.back().append(" ").append(word);
        }
        whole = lowerCase(word).ends_with(".mtl");
    }
    return names;
}

/// The name may be a path on the artist's machine, where case did not matter.
std::optional<Path> findLibrary(const Path& folder, const Path& name) {
    std::error_code error;
    if (fs::is_regular_file(folder / name, error)) {
        return folder / name;
    }
    const std::vector<Path> alike = entriesNamed(folder, name.filename());
    return alike.empty() ? std::nullopt : std::optional(alike.front());
}

/// One number stands for a grey.
std::optional<glm::vec3> colorOf(std::span<const std::string_view> words) {
    if (words.size() != 1 && words.size() < 3) {
        return std::nullopt;
    }
    glm::vec3 color(0);
    for (int channel = 0; channel < 3; ++channel) {
        const std::optional<double> number = objNumber(words[channel % words.size()]);
        if (!number) {
            return std::nullopt;
        }
        color[channel] = static_cast<float>(std::clamp(*number, 0.0, 1.0));
    }
    return color;
}

/// Not tinyobj::LoadMtl, which reads a grey as red, and a missing or misspelt colour as black.
void readLibrary(const Path& path, ObjMaterials& materials) {
    const Result<std::string> text = readText(path, mostBytes);
    if (!text) {
        materials.warnings.push_back(text.error().front());
        return;
    }
    glm::vec3* current = nullptr;
    bool warned = false;
    for (ObjStatements statements(*text); statements.next();) {
        if (statements.keyword() == "newmtl") {
            // The first definition of a name holds.
            const auto [entry, added] = materials.diffuse.try_emplace(statements.name(), Mesh::unpainted);
            current = added ? &entry->second : nullptr;
        } else if (statements.keyword() == "kd" && current != nullptr) {
            if (const std::optional<glm::vec3> color = colorOf(statements.arguments())) {
                *current = *color;
            } else if (!std::exchange(warned, true)) {
                materials.warnings.push_back(
                    problem("mesh.diffuse", "a Kd that is not one or three numbers is taken as grey")
                        .at(linePlace(statements.line())));
                materials.warnings.back().file = path.string();
            }
        }
    }
}

} // namespace

ObjMaterials loadObjMaterials(const Path& folder, const std::vector<std::string>& statements) {
    ObjMaterials materials;
    std::set<std::string> seen{""};
    for (const std::string& statement : statements) {
        for (const std::string& name : namesIn(statement)) {
            if (!seen.insert(name).second) {
                continue;
            }
            if (const std::optional<Path> path = findLibrary(folder, name)) {
                readLibrary(*path, materials);
                materials.files.push_back(path->string());
            } else {
                materials.files.insert(materials.files.end(),
                                       {(folder / name).string(), (folder / Path(name).filename()).string()});
                materials.warnings.push_back(
                    problem("mesh.library", "the material library \"%1\" is missing", name));
            }
        }
    }
    return materials;
}

} // namespace seafire
