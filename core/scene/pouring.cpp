#include "core/scene/pouring.h"

#include "core/scene/basins.h"
#include "core/scene/spaces.h"

#include <algorithm>
#include <limits>

namespace seafire {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

/// In nodes along each axis, of those that `counts`.
template <typename Counts>
glm::dvec3 spanOf(const Lattice& lattice, const Counts& counts) {
    glm::ivec3 least = lattice.size();
    glm::ivec3 greatest(-1);
    for (int node = 0; node < lattice.count(); ++node) {
        if (counts(node)) {
            least = glm::min(least, lattice.placeOf(node));
            greatest = glm::max(greatest, lattice.placeOf(node));
        }
    }
    return glm::max(greatest - least + 1, 0);
}

/// The least that walls must hold below `level` to be a vessel, and not a rock with a dent in it.
double leastVessel(const SceneSurvey& survey, float level) {
    constexpr double shareOfBounds = 0.05;
    const glm::dvec3 span = spanOf(survey.lattice, [&](int node) {
        return !survey.clear(node) && survey.lattice.heightOf(node) < level;
    });
    return std::max(shareOfBounds * span.x * span.y * span.z, 1.0);
}

template <typename Parts>
double volumeOf(const Parts& parts) {
    double volume = 0;
    for (const auto& part : parts) {
        volume += static_cast<double>(part.nodes.size());
    }
    return volume;
}

/// A closed mesh that reaches from side to side is a tank, since there is no room round it.
bool fillsBox(const Lattice& lattice, const Flags& sealed) {
    constexpr double leastShare = 0.65;
    const int axis = lattice.upAxis();
    const double height = spanOf(lattice, [&](int node) { return sealed[node] != 0; })[axis];
    const double footprint = (lattice.size()[(axis + 1) % 3] - 2.0) * (lattice.size()[(axis + 2) % 3] - 2.0);
    return static_cast<double>(std::count(sealed.begin(), sealed.end(), 1)) > leastShare * footprint * height;
}

/// The bodies of liquid that there would be if all the room were filled to a level.
struct Bodies {
    std::vector<Region> held;    ///< By the walls alone.
    std::vector<Region> resting; ///< On the walls, and against the box's sides.
    std::vector<Region> outside; ///< On the box's floor, and against its sides.
};

Bodies bodiesOf(const Lattice& lattice, const Flags& sunk) {
    Bodies bodies;
    for (Region& body : regionsOf(lattice, sunk)) {
        const bool loose = (body.faces & Lattice::sides) != 0;
        const bool grounded = (body.faces & Lattice::floor) != 0;
        (!loose ? bodies.held : grounded ? bodies.outside : bodies.resting).push_back(std::move(body));
    }
    return bodies;
}

/// Whether the resting bodies lie on the ground round a vessel, in one ring or in the box's four corners, and
/// are not lakes that the box happens to cut.
bool surroundVessel(const Bodies& bodies) {
    constexpr double leastShare = 0.25;
    unsigned faces = 0;
    for (const Region& body : bodies.resting) {
        if ((body.faces & Lattice::firstSides) == 0 || (body.faces & Lattice::secondSides) == 0) {
            return false;
        }
        faces |= body.faces;
    }
    return (faces & Lattice::sides) == Lattice::sides &&
           volumeOf(bodies.held) > leastShare * volumeOf(bodies.resting);
}

Flags flagsOf(const Lattice& lattice, const std::vector<Region>& regions) {
    Flags flags(lattice.count());
    for (const Region& region : regions) {
        mark(flags, region.nodes);
    }
    return flags;
}

/// The height of the rim under a gate, which is a clear node and so lies above it.
float sillAt(const SceneSurvey& survey, int gate) {
    const Lattice& lattice = survey.lattice;
    const int axis = lattice.upAxis();
    const float height = lattice.heightOf(gate);
    // This is right for a knife edge. A broad rim has its crest under one of the lines round the gate.
    float sill = height - survey.gaps[gate];
    for (const Crossing& crossing : survey.crossings.at(axis)) {
        glm::vec3 place = lattice.placeOf(crossing.line);
        place[axis] = crossing.along;
        const float crest = glm::dot(place, lattice.up());
        if (crest < height && glm::distance(place, glm::vec3(lattice.placeOf(gate))) < 2) {
            sill = std::max(sill, crest);
        }
    }
    return sill;
}

/// Chooses among the bodies below a level, and finds where a vessel fails to hold its own.
class Filler {
public:
    Filler(const SceneSurvey& survey, const std::vector<Basin>& basins, float level, Pouring& pouring)
        : m_survey(survey), m_lattice(survey.lattice), m_basins(basins), m_level(level), m_pouring(pouring),
          m_sunk(pouring.room) {
        for (int node = 0; node < m_lattice.count(); ++node) {
            m_sunk[node] = m_sunk[node] != 0 && m_lattice.heightOf(node) < level ? 1 : 0;
        }
    }

    void fillAll() { m_pouring.wet = m_sunk; }

