#pragma once

#include "core/plan/plan.h"
#include "core/scene/box.h"
#include "core/scene/placed_mesh.h"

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

    /// A texture for kernels/scene/pose.glsl, which is right whether or not the mesh moves. Its four texels
    /// are the three columns of `axes` and the position at the step's end. A second row has the same for the
    /// step's start.
    FieldId pose = 0;
    Finish finish;

    [[nodiscard]] PlacedMesh inOwnFrame() const { return {mesh, toOwn, ownOffset}; }
    /// As typed.
    [[nodiscard]] PlacedMesh inWorld() const { return {mesh, axes * toOwn, axes * ownOffset + position}; }
};

/// What the editor draws handles for.
struct ShownScene {
    std::vector<MeshPort> meshes;
    std::map<std::string, Box> boxes; ///< By node.
};

} // namespace seafire
