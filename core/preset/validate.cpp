#include "core/preset/validate.h"

#include "core/preset/wiring.h"
#include "core/text.h"

#include <algorithm>
#include <deque>
#include <set>

namespace seafire {
namespace {

/// The input at the wire's end, if both ends exist and agree in type.
Result<Port> checkEnds(const Preset& preset, const Library& library, const Wire& wire) {
    const Result<std::string> given = outputType(preset, library, wire.from);
    Result<Port> input = inputPort(preset, library, wire.to);
    if (!given || !input) {
        return failure(given ? input.error() : given.error());
    }
    if (*given != input->type && *given != anyType && input->type != anyType) {
        return failure(
            problem("wire.type", "takes %1, but %2 gives %3", input->type, wire.from.text(), *given)
                .on(wire.to.node, wire.to.member));
    }
    return input;
}

/// Finds whether a wire's end leads back to its start.
class CycleSearch {
public:
    explicit CycleSearch(const Preset& preset) {
        for (const Wire& wire : preset.wires) {
            m_downstream[wire.from.node].push_back(wire.to.node);
        }
    }

    /// The nodes that lie on a cycle or behind one: those that are left when sources are peeled away.
    std::set<std::string> suspects() {
        std::map<std::string, int> feeds;
        for (const auto& [node, targets] : m_downstream) {
            feeds.emplace(node, 0);
            std::for_each(targets.begin(), targets.end(), [&](const std::string& next) { ++feeds[next]; });
        }
        std::set<std::string> left;
        std::deque<std::string> sources;
        for (const auto& [node, count] : feeds) {
            left.insert(node);
            sources.insert(sources.end(), count == 0 ? 1 : 0, node);
        }
        for (; !sources.empty(); sources.pop_front()) {
            left.erase(sources.front());
            for (const std::string& next : m_downstream[sources.front()]) {
                if (--feeds[next] == 0) {
                    sources.push_back(next);
                }
            }
        }
        return left;
    }

    std::optional<Diagnostic> through(const Wire& wire) {
        std::map<std::string, std::string> cameFrom = {{wire.to.node, wire.from.node}};
        std::deque<std::string> open = {wire.to.node};
        for (; !open.empty() && open.front() != wire.from.node; open.pop_front()) {
            for (const std::string& next : m_downstream[open.front()]) {
                if (cameFrom.emplace(next, open.front()).second) {
                    open.push_back(next);
                }
            }
        }
        if (open.empty()) {
            return std::nullopt;
        }
        std::vector<std::string> cycle = {wire.from.node};
        do {
            cycle.insert(cycle.begin(), cameFrom.at(cycle.front()));
        } while (cycle.front() != wire.from.node);
        return problem("wire.cycle", "the wires form a cycle: %1", join(cycle, " -> "))
            .on(wire.to.node, wire.to.member);
    }

private:
    std::map<std::string, std::vector<std::string>> m_downstream;
};

/// Gathers diagnostics, each once: an unknown node would otherwise be reported for every wire on it.
struct Findings {
    Diagnostics all;
    size_t reported = 0;

    /// Looking for slips is slow, and a file may be nothing but mistakes.
    [[nodiscard]] bool enough() const {
        constexpr size_t mostWorthSeeking = 1000;
        return reported >= mostWorthSeeking;
    }

    void add(const Diagnostic& diagnostic) {
        constexpr size_t mostWorthReading = 100;
        ++reported;
        if (all.size() < mostWorthReading && std::find(all.begin(), all.end(), diagnostic) == all.end()) {
            all.push_back(diagnostic);
        }
    }

