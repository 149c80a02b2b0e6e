#pragma once

#include "core/export/names.h"
#include "core/export/particles/particle_set.h"
#include "core/export/translate.h"
#include "core/json.h"
#include "core/preset/effect.h"

namespace seafire {

/// A control that an engine can change while the effect runs.
struct LiveControl {
    Names names;      ///< `snake` and `pascal` are unique among the controls.
    std::string kind; ///< "number", "toggle", "vector", "color" or "ramp".
    std::vector<float> value;
    const ParameterType* type = nullptr; ///< For its unit, range and help.
};

struct LiveKernel {
    std::string name; ///< An identifier, fit for a file's name.
    Spirv spirv;
    std::vector<Field> reads; ///< Of the first pass that runs it. Other passes differ only in size.
    std::vector<Field> writes;
};

struct HostedView;

/// All that a runner needs. docs/export-format.md describes the manifest and what a runner does with it.
struct LiveEffect {
    Json manifest;
    std::string pixels; ///< The contents of effect.bin. Never empty, since engines drop empty assets.
    std::vector<LiveKernel> kernels;
    std::vector<LiveControl> controls;
    std::vector<std::string> tiers; ///< "default", the preset's, and for particles perhaps "software".
    std::shared_ptr<const HostedView> scene; ///< Of particles: what stands around them, and the camera.
    Viewpoint viewpoint;
};

/// With `Pipeline::Fragment` it also holds the view passes behind `beauty`. The effect's library must
/// outlive the result.
Result<LiveEffect> buildLiveEffect(const Effect& effect, Pipeline pipeline, int engineSlots);

/// The Pascal-case name of each tier, unique without regard to case.
std::vector<std::string> tierNames(const LiveEffect& live);

} // namespace seafire
