#pragma once

#include "core/diagnostic.h"

#include <glm/vec3.hpp>

#include <cstdint>

namespace seafire {

struct ObjFace {
    int line = 0;
    uint32_t corners = 0; ///< tinyobjloader counts them in a byte.
    uint32_t material = 0;
};

/// An OBJ in the one spelling that tinyobjloader reads rightly, and beside it what that library would lose.
struct PlainObj {
    std::string text;           ///< Only `v`, `vn` and `f`, with every number checked.
    std::vector<ObjFace> faces; ///< One for each `f` in `text`.
    size_t shortFaces = 0;      ///< Left out for having fewer than three corners.
    size_t objects = 0;
    bool colored = false;                   ///< Whether any `v` has a colour.
    std::vector<bool> hasColor;             ///< For each `v`.
    std::vector<glm::vec3> polypaint;       ///< ZBrush's vertex colours, which it keeps in comments.
    std::vector<std::string> materials{""}; ///< The first stands for none.
    std::vector<std::string> libraries;
    Diagnostics warnings;
};

/// Refuses, with the line, what tinyobjloader would silently read as zero, and what is beyond our limits.
/// An index may point ahead, so the caller checks those that are too high.
Result<PlainObj> normaliseObj(std::string_view text);

} // namespace seafire
