#pragma once

#include "core/nodes/library.h"

#include <set>

namespace seafire {

/// Where a line of generated GLSL came from.
struct SourceLine {
    std::string file;
    std::string node;
    int line = 0;
};

/// Gathers GLSL files into one text and remembers where each line came from.
///
/// `#include "lib/..."` names code that touches no field or parameter, and appears once in a shader. Any
/// other include is pasted where it stands, since it sees the includer's own fields and parameters.
class GlslFiles {
public:
    explicit GlslFiles(const Library& library) : m_library(library) {}

    std::string expand(std::string_view text, const std::string& file, const std::string& node);
    std::string expandKernel(const std::string& path, const std::string& node = {});
    void require(const std::string& libraryPath);

    /// The lib/ files that were asked for, each after those that it includes.
    [[nodiscard]] const std::string& common() const { return m_common; }
    /// The origin of each file, indexed by a driver's line number over `linesPerFile`.
    [[nodiscard]] const std::vector<SourceLine>& origins() const { return m_origins; }

    /// Drivers disagree on how they report a source number, so it is folded into the line number.
    static constexpr int linesPerFile = 10000;

private:
    const Library& m_library;
    std::set<std::string> m_required;
    std::string m_common;
    std::vector<SourceLine> m_origins{1};
};

using Identifiers = std::set<std::string, std::less<>>;

Identifiers identifiersIn(std::string_view glsl);

/// Finds the faults of a leaf function that a GLSL compiler would blame on the code around it.
std::optional<Diagnostic> checkFunctionText(std::string_view glsl, const std::string& portType);

/// The functions, constants and structs that a text defines at file level, however it is indented.
std::set<std::string> definitionsIn(std::string_view glsl);

} // namespace seafire
