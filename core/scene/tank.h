#pragma once

#include "core/scene/distance_volume.h"
#include "core/scene/placed_mesh.h"

#include <optional>
#include <span>

namespace seafire {

/// What keeps the liquid in.
enum class Holder {
    Auto,
    Walls, ///< It is inside a vessel, and not round it.
    Box    ///< It is everywhere that it can be poured.
};

/// How a box starts: filled to a level, or with a block of liquid, which may be empty.
struct Fill {
    Holder holder = Holder::Auto;
    std::optional<float> level; ///< The world's y.
    glm::vec3 blockLeast{0};    ///< In the box's own frame.
    glm::vec3 blockGreatest{0};

    bool operator==(const Fill&) const = default;
};

struct Leak {
    glm::vec3 place{0};
    std::optional<float> sill; ///< The level up to which the walls hold, unless the hole is in their floor.
};

/// Of the liquid once it has come to rest, in the world.
struct RestingLiquid {
    float volume = 0;
    glm::vec3 middle{0}; ///< Of its surface.
    float reach = 1;     ///< The radius of a circle as large as that.
    float depth = 1;     ///< At the deepest.
};

/// A box with its walls and its liquid.
struct Tank {
    DistanceVolume walls;
    Image filled; ///< 1 for each cell with some liquid in it, and otherwise 0.
    RestingLiquid liquid;
    std::optional<Leak> leak;
};

/// The meshes may be open, thin, wound any way, and may pass through each other and out of the box.
Tank makeTank(std::span<const PlacedMesh> walls, const Box& box, const Fill& fill);

/// For a mesh that may have liquid on every side. The cells are larger than `cellSize` only if there would be
/// millions of them.
DistanceVolume makeDistanceAround(const PlacedMesh& mesh, float cellSize);

} // namespace seafire
