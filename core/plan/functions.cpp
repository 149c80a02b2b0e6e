#include "core/plan/functions.h"

#include "core/plan/assets.h"
#include "core/plan/glsl_text.h"
#include "core/solvers/scene/ground.h"

#include <algorithm>

namespace seafire {
namespace {

Result<std::shared_ptr<const Image>> pictureOf(const NodeBuilder& node, const ParameterType& parameter) {
    if (node.text(parameter.name).empty()) {
        return failure(problem("image.unset", "choose a PNG file").on(node.id(), parameter.name));
    }
    return parameter.texture == "height" ? loadFile(node, parameter.name, node.assets().heights)
                                         : loadFile(node, parameter.name, node.assets().images);
}

Result<std::shared_ptr<const DistanceMap>> distanceOf(const NodeBuilder& node,
                                                      const ParameterType& parameter) {
    Assets& assets = node.assets();
    if (parameter.kind == ValueKind::Points) {
        const auto& points = node.value<Points>(parameter.name);
        return assets.distances.get(points, [&] { return distanceToPath(points); });
    }
    if (parameter.kind == ValueKind::File) {
        return pictureOf(node, parameter).map([&](const std::shared_ptr<const Image>& picture) {
            return assets.distances.get(picture, [&] { return distanceToPicture(*picture); });
        });
    }
    const std::string& text = node.text(parameter.name);
    return assets.distances.get(text, [&] { return distanceToStrokes(parseStrokes(text).value()); });
}

/// Turns a file, strokes or a path into a texture that the function samples.
Status addTexture(const NodeBuilder& node, const ParameterType& parameter, Function& function) {
    const auto add = [&](const std::shared_ptr<const Image>& image, Format format) {
        const FieldId field =
            node.add({.name = parameter.name, .grid = {image->size}, .format = format, .pixels = {image}});
        function.textures.push_back({parameter.name, field, Access::anywhere});
    };
    if (parameter.texture != "distance") {
        const Format format = parameter.texture == "height" ? Format::R32F : Format::RGBA8;
        return pictureOf(node, parameter).map([&](const auto& picture) { add(picture, format); });
    }
    return distanceOf(node, parameter).map([&](const std::shared_ptr<const DistanceMap>& map) {
        add({map, &map->image}, map->image.channels == 1 ? Format::R32F : Format::RGBA32F);
        node.derive(function.scope, parameter.name + "_origin", map->origin);
        node.derive(function.scope, parameter.name + "_extent", map->extent);
    });
}

/// Finds the fields that GLSL reaches through its parameters and inputs.
class Linker {
public:
    Linker(const Plan& plan, const Library& library, std::optional<FieldId> signals)
        : m_plan(plan), m_library(library), m_signals(signals) {
        // Each follows those that it calls, so one sweep is enough.
        for (const Function& function : plan.functions) {
            Needs needs = needsOf(function.scope, identifiersIn(function.glsl));
            for (const Access& texture : function.textures) {
                needs.fields.insert(texture.field);
            }
            m_functions.push_back(function.signal ? Needs{{signals.value_or(0)}} : needs);
        }
    }

    struct Needs {
        std::set<FieldId> fields;
        double calls = 1; ///< After inlining, which doubles with each node that is used twice.
    };

    Needs needsOf(const Operation& operation) {
        auto [entry, isNew] = m_kernels.try_emplace(operation.kernel);
        if (isNew) {
            entry->second = identifiersIn(GlslFiles(m_library).expandKernel(operation.kernel));
        }
        Needs needs = needsOf(operation.scope, entry->second);
        if (m_signals && entry->second.contains("signalValue")) {
            needs.fields.insert(*m_signals);
        }
        return needs;
    }

private:
    [[nodiscard]] Needs needsOf(const Scope& scope, const Identifiers& used) const {
        Needs needs;
        const auto call = [&](int function) {
            needs.fields.insert(m_functions[function].fields.begin(), m_functions[function].fields.end());
            needs.calls += m_functions[function].calls;
        };
        for (const auto& [name, index] : scope.parameters) {
            if (const std::optional<int> driver = m_plan.parameters[index].driver;
                driver && used.contains(name)) {
                call(*driver);
            }
        }
        for (const auto& [name, splice] : scope.inputs) {
            if (used.contains(name)) {
                std::for_each(splice.functions.begin(), splice.functions.end(), call);
            }
        }
        return needs;
    }

