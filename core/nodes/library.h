#pragma once

#include "core/files.h"
#include "core/nodes/node_type.h"

#include <memory>

namespace seafire {

/// Everything that a preset is compiled against. Immutable once loaded, so threads share it freely.
struct Library {
    std::vector<NodeType> nodes;                ///< Sorted by name.
    std::map<std::string, std::string> kernels; ///< GLSL text by path, such as "flow/advect.glsl".

    Diagnostics skipped; ///< Why users' nodes were left out. One broken node does not stop the others.

    [[nodiscard]] const NodeType* find(std::string_view type) const;
};

using SharedLibrary = std::shared_ptr<const Library>;

/// The user's own, seafire/nodes in platform::dataFolder(), and then those that $SEAFIRE_NODES lists.
std::vector<Path> userNodeFolders();

/// The shipped nodes and kernels, with the nodes in `nodeFolders`.
Result<SharedLibrary> loadLibrary(const std::vector<Path>& nodeFolders = userNodeFolders());

} // namespace seafire
