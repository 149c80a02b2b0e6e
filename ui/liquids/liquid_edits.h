#pragma once

#include "core/liquids/custom.h"
#include "core/nodes/library.h"

namespace seafire {

inline constexpr std::string_view liquidNodeType = "liquid";

/// A Liquid node's liquid, with defaults in place of any values that are unfit.
Result<Liquid> shownLiquid(Node node, const Library& library, const Path& folder, OpticsCache& pages);

/// `id` is from the table, or "custom". A node without constants of its own starts from the liquid that it
/// was.
void chooseLiquid(Node& node, const Library& library, const std::string& id);
/// Makes a node that has a liquid of the table a custom copy of it.
void copyToCustom(Node& node, const Library& library);

/// Gives a Liquid node what a RefractiveIndex.INFO page has for visible light. A liquid of the table keeps
/// only its mechanics; a custom one keeps all that the page lacks, so that two pages can complete each other.
Status importPage(Node& node, const Library& library, const Path& folder, const Path& file);

} // namespace seafire
