#include "core/export/settings.h"

#include <algorithm>

namespace seafire {

Node& ensureExportNode(Preset& preset) {
    const auto found = std::find_if(preset.nodes.begin(), preset.nodes.end(),
                                    [](const Node& node) { return node.type == exportNodeType; });
    if (found != preset.nodes.end()) {
        return *found;
    }
    // Beside the graph's right end, where it covers nothing.
    constexpr double columnWidth = 260;
    std::array<double, 2> position{};
    for (const Node& node : preset.nodes) {
        position = std::max(position, {node.position[0] + columnWidth, node.position[1]});
    }
    Node& added = preset.add(std::string(exportNodeType));
    added.position = position;
    return added;
}

ExportSettings::ExportSettings(const Effect& effect) : m_type(effect.library->find(exportNodeType)) {
    Preset preset = effect.preset;
    m_node = ensureExportNode(preset);
}

} // namespace seafire
