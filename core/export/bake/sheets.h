#pragma once

#include "core/export/bake/canvas.h"
#include "core/export/bake/recipe.h"
#include "core/export/output_folder.h"

namespace seafire {

/// Turns frames into the textures that hold them. A sequence's are written at once, and none is kept.
class SheetWriter {
public:
    /// `flipbook` is the Survey's. The recipe and the folder must outlive the writer.
    SheetWriter(const BakeRecipe& recipe, Flipbook flipbook, OutputFolder& output);

    /// Any thread may call it, for frames in any order.
    Status add(int index, BakeFrame frame);
    /// Writes the atlases.
    Status finish();

private:
    [[nodiscard]] Image valuesOf(const SheetRecipe& sheet, const BakeFrame& frame) const;
    [[nodiscard]] glm::vec2 contentSize() const { return m_flipbook.cellSize - 2 * m_flipbook.gutter; }
    Status write(const TexelCanvas& canvas, const std::string& name);

    const BakeRecipe& m_recipe;
    Flipbook m_flipbook;
    OutputFolder& m_output;
    std::vector<TexelCanvas> m_atlases;
};

} // namespace seafire
