#pragma once

#include "core/liquids/liquid.h"
#include "core/liquids/optics_page.h"
#include "core/nodes/node_type.h"

namespace seafire {

/// Gives `liquid` the page's index and Abbe number. A wavelength beyond the page's range follows Cauchy's law
/// from the visible part that it has, and `source` then says so.
Status takeIndex(Liquid& liquid, const OpticsPage& page);
/// Gives it the page's absorption. A channel beyond the page's range is left unmeasured.
Status takeAbsorption(Liquid& liquid, const OpticsPage& page);

/// A page by itself: whichever of the two it has for visible light, and otherwise clear water.
Result<Liquid> liquidFromPage(const Path& path);

/// What a Liquid node stands for. The names of its pages start at `folder`.
Result<Liquid> liquidOfNode(const Node& node, const NodeType& type, const Path& folder, OpticsCache& pages);

/// The values that make a Liquid node a custom copy of `liquid`, within the node's ranges.
std::map<std::string, Value> customValues(const Liquid& liquid, const NodeType& type);

} // namespace seafire
