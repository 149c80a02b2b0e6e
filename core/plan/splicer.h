#pragma once

#include "core/plan/accessors.h"

namespace seafire {

/// Binds GLSL to its scope, and gathers the leaf functions that it calls through inputs and parameters.
class Splicer {
public:
    Splicer(const Plan& plan, const Accessors& accessors, GlslFiles& files)
        : m_plan(plan), m_accessors(accessors), m_files(files) {}

    /// Surrounds code with macros that bind the scope's names, and that add `suffix` to its own definitions.
    std::string scoped(const Scope& scope, std::string code, const std::string& suffix,
                       std::vector<std::string> macros = {});

    /// The functions that were needed so far, each after those that it calls.
    [[nodiscard]] const std::string& functions() const { return m_functions; }

private:
    std::string parameterMacro(const std::string& name, const Parameter& parameter);
    std::string inputText(const std::string& name, const Splice& splice);
    std::string signalsText(const std::string& name, const Splice& splice);
    /// An expression for a function's value at `site`: a look-up for a signal, and otherwise a call.
    std::string valueOf(int function, const std::string& site);
    std::string callOf(int function, const std::string& site);

    const Plan& m_plan;
    const Accessors& m_accessors;
    GlslFiles& m_files;
    std::string m_functions;
    std::map<int, std::string> m_suffixes; ///< Numbered by use, so other nodes never change a shader's text.
};

} // namespace seafire
