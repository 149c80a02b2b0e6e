#include "core/plan/driver_log.h"

#include "core/text.h"

#include <regex>

namespace seafire {

Diagnostic explainDriverLog(std::string_view log, const ShaderSource& source, const Pass& pass) {
    // "0:12(5): error: text", "0(12) : error C1008: text" and "ERROR: 0:12: text".
    static const std::regex located(
        R"(^(?:ERROR: )?\d+[:(](\d{1,9})\)?(?:\(\d+\))? ?: (?:(?:preprocessor )?error[^:]*: )?)");
    const auto failed = [&](std::string_view cause) {
        Diagnostic diagnostic =
            problem("glsl.compile", "GLSL for the stage \"%1\" does not compile: %2", pass.stage(), cause);
        diagnostic.node = pass.operations.front().scope.node;
        return diagnostic;
    };

    for (const std::string_view row : split(log, '\n')) {
        const std::string line(trimmed(row));
        std::smatch match;
        if (std::regex_search(line, match, located) && !match.suffix().str().starts_with("warning")) {
            const SourceLine origin = source.locate(std::stoi(match[1]));
            Diagnostic diagnostic = failed(match.suffix().str());
            diagnostic.file = origin.file;
            diagnostic.place = origin.file.empty() ? "" : linePlace(origin.line);
            diagnostic.node = origin.node.empty() ? diagnostic.node : origin.node;
            return diagnostic;
        }
    }
    return failed(trimmed(log));
}

} // namespace seafire
