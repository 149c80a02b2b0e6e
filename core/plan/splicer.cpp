#include "core/plan/splicer.h"

#include <fmt/core.h>

namespace seafire {

std::string Splicer::scoped(const Scope& scope, std::string code, const std::string& suffix,
                            std::vector<std::string> macros) {
    const Identifiers used = identifiersIn(code);
    for (const auto& [name, splice] : scope.inputs) {
        if (used.contains(name)) {
            code.insert(0, splice.type == "signals" ? signalsText(name, splice) : inputText(name, splice));
        }
    }
    for (const auto& [name, index] : scope.parameters) {
        if (used.contains(name)) {
            macros.push_back(parameterMacro(name, m_plan.parameters[index]));
        }
    }
    for (const auto& [name, value] : scope.constants) {
        if (used.contains(name)) {
            macros.push_back(fmt::format("{} {}", name, value));
        }
    }
    for (const std::string& name : definitionsIn(code)) {
        macros.push_back(fmt::format("{0} {0}_{1}", name, suffix));
    }
    std::string before;
    for (const std::string& macro : macros) {
        before += "#define " + macro + "\n";
        code += "#undef " + macro.substr(0, macro.find_first_of(" (")) + "\n";
    }
    return before + code;
}

std::string Splicer::parameterMacro(const std::string& name, const Parameter& parameter) {
    if (parameter.driver) {
        return fmt::format("{} clamp({}, {:e}, {:e})", name, valueOf(*parameter.driver, "currentSite"),
                           parameter.min, parameter.max);
    }
    const std::string slot = fmt::format("uValues[{}]", parameter.slot);
    switch (parameter.type) {
    case Parameter::Type::Float:
        return fmt::format("{} ({}.x)", name, slot);
    case Parameter::Type::Vec2:
        return fmt::format("{} ({}.xy)", name, slot);
    case Parameter::Type::Vec3:
        return fmt::format("{} ({}.xyz)", name, slot);
    case Parameter::Type::Bool:
        return fmt::format("{} ({}.x != 0.0)", name, slot);
    case Parameter::Type::Cycles:
        return fmt::format("{} cycles({}.x)", name, slot);
    case Parameter::Type::Ramp:
        return fmt::format("{}(t) rampAt({}, t)", name, parameter.slot);
    case Parameter::Type::Curve:
        m_files.require("lib/curve.glsl");
        return fmt::format("{}(t) curveAt({}, t)", name, parameter.slot);
    }
    return {};
}

std::string Splicer::inputText(const std::string& name, const Splice& splice) {
    m_files.require("lib/site.glsl");
    std::string type = splice.type;
    type[0] = static_cast<char>(type[0] - 'a' + 'A');
    std::string text = fmt::format(
        "{0} {1}(Site at) {{\n    Site outer = currentSite;\n    currentSite = at;\n    {0} all = no{0}();\n",
        type, name);
    for (const int function : splice.functions) {
        text += fmt::format("    all = join{}(all, {});\n", type, valueOf(function, "at"));
    }
    return text + "    currentSite = outer;\n    return all;\n}\n";
}

std::string Splicer::signalsText(const std::string& name, const Splice& splice) {
    m_files.require("lib/signal.glsl");
    std::string text = fmt::format("vec4 {}(ivec2 cell) {{\n    vec4 own = vec4(0.0);\n", name);
    for (int index = 0; const int function : splice.functions) {
        text += fmt::format(
            "    memory = texelFetch({0}, ivec2({1}, 1), 0);\n    signalValue({1}) = widen({2});\n"
            "    own = cell.x != {1} ? own : cell.y == 0 ? signalValue({1}) : memory;\n",
            m_accessors.sampler(m_plan.signalField.value()), index++, callOf(function, ""));
    }
    return text + "    return own;\n}\n";
}

std::string Splicer::valueOf(int function, const std::string& site) {
    const Function& called = m_plan.functions[function];
    if (!called.signal) {
        return callOf(function, site);
    }
    return fmt::format("signalValue({}).{}", *called.signal,
                       called.type == "color" || called.type == "vector3" ? "xyz"
                       : called.type == "vector"                          ? "xy"
                                                                          : "x");
}

std::string Splicer::callOf(int function, const std::string& site) {
    const Function& called = m_plan.functions[function];
    const Identifiers used = identifiersIn(called.glsl);
    if (m_suffixes.emplace(function, fmt::format("f{}", m_suffixes.size())).second) {
        m_files.require("lib/site.glsl");
        std::string code;
        for (const Access& texture : called.textures) {
            code += m_accessors.textureReaders(texture, used);
        }
        code += m_files.expand(called.glsl, called.file, called.scope.node);
        // Scoping gathers the functions that this one calls, so it must finish before the append begins.
        const std::string whole = scoped(called.scope, code, m_suffixes[function]);
        m_functions += whole;
    }
    return fmt::format("evaluate_{}({})", m_suffixes[function], used.contains("Site") ? site : "");
}

} // namespace seafire
