#include "core/scene/distance_volume.h"

#include <glm/common.hpp>

namespace seafire {

float distanceAt(const DistanceVolume& volume, glm::vec3 own) {
    const Box& box = volume.box;
    const glm::vec3 place = glm::clamp(own / box.cellSize, glm::vec3(0), glm::vec3(box.cells));
    const glm::ivec3 cell = glm::min(glm::ivec3(place), box.cells - 1);
    const glm::vec3 share = place - glm::vec3(cell);
    const auto alongX = [&](int y, int z) {
        const int row = cell.y + y + (cell.z + z) * (box.cells.y + 1);
        return glm::mix(volume.distances.at(cell.x, row), volume.distances.at(cell.x + 1, row), share.x);
    };
    return glm::mix(glm::mix(alongX(0, 0), alongX(1, 0), share.y),
                    glm::mix(alongX(0, 1), alongX(1, 1), share.y), share.z);
}

} // namespace seafire
