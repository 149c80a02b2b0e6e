#pragma once

#include "core/export/live.h"

namespace seafire {

enum class HlslDialect { Unity, Unreal };

/// A compute shader whose entry point is `MainCS`, with no registers and no includes. It declares the loose
/// uniforms `uCounts`, `uTime`, `uWindow` and `uPass`, the structured buffers `uValues` and `uDetections`,
/// and `uRead_N` and `uWrite_N`. A read's sampler is `sampleruRead_N` in Unity and `uSampler_N` in Unreal.
Result<std::string> toHlsl(const LiveKernel& kernel, HlslDialect dialect);

} // namespace seafire
