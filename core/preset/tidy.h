#pragma once

#include "core/preset/preset.h"

#include <functional>

namespace seafire {

/// How a node is drawn, in the units of Node::position.
struct CardShape {
    std::array<double, 2> size{};
    std::map<std::string, double> inputs; ///< How far below the top each port is.
    std::map<std::string, double> outputs;
};

struct TidyOptions {
    std::map<std::string, CardShape> cards; ///< One for each node, by id.
    /// How much of the top of a frame its title and comment take.
    std::function<double(const Frame&)> headroom;
    double aspect = 3.4; ///< The width over the height of the view that the graph should fit.
};

/// The room that a frame leaves round what it holds.
inline constexpr double framePadding = 20;

/// Moves nodes and frames so that wires run from left to right and nothing overlaps. A frame keeps the nodes
/// whose centres it holds, and is fitted round them. The graph's top left corner stays where it is.
void tidy(Preset& preset, const TidyOptions& options);

} // namespace seafire
