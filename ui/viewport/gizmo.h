#pragma once

#include "core/nodes/library.h"
#include "core/preset/preset.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <set>

namespace seafire {

using Polyline = std::vector<glm::dvec2>;
using Meters = std::map<std::string, glm::vec3>;

/// A place in the domain by which one parameter is dragged.
struct Handle {
    enum class Role { Move, Radius, Size, Turn, Point };

    Role role = Role::Move;
    std::string parameter;
    glm::dvec2 place{0};
    size_t index = 0; ///< Of a path's point.

    bool operator==(const Handle&) const = default;
};

/// A shape or a path that a node's parameters describe, in metres. It goes by their names and kinds alone, so
/// a user's node has one too.
struct Gizmo {
    std::string node;
    bool active = false; ///< Otherwise it is only an outline, by which its node can be selected.
    bool path = false;
    std::string moves; ///< The parameter that dragging the outline changes, unless a signal drives it.
    glm::dvec2 centre{0};
    double radians = 0;
    std::vector<Polyline> outlines;
    std::vector<Handle> handles;

    bool operator==(const Gizmo&) const = default;
};

/// The selected nodes and the masks that feed them are active. `meters` places what signals drive, and `span`
/// is the domain's longer side.
std::vector<Gizmo> gizmosOf(const Preset& preset, const Library& library,
                            const std::set<std::string>& selection, const Meters& meters, double span);

struct HandleDrag {
    Gizmo gizmo; ///< As it was at the press, like `start`.
    Handle handle;
    ParameterType parameter;
    Value start;

    /// The value that brings the handle to `place`, within its range and rounded to suit `span`. When
    /// `constrained`, a move keeps to an axis, a size its proportions, and a turn to steps of 15°.
    [[nodiscard]] Value valueAt(glm::dvec2 place, bool constrained, double span) const;
};

/// A length without the digits that no mouse could mean, so that files do not fill with noise.
double roundedLength(double metres, double span);

Polyline circleAround(glm::dvec2 centre, double radius);
Polyline rectangleAround(glm::dvec2 centre, glm::dvec2 half, double radians);

} // namespace seafire
