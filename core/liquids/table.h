#pragma once

#include "core/diagnostic.h"
#include "core/liquids/liquid.h"

namespace seafire {

/// The liquids of data/liquids.json, water first. It is read once. Each `source` has a line for the
/// mechanics, the index and the absorption.
const Result<std::vector<Liquid>>& liquidTable();

Result<Liquid> findLiquid(const std::string& id);

} // namespace seafire
