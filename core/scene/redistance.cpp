#include "core/scene/redistance.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

/// The upwind solution of |grad d| = 1, from the nearer neighbour along each axis.
float arrivalFrom(glm::vec3 nearer) {
    const float a = std::min({nearer.x, nearer.y, nearer.z});
    const float b =
        std::max(std::min(nearer.x, nearer.y), std::min(std::max(nearer.x, nearer.y), nearer.z)) - a;
    const float c = std::max({nearer.x, nearer.y, nearer.z}) - a;
    if (b >= 1) {
        return a + 1;
    }
    const float fromTwo = (b + std::sqrt(2 - b * b)) / 2;
    return a +
           (fromTwo <= c ? fromTwo : (b + c + std::sqrt((b + c) * (b + c) - 3 * (b * b + c * c - 1))) / 3);
}

/// One of the eight passes of fast sweeping. The bits of `octant` reverse the axes.
void sweep(const Lattice& lattice, const Flags& fixed, int octant, std::vector<float>& distances) {
    // A value that is this little above its lowest neighbour cannot fall.
    constexpr float leastRise = 0.577F;
    const glm::ivec3 last = lattice.size() - 1;
    const auto ordered = [&](int axis, int step) {
        return (octant >> axis & 1) != 0 ? last[axis] - step : step;
    };
    for (int z = 0; z <= last.z; ++z) {
        for (int y = 0; y <= last.y; ++y) {
            for (int x = 0; x <= last.x; ++x) {
                const glm::ivec3 place(ordered(0, x), ordered(1, y), ordered(2, z));
                const int node = lattice.nodeAt(place);
                if (fixed[node] != 0) {
                    continue;
                }
                const auto nearer = [&](int axis) {
                    const int stride = lattice.stride(axis);
                    return std::min(distances[place[axis] > 0 ? node - stride : node + stride],
                                    distances[place[axis] < last[axis] ? node + stride : node - stride]);
                };
                const glm::vec3 around(nearer(0), nearer(1), nearer(2));
                if (std::min({around.x, around.y, around.z}) + leastRise < distances[node]) {
                    distances[node] = std::min(distances[node], arrivalFrom(around));
                }
            }
        }
    }
}

} // namespace

std::vector<float> redistanced(const Lattice& lattice, std::vector<float> values, float trusted) {
    std::vector<float> distances(values.size(), glm::length(glm::vec3(lattice.size())));
    Flags fixed(values.size());
    for (int node = 0; node < lattice.count(); ++node) {
        const bool solid = std::signbit(values[node]);
        bool bordering = false;
        lattice.eachNeighbour(
            node, [&](int next, int) { bordering = bordering || std::signbit(values[next]) != solid; });
        if (bordering || (!solid && values[node] < trusted)) {
            fixed[node] = 1;
            distances[node] = std::min(std::abs(values[node]), bordering ? 1 : trusted);
        }
    }
    for (int octant = 0; octant < 8; ++octant) {
        sweep(lattice, fixed, octant, distances);
    }
    std::transform(
        distances.begin(), distances.end(), values.begin(), values.begin(), [&](float swept, float given) {
            // Sweeping is only of first order, so a given value that it bears out is the better one.
            constexpr float agreement = 0.25F;
            const bool borneOut = std::abs(given) < trusted && std::abs(std::abs(given) - swept) < agreement;
            return borneOut ? given : std::copysign(swept, given);
        });
    return values;
}

} // namespace seafire
