#pragma once

#include "core/export/vector_field.h"
#include "core/media/image.h"
#include "core/scene/box.h"

namespace seafire {

/// The corners of the least box along the world's axes that holds `box`.
std::pair<glm::vec3, glm::vec3> boundsOf(const Box& box);

/// A grid over those bounds, without vectors. It has at most `mostCells` a side, and is no finer than the
/// box.
VectorField gridAround(const Box& box, int mostCells);

/// The mean velocity of the liquid in a box. Air counts as still.
class FlowVolume {
public:
    explicit FlowVolume(const Box& box);

    /// Takes one moment, as the arrays of a ParticlesPort.
    void add(const Image& gridVelocity, const Image& fullness);

    /// On the grid of gridAround(), in the world's axes. It is zero outside the box.
    [[nodiscard]] VectorField inWorld(int mostCells) const;

private:
    [[nodiscard]] glm::vec3 sumAt(glm::vec3 world) const;

    Box m_box;
    VectorField m_sums;
    int m_moments = 0;
};

} // namespace seafire
