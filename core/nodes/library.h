#pragma once

#include "core/files.h"
#include "core/nodes/node_type.h"

#include <memory>

namespace seafire {

/// Everything that a preset is compiled against. Immutable once loaded, so threads share it freely.
struct Library {
    std::vector<NodeType> nodes;                ///< Sorted by name.
    std::map<std::string, std::string> kernels; ///< GLSL text by path, such as "flow/advect.glsl".

    [[nodiscard]] const NodeType* find(std::string_view type) const;
};

using SharedLibrary = std::shared_ptr<const Library>;

/// The shipped nodes and kernels, with the nodes in `nodeFolders` and in the folders of $SEAFIRE_NODES.
Result<SharedLibrary> loadLibrary(std::vector<Path> nodeFolders = {});

} // namespace seafire
