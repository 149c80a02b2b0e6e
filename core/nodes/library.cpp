#include "core/nodes/library.h"

#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

constexpr size_t maxSourceBytes = 1 << 20;

bool carriesFunction(const Port& port) {
    return port.carriesFunction();
}

Status attachFunction(NodeType& type, const Path& description) {
    const bool fits = type.outputs.size() == 1 && carriesFunction(type.outputs.front()) &&
                      std::all_of(type.inputs.begin(), type.inputs.end(), carriesFunction);
    if (!fits) {
        return failure(problem("node.ports",
                               "a GLSL node has one output, and all its ports are of type force, "
                               "mask or emitter"));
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
    if (!shipped || std::any_of(type->outputs.begin(), type->outputs.end(), carriesFunction)) {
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

Result<SharedLibrary> loadLibrary(std::vector<Path> nodeFolders) {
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

    const char* listed = std::getenv("SEAFIRE_NODES");
    for (const std::string_view folder : split(listed != nullptr ? listed : "", ':')) {
        if (!folder.empty()) {
            nodeFolders.emplace_back(folder);
        }
    }
    nodeFolders.insert(nodeFolders.begin(), data / "nodes");
    for (const Path& folder : nodeFolders) {
        for (const Path& description : filesUnder(folder, ".json")) {
            if (const Status added = addNode(*library, description, &folder == nodeFolders.data()); !added) {
                return failure(added.error(), description.string());
            }
        }
    }
    std::sort(library->nodes.begin(), library->nodes.end(),
              [](const NodeType& a, const NodeType& b) { return a.name < b.name; });
    return library;
}

} // namespace seafire
