#include "core/plan/builder.h"

#include "core/find_file.h"
#include "core/plan/glsl_text.h"
#include "core/preset/curve.h"
#include "core/preset/ramp.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

std::vector<FieldId> distinctFields(const std::vector<Access>& accesses) {
    std::vector<FieldId> fields;
    for (const Access& access : accesses) {
        appendMissing(fields, access.field);
    }
    return fields;
}

/// Spare slots let an artist add a stop or a key without moving the values after it.
std::vector<glm::vec4> withSpareSlots(std::vector<glm::vec4> slots) {
    constexpr size_t granule = 8;
    slots.resize(1 + (slots.size() + granule - 2) / granule * granule, glm::vec4(0));
    return slots;
}

std::vector<glm::vec4> packRamp(const Ramp& ramp) {
    std::vector<glm::vec4> slots = {glm::vec4(static_cast<float>(ramp.size()))};
    for (const RampStop& stop : ramp) {
        slots.emplace_back(stop.color[0], stop.color[1], stop.color[2], stop.at);
    }
    return withSpareSlots(slots);
}

std::vector<glm::vec4> packCurve(const Points& keys, Interpolation interpolation) {
    std::vector<glm::vec4> slots = {{keys.size(), interpolation == Interpolation::Step ? 1 : 0, 0, 0}};
    for (size_t index = 0; index < keys.size(); ++index) {
        const KeySlopes slopes = slopesAt(keys, index, interpolation);
        slots.emplace_back(keys[index][0], keys[index][1], slopes.arriving, slopes.leaving);
    }
    return withSpareSlots(slots);
}

} // namespace

PassWriter& PassWriter::stage(std::string name) {
    m_stage = std::move(name);
    return *this;
}

Pass& PassWriter::map(const std::string& kernel, std::vector<Access> reads, std::vector<Access> writes,
                      const Constants& constants) {
    Pass& pass = m_list.passes.emplace_back();
    pass.reads = distinctFields(reads);
    pass.writes = distinctFields(writes);
    pass.operations.push_back({m_stage, kernel + ".glsl", m_scope, std::move(reads), std::move(writes)});
    for (const auto& [name, value] : constants) {
        pass.operations.back().scope.constants[name] = value;
    }
    return pass;
}

Pass& PassWriter::compute(const std::string& kernel, glm::ivec3 threads, glm::ivec3 group,
                          std::vector<Access> reads, std::vector<Access> writes, const Constants& constants) {
    Pass& pass = map(kernel, std::move(reads), std::move(writes), constants);
    pass.kind = Pass::Kind::Compute;
    pass.threads = threads;
    pass.group = group;
    return pass;
}

Pass& PassWriter::each(const std::string& kernel, int count, std::vector<Access> reads,
                       std::vector<Access> writes, const Constants& constants) {
    constexpr int groupSize = 256;
    return compute(kernel, {std::max(count, 1), 1, 1}, {groupSize, 1, 1}, std::move(reads), std::move(writes),
                   constants);
}

Pass& PassWriter::draw(const std::string& kernel, int vertices, std::vector<Access> reads,
                       std::vector<Access> writes, const Constants& constants) {
    Pass& pass = map(kernel, std::move(reads), std::move(writes), constants);
    pass.kind = Pass::Kind::Draw;
    pass.threads = {vertices, 1, 1};
    return pass;
}

void PassWriter::loop(int count, const std::function<void()>& body) {
    const size_t index = m_list.loops.size();
    m_list.loops.push_back({static_cast<int>(m_list.passes.size()), 0, count});
    body();
    m_list.loops[index].last = static_cast<int>(m_list.passes.size());
}

NodeBuilder::NodeBuilder(Context& context, const Node& node)
    : m_context(context), m_node(node), m_type(*context.library.find(node.type)) {}

glm::vec2 NodeBuilder::vector(std::string_view parameter) const {
    const auto& numbers = value<Numbers>(parameter);
    return {numbers[0], numbers[1]};
}

glm::vec3 NodeBuilder::vector3(std::string_view parameter) const {
    const auto& numbers = value<Numbers>(parameter);
    return {numbers[0], numbers[1], numbers[2]};
}

glm::vec3 NodeBuilder::color(std::string_view parameter) const {
    return vector3(parameter);
}

Path NodeBuilder::file(std::string_view parameter) const {
    return findFile(options().folder, text(parameter));
}

const std::any& NodeBuilder::outputAt(const Address& source) const {
    const std::any& output = m_context.outputs.at(source.node);
    const auto* ports = std::any_cast<Ports>(&output);
    return ports != nullptr ? ports->at(source.member) : output;
}

