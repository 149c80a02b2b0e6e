#include "ui/player/unwired_code.h"

#include "core/plan/glsl_text.h"

#include <utility>

namespace seafire {
namespace {

std::optional<Diagnostic> verdictOn(const Address& parameter, const std::string& code, const NodeType& type,
                                    Simulation& simulation) {
    std::optional<Diagnostic> mistake = checkFunctionText(code, type.outputs.front().type);
    if (!mistake) {
        // Only its thumbnail calls it, which may also be missing, or fail through another node's fault.
        const Result<PictureTexture> drawn = simulation.draw(previewName(parameter.node), {1, 1});
        if (drawn || drawn.error().front().file != parameter.text()) {
            return std::nullopt;
        }
        const Diagnostic& refusal = drawn.error().front();
        mistake = problem(UnwiredCode::problemId, "%1", refusal.arguments.back()).at(refusal.place);
    }
    mistake->id = UnwiredCode::problemId;
    mistake->file = parameter.text();
    mistake->node = parameter.node;
    return mistake;
}

} // namespace

void UnwiredCode::check(const Preset& preset, const Library& library, Simulation& simulation) {
    const auto known = std::exchange(m_verdicts, {});
    for (const Node& node : preset.nodes) {
        const NodeType& type = *library.find(node.type);
        for (const ParameterType& parameter : type.parameters) {
            if (parameter.syntax != "glsl" || !type.isLeaf() || node.bypassed) {
                continue;
            }
            const Address address{node.id, parameter.name};
            const std::pair key(address.text(), std::get<std::string>(type.valueOf(node, parameter.name)));
            const auto found = known.find(key);
            m_verdicts[key] =
                found != known.end() ? found->second : verdictOn(address, key.second, type, simulation);
        }
    }
}

Diagnostics UnwiredCode::problems() const {
    Diagnostics problems;
    for (const auto& [key, verdict] : m_verdicts) {
        if (verdict) {
            problems.push_back(*verdict);
        }
    }
    return problems;
}

} // namespace seafire
