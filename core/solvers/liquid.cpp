#include "core/liquids/custom.h"
#include "core/plan/assets.h"
#include "core/solvers/solvers.h"

namespace seafire {

/// It binds nothing: each solver derives its own live values, so a change of liquid builds no kernel.
Built buildLiquid(const NodeBuilder& node) {
    Node chosen{node.id(), node.type().name};
    for (const ParameterType& parameter : node.type().parameters) {
        const auto ofKind = [&]<typename T>(const T&) { return Value(node.value<T>(parameter.name)); };
        chosen.values[parameter.name] = std::visit(ofKind, parameter.fallback);
    }
    return liquidOfNode(chosen, node.type(), node.options().folder, node.assets().pages)
        .map([](const Liquid& liquid) { return std::any(liquid); });
}

Liquid liquidOf(const NodeBuilder& node) {
    const std::vector<Liquid> wired = node.inputs<Liquid>("liquid");
    return wired.empty() ? Liquid() : wired.front();
}

} // namespace seafire
