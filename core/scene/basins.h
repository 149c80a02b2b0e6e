#pragma once

#include "core/scene/lattice.h"

namespace seafire {

/// Nodes from which every way to the box's sides rises.
struct Basin {
    static constexpr int noGate = -1;

    std::vector<int> nodes;
    int gate = 0; ///< The highest node on the lowest way out.
};

enum class Sense { Up = 1, Down = -1 };

/// The basins among `members`, the largest first, by a flood that rises from the box's sides. With `down` as
/// the sense, all is upside down: from such a basin, every way out dips.
std::vector<Basin> basinsOf(const Lattice& lattice, Flags members, Sense sense);

} // namespace seafire
