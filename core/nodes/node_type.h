#pragma once

#include "core/diagnostic.h"
#include "core/preset/preset.h"

namespace seafire {

enum class ValueKind { Number, Integer, Toggle, Choice, Vector, Color, Ramp, Points, File, Curve, Text };

/// The kind as node descriptions spell it.
std::string_view kindName(ValueKind kind);

struct Port {
    std::string name;
    std::string label;
    std::string help;
    std::string type; ///< Only ports of one type can be wired together.
    bool many = false;
    bool required = false;

    /// Whether it carries what a parameter can take: a number, a vector or a colour.
    [[nodiscard]] bool carriesValue() const {
        return type == "number" || type == "vector" || type == "vector3" || type == "color";
    }
    /// Whether a GLSL function gives its value, in a type that kernels/lib/site.glsl declares.
    [[nodiscard]] bool carriesFunction() const {
        return carriesValue() || type == "force" || type == "force3d" || type == "mask" ||
               type == "emitter" || type == "disturbance";
    }
};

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
    bool fixed = false;      ///< Live, but needed before a step's signals are known, so it takes none.
    bool operand = false;    ///< What the node works on, and hands on when it is bypassed.
    bool clock = false;      ///< A rate, whose running total GLSL sees as t_NAME.
    /// Of text: "glsl", which is then the node's function, "strokes" or "csv". Of a file: "list".
    std::string syntax;
    std::string texture; ///< How GLSL sees a file, strokes or points: as "color", "height" or "distance".
    std::vector<std::string> options;
    /// It has an effect only while each named parameter or input is in one of the listed states: see
    /// hasEffect().
    std::map<std::string, std::vector<std::string>> when;

    /// Of a vector: two, or three if its default has as many.
    [[nodiscard]] size_t dimensions() const;
    /// Whether `min` and `max` are worth telling a user.
    [[nodiscard]] bool hasRange() const {
        return kind == ValueKind::Number || kind == ValueKind::Integer || kind == ValueKind::Vector;
    }

    /// The input through which a signal can drive it, if one can.
    [[nodiscard]] std::optional<Port> signalPort() const;

    /// Why `value` does not suit this parameter, if it does not.
    [[nodiscard]] std::optional<Diagnostic> check(const Value& value) const;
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
    std::string glsl; ///< A leaf node's function; empty if a parameter holds it.
    std::string glslFile;

    [[nodiscard]] bool isLeaf() const { return outputs.size() == 1 && outputs.front().carriesFunction(); }
    /// Its inputs, and then those of its parameters.
    [[nodiscard]] std::vector<Port> allInputs() const;
    /// The node's value for one of this type's parameters, or the default.
    [[nodiscard]] const Value& valueOf(const Node& node, std::string_view parameter) const;
};

Result<NodeType> parseNodeType(std::string_view json);

} // namespace seafire