bool NodeBuilder::feeds(const std::string& output) const {
    const std::vector<Wire>& wires = m_context.preset.wires;
    return std::any_of(wires.begin(), wires.end(), [&](const Wire& wire) {
        return wire.from == Address{id(), output};
    });
}

std::optional<int> NodeBuilder::driverOf(const std::string& parameter) const {
    const std::vector<FunctionPort> wired = inputs<FunctionPort>(parameter);
    return wired.empty() ? std::nullopt : std::optional(wired.front().index);
}

bool NodeBuilder::setByEngine(const std::string& parameter) const {
    const std::vector<Control>& controls = m_context.preset.controls;
    return options().engineSlots > 0 &&
           std::any_of(controls.begin(), controls.end(), [&](const Control& control) {
               return std::count(control.targets.begin(), control.targets.end(), Address{id(), parameter}) >
                      0;
           });
}

bool NodeBuilder::hasLocalDriver() const {
    return std::any_of(m_type.parameters.begin(), m_type.parameters.end(),
                       [&](const ParameterType& parameter) {
                           const std::optional<int> driver = driverOf(parameter.name);
                           return driver && !plan().functions[*driver].signal;
                       });
}

int NodeBuilder::addFunction(Function function) const {
    const auto index = static_cast<int>(plan().functions.size());
    const auto local = [&](const auto& entry) {
        const std::optional<int> driver = plan().parameters[entry.second].driver;
        return driver && !plan().functions[*driver].signal;
    };
    const Scope& scope = function.scope;
    if (Port{.type = function.type}.carriesValue() && !identifiersIn(function.glsl).contains("Site") &&
        function.textures.empty() && std::none_of(scope.parameters.begin(), scope.parameters.end(), local)) {
        function.signal = static_cast<int>(plan().signalFunctions.size());
        plan().signalFunctions.push_back(index);
    }
    plan().functions.push_back(std::move(function));
    return index;
}

int NodeBuilder::addSignal(Scope scope, const std::string& type, const std::string& kernel,
                           std::vector<Access> tables) const {
    const std::string file = kernel + ".glsl";
    const auto signal = static_cast<int>(plan().signalFunctions.size());
    plan().signalFunctions.push_back(static_cast<int>(plan().functions.size()));
    plan().functions.push_back(
        {std::move(scope), type, m_context.library.kernels.at(file), file, std::move(tables), signal});
    return plan().signalFunctions.back();
}

void NodeBuilder::warn(const Diagnostic& diagnostic, const std::string& parameter) const {
    plan().warnings.push_back(diagnostic.on(id(), parameter));
}

void NodeBuilder::bindSignal(Scope& scope, const ParameterType& parameter) const {
    const auto drive = [&](const std::string& name, int function, double min, double max) {
        Parameter& driven = plan().parameters[scope.parameters.at(name)];
        driven.driver = function;
        driven.min = min;
        driven.max = max;
    };
    const std::string name = "p_" + parameter.name;
    const std::optional<int> driver = driverOf(parameter.name);
    if (driver) {
        drive(name, *driver, parameter.min, parameter.max);
    }
    if (parameter.clock) {
        constexpr double cyclesPerTurn = 256;
        const std::string clock = "t_" + parameter.name;
        addParameter(scope, clock, Parameter::Type::Cycles,
                     {glm::vec4(static_cast<float>(number(parameter.name)))});
        if (driver) {
            // Rate times time would leap whenever the rate changed, so a changing rate is summed instead.
            drive(
                clock,
                addSignal({id(), {{"p_rate", scope.parameters.at(name)}}}, "number", "signals/running_total"),
                0, cyclesPerTurn);
        }
    }
}

Scope NodeBuilder::bind(Scope inherited) const {
    Scope scope = std::move(inherited);
    scope.node = id();
    for (const ParameterType& parameter : m_type.parameters) {
        bindParameter(scope, parameter);
        bindSignal(scope, parameter);
    }
    for (const Port& port : m_type.inputs) {
        if (port.carriesFunction()) {
            Splice splice{port.type};
            for (const FunctionPort& function : inputs<FunctionPort>(port.name)) {
                splice.functions.push_back(function.index);
            }
            scope.constants["has_" + port.name] = splice.functions.empty() ? 0 : 1;
            scope.inputs["in_" + port.name] = splice;
        }
    }
    return scope;
}

