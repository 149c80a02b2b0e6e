#pragma once

#include "core/solvers/solvers.h"

namespace seafire {

/// What the thumbnails of leaf nodes are drawn over.
struct PreviewBackdrop {
    /// A liquid of particles, as seen from above.
    struct Pond {
        glm::vec3 middle{0};
        float reach = 1;
        float depth = 1;
    };

    std::optional<TrackingPort> tracking; ///< There is this or a pond, or both.
    std::optional<FlowPort> flow;         ///< Without one, the liquid is still and cold.
    std::optional<Pond> pond;
};

/// That of a solver among the nodes built so far, if there is one.
std::optional<PreviewBackdrop> findBackdrop(const NodeBuilder::Outputs& outputs);

/// Adds a thumbnail of a leaf node's function over the domain, or of a solver's buffer.
void addPreview(const NodeBuilder& node, const PreviewBackdrop& backdrop, int function);
void addPreview(Plan& plan, const Buffer& buffer);

} // namespace seafire
