#pragma once

#include "core/media/image.h"

#include <glm/vec3.hpp>

namespace seafire {

/// One layer of a volume. Along z it is seen from the front, along y from above with the front at the
/// bottom, and along x from the left.
struct VolumeSlice {
    enum class Axis { X, Y, Z };

    Axis axis = Axis::Z;
    double place = 0.5; ///< From 0 to 1 along the axis, so that it means the same on grids of any size.

    [[nodiscard]] int countIn(glm::ivec3 volume) const { return volume[static_cast<int>(axis)]; }
    [[nodiscard]] int indexIn(glm::ivec3 volume) const;
    /// The volume's cell behind one of the slice's.
    [[nodiscard]] glm::ivec3 cellOf(glm::ivec2 cell, glm::ivec3 volume) const;
    /// `stacked` has the volume's layers in its rows, as Grid::layers says.
    [[nodiscard]] Image cut(const Image& stacked, glm::ivec3 volume) const;
    /// Of a cut through vectors: the two components that point right and up in the picture.
    [[nodiscard]] Image inPlane(const Image& vectors) const;

    bool operator==(const VolumeSlice&) const = default;
};

} // namespace seafire
