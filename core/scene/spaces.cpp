#include "core/scene/spaces.h"

#include "core/scene/piercing.h"

#include <algorithm>

namespace seafire {
namespace {

/// Calls `visit` with the crossings of the upright lines, but only once where faces coincide.
template <typename Visit>
void eachSurface(const SceneSurvey& survey, const Visit& visit) {
    Crossing last{.line = -1};
    for (const Crossing& crossing : survey.crossings.at(survey.lattice.upAxis())) {
        if (crossing.line != last.line || crossing.along - last.along > sameSurface) {
            visit(crossing);
        }
        last = crossing;
    }
}

/// Marks the nodes of the box's top that have an odd number of surfaces above them, and so are inside a
/// pillar or under a hill that rises through it.
Flags buriedOf(const SceneSurvey& survey) {

    const Lattice& lattice = survey.lattice;
    const int axis = lattice.upAxis();
    const float sense = lattice.up()[axis];
    const int top = sense > 0 ? lattice.size()[axis] - 1 : 0;
    Flags buried(lattice.count());
    eachSurface(survey, [&](const Crossing& crossing) {
        if ((crossing.along - static_cast<float>(top)) * sense > 0) {
            buried[crossing.line + top * lattice.stride(axis)] ^= 1U;
        }
    });
    return buried;
}

struct Lid {
    int nodes = 0;
    int buried = 0;
};

Lid lidOf(const Lattice& lattice, const Region& space, const Flags& buried) {
    Lid lid;
    for (const int node : space.nodes) {
        lid.nodes += (lattice.facesOf(node) & Lattice::top) != 0 ? 1 : 0;
        lid.buried += buried[node];
    }
    return lid;
}

} // namespace

Spaces spacesOf(const SceneSurvey& survey) {
    const Lattice& lattice = survey.lattice;
    Flags clear(lattice.count());
    for (int node = 0; node < lattice.count(); ++node) {
        clear[node] = survey.clear(node) ? 1 : 0;
    }
    const std::vector<Region> regions = regionsOf(lattice, std::move(clear));
    const Flags buried = buriedOf(survey);
    std::vector<Lid> lids;
    Lid whole;
    for (const Region& region : regions) {
        lids.push_back(lidOf(lattice, region, buried));
        whole = {whole.nodes + lids.back().nodes, whole.buried + lids.back().buried};
    }
    // A ceiling of one sheet lies over everything.
    constexpr double mostBuried = 0.8;
    const bool indoors = whole.buried > mostBuried * whole.nodes;

    Spaces spaces{Flags(lattice.count())};
    const Region* largest = nullptr;
    for (size_t index = 0; const Region& region : regions) {
        const Lid lid = lids[index++];
        if (lid.nodes > 0 && (2 * lid.buried > lid.nodes) == indoors) {
            mark(spaces.open, region.nodes);
        } else if (region.faces == 0 && region.nodes.size() > spaces.sealed.nodes.size()) {
            spaces.sealed = region;
        }
        largest = largest == nullptr || region.nodes.size() > largest->nodes.size() ? &region : largest;
    }
    if (whole.nodes == 0 && largest != nullptr) {
        // A surface lies in the box's top.
        mark(spaces.open, largest->nodes);
    }
    return spaces;
}

void closeUnderLandscape(const SceneSurvey& survey, Flags& room) {
    constexpr double leastCover = 0.85;
    const Lattice& lattice = survey.lattice;
    const int axis = lattice.upAxis();
    const int length = lattice.size()[axis];
    const auto rise = [&](float along) {
        return lattice.up()[axis] > 0 ? along : static_cast<float>(length - 1) - along;
    };

    // Each line is known by its first node. A solid is crossed twice, and a sheet once.
    Flags covered(lattice.count());
    std::vector<float> ground(lattice.count(), static_cast<float>(length));
    eachSurface(survey, [&](const Crossing& crossing) {
        if (rise(crossing.along) < static_cast<float>(length - 1)) {
            covered[crossing.line] ^= 1U;
            ground[crossing.line] = std::min(ground[crossing.line], rise(crossing.along));
        }
    });
    std::vector<int> lines;
    for (int node = 0; node < lattice.count(); ++node) {
        if (covered[node] != 0) {
            lines.push_back(node);
        }
    }
    if (static_cast<double>(lines.size()) * length < leastCover * lattice.count()) {
        return;
    }
    lattice.flood(lines, [&](int from, int to, int along) {
        const bool enters = along != axis && std::exchange(covered[to], 1) == 0;
        ground[to] = enters ? ground[from] : ground[to];
        return enters;
    });
    for (const int line : lines) {
        for (int step = 0; step < length; ++step) {
            if (rise(static_cast<float>(step)) < ground[line]) {
                room[line + step * lattice.stride(axis)] = 0;
            }
        }
    }
}

std::vector<int> anchorsIn(const SceneSurvey& survey, const Flags& room) {
    // As far as a node in the corner of three walls is from a clear one. Farther, it is in a mere crack.
    constexpr int mostSteps = 3;
    const Lattice& lattice = survey.lattice;
    std::vector<int> anchors(lattice.count(), noAnchor);
    Flags steps(lattice.count());
    std::vector<int> reached;
    // Solids spread too, so that both sides of a crack keep their own.
    for (int node = 0; node < lattice.count(); ++node) {
        anchors[node] = room[node] != 0 ? node : noAnchor;
        if (survey.clear(node) && survey.gaps[node] < SceneSurvey::band) {
            reached.push_back(node);
        }
    }
    lattice.flood(reached, [&](int from, int to, int axis) {
        if (survey.clear(to) || survey.onSurface(to) || steps[to] != 0 || steps[from] == mostSteps ||
            !survey.joined(from, to, axis)) {
            return false;
        }
        steps[to] = steps[from] + 1;
        anchors[to] = anchors[from];
        return true;
    });
    return anchors;
}

} // namespace seafire
