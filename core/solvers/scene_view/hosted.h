#pragma once

#include "core/solvers/particles/particles.h"
#include "core/solvers/sky.h"

namespace seafire {

struct Set;

/// A Scene view in a game, which has its own camera, meshes and floor. It only puts the liquid in the game's
/// picture. All four fields are as large as that picture, and depths are metres along the camera's axis.
struct HostedView {
    /// The first of five Plan::parameters: eye.glsl's Camera, and how strongly the liquid lights and shades
    /// the scene.
    int camera = 0;
    FieldId behind = 0; ///< The runner fills the camera and these two.
    FieldId behindDepth = 0;
    FieldId light = 0; ///< The same with the liquid in.
    FieldId depth = 0;

    /// The rest is what the view would have drawn, for a sample scene.
    std::vector<MeshPort> meshes;
    SkyPort sky;
    FieldId panorama = 0; ///< The sky in every direction, which an init pass draws.
    struct Floor {
        float height = 0;
        glm::vec3 color{0};
        float reflection = 0;
        float roughness = 0;
        float tileSize = 0;
        float radius = 0;    ///< Over which it fades into the horizon, or zero.
        glm::vec2 middle{0}; ///< The world's x and z.
    };
    std::optional<Floor> floor;
};

/// Whether a Scene view shows particles in a Plan for an engine.
bool isHosted(const NodeBuilder& node);

/// `set` has no props: `meshes` are those that it would have had.
ScenePort addHostedView(const NodeBuilder& node, Set& set, std::vector<MeshPort> meshes);

} // namespace seafire
