#include "core/preset/new_node.h"

#include "core/preset/shown_solver.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

std::map<std::string, Value> valuesWithin(const Node& box, const NodeType& boxType, bool pours) {
    const auto* center = std::get_if<Numbers>(&boxType.valueOf(box, "center"));
    const auto* size = std::get_if<Numbers>(&boxType.valueOf(box, "size"));
    if (center == nullptr || size == nullptr || center->size() != 3 || size->size() != 3 ||
        !(size->at(1) > 0)) {
        return {};
    }
    const double side = std::ranges::max(*size);
    const double stepsPerMetre = std::pow(10.0, 3 - std::floor(std::log10(side)));
    const auto tidy = [&](double metres) { return std::round(metres * stepsPerMetre) / stepsPerMetre; };
    const double height = center->at(1) + (pours ? 0.45 : -0.45) * size->at(1);
    std::map<std::string, Value> values = {{"position", Numbers{center->at(0), tidy(height), center->at(2)}},
                                           {"radius", tidy((pours ? 0.04 : 0.08) * side)}};
    if (pours) {
        // Jets of one Froude number look alike.
        values["speed"] = tidy(std::sqrt(side));
    }
    return values;
}

} // namespace

Node& addSuited(Preset& preset, const Library& library, const std::string& type) {
    const bool pours = type == "particles/emitter";
    const Node* box = pours || type == "particles/drain" ? shownBox(preset, library) : nullptr;
    auto values =
        box != nullptr ? valuesWithin(*box, *library.find(box->type), pours) : decltype(Node::values)();
    Node& node = preset.add(type);
    node.values = std::move(values);
    return node;
}

} // namespace seafire
