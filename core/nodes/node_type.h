#pragma once

#include "core/diagnostic.h"
#include "core/preset/preset.h"

namespace seafire {

enum class ValueKind { Number, Integer, Toggle, Choice, Vector, Color, Ramp, Points, File };

/// The kind as node descriptions spell it.
std::string_view kindName(ValueKind kind);

struct ParameterType {
    std::string name;
    std::string label;
    std::string group; ///< A heading in the parameter panel; may be empty.
    std::string help;
    std::string unit;
    ValueKind kind = ValueKind::Number;
    Value fallback;
    double min = 0; ///< The range holds for each component of a vector, colour, stop or point.
    double max = 0;
    double softMin = 0; ///< What a slider spans; typed values may go beyond.
    double softMax = 0;
    bool logarithmic = false;
    bool structural = false; ///< A change rebuilds passes, where a live one only rewrites uniforms.
    bool restarts = false;   ///< A change resizes or replaces fields, so they start afresh.
    bool key = false;        ///< Worth showing on the node itself.
    std::vector<std::string> options;

    /// Why `value` does not suit this parameter, if it does not.
    [[nodiscard]] std::optional<Diagnostic> check(const Value& value) const;
};

struct Port {
    std::string name;
    std::string label;
    std::string help;
    std::string type; ///< Only ports of one type can be wired together.
    bool many = false;
    bool required = false;

    /// Whether its value is a GLSL function of a place, with a type declared in kernels/lib/site.glsl.
    [[nodiscard]] bool carriesFunction() const {
        return type == "force" || type == "mask" || type == "emitter";
    }
};

/// A node's description, from which its panel, its checks, its docs and its uniforms all derive.
struct NodeType {
    std::string name; ///< "flow" or "force/wind".
    std::string label;
    std::string category;
    std::string help;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<ParameterType> parameters;
    std::string glsl; ///< A leaf node's function; empty for a node that C++ expands.
    std::string glslFile;

    /// The node's value for one of this type's parameters, or the default.
    [[nodiscard]] const Value& valueOf(const Node& node, std::string_view parameter) const;
};

Result<NodeType> parseNodeType(std::string_view json);

} // namespace seafire