    const Plan& m_plan;
    const Library& m_library;
    std::optional<FieldId> m_signals;
    std::vector<Needs> m_functions;
    std::map<std::string, Identifiers> m_kernels;
};

Status linkPass(const Plan& plan, Linker& linker, Pass& pass) {
    constexpr double mostCalls = 2000;
    Operation& operation = pass.operations.front();
    const Linker::Needs needs = linker.needsOf(operation);
    for (const FieldId field : needs.fields) {
        operation.reads.push_back({"linked" + std::to_string(pass.reads.size()), field, Access::anywhere});
        pass.reads.push_back(field);
    }
    if (needs.calls > mostCalls) {
        return failure(problem("plan.calls", "its inputs add up to %1 calls of leaf nodes; the limit is %2",
                               needs.calls, mostCalls)
                           .on(operation.scope.node));
    }
    const auto sampled = [&](FieldId field) { return !plan.fields[field].array; };
    if (const size_t textures = std::count_if(pass.reads.begin(), pass.reads.end(), sampled);
        textures > textureUnits) {
        return failure(problem("plan.textures",
                               "its inputs use %1 more images, paintings or paths than a pass can read",
                               textures - textureUnits)
                           .on(operation.scope.node));
    }
    return {};
}

std::set<FieldId> tablesOfSignals(const Plan& plan) {
    std::set<FieldId> tables;
    for (const int function : plan.signalFunctions) {
        for (const Access& texture : plan.functions[function].textures) {
            tables.insert(texture.field);
        }
    }
    return tables;
}

/// Values lie in the first row of the field, and what each signal remembers in the second.
void prependSignalPass(Plan& plan, PassList& list, bool settling) {
    Splice splice{"signals", plan.signalFunctions};
    PassList prefix;
    const Access signals{"signals", plan.signalField.value(), Access::anywhere};
    std::vector<Access> reads = {signals};
    for (const FieldId table : tablesOfSignals(plan)) {
        reads.push_back({"table" + std::to_string(reads.size()), table, Access::anywhere});
    }
    PassWriter(prefix, {.inputs = {{"in_signals", splice}}})
        .stage("signals")
        .map("signals/evaluate", reads, {signals}, {{"SETTLING", settling ? 1 : 0}})
        .afterEdit = settling;
    list.passes.insert(list.passes.begin(), prefix.passes.front());
    for (Loop& loop : list.loops) {
        ++loop.first;
        ++loop.last;
    }
}

/// Moves the leaf nodes' values behind the solvers', so that adding a leaf leaves most kernels' text alone.
void moveLeafValuesLast(Plan& plan) {
    std::set<int> ofLeaves;
    for (const Function& function : plan.functions) {
        for (const auto& [name, index] : function.scope.parameters) {
            ofLeaves.insert(index);
        }
    }
    const std::vector<Parameter> before = plan.parameters;
    std::vector<glm::vec4> values;
    for (const bool leaves : {false, true}) {
        for (size_t index = 0; index < before.size(); ++index) {
            if (ofLeaves.contains(static_cast<int>(index)) == leaves) {
                const auto end = index + 1 < before.size() ? plan.values.begin() + before[index + 1].slot
                                                           : plan.values.end();
                plan.parameters[index].slot = static_cast<int>(values.size());
                values.insert(values.end(), plan.values.begin() + before[index].slot, end);
            }
        }
    }
    plan.values = std::move(values);
}

} // namespace

Built buildFunction(const NodeBuilder& node) {
    Function function{node.bind(), node.type().outputs.front().type, node.type().glsl, node.type().glslFile};
    for (const ParameterType& parameter : node.type().parameters) {
        if (parameter.syntax == "glsl") {
            function.glsl = node.text(parameter.name);
            function.file = node.id() + "." + parameter.name;
        }
        if (const Status added = parameter.texture.empty() ? Status() : addTexture(node, parameter, function);
            !added) {
            return failure(added.error());
        }
    }
    if (const Status added = addGroundMap(node, function); !added) {
        return failure(added.error());
    }
    if (std::optional<Diagnostic> broken = checkFunctionText(function.glsl, function.type)) {
        broken->file = function.file;
        broken->node = node.id();
        return failure(*broken);
    }
    if (identifiersIn(function.glsl).contains("memory") && node.hasLocalDriver()) {
        return failure(
            problem("signal.local-memory",
                    "remembers one value over time, so its inputs may not vary from place to place")
                .on(node.id()));
    }
    return FunctionPort{node.addFunction(std::move(function))};
}

Status linkFunctions(Plan& plan, const Library& library) {
    if (const size_t tables = tablesOfSignals(plan).size(); tables >= textureUnits) {
        return failure(problem("plan.recordings", "there are %1 Audio nodes; the limit is %2", tables,
                               textureUnits - 1));
    }
    moveLeafValuesLast(plan);
    if (!plan.signalFunctions.empty()) {
        plan.signalField = static_cast<FieldId>(plan.fields.size());
        plan.fields.push_back({"signals", {{plan.signalFunctions.size(), 2}}, Format::RGBA32F, "", true});
    }
    Linker linker(plan, library, plan.signalField);
    for (PassList* list : {&plan.init, &plan.step, &plan.view}) {
        for (Pass& pass : list->passes) {
            if (Status linked = linkPass(plan, linker, pass); !linked) {
                return linked;
            }
        }
    }
    if (plan.signalField) {
        prependSignalPass(plan, plan.init, true);
        prependSignalPass(plan, plan.step, false);
    }
    return {};
}

} // namespace seafire
