#include "core/export/particles/flow_volume.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace seafire {

std::pair<glm::vec3, glm::vec3> boundsOf(const Box& box) {
    const glm::vec3 half = 0.5F * box.size();
    const glm::vec3 reach =
        glm::mat3(glm::abs(box.axes[0]), glm::abs(box.axes[1]), glm::abs(box.axes[2])) * half;
    return {box.toWorld(half) - reach, box.toWorld(half) + reach};
}

VectorField gridAround(const Box& box, int mostCells) {
    const auto [least, greatest] = boundsOf(box);
    const glm::vec3 extent = greatest - least;
    const float spacing = std::max(std::max({extent.x, extent.y, extent.z}) / mostCells, box.cellSize);
    return {glm::max(glm::ivec3(glm::round(extent / spacing)), 2), extent, 0.5F * (least + greatest)};
}

FlowVolume::FlowVolume(const Box& box) : m_box(box), m_sums{box.cells} {
    m_sums.vectors.assign(m_sums.count(), glm::vec3(0));
}

void FlowVolume::add(const Image& gridVelocity, const Image& fullness) {
    for (size_t cell = 0; cell < m_sums.vectors.size(); ++cell) {
        // Particles crowd unevenly, so a cell that is half full counts as whole.
        const float wet = std::clamp(2 * fullness.samples[cell * fullness.channels], 0.0F, 1.0F);
        const float* velocity = &gridVelocity.samples[cell * gridVelocity.channels];
        m_sums.vectors[cell] += wet * glm::vec3(velocity[0], velocity[1], velocity[2]);
    }
    ++m_moments;
}

glm::vec3 FlowVolume::sumAt(glm::vec3 world) const {
    const glm::vec3 own = m_box.fromWorld(world) / m_box.cellSize;
    if (own != glm::clamp(own, glm::vec3(0), glm::vec3(m_box.cells))) {
        return glm::vec3(0);
    }
    const glm::ivec3 low = glm::floor(own - 0.5F);
    const glm::vec3 beyond = own - 0.5F - glm::vec3(low);
    glm::vec3 sum(0);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
        const glm::vec3 weights = glm::mix(1.0F - beyond, beyond, glm::vec3(step));
        const glm::ivec3 cell = glm::clamp(low + step, glm::ivec3(0), m_box.cells - 1);
        sum += weights.x * weights.y * weights.z * m_sums.vectors[m_sums.indexOf(cell)];
    }
    return sum;
}

VectorField FlowVolume::inWorld(int mostCells) const {
    VectorField field = gridAround(m_box, mostCells);
    const glm::vec3 spacing = field.extent / glm::vec3(field.size);
    const glm::vec3 least = field.centre - 0.5F * field.extent;
    // A coarse cell is the mean of those that it covers, so that no thin jet is missed or magnified.
    const VectorField samples{glm::max(glm::ivec3(glm::round(spacing / m_box.cellSize)), 1)};
    for (int index = 0; index < field.count(); ++index) {
        glm::vec3 sum(0);
        for (int sample = 0; sample < samples.count(); ++sample) {
            const glm::vec3 inCell = (glm::vec3(samples.cellAt(sample)) + 0.5F) / glm::vec3(samples.size);
            sum += sumAt(least + (glm::vec3(field.cellAt(index)) + inCell) * spacing);
        }
        field.vectors.push_back(m_box.axes * sum / (static_cast<float>(samples.count()) * m_moments));
    }
    return field;
}

} // namespace seafire
