#pragma once

#include "ui/viewport/gizmo.h"

#include <glm/mat3x3.hpp>

namespace seafire {

struct MeshPort;
struct Orbit;
struct ShownScene;

/// A parameter that a gizmo may change. A number fills all three components.
struct Setting {
    std::string name;
    glm::dvec3 value{0};
    double min = 0;
    double max = 0;
    bool vector = false;

    /// What to store for `wanted`: within the range, and of the parameter's kind.
    [[nodiscard]] Value valueFor(glm::dvec3 wanted) const;

    bool operator==(const Setting&) const = default;
};

using Segment = std::pair<glm::dvec3, glm::dvec3>;

/// A node that has a place in the world. It goes by the names and kinds of parameters, as a Gizmo does.
struct Body {
    enum class Shape { Point, Ball, Box, Mesh };

    std::string node;
    bool active = false; ///< Otherwise it is only an outline, by which its node can be selected.
    Shape shape = Shape::Point;
    glm::dvec3 pivot{0};     ///< It turns and grows about this.
    bool pivotAside = false; ///< The pivot is its middle, since its origin is far away.
    glm::dmat3 axes{1};
    glm::dvec3 middle{0}; ///< These two give its bounds along `axes`.
    glm::dvec3 half{0};
    glm::dvec3 aim{0};             ///< Of unit length, if it has a direction.
    std::optional<double> surface; ///< The world's y of the liquid in it.

    /// Each is empty if the node lacks it, or a signal drives it.
    std::optional<Setting> position;
    std::optional<Setting> rotation;
    std::optional<Setting> direction; ///< The rings turn it too.
    std::optional<Setting> scale;     ///< Or a ball's radius.
    std::optional<Setting> size;
    std::optional<Setting> level;

    /// The bits of `index` choose the far side of x, y and z.
    [[nodiscard]] glm::dvec3 corner(int index) const;
    [[nodiscard]] std::vector<Segment> edges() const;
    /// A ball's three great circles, the corners of a mesh's bounds, or a box's edges.
    [[nodiscard]] std::vector<Segment> outline() const;
    /// The corners of the surface, in order around it. None if it misses the box.
    [[nodiscard]] std::vector<glm::dvec3> waterline() const;

    bool operator==(const Body&) const = default;
};

/// The selected nodes are active. `scene` gives meshes their bounds, and may be null.
std::vector<Body> bodiesOf(const Preset& preset, const Library& library,
                           const std::set<std::string>& selection, const Meters& meters,
                           const ShownScene* scene);

/// The camera of the view that the Display shows, as signals have it now. Empty if it has none.
std::optional<Orbit> orbitOf(const Preset& preset, const Library& library, const Meters& meters);

/// A node's mesh, or null if the scene has none with any triangles.
const MeshPort* meshOf(const ShownScene* scene, const std::string& node);
/// The key under which the meters hold a column of a moving mesh's pose.
std::string poseMeter(const std::string& node, int column);
/// The mesh where it is now.
MeshPort posed(MeshPort mesh, const Meters& meters);

} // namespace seafire
