#pragma once

#include "core/plan/shader_source.h"

namespace seafire {

/// The first error in a GLSL compiler's log, at the file, line and node that it came from. It knows the
/// spellings of Mesa, NVIDIA, AMD and Intel; any other log is passed on whole.
Diagnostic explainDriverLog(std::string_view log, const ShaderSource& source, const Pass& pass);

} // namespace seafire
