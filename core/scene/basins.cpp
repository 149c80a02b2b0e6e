#include "core/scene/basins.h"

#include <algorithm>

namespace seafire {

std::vector<Basin> basinsOf(const Lattice& lattice, Flags members, Sense sense) {
    // Heights in whole steps let a row of buckets stand in for a heap.
    constexpr float stepsPerCell = 8;
    const glm::vec3 rise = lattice.up() * (stepsPerCell * static_cast<float>(sense));
    const glm::vec3 span = rise * glm::vec3(lattice.size());
    const float lowest = glm::dot(glm::min(span, 0.0F), glm::vec3(1)) - 0.5F;
    const auto stepOf = [&](int node) {
        return static_cast<size_t>(glm::dot(glm::vec3(lattice.placeOf(node)), rise) - lowest);
    };
    std::vector<std::vector<int>> waiting(static_cast<size_t>(glm::dot(glm::abs(span), glm::vec3(1))) + 2);
    for (int node = 0; node < lattice.count(); ++node) {
        if (members[node] != 0 && (lattice.facesOf(node) & Lattice::sides) != 0) {
            members[node] = 0;
            waiting[stepOf(node)].push_back(node);
        }
    }

    std::vector<Basin> basins;
    std::vector<int> drowned;
    for (size_t step = 0; step < waiting.size(); ++step) {
        for (size_t next = 0; next < waiting[step].size(); ++next) {
            drowned.assign(1, waiting[step][next]);
            lattice.flood(drowned, [&](int, int to, int) {
                if (std::exchange(members[to], 0) == 0) {
                    return false;
                }
                const size_t own = stepOf(to);
                if (own >= step) {
                    waiting[own].push_back(to);
                }
                return own < step;
            });
            if (drowned.size() > 1) {
                basins.push_back({{drowned.begin() + 1, drowned.end()}, drowned.front()});
            }
        }
    }
    // What the flood never reaches has walls up to the box's top.
    for (Region& walled : regionsOf(lattice, std::move(members))) {
        basins.push_back({std::move(walled.nodes), Basin::noGate});
    }
    std::stable_sort(basins.begin(), basins.end(),
                     [](const Basin& a, const Basin& b) { return a.nodes.size() > b.nodes.size(); });
    return basins;
}

} // namespace seafire