    template <typename T>
    bool passes(const Result<T>& result) {
        if (!result) {
            add(result.error().front());
        }
        return result.has_value();
    }
};

void checkValues(const Preset& preset, const Library& library, Findings& findings) {
    for (const Node& node : preset.nodes) {
        if (findings.enough()) {
            return;
        }
        findings.passes(findType(preset, library, node.id));
        for (const auto& [name, value] : node.values) {
            const Result<const ParameterType*> parameter = findParameter(preset, library, {node.id, name});
            if (!findings.passes(parameter)) {
                continue;
            }
            if (const std::optional<Diagnostic> unfit = (*parameter)->check(value)) {
                findings.add(unfit->on(node.id, name));
            }
        }
    }
}

void checkWires(const Preset& preset, const Library& library, Findings& findings) {
    std::set<std::string> taken;
    for (const Wire& wire : preset.wires) {
        if (findings.enough()) {
            return;
        }
        const Result<Port> input = checkEnds(preset, library, wire);
        if (!findings.passes(input)) {
            continue;
        }
        if (!taken.insert(wire.to.text() + " " + wire.from.text()).second) {
            findings.add(problem("wire.repeated", "is already wired to %1", wire.from.text())
                             .on(wire.to.node, wire.to.member));
        } else if (!taken.insert(wire.to.text()).second && !input->many) {
            findings.add(problem("wire.single", "takes only one wire").on(wire.to.node, wire.to.member));
        }
    }
    CycleSearch search(preset);
    const std::set<std::string> suspects = search.suspects();
    for (const Wire& wire : preset.wires) {
        if (const std::optional<Diagnostic> cycle =
                suspects.contains(wire.from.node) ? search.through(wire) : std::nullopt) {
            findings.add(*cycle);
            break;
        }
    }
}

void checkControls(const Preset& preset, const Library& library, Findings& findings) {
    for (const Control& control : preset.controls) {
        if (findings.enough()) {
            return;
        }
        const std::string place = "control \"" + control.name + "\"";
        if (control.name.empty() || control.name.find_first_of(".=") != std::string::npos) {
            findings.add(problem("control.name", "a control needs a name without . or =").at(place));
        } else if (findNamed(preset.controls, control.name) != &control) {
            findings.add(problem("control.repeated", "two controls have this name").at(place));
        }
        if (control.targets.empty()) {
            findings.add(problem("control.empty", "has no targets").at(place));
        }
        std::set<ValueKind> kinds;
        for (const Address& target : control.targets) {
            const Result<const ParameterType*> parameter = findParameter(preset, library, target);
            if (findings.passes(parameter)) {
                kinds.insert((*parameter)->kind);
            }
        }
        if (kinds.size() > 1) {
            findings.add(problem("control.kinds", "its targets take different kinds of value").at(place));
        }
    }
}

void checkTiers(const Preset& preset, const Library& library, Findings& findings) {
    for (const Tier& tier : preset.tiers) {
        if (findings.enough()) {
            return;
        }
        for (const auto& [name, value] : tier.values) {
            const Result<const ParameterType*> parameter =
                findParameter(preset, library, Address::parse(name).value_or(Address{name}));
            if (const std::optional<Diagnostic> unfit =
                    parameter ? (*parameter)->check(value) : parameter.error().front()) {
                findings.add(unfit->at("tier \"" + tier.name + "\", " + name));
            }
        }
    }
}

} // namespace

Diagnostic unknownName(std::string_view what, const std::string& name,
                       const std::vector<std::string>& known) {
    if (const std::optional<std::string> meant = closestWord(name, known)) {
        return problem("name.slip", "unknown %1 \"%2\"; did you mean \"%3\"?", what, name, *meant);
    }
    if (known.empty()) {
        return problem("name.none", "unknown %1 \"%2\"; there are none here", what, name);
    }
    return problem("name.unknown", "unknown %1 \"%2\"; the choices are %3", what, name, join(known));
}

Result<const NodeType*> findType(const Preset& preset, const Library& library, const std::string& id) {
    const Node* node = preset.find(id);
    if (node == nullptr) {
        std::vector<std::string> ids;
        for (const Node& other : preset.nodes) {
            ids.push_back(other.id);
        }
        return failure(unknownName("node", id, ids).at(id));
    }
    const NodeType* type = library.find(node->type);
    if (type == nullptr) {
        return failure(unknownName("node type", node->type, namesOf(library.nodes)).on(id));
    }
    return type;
}

Result<const ParameterType*> findParameter(const Preset& preset, const Library& library,
                                           const Address& address) {
    return findType(preset, library, address.node)
        .and_then([&](const NodeType* type) -> Result<const ParameterType*> {
            if (const ParameterType* parameter = findNamed(type->parameters, address.member)) {
                return parameter;
            }
            return failure(unknownName("parameter", address.member, namesOf(type->parameters))
                               .on(address.node, address.member));
        });
}

Diagnostics validate(const Preset& preset, const Library& library) {
    Findings findings;
    checkValues(preset, library, findings);
    checkWires(preset, library, findings);
    checkControls(preset, library, findings);
    checkTiers(preset, library, findings);
    return findings.all;
}

std::optional<Diagnostic> refuseWire(const Preset& preset, const Library& library, const Wire& wire) {
    if (const Result<Port> input = checkEnds(preset, library, wire); !input) {
        return input.error().front();
    }
    if (std::find(preset.wires.begin(), preset.wires.end(), wire) != preset.wires.end()) {
        return problem("wire.repeated", "is already wired to %1", wire.from.text())
            .on(wire.to.node, wire.to.member);
    }
    return CycleSearch(preset).through(wire);
}

Status connect(Preset& preset, const Library& library, const Wire& wire) {
    if (const std::optional<Diagnostic> refusal = refuseWire(preset, library, wire)) {
        return failure(*refusal);
    }
    if (!checkEnds(preset, library, wire).value().many) {
        std::erase_if(preset.wires, [&](const Wire& other) { return other.to == wire.to; });
    }
    preset.wires.push_back(wire);
    return {};
}

} // namespace seafire
