#pragma once

#include "core/plan/builder.h"

namespace seafire {

/// How a buffer's values become colours. kernels/buffers/show.glsl lists the same.
enum class BufferStyle { Light, Velocity, Diverging, Grey, Heat, Tracking, Normal };

struct BufferRecipe {
    std::string name;
    std::string unit;
    int channels = 1;
    BufferStyle style = BufferStyle::Heat;
    float scale = 1; ///< The value that shows at half strength.
    Grid grid;
    std::string kernel; ///< Writes `value` at cell centres.
    std::vector<Access> reads;
    PassWriter::Constants constants;
};

/// The grid of a buffer's picture, whose size the viewer chooses.
Grid pictureGrid(const std::string& buffer, int halvings = 0);

/// Adds the view passes that extract a buffer and draw it. If an earlier node has taken the name, the node's
/// id goes before it: "look_height".
void addBuffer(const NodeBuilder& node, const Scope& scope, const BufferRecipe& recipe);

/// Appends the passes that add up a field of four channels, and returns the one-texel field of the sum.
/// With `peak`, the last channel keeps its greatest value instead.
FieldId appendSum(const NodeBuilder& node, PassWriter& writer, const std::string& name, FieldId parts,
                  bool peak = false);

/// Sets a recipe to copy one channel of a field.
BufferRecipe fromChannel(BufferRecipe recipe, FieldId field, int channel = 0);

} // namespace seafire
