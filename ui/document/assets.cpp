#include "ui/document/assets.h"

#include "core/find_file.h"
#include "core/preset/file_list.h"
#include "core/preset/validate.h"
#include "core/text.h"

namespace seafire {
namespace fs = std::filesystem;

std::vector<AssetUse> assetsOf(const Preset& preset, const Library& library) {
    std::vector<AssetUse> uses;
    for (const Node& node : preset.nodes) {
        for (const auto& [name, value] : node.values) {
            const auto* file = std::get_if<std::string>(&value);
            const NodeType* type = file != nullptr && !file->empty() ? library.find(node.type) : nullptr;
            const ParameterType* parameter = type != nullptr ? findNamed(type->parameters, name) : nullptr;
            if (parameter != nullptr && parameter->kind == ValueKind::File) {
                for (const std::string& each : fileNames(*parameter, *file)) {
                    uses.push_back({{node.id, name}, each});
                }
            }
        }
    }
    return uses;
}

std::vector<AssetUse> missingAssets(const Preset& preset, const Library& library, const Path& folder) {
    std::vector<AssetUse> uses = assetsOf(preset, library);
    std::erase_if(uses, [&](const AssetUse& use) { return !isMissing(use.file, folder); });
    return uses;
}

bool isMissing(const std::string& file, const Path& folder) {
    std::error_code ignored;
    return !file.empty() && !fs::is_regular_file(findFile(folder, file), ignored);
}

std::string relativeName(const Path& file, const Path& folder) {
    return file.lexically_normal().lexically_proximate(folder).generic_string();
}

void renameAsset(Preset& preset, const Library& library, const AssetUse& use, const std::string& name) {
    auto& value = std::get<std::string>(preset.find(use.parameter.node)->values.at(use.parameter.member));
    std::vector<std::string> names = fileNames(*findParameter(preset, library, use.parameter).value(), value);
    std::replace(names.begin(), names.end(), use.file, name);
    value = fileList(names);
}

void relink(Preset& preset, const Library& library, const Path& folder, const std::string& lost,
            const Path& found) {
    const Path oldHome = (folder / lost).lexically_normal().parent_path();
    for (const auto& [parameter, file] : missingAssets(preset, library, folder)) {
        const Path moved = file == lost ? found : found.parent_path() / relativeName(folder / file, oldHome);
        for (const Path& candidate : {moved, found.parent_path() / Path(file).filename()}) {
            if (!isMissing(candidate.lexically_normal().string(), folder)) {
                renameAsset(preset, library, {parameter, file}, relativeName(candidate, folder));
                break;
            }
        }
    }
}

} // namespace seafire
