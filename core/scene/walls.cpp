#include "core/scene/walls.h"

#include "core/scene/redistance.h"
#include "core/scene/spaces.h"

#include <algorithm>

namespace seafire {
namespace {

/// One side of a piece of wall.
struct Side {
    glm::vec3 place{0};
    glm::vec3 inward{0};
    int node = 0; ///< The nearest that is outside.
};

/// A piece of wall with room on both sides, where a line of the lattice passes through it.
struct Sheet {
    Side front;
    Side back;
    float thickness = 0;
};

/// Sheets lie at most this far from any point of their wall.
constexpr float sheetRadius = 0.9F;

void findSheets(const SceneSurvey& survey, const std::vector<int>& anchors, int axis,
                std::vector<Sheet>& sheets) {
    // Some axis meets each face at least this squarely. The others may only graze it.
    constexpr float leastSquareness = 0.57F;
    // Faces that are less parallel than this make the edge of a solid.
    constexpr float leastAgreement = 0.8F;
    const Lattice& lattice = survey.lattice;
    const int cells = lattice.size()[axis] - 1;
    const std::vector<Crossing>& crossings = survey.crossings.at(axis);
    for (auto next = crossings.begin(); next != crossings.end();) {
        const Crossing& first = *next++;
        const auto nodeAt = [&](int step) { return first.line + step * lattice.stride(axis); };
        if (first.along < 0 || first.along >= static_cast<float>(cells)) {
            continue;
        }
        int behind = static_cast<int>(first.along) + 1;
        const int before = behind > 1 && survey.onSurface(nodeAt(behind - 1)) ? behind - 2 : behind - 1;
        while (behind <= cells && anchors[nodeAt(behind)] == noAnchor) {
            ++behind;
        }
        while (next != crossings.end() && next->line == first.line &&
               next->along < static_cast<float>(behind)) {
            ++next;
        }
        const Crossing& last = *(next - 1);
        const float thickness = (last.along - first.along) * (first.normal[axis] + last.normal[axis]) / 2;
        if (behind <= cells && anchors[nodeAt(before)] != noAnchor && thickness < backedThickness &&
            first.normal[axis] > leastSquareness && glm::dot(first.normal, last.normal) > leastAgreement) {
            const auto placeOf = [&](const Crossing& crossing) {
                glm::vec3 place = lattice.placeOf(crossing.line);
                place[axis] = crossing.along;
                return place;
            };
            // A node right beside the wall may have been reached through a crack.
            const auto settled = [&](int step, int away) {
                const bool moves = !survey.clear(nodeAt(step)) && step + away >= 0 && step + away <= cells &&
                                   anchors[nodeAt(step + away)] != noAnchor &&
                                   survey.joined(nodeAt(step), nodeAt(step + away), axis);
                return nodeAt(moves ? step + away : step);
            };
            sheets.push_back({{placeOf(first), first.normal, settled(before, -1)},
                              {placeOf(last), -last.normal, settled(behind, 1)},
                              thickness});
        }
    }
}

/// How many steps liquid would take from where it is expected to each node.
std::vector<int> journeysOf(const Lattice& lattice, const std::vector<int>& anchors, const Flags& expected) {
    const int never = lattice.count();
    std::vector<int> steps(lattice.count(), never);
    std::vector<int> reached;
    for (int node = 0; node < lattice.count(); ++node) {
        if (expected[node] != 0) {
            steps[node] = 0;
            reached.push_back(node);
        }
    }
    lattice.flood(reached, [&](int from, int to, int) {
        const bool enters = anchors[to] == to && steps[to] == never;
        steps[to] = enters ? steps[from] + 1 : steps[to];
        return enters;
    });
    for (int node = 0; node < lattice.count(); ++node) {
        steps[node] = anchors[node] == noAnchor ? never : steps[anchors[node]];
    }
    return steps;
}

class Thickener {
public:
    Thickener(const SceneSurvey& survey, const std::vector<int>& anchors, const Flags& expected)
        : m_survey(survey), m_anchors(anchors), m_journeys(journeysOf(survey.lattice, anchors, expected)),
          m_distances(survey.gaps) {
        for (size_t node = 0; node < anchors.size(); ++node) {
            m_distances[node] *= anchors[node] == noAnchor ? -1 : 1;
        }
    }

