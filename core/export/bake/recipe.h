#pragma once

#include "core/export/flipbook.h"
#include "core/export/names.h"
#include "core/preset/effect.h"

namespace seafire {

/// What a bake is for, beyond the preset's own settings.
struct BakeJob {
    Pipeline pipeline = Pipeline::Reference;
    Names names;
    Conventions conventions;
    std::string folder;      ///< Goes before each file's name: empty, or ending in a slash.
    bool forPackage = false; ///< An engine's player needs an atlas with a "color" texture.
};

/// How a buffer becomes a frame. kernels/bake/frame.glsl lists the same.
enum class Treatment {
    Values,
    Height,  ///< Values that fade out at the edges.
    Layer,   ///< The effect without its background, premultiplied.
    Light,   ///< Opaque linear colour.
    Picture, ///< The same from the viewport's picture.
};

/// A buffer that is read for each frame.
struct BakeSource {
    std::string name; ///< Its key in a BakeFrame.
    Buffer buffer;
    Treatment treatment = Treatment::Values;
    bool swings = false; ///< About a mean, as waves do.
};

/// The images of one moment, by source, each the size of a cell.
using BakeFrame = std::map<std::string, Image>;

/// The key of a frame's motion: the way to the next frame in units of the content, with y up.
inline const std::string motionSource = "motion";

struct SourceChannel {
    std::string source;
    int channel = 0;
};

/// A texture that holds every frame.
struct SheetRecipe {
    std::string role;
    std::vector<SourceChannel> channels; ///< A normal map with only one is the slope of that height.
};

/// The export settings, checked against the Plan and worked out into steps and texels.
struct BakeRecipe {
    BakeJob job;
    std::string node;  ///< To blame in a diagnostic.
    Flipbook flipbook; ///< As far as it is known before anything has run.
    int64_t warmUpSteps = 0;
    int stride = 1;
    glm::vec2 cropMin{0};
    glm::vec2 cropMax{1};
    glm::vec2 edgeFade{0};
    int supersampling = 1;
    int bits = 8;
    double intensity = 0;        ///< Zero to measure it.
    double brightestSurface = 1; ///< Colour up to this times alpha can be unlit matter.
    bool inky = false;           ///< Whether the dye filters the ambient colour more than it hides it.

    std::vector<BakeSource> sources; ///< The buffer that was asked for comes first.
    std::vector<SheetRecipe> sheets;
    bool traced = false; ///< Whether frames hold motion.

    bool flowMap = false;
    bool fga = false;
    bool vf = false;
    int fieldCells = 0;
    bool upright = false; ///< Whether the domain stands in the world, or lies in it.
    bool ramps = false;

    [[nodiscard]] bool needsMeanFlow() const { return flowMap || fga || vf; }
    /// The source whose transparent texels are empty space, if there is one.
    [[nodiscard]] const BakeSource* layer() const;
    /// The most light that the colour texture can hold.
    [[nodiscard]] double lightCeiling() const;
    /// A bare name, such as "fire_color.png".
    [[nodiscard]] std::string textureName(const std::string& part, bool numbered = false) const;
};

/// Whether `composite` is a Scene view's picture without its background, which no Look or domain stands
/// behind.
bool isCutOut(const Plan& plan);

Result<BakeRecipe> readBakeRecipe(const Effect& effect, const Plan& plan, const BakeJob& job);

/// About how much the files will hold. Compression can put it out by a factor of a few.
uintmax_t estimateBytes(const BakeRecipe& recipe);

} // namespace seafire
