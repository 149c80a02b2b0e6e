#include "core/solvers/buffers.h"

#include "core/text.h"

namespace seafire {

Grid pictureGrid(const std::string& buffer, int halvings) {
    return {.picture = buffer, .halvings = halvings};
}

void addBuffer(const NodeBuilder& node, const Scope& scope, const BufferRecipe& recipe) {
    const bool taken = findNamed(node.plan().buffers, recipe.name) != nullptr;
    const std::string name = taken ? node.id() + "_" + recipe.name : recipe.name;
    const FieldId raw = node.scratch(recipe.name + "_values", recipe.grid, Format::RGBA32F, recipe.unit);
    const FieldId picture = node.scratch(recipe.name + "_picture", pictureGrid(name), Format::RGBA8);
    PassWriter(node.plan().view, scope)
        .stage(recipe.name)
        .map(recipe.kernel, recipe.reads, {{"value", raw}}, recipe.constants);

    Scope shown{node.id()};
    node.derive(shown, "show_scale", recipe.scale);
    PassWriter(node.plan().view, shown)
        .stage(recipe.name)
        .map("buffers/show", {{"value", raw, Access::anywhere}}, {{"picture", picture}},
             {{"STYLE", static_cast<int>(recipe.style)}});
    node.plan().buffers.push_back({name, node.id(), raw, recipe.channels, picture});
}

FieldId appendSum(const NodeBuilder& node, PassWriter& writer, const std::string& name, FieldId parts,
                  bool peak) {
    constexpr int block = 8;
    glm::ivec2 size = node.plan().fields[parts].grid.size;
    for (int level = 1; size != glm::ivec2(1); ++level) {
        size = (size + block - 1) / block;
        const FieldId sum = node.scratch(name + std::to_string(level), {size}, Format::RGBA32F);
        writer.map("buffers/sum", {{"parts", parts, Access::anywhere}}, {{"sum", sum}},
                   {{"BLOCK", block}, {"PEAK", peak ? 1 : 0}});
        parts = sum;
    }
    return parts;
}

BufferRecipe fromChannel(BufferRecipe recipe, FieldId field, int channel) {
    recipe.kernel = "buffers/channel";
    recipe.reads = {{"source", field}};
    recipe.constants = {{"CHANNEL", channel}};
    return recipe;
}

} // namespace seafire
