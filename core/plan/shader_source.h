#pragma once

#include "core/plan/glsl_text.h"
#include "core/plan/plan.h"

namespace seafire {

enum class ShaderTarget {
    Compute,    ///< GLSL 4.50.
    Fragment,   ///< GLSL 4.50, for a triangle that covers the grid. Unfused map passes only.
    FragmentEs, ///< The same in GLSL ES 3.00, as WebGL2 takes it.
    Draw        ///< GLSL 4.50, for both stages of a draw pass.
};

/// Vulkan has one range of bindings for blocks, textures and images, and takes uPass as a push constant.
enum class ShaderApi { OpenGl, Vulkan };

/// As a layout qualifier spells it.
std::string_view imageFormat(Format format);

/// A whole shader for one pass. Texture unit i holds Pass::reads[i]; image unit or colour attachment i
/// holds Pass::writes[i]; storage binding i holds arraysOf()[i]. The constants below place the rest.
struct ShaderSource {
    static constexpr int valuesBinding = 0;
    static constexpr int inputsBinding = 1;
    static constexpr int vulkanFirstRead = 2;
    static constexpr int vulkanFirstWrite = 18;
    static constexpr int passUniformLocation = 0; ///< An ivec3: the grid's size and the loop index.
    static constexpr int valueGranule = 256;      ///< The Values block is declared in multiples of this.

    std::string text;
    std::vector<SourceLine> origins;

    /// The file and line behind a line number in a driver's log.
    [[nodiscard]] SourceLine locate(int driverLine) const;
};

/// Grid sizes and live values stay out of the text, so editing them reuses compiled programs.
ShaderSource shaderSource(const Plan& plan, const Pass& pass, const Library& library, ShaderTarget target,
                          ShaderApi api = ShaderApi::OpenGl);

/// How the Plan's pipeline runs its map passes.
ShaderTarget targetOf(const Plan& plan);
ShaderTarget targetOf(const Plan& plan, const Pass& pass);

} // namespace seafire