void NodeBuilder::bindParameter(Scope& scope, const ParameterType& parameter) const {
    const std::string name = "p_" + parameter.name;
    switch (parameter.kind) {
    case ValueKind::Integer:
        if (parameter.structural) {
            scope.constants[name] = integer(parameter.name);
            break;
        }
        [[fallthrough]];
    case ValueKind::Number:
        derive(scope, name, static_cast<float>(number(parameter.name)));
        break;
    case ValueKind::Toggle:
        addParameter(scope, name, Parameter::Type::Bool, {glm::vec4(value<bool>(parameter.name) ? 1 : 0)});
        break;
    case ValueKind::Choice:
        for (int index = 0; const std::string& option : parameter.options) {
            if (option == text(parameter.name)) {
                scope.constants[name] = index;
            }
            scope.constants[parameter.name + "_" + replaced(option, "-", "_")] = index++;
        }
        break;
    case ValueKind::Vector:
        if (parameter.dimensions() == 3) {
            derive(scope, name, vector3(parameter.name));
        } else {
            derive(scope, name, vector(parameter.name));
        }
        break;
    case ValueKind::Color:
        derive(scope, name, color(parameter.name));
        break;
    case ValueKind::Ramp:
        addParameter(scope, name, Parameter::Type::Ramp, packRamp(linearised(value<Ramp>(parameter.name))));
        break;
    case ValueKind::Curve: {
        const ParameterType* choice = findNamed(m_type.parameters, "interpolation");
        const bool chosen = choice != nullptr && choice->kind == ValueKind::Choice;
        const auto& keys = value<Points>(parameter.name);
        addParameter(scope, name, Parameter::Type::Curve,
                     packCurve(keys, parseInterpolation(chosen ? text(choice->name) : "")));
        derive(scope, parameter.name + "_end", static_cast<float>(keys.back()[0]));
        break;
    }
    case ValueKind::Text:
    case ValueKind::Points:
    case ValueKind::File:
        break;
    }
}

void NodeBuilder::derive(Scope& scope, const std::string& name, float value) const {
    addParameter(scope, name, Parameter::Type::Float, {glm::vec4(value, 0, 0, 0)});
}

void NodeBuilder::derive(Scope& scope, const std::string& name, glm::vec2 value) const {
    addParameter(scope, name, Parameter::Type::Vec2, {glm::vec4(value, 0, 0)});
}

void NodeBuilder::derive(Scope& scope, const std::string& name, glm::vec3 value) const {
    addParameter(scope, name, Parameter::Type::Vec3, {glm::vec4(value, 0)});
}

void NodeBuilder::addParameter(Scope& scope, const std::string& name, Parameter::Type type,
                               const std::vector<glm::vec4>& vectors) const {
    const std::string member = name.starts_with("p_") ? name.substr(2) : name;
    scope.parameters[name] = static_cast<int>(plan().parameters.size());
    plan().parameters.push_back({id() + "." + member, type, static_cast<int>(plan().values.size())});
    plan().values.insert(plan().values.end(), vectors.begin(), vectors.end());
}

FieldId NodeBuilder::add(Field field) const {
    field.name = id() + "." + field.name;
    plan().fields.push_back(std::move(field));
    return static_cast<FieldId>(plan().fields.size()) - 1;
}

FieldId NodeBuilder::scratch(std::string name, const Grid& grid, Format format, std::string unit) const {
    return add({std::move(name), grid, format, std::move(unit)});
}

FieldId NodeBuilder::state(std::string name, const Grid& grid, Format format, std::string unit) const {
    return add({std::move(name), grid, format, std::move(unit), true});
}

FieldId NodeBuilder::scratchArray(std::string name, glm::ivec3 size, Format format, std::string unit) const {
    return add({.name = std::move(name),
                .grid = {.size = {size.x, size.y * size.z}, .layers = size.z},
                .format = format,
                .unit = std::move(unit),
                .array = true});
}

FieldId NodeBuilder::stateArray(std::string name, glm::ivec3 size, Format format, std::string unit) const {
    const FieldId field = scratchArray(std::move(name), size, format, std::move(unit));
    plan().fields[field].persistent = true;
    return field;
}

FieldId NodeBuilder::fixedArray(std::string name, std::shared_ptr<const Image> values, int layers,
                                std::string unit) const {
    const Format format = values->channels == 1   ? Format::R32F
                          : values->channels == 2 ? Format::RG32F
                                                  : Format::RGBA32F;
    const FieldId field = scratchArray(std::move(name), {values->size.x, values->size.y / layers, layers},
                                       format, std::move(unit));
    plan().fields[field].pixels = {std::move(values)};
    return field;
}

} // namespace seafire
