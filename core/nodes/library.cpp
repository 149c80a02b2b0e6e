#include "core/nodes/library.h"

#include "core/platform.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

constexpr size_t maxSourceBytes = 1 << 20;

Status attachFunction(NodeType& type, const Path& description) {
    // The compiler turns a mesh and its domain into a texture for the function.
    const auto suits = [](const Port& port) {
        return port.carriesFunction() || port.type == "mesh" || port.type == "domain";
    };
    if (!type.isLeaf() || !std::all_of(type.inputs.begin(), type.inputs.end(), suits)) {
        return failure(problem("node.ports",
                               "a GLSL node has one output, and all its ports are of type force, "
                               "force3d, disturbance, mask, emitter, number, vector, vector3 or color"));
    }
    if (std::any_of(type.parameters.begin(), type.parameters.end(),
                    [](const ParameterType& p) { return p.syntax == "glsl"; })) {
        return {};
    }
    type.glslFile = Path(description).replace_extension(".glsl").string();
    return readText(type.glslFile, maxSourceBytes).map([&](std::string glsl) {
        type.glsl = std::move(glsl);
    });
}

Status addNode(Library& library, const Path& description, bool shipped) {
    Result<NodeType> type = readText(description, maxSourceBytes).and_then(parseNodeType);
    if (!type) {
        return failure(type.error());
    }
    if (library.find(type->name) != nullptr) {
        return failure(problem("node.taken", "another node already has the type \"%1\"", type->name));
    }
    if (!shipped || type->isLeaf()) {
        if (Status attached = attachFunction(*type, description); !attached) {
            return attached;
        }
    }
    library.nodes.push_back(std::move(*type));
    return {};
}

} // namespace

const NodeType* Library::find(std::string_view type) const {
    return findNamed(nodes, type);
}

std::vector<Path> userNodeFolders() {
    std::vector<Path> folders = {platform::dataFolder() / "seafire" / "nodes"};
    const char* listed = std::getenv("SEAFIRE_NODES");
    for (const std::string_view folder : split(listed != nullptr ? listed : "", platform::listSeparator)) {
        if (!folder.empty() && std::count(folders.begin(), folders.end(), folder) == 0) {
            folders.emplace_back(folder);
        }
    }
    return folders;
}

Result<SharedLibrary> loadLibrary(const std::vector<Path>& nodeFolders) {
    const Path data = shareFolder() / "data";
    auto library = std::make_shared<Library>();
    for (const Path& path : filesUnder(data / "kernels", ".glsl")) {
        const Result<std::string> text = readText(path, maxSourceBytes);
        if (!text) {
            return failure(text.error());
        }
        library->kernels[path.lexically_relative(data / "kernels").generic_string()] = *text;
    }
    if (library->kernels.empty()) {
        return failure(problem("library.missing",
                               "Seafire's data is not in %1; reinstall, or set SEAFIRE_SHARE",
                               data.string()));
    }

    for (const Path& description : filesUnder(data / "nodes", ".json")) {
        if (const Status added = addNode(*library, description, true); !added) {
            return failure(added.error(), description.string());
        }
    }
    for (const Path& folder : nodeFolders) {
        for (const Path& description : filesUnder(folder, ".json")) {
            if (const Status added = addNode(*library, description, false); !added) {
                const Diagnostics causes = failure(added.error(), description.string()).value();
                library->skipped.insert(library->skipped.end(), causes.begin(), causes.end());
            }
        }
    }
    std::sort(library->nodes.begin(), library->nodes.end(),
              [](const NodeType& a, const NodeType& b) { return a.name < b.name; });
    return library;
}

} // namespace seafire