    void thicken(const Sheet& sheet) {
        constexpr int leastDetour = 2;
        const int detour = m_journeys[sheet.back.node] - m_journeys[sheet.front.node];
        if (std::abs(detour) >= leastDetour) {
            growBehind(detour > 0 ? sheet : Sheet{sheet.back, sheet.front, sheet.thickness},
                       std::abs(detour));
        } else if (sheet.thickness < freeThickness) {
            growBothWays(sheet);
        }
    }

    std::vector<float> distances() && { return std::move(m_distances); }

private:
    void growBothWays(const Sheet& sheet) {
        constexpr float half = freeThickness / 2;
        constexpr float reach = half + sheetRadius + 1;
        const glm::vec3 middle = (sheet.front.place + sheet.back.place) / 2.0F;
        m_survey.lattice.eachWithin(middle - reach, middle + reach, [&](int node, glm::vec3 place) {
            const float along = glm::dot(place - middle, sheet.front.inward);
            const float aside = glm::distance(place - middle, along * sheet.front.inward);
            float toDisc = glm::length(glm::vec2(along, std::max(aside - sheetRadius, 0.0F)));
            if (m_anchors[node] != noAnchor) {
                // A disc may overhang the wall's edge.
                toDisc = std::max(toDisc, m_survey.gaps[node] + sheet.thickness / 2);
            }
            m_distances[node] = std::min(m_distances[node], toDisc - half);
        });
    }

    /// `detour` is how much longer liquid takes to the back than to the front: twice the way to the rim.
    void growBehind(const Sheet& sheet, int detour) {
        constexpr float reach = backedThickness + 1;
        // No two nodes within reach on the same side of a wall are more steps apart than this.
        constexpr int mostSteps = 12;
        const float width = std::max(static_cast<float>(detour) / 2 - 2, 1.0F);
        const bool nearRim = width < reach;
        const int earliest =
            std::max(m_journeys[sheet.front.node] + 1, m_journeys[sheet.back.node] - mostSteps);
        m_survey.lattice.eachWithin(
            sheet.front.place - reach, sheet.front.place + reach, [&](int node, glm::vec3 place) {
                if (m_journeys[node] < earliest) {
                    return;
                }
                const glm::vec3 way = place - sheet.front.place;
                const float along = glm::dot(way, sheet.front.inward);
                const float asideSquared = glm::dot(way, way) - along * along;
                if (m_anchors[node] == noAnchor) {
                    // Its back is no longer a surface.
                    if (along > 0 && along < sheet.thickness && asideSquared < sheetRadius * sheetRadius) {
                        m_distances[node] = std::min(m_distances[node], -along);
                    }
                } else if (!nearRim || (along > 0 && asideSquared < width * width)) {
                    const float depth = m_survey.gaps[node] + sheet.thickness;
                    m_distances[node] =
                        std::min(m_distances[node], std::max(-depth, glm::length(way) - backedThickness));
                }
            });
    }

    const SceneSurvey& m_survey;
    const std::vector<int>& m_anchors;
    std::vector<int> m_journeys;
    std::vector<float> m_distances;
};

} // namespace

std::vector<float> wallsOf(const SceneSurvey& survey, const std::vector<int>& anchors,
                           const Flags& expected) {
    std::vector<Sheet> sheets;
    for (int axis = 0; axis < 3; ++axis) {
        findSheets(survey, anchors, axis, sheets);
    }
    Thickener thickener(survey, anchors, expected);
    for (const Sheet& sheet : sheets) {
        thickener.thicken(sheet);
    }
    return redistanced(survey.lattice, std::move(thickener).distances(), SceneSurvey::band);
}

} // namespace seafire
