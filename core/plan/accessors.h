#pragma once

#include "core/nodes/library.h"
#include "core/plan/glsl_text.h"
#include "core/plan/plan.h"

namespace seafire {

std::string_view glslType(Format format);
std::string wrapFlags(const Grid& grid);

/// Fills in the templates of kernels/accessors/, through which GLSL reaches the fields of one pass.
class Accessors {
public:
    Accessors(const Plan& plan, const Pass& pass, const Library& library)
        : m_plan(plan), m_pass(pass), m_library(library) {}

    [[nodiscard]] std::string fill(const std::string& accessor, const Access& access,
                                   const std::string& storage) const;
    /// The ways of reading a bound texture that are among the `used` names.
    [[nodiscard]] std::string textureReaders(const Access& read, const Identifiers& used) const;

    /// NAMEOf for each of an operation's arrays, as "name replacement".
    [[nodiscard]] std::vector<std::string> arrayMacros(const Operation& operation) const;

    [[nodiscard]] std::string sampler(FieldId field) const;
    [[nodiscard]] std::string image(FieldId field) const;

private:
    const Plan& m_plan;
    const Pass& m_pass;
    const Library& m_library;
};

} // namespace seafire
