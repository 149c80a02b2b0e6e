#pragma once

#include "core/export/package.h"

namespace seafire {

/// How a node or a control reaches a target.
enum class Layer {
    Live,        ///< It runs in the engine.
    Values,      ///< Its numbers are carried over, into a material or a component.
    Baked,       ///< Only what it did is there: in baked files, or as a recording.
    Unsupported, ///< It is left out.
};

std::string_view layerName(Layer layer);

struct Coverage {
    std::string name; ///< A node's id, or a control's name.
    bool isControl = false;
    Layer layer = Layer::Unsupported;
    Diagnostic note; ///< Why, where that is not plain. Its id is empty otherwise.
};

/// Each node and then each control, under the preset's export settings. It needs no GPU.
Result<std::vector<Coverage>> coverageOf(const Effect& effect, const Target& target);

} // namespace seafire
