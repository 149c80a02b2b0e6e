#pragma once

#include "core/nodes/library.h"
#include "core/plan/plan.h"

namespace seafire {

using Spirv = std::vector<uint32_t>;

/// A pass's kernel with Vulkan's bindings, which ShaderSource lists. An error names the artist's line.
Result<Spirv> compileToSpirv(const Plan& plan, const Pass& pass, const Library& library);

/// GLSL 4.50 for Vulkan, with the same bindings. It takes the lengths of its arrays from the push constant.
Result<std::string> toVulkanGlsl(const Spirv& spirv);
/// GLSL ES 3.00, from a kernel of the fragment pipeline. Its pass constants are the uniform `thePass.uPass`.
Result<std::string> toWebGlsl(const Spirv& spirv);

} // namespace seafire
