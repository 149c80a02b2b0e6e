#include "ui/liquids/liquid_edits.h"

#include "core/liquids/table.h"
#include "core/text.h"
#include "ui/document/assets.h"
#include "ui/document/document.h"

namespace seafire {
namespace {

/// Nothing if it is custom.
std::optional<Liquid> listedLiquid(const Node& node, const NodeType& type) {
    const Result<Liquid> listed =
        findLiquid(std::get<std::string>(shownValue(node, *findNamed(type.parameters, "liquid"))));
    return listed ? std::optional(*listed) : std::nullopt;
}

} // namespace

Result<Liquid> shownLiquid(Node node, const Library& library, const Path& folder, OpticsCache& pages) {
    const NodeType& type = *library.find(liquidNodeType);
    std::erase_if(node.values, [&](const auto& entry) {
        const ParameterType* parameter = findNamed(type.parameters, entry.first);
        return parameter == nullptr || parameter->check(entry.second);
    });
    return liquidOfNode(node, type, folder, pages);
}

void chooseLiquid(Node& node, const Library& library, const std::string& id) {
    if (id == "custom" && node.values.size() == node.values.count("liquid")) {
        copyToCustom(node, library);
    }
    node.values["liquid"] = id;
}

void copyToCustom(Node& node, const Library& library) {
    const NodeType& type = *library.find(liquidNodeType);
    if (const std::optional<Liquid> listed = listedLiquid(node, type)) {
        node.values = customValues(*listed, type);
    }
}

Status importPage(Node& node, const Library& library, const Path& folder, const Path& file) {
    return liquidFromPage(file)
        .and_then([&](const Liquid&) { return loadOpticsPage(file); })
        .map([&](const OpticsPage& page) {
            const NodeType& type = *library.find(liquidNodeType);
            if (std::optional<Liquid> clear = listedLiquid(node, type)) {
                clear->measuredAbsorption = {};
                clear->scattering = {};
                node.values = customValues(*clear, type);
            }
            Liquid trial;
            if (takeIndex(trial, page)) {
                node.values["index_page"] = relativeName(file, folder);
            }
            if (takeAbsorption(trial, page)) {
                node.values["absorption_page"] = relativeName(file, folder);
            }
        });
}

} // namespace seafire
