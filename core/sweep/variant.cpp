#include "core/sweep/variant.h"

#include "core/export/names.h"
#include "core/find_file.h"
#include "core/json.h"
#include "core/preset/file_list.h"
#include "core/preset/preset_file.h"
#include "core/scene/mesh_cache.h"
#include "core/text.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace seafire {
namespace {

constexpr std::string_view recordName = "variant.json";

std::string fingerprintOfFile(const Path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return "missing";
    }
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return fingerprint(bytes.view());
}

/// A mesh takes its colours from further files.
void addFingerprints(const Path& file, std::vector<std::string>& parts) {
    parts.push_back(fingerprintOfFile(file));
    if (lowerCase(file.extension().string()) != ".obj") {
        return;
    }
    if (const Result<std::shared_ptr<const Mesh>> mesh = MeshCache().load(file)) {
        for (const std::string& library : (*mesh)->libraries) {
            parts.push_back(fingerprintOfFile(library));
        }
    }
}

bool isSafe(char character) {
    return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9') ||
           std::string_view("_-.=").find(character) != std::string_view::npos;
}

} // namespace

std::string variantFolderName(const VariantSettings& settings) {
    constexpr size_t longest = 80;
    constexpr size_t hashDigits = 10;
    VariantSettings safe = settings;
    for (std::string& setting : safe) {
        std::replace_if(
            setting.begin(), setting.end(), [](char character) { return !isSafe(character); }, '_');
    }
    std::string name = join(safe, ",");
    // Windows drops a dot at the end of a name, and one at its start hides it.
    if (safe == settings && name.size() <= longest && !name.ends_with('.') && !name.starts_with('.')) {
        return name;
    }
    name.erase(0, name.find_first_not_of('.'));
    return name.substr(0, longest) + "+" + fingerprint(join(settings, "\n")).substr(0, hashDigits);
}

std::string variantKey(const Effect& effect, const std::string& task) {
    std::vector<std::string> parts = {SEAFIRE_VERSION, task,
                                      fingerprintOfFile(shareFolder() / "data" / "liquids.json")};
    Preset preset = effect.preset;
    preset.frames.clear();
    for (Node& node : preset.nodes) {
        node.position = {};
        const NodeType& type = *effect.library->find(node.type);
        parts.push_back(type.glsl);
        for (const ParameterType& parameter : type.parameters) {
            const Value value = type.valueOf(node, parameter.name);
            node.values[parameter.name] = value;
            if (parameter.kind == ValueKind::File) {
                for (const std::string& name : fileNames(parameter, std::get<std::string>(value))) {
                    addFingerprints(findFile(effect.file.parent_path(), name), parts);
                }
            }
        }
    }
    parts.push_back(formatPreset(preset));
    for (const auto& [name, text] : effect.library->kernels) {
        parts.push_back(text);
    }
    return fingerprint(join(parts, "\n"));
}

Status VariantRecord::save(const Path& folder) const {
    Json hashes = Json::array();
    for (const Path& file : files) {
        hashes.push_back(
            Json::array({file.lexically_relative(folder).generic_string(), fingerprintOfFile(file)}));
    }
    const Json record = {{"key", key}, {"settings", settings}, {"error", error}, {"files", hashes}};
    return writeAtomically(folder / recordName,
                           record.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

void VariantRecord::remove(const Path& folder) {
    std::error_code ignored;
    std::filesystem::remove(folder / recordName, ignored);
}

std::optional<VariantRecord> VariantRecord::load(const Path& folder, const std::string& key, bool verify) {
    constexpr size_t mostBytes = 64 << 20;
    const Result<Json> json = readText(folder / recordName, mostBytes).and_then(parseJson);
    if (!json) {
        return std::nullopt;
    }
    Diagnostics problems;
    JsonReader reader(*json, "", problems);
    VariantRecord record{reader.text("key"), reader.texts("settings"), {}, reader.text("error")};
    if (record.key != key) {
        return std::nullopt;
    }
    for (const Json& row : reader.list("files")) {
        if (!row.is_array() || row.size() != 2 || !row[0].is_string()) {
            return std::nullopt;
        }
        record.files.push_back(folder / row[0].get<std::string>());
        if (verify && row[1] != fingerprintOfFile(record.files.back())) {
            return std::nullopt;
        }
    }
    const bool whole = problems.empty() && !(record.files.empty() && record.error.empty());
    return whole ? std::optional(record) : std::nullopt;
}

} // namespace seafire