    /// `certain` says that the walls are known to be a vessel.
    void fillVessels(bool certain) {
        const Bodies bodies = bodiesOf(m_lattice, m_sunk);
        const Flags outside = flagsOf(m_lattice, bodies.outside);
        const double least = leastVessel(m_survey, m_level);
        const std::vector<Basin> holed = holedVessels(outside, least);
        if (!certain && holed.empty() && volumeOf(bodies.held) + volumeOf(bodies.resting) < least) {
            fillAll();
            return;
        }
        m_pouring.wet = flagsOf(m_lattice, bodies.held);
        const bool surrounded = surroundVessel(bodies);
        if (surrounded || !bodies.outside.empty()) {
            warnOfRim(m_pouring.wet);
        }
        if (!surrounded) {
            for (const Region& lake : bodies.resting) {
                mark(m_pouring.wet, lake.nodes);
            }
        }
        for (const Basin& basin : m_basins) {
            if (outside[basin.nodes.front()] != 0 && isMajor(basin)) {
                fillAbove(basin);
            }
        }
        warnOfRim(outside);
        for (const Basin& vessel : holed) {
            mark(m_pouring.wet, vessel.nodes);
            m_pouring.leak = m_pouring.leak.value_or(Pouring::Leak{vessel.gate});
        }
    }

private:
    [[nodiscard]] bool isMajor(const Basin& basin) const {
        constexpr size_t mostTimesSmaller = 10;
        return basin.gate != Basin::noGate &&
               mostTimesSmaller * basin.nodes.size() >= m_basins.front().nodes.size();
    }

    /// Walls that ring a pool under the open sky, but let it out lower down.
    [[nodiscard]] std::vector<Basin> holedVessels(const Flags& outside, double least) const {
        std::vector<Basin> vessels = basinsOf(m_lattice, outside, Sense::Down);
        std::erase_if(vessels,
                      [&](const Basin& basin) { return static_cast<double>(basin.nodes.size()) < least; });
        if (vessels.empty()) {
            return vessels;
        }
        Flags air = m_pouring.room;
        std::transform(air.begin(), air.end(), m_sunk.begin(), air.begin(), std::minus());
        std::vector<Region> skies = regionsOf(m_lattice, std::move(air));
        std::erase_if(skies, [](const Region& region) { return (region.faces & Lattice::top) == 0; });
        const Flags sky = flagsOf(m_lattice, skies);
        std::erase_if(vessels, [&](const Basin& basin) {
            bool open = false;
            for (const int node : basin.nodes) {
                m_lattice.eachNeighbour(node, [&](int next, int) { open = open || sky[next] != 0; });
            }
            return !open;
        });
        return vessels;
    }

    /// The basin and all that lies straight above it, which is what then runs out.
    void fillAbove(const Basin& basin) {
        std::vector<int> nodes = basin.nodes;
        std::erase_if(nodes, [&](int node) { return m_sunk[node] == 0; });
        mark(m_pouring.wet, nodes);
        const int axis = m_lattice.upAxis();
        const int above = m_lattice.up()[axis] > 0 ? m_lattice.stride(axis) : -m_lattice.stride(axis);
        m_lattice.flood(nodes, [&](int from, int to, int) {
            return to == from + above && m_sunk[to] != 0 && std::exchange(m_pouring.wet[to], 1) == 0;
        });
    }

    /// Of the largest basin among `nodes` whose rim is below the level.
    void warnOfRim(const Flags& nodes) {
        for (const Basin& basin : m_basins) {
            if (m_pouring.leak || !isMajor(basin) ||
                std::none_of(basin.nodes.begin(), basin.nodes.end(),
                             [&](int node) { return nodes[node] != 0; })) {
                continue;
            }
            if (const float sill = sillAt(m_survey, basin.gate); sill < m_level) {
                m_pouring.leak = {basin.gate, sill};
            }
        }
    }

    const SceneSurvey& m_survey;
    const Lattice& m_lattice;
    const std::vector<Basin>& m_basins;
    float m_level;
    Pouring& m_pouring;
    Flags m_sunk; ///< The room below the level.
};

} // namespace

Pouring pour(const SceneSurvey& survey, std::optional<float> level, Holder holder) {
    const Lattice& lattice = survey.lattice;
    Spaces spaces = spacesOf(survey);
    Pouring pouring{std::move(spaces.open), Flags(lattice.count())};
    const std::vector<Basin> basins =
        holder == Holder::Box ? std::vector<Basin>() : basinsOf(lattice, pouring.room, Sense::Up);
    const double least = leastVessel(survey, endless);
    const bool hollow = volumeOf(basins) >= least;
    // Many small hollows make a landscape.
    const bool vessel = hollow && static_cast<double>(basins.front().nodes.size()) >= least;

    const Flags sealed = flagsOf(lattice, {spaces.sealed});
    const bool inside = holder != Holder::Box && !hollow && !spaces.sealed.nodes.empty() &&
                        (holder == Holder::Walls || fillsBox(lattice, sealed));
    if (inside) {
        pouring.room = sealed;
    } else if (!vessel && holder != Holder::Walls) {
        closeUnderLandscape(survey, pouring.room);
    }
    if (level) {
        Filler filler(survey, basins, *level, pouring);
        if (inside || holder == Holder::Box) {
            filler.fillAll();
        } else {
            filler.fillVessels(vessel || holder == Holder::Walls);
        }
    }
    pouring.expected = pouring.wet;
    if (hollow) {
        for (const Basin& basin : basins) {
            mark(pouring.expected, basin.nodes);
        }
    }
    return pouring;
}

} // namespace seafire
