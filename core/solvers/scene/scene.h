#pragma once

#include "core/scene/distance_volume.h"
#include "core/scene/shown_scene.h"
#include "core/solvers/solvers.h"

namespace seafire {

/// The simulation box, its fixed walls, and where the liquid starts.
struct TankPort {
    Box box; ///< Its six faces are walls too, which `walls` leaves out.
    std::shared_ptr<const DistanceVolume> walls;
    FieldId distance = 0; ///< The same, as an array.

    /// One value a cell, 0 or 1. The liquid starts in those parts of the cells with a 1 that are below
    /// `level`, clear of walls, and between the block's corners, which are in the box's own frame.
    std::shared_ptr<const Image> filled;
    glm::vec3 blockLeast{0};
    glm::vec3 blockGreatest{0};
    float level = 0;     ///< The world's y of the resting surface.
    glm::vec3 middle{0}; ///< These three fill a Parcel of kernels/lib/site.glsl.
    float reach = 1;
    float depth = 1;
    std::vector<MeshPort> meshes; ///< Those that make the walls.
};

/// The distance to a mesh in its own frame, at cells of about `cellSize`, for one that moves.
std::shared_ptr<const DistanceVolume> distanceAround(const NodeBuilder& node, const MeshPort& mesh,
                                                     float cellSize);

/// Plan::scene, for a node to add itself to.
ShownScene& editScene(Plan& plan);

Built buildMesh(const NodeBuilder& node);
Built buildMeshDetector(const NodeBuilder& node);
Built buildBox(const NodeBuilder& node);

} // namespace seafire
