#pragma once

#include "core/export/flipbook.h"
#include "core/export/layers.h"
#include "core/export/live.h"
#include "core/export/output_folder.h"
#include "core/export/particles/particle_set.h"
#include "core/export/settings.h"

#include <span>

namespace seafire {

/// The Look and the scene as a material needs them. Colours are linear.
struct Surface {
    std::string placement = "ground"; ///< Or "upright", standing on its bottom edge, or "sky".
    glm::vec2 extent{1};
    glm::vec3 ambient{0}; ///< The colour of `composite` where there is no dye.
    glm::vec3 ground{0};
    float paint = 0; ///< From light under the surface, at 0, to the surface's own colour, at 1.
    float roughness = 0.5;
    float edgeFade = 0; ///< Metres.
    float altitude = 0;
    float exposure = 1; ///< A factor.
    std::optional<ShownWater> water;
    bool basin = false; ///< Whether walls stand around the water.
    float tileSize = 0; ///< Of its bed, in metres. Zero if that is not tiled.
    float foamSize = 0.1F;
};

Surface surfaceOf(const Effect& effect, const Plan& plan);

/// What the export's files and classes are called.
Names exportNames(const Effect& effect);

/// What goes into an engine's package: at least one of its layers, or else a moment.
struct Package {
    Names names;
    Surface surface;
    std::optional<LiveEffect> live;
    std::optional<LiveEffect> liquid;     ///< In its place, where the live layer is of particles.
    std::optional<Flipbook> flipbook;     ///< Its files are already written, under Target::bakeFolder.
    std::optional<ParticleSet> particles; ///< Likewise, under Target::particleFolder.
    Image moment; ///< For a still target: the water's `surface` field at the end of the warm-up.
};

struct Target {
    std::string_view name;
    Conventions conventions;
    bool triedInEngine = true;  ///< False where the package has only been checked against stand-ins.
    bool drawsScene = false;    ///< It runs the fragment pipeline, with the view passes.
    bool runsParticles = false; ///< Its runner has arrays. Any other target gets particles only baked.
    bool readsExr = true;
    bool still = false; ///< It holds one moment of a free surface, and neither layer.
    Layers always;      ///< What it holds whatever the settings. A package's fields are only for particles.
    /// Where the flipbook's files go, and the particles': empty, or a relative name that ends in a slash.
    std::string (*bakeFolder)(const Names&) = [](const Names&) { return std::string(); };
    std::string (*particleFolder)(const Names&) = bakeFolder;
    /// Null where the baked files are all.
    Status (*write)(const Package&, OutputFolder&) = nullptr;

    [[nodiscard]] bool isPackage() const { return write != nullptr && !still; }
};

Pipeline livePipeline(const ExportSettings& settings, const Target& target);

std::span<const Target> exportTargets();
std::vector<std::string> targetNames();
Result<const Target*> findTarget(const std::string& name);

} // namespace seafire
