#include "core/plan/accessors.h"

#include "core/plan/blank_tiles.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace seafire {
namespace {

size_t indexOf(const std::vector<FieldId>& fields, FieldId field) {
    return std::find(fields.begin(), fields.end(), field) - fields.begin();
}

} // namespace

std::string_view glslType(Format format) {
    if (format == Format::R32I || format == Format::R32UI) {
        return format == Format::R32I ? "int" : "uint";
    }
    constexpr std::array<std::string_view, 4> names = {"float", "vec2", "vec3", "vec4"};
    return names.at(channelCount(format) - 1);
}

std::string wrapFlags(const Grid& grid) {
    return fmt::format("bvec2({}, {})", grid.wrap.x, grid.wrap.y);
}

std::string Accessors::fill(const std::string& accessor, const Access& access,
                            const std::string& storage) const {
    const Field& field = m_plan.fields[access.field];
    const std::string swizzle = std::string("xyzw").substr(0, channelCount(field.format));
    std::string text =
        replaced(m_library.kernels.at("accessors/" + accessor + ".glsl"), "$name", access.name);
    text = replaced(replaced(text, "$type", glslType(field.format)), "$swizzle", swizzle);
    return replaced(replaced(text, "$wraps", wrapFlags(field.grid)), "$storage", storage);
}

std::string Accessors::textureReaders(const Access& read, const Identifiers& used) const {
    const std::string storage = sampler(read.field);
    // Asking a texture for its size takes as long as a fetch, and the fetch must wait for it.
    const bool sameGrid = m_plan.fields[read.field].grid == m_plan.fields[m_pass.writes.front()].grid;
    std::string text = replaced(fill("texture", read, storage), "$size",
                                sameGrid ? "gridSize()" : "textureSize(" + storage + ", 0)");
    const auto uses = [&](const char* way) { return used.contains(read.name + way); };
    if (uses("Lerp") || uses("Staggered") || uses("Distance")) {
        // The fragment pipeline stays within ES 3.00, which cannot gather.
        const bool gathers =
            m_plan.pipeline != Pipeline::Fragment && channelCount(m_plan.fields[read.field].format) <= 2;
        text += fill(gathers ? "gathered" : "lerp", read, storage);
    }
    for (const char* way : {"Staggered", "Distance", "Cubic", "Smooth", "Filtered", "Quad", "Within"}) {
        text += uses(way) ? fill(lowerCase(way), read, storage) : "";
    }
    if (uses("BlankAround")) {
        const std::optional<FieldId> memo = blankMemoAmong(m_plan, read.field, m_pass.reads);
        text += memo ? fill(isSurveyed(m_plan, m_pass, *memo) ? "surveyed" : "blank", read, sampler(*memo))
                     : fill("unknown", read, "");
    }
    return text;
}

std::vector<std::string> Accessors::arrayMacros(const Operation& operation) const {
    const std::vector<FieldId> arrays = arraysOf(m_plan, m_pass);
    std::set<std::string> macros;
    for (const std::vector<Access>* accesses : {&operation.reads, &operation.writes}) {
        for (const Access& access : *accesses) {
            if (m_plan.fields[access.field].array) {
                macros.insert(fmt::format("{}Of uArray{}", access.name, indexOf(arrays, access.field)));
            }
        }
    }
    return {macros.begin(), macros.end()};
}

std::string Accessors::sampler(FieldId field) const {
    return fmt::format("uRead{}", indexOf(m_pass.reads, field));
}

std::string Accessors::image(FieldId field) const {
    return fmt::format("uWrite{}", indexOf(m_pass.writes, field));
}

} // namespace seafire
