#pragma once

#include "core/plan/plan.h"

namespace seafire {

/// Most of a sea is dark, and most of it is untouched. A field that is mostly zero may therefore have a memo
/// with a texel for each tile, which counts the last writes that left the tile blank, up to two. After one,
/// readers need not fetch the tile. After two, both of its textures are blank, so zeros need not be stored.
constexpr int blankTileSize = 16;

/// Adds the memo of `field`, if the pipeline and the grid allow one.
std::optional<FieldId> addBlankMemo(Plan& plan, FieldId field);

/// The memo of `field`, if it is among `fields`.
std::optional<FieldId> blankMemoAmong(const Plan& plan, FieldId field, const std::vector<FieldId>& fields);

/// Whether a map pass writes a memo. Its work groups are then the memo's tiles.
bool keepsMemo(const Plan& plan, const Pass& pass);

/// Whether `field` is a memo that such a pass reads once for each tile.
bool isSurveyed(const Plan& plan, const Pass& pass, FieldId field);

/// Has the map pass that writes each such field keep its memo, and hands that to its readers. A compute pass
/// keeps it by itself. A memo that its writer has no room for stays unused.
void attachBlankMemos(Plan& plan);

} // namespace seafire
