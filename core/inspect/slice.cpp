#include "core/inspect/slice.h"

#include <algorithm>

namespace seafire {
namespace {

using Axis = VolumeSlice::Axis;

/// The volume's axes that run across and up the picture.
glm::ivec2 shownAxes(Axis axis) {
    return {axis == Axis::X ? 2 : 0, axis == Axis::Y ? 2 : 1};
}

} // namespace

int VolumeSlice::indexIn(glm::ivec3 volume) const {
    return std::clamp(static_cast<int>(place * countIn(volume)), 0, countIn(volume) - 1);
}

glm::ivec3 VolumeSlice::cellOf(glm::ivec2 cell, glm::ivec3 volume) const {
    const glm::ivec2 axes = shownAxes(axis);
    glm::ivec3 found(indexIn(volume));
    found[axes.x] = cell.x;
    found[axes.y] = axis == Axis::Y ? volume.z - 1 - cell.y : cell.y;
    return found;
}

Image VolumeSlice::cut(const Image& stacked, glm::ivec3 volume) const {
    const glm::ivec2 axes = shownAxes(axis);
    Image layer({volume[axes.x], volume[axes.y]}, stacked.channels);
    for (int y = 0; y < layer.size.y; ++y) {
        for (int x = 0; x < layer.size.x; ++x) {
            const glm::ivec3 cell = cellOf({x, y}, volume);
            for (int channel = 0; channel < layer.channels; ++channel) {
                layer.at(x, y, channel) = stacked.at(cell.x, cell.y + cell.z * volume.y, channel);
            }
        }
    }
    return layer;
}

Image VolumeSlice::inPlane(const Image& vectors) const {
    const glm::ivec2 axes = shownAxes(axis);
    Image flat(vectors.size, 2);
    for (int y = 0; y < flat.size.y; ++y) {
        for (int x = 0; x < flat.size.x; ++x) {
            flat.at(x, y, 0) = vectors.at(x, y, axes.x);
            flat.at(x, y, 1) = vectors.at(x, y, axes.y) * (axis == Axis::Y ? -1.0F : 1.0F);
        }
    }
    return flat;
}

} // namespace seafire
