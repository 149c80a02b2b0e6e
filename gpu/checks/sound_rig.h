#pragma once

#include "core/solvers/particles/particles.h"
#include "gpu/checks/bench.h"

namespace seafire {

/// The shipped pond with all its forces, on the same coarse grid whatever the device.
Effect coarsePond(const Bench& bench, const Values& values = {});

/// The liquid's surface, followed through the particles that start on it.
class PondSurface {
public:
    /// The simulation is at rest.
    explicit PondSurface(Simulation& simulation);

    /// How far the surface of each column of cells has risen, in metres. A second channel is 1 where there is
    /// one.
    [[nodiscard]] Image rise() const;
    [[nodiscard]] double rmsRise() const;
    /// That of a sine with the same ratio of height to slope.
    [[nodiscard]] double wavelength() const;
    /// The mean angle that the surface has turned about the middle, anticlockwise from above.
    [[nodiscard]] double turn() const;
    [[nodiscard]] double highestRise() const;
    [[nodiscard]] const TankPort& tank() const;

private:
    struct Marker {
        int id = 0;
        glm::ivec2 column{0};
        glm::vec3 start{0};
    };

    Simulation& m_simulation;
    std::vector<Marker> m_markers;
};

} // namespace seafire
