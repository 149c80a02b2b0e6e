#pragma once

#include "core/scene/distance_volume.h"
#include "core/scene/placed_mesh.h"
#include "core/solvers/solvers.h"

namespace seafire {

/// How a mesh is drawn.
struct Finish {
    enum class Kind { Hidden, Matte, Stone, Metal, Glass, Lamp };

    Kind kind = Kind::Matte;
    glm::vec3 color{1}; ///< Multiplies the file's own colours.
    float roughness = 0.5;
};

/// A mesh in the world. Its own frame is in metres, with y up and the node's scale applied.
struct MeshPort {
    std::string node;
    std::shared_ptr<const Mesh> mesh;
    glm::mat3 toOwn{1}; ///< Own frame = toOwn * Mesh::positions[i] + ownOffset.
    glm::vec3 ownOffset{0};
    glm::mat3 axes{1}; ///< World = axes * own + position, as typed.
    glm::vec3 position{0};
    bool moves = false; ///< A signal or a detector moves it, so only the GPU knows where it is.
                        /// A texture for kernels/scene/pose.glsl, which is right whether or not the mesh
                        /// moves. Its four texels are
    /// the three columns of `axes` and the position at the step's end. A second row has the same for the
    /// step's start.
    FieldId pose = 0;
    Finish finish;

    [[nodiscard]] PlacedMesh inOwnFrame() const { return {mesh, toOwn, ownOffset}; }
    /// As typed.
    [[nodiscard]] PlacedMesh inWorld() const { return {mesh, axes * toOwn, axes * ownOffset + position}; }
};

/// The simulation box, its fixed walls, and where the liquid starts.
struct TankPort {
    Box box; ///< Its six faces are walls too, which `walls` leaves out.
    std::shared_ptr<const DistanceVolume> walls;
    FieldId distance = 0; ///< The same, as an array.
                          /// One value a cell, 0 or 1. The liquid starts in those parts of the cells with a 1
                          /// that are below `level`,
    /// clear of walls, and between the block's corners, which are in the box's own frame.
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

/// What the editor draws handles for.
struct ShownScene {
    std::vector<MeshPort> meshes;
    std::map<std::string, Box> boxes; ///< By node.
};

/// Plan::scene, for a node to add itself to.
ShownScene& editScene(Plan& plan);

Built buildMesh(const NodeBuilder& node);
Built buildBox(const NodeBuilder& node);

} // namespace seafire
