#include "gpu/checks/sound_rig.h"

#include "core/media/measure.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace seafire {
namespace {

glm::vec3 placeOf(const Image& particles, int id) {
    return {particles.at(id, 0, 0), particles.at(id, 0, 1), particles.at(id, 0, 2)};
}

} // namespace

Effect coarsePond(const Bench& bench, const Values& values) {
    Effect effect = bench.open("sound-pond", {{"box.cells", 32.0}, {"box.software_cells", 0.0}});
    set(effect, values);
    return effect;
}

PondSurface::PondSurface(Simulation& simulation) : m_simulation(simulation) {
    const Image particles = must(simulation.read("particles"));
    const Box& box = tank().box;
    for (int id = 0; id < particles.size.x; ++id) {
        // Particles lie half a cell apart, so these are the top layer.
        if (const glm::vec3 start = placeOf(particles, id); start.y > tank().level - box.cellSize / 2) {
            const glm::ivec3 cell(box.fromWorld(start) / box.cellSize);
            m_markers.push_back({id, {cell.x, cell.z}, start});
        }
    }
}

const TankPort& PondSurface::tank() const {
    return m_simulation.plan().particles->source.tank;
}

Image PondSurface::rise() const {
    const Image particles = must(m_simulation.read("particles"));
    Image rises({tank().box.cells.x, tank().box.cells.z}, 2);
    for (const auto& [id, column, start] : m_markers) {
        rises.at(column.x, column.y, 0) += particles.at(id, 0, 1) - start.y;
        rises.at(column.x, column.y, 1) += 1;
    }
    for (size_t index = 0; index < rises.samples.size(); index += 2) {
        rises.samples[index] /= std::max(rises.samples[index + 1], 1.0F);
        rises.samples[index + 1] = std::min(rises.samples[index + 1], 1.0F);
    }
    return rises;
}

double PondSurface::rmsRise() const {
    const Image rises = rise();
    return rmsOf(firstChannels(rises, 1)) * std::sqrt(rises.size.x * rises.size.y / sumOf(rises, 1));
}

double PondSurface::wavelength() const {
    const Image rises = rise();
    double heights = 0;
    double steps = 0;
    for (int z = 1; z < rises.size.y; ++z) {
        for (int x = 1; x < rises.size.x; ++x) {
            if (rises.at(x, z, 1) * rises.at(x - 1, z, 1) * rises.at(x, z - 1, 1) > 0) {
                heights += std::pow(rises.at(x, z), 2);
                steps += std::pow(rises.at(x, z) - rises.at(x - 1, z), 2) +
                         std::pow(rises.at(x, z) - rises.at(x, z - 1), 2);
            }
        }
    }
    // From one cell to the next, a sine changes by 2 sin(k dx / 2) of its height.
    return std::numbers::pi * tank().box.cellSize / std::asin(std::min(std::sqrt(steps / heights) / 2, 1.0));
}

double PondSurface::turn() const {
    const Image particles = must(m_simulation.read("particles"));
    double sum = 0;
    for (const Marker& marker : m_markers) {
        const glm::vec3 from = marker.start - tank().middle;
        const glm::vec3 to = placeOf(particles, marker.id) - tank().middle;
        sum += std::atan2(glm::cross(from, to).y, from.x * to.x + from.z * to.z);
    }
    return sum / static_cast<double>(m_markers.size());
}

double PondSurface::highestRise() const {
    const Image particles = must(m_simulation.read("particles"));
    double highest = 0;
    for (const Marker& marker : m_markers) {
        highest = std::max<double>(highest, particles.at(marker.id, 0, 1) - marker.start.y);
    }
    return highest;
}

} // namespace seafire
