#include "core/profile/motion.h"

#include "core/media/measure.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace seafire {
namespace {

constexpr int coarseCells = 16;

/// Shares a value among the eight grid points around a place, which is in coarse cells.
void splat(Image& grid, glm::vec3 place, glm::vec3 value) {
    place = glm::clamp(place, 0.0F, static_cast<float>(coarseCells));
    const glm::ivec3 least = glm::min(glm::ivec3(place), coarseCells - 1);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 point = least + glm::ivec3(corner % 2, corner / 2 % 2, corner / 4);
        const glm::vec3 nearness = 1.0F - glm::abs(place - glm::vec3(point));
        for (int axis = 0; axis < 3; ++axis) {
            grid.at(point.x, point.y + (coarseCells + 1) * point.z, axis) +=
                value[axis] * nearness.x * nearness.y * nearness.z;
        }
    }
}

} // namespace

Motion motionOfFlow(Image velocity, const Image& dye) {
    const Spread cells = dye.samples.empty() ? Spread() : spreadOf(dye, 3);
    const double side = std::max({dye.size.x, dye.size.y, 1});
    return {std::move(velocity), {cells.center / side, 0}, {cells.deviation / side, 0}};
}

Motion motionOfParticles(const Image& places, const Image& velocities, const Box& box, float spacing) {
    constexpr int points = coarseCells + 1;
    const glm::vec3 size = box.size();
    const float cell = std::max({size.x, size.y, size.z}) / coarseCells;
    const float share = std::pow(spacing / cell, 3.0F);
    const auto vectorAt = [](const Image& array, int slot) {
        return glm::vec3(array.at(slot, 0, 0), array.at(slot, 0, 1), array.at(slot, 0, 2));
    };

    Image grid({points, points * points}, 3);
    glm::dvec3 sum(0);
    glm::dvec3 squares(0);
    double count = 0;
    for (int slot = 0; slot < places.size.x; ++slot) {
        if (places.at(slot, 0, 3) > 0) {
            const glm::vec3 own = box.fromWorld(vectorAt(places, slot));
            splat(grid, own / cell, vectorAt(velocities, slot) * share);
            sum += own;
            squares += glm::dvec3(own) * glm::dvec3(own);
            ++count;
        }
    }
    count = std::max(count, 1.0);
    const glm::dvec3 center = sum / count;
    return {std::move(grid), center, glm::sqrt(glm::max(squares / count - center * center, 0.0))};
}

double driftOf(const Motion& motion, const Motion& own) {
    const double size = glm::length(own.deviation);
    const double drift =
        std::max(glm::distance(motion.center, own.center), std::abs(glm::length(motion.deviation) - size));
    return size > 0 ? drift / size : 0;
}

} // namespace seafire
