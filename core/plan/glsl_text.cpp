#include "core/plan/glsl_text.h"

#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace seafire {
namespace {

bool isWordLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// Words and single marks, without blanks and comments.
std::vector<std::string_view> tokenize(std::string_view glsl, bool withDirectives) {
    std::vector<std::string_view> tokens;
    while (!glsl.empty()) {
        size_t length = 1;
        if (glsl.starts_with("//") || (glsl.front() == '#' && !withDirectives)) {
            length = glsl.find('\n');
        } else if (glsl.starts_with("/*")) {
            length = std::min(glsl.find("*/", 2), glsl.size()) + 2;
        } else if (!trimmed(glsl.substr(0, 1)).empty()) {
            while (isWordLetter(glsl.front()) && length < glsl.size() && isWordLetter(glsl[length])) {
                ++length;
            }
            tokens.push_back(glsl.substr(0, length));
        }
        glsl.remove_prefix(std::min(length, glsl.size()));
    }
    return tokens;
}

/// The GLSL types that a function may return for a type of port, the usual one first.
std::vector<std::string> spellingsOf(const std::string& portType) {
    static const std::map<std::string, std::vector<std::string>> spellings = {
        {"force", {"Force", "vec2"}},    {"mask", {"Mask", "float"}},
        {"emitter", {"Emitter"}},        {"disturbance", {"Disturbance", "float"}},
        {"number", {"float", "Number"}}, {"vector", {"vec2", "Vector"}},
        {"color", {"vec3", "Color"}},    {"vector3", {"vec3", "Vector3"}},
        {"force3d", {"Force3d", "vec3"}}};
    return spellings.at(portType);
}

} // namespace

std::string GlslFiles::expand(std::string_view text, const std::string& file, const std::string& node) {
    int number = static_cast<int>(m_origins.size()) * linesPerFile + 1;
    m_origins.push_back({file, node});

    std::string expanded = fmt::format("#line {}\n", number);
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const std::vector<std::string_view> quoted = split(trimmed(line), '"');
        if (quoted.size() != 3 || trimmed(quoted[0]) != "#include") {
            expanded.append(line).append("\n");
            continue;
        }
        const std::string path(quoted[1]);
        if (!m_library.kernels.contains(path)) {
            expanded += "#error there is no such file to include\n";
        } else if (path.starts_with("lib/")) {
            require(path);
            expanded += "\n";
        } else {
            expanded += expandKernel(path, node) + fmt::format("#line {}\n", number);
        }
    }
    return expanded;
}

std::string GlslFiles::expandKernel(const std::string& path, const std::string& node) {
    return expand(m_library.kernels.at(path), path, node);
}

void GlslFiles::require(const std::string& libraryPath) {
    if (m_required.insert(libraryPath).second) {
        const std::string text = expandKernel(libraryPath);
        m_common += text;
    }
}

Identifiers identifiersIn(std::string_view glsl) {
    const std::vector<std::string_view> tokens = tokenize(glsl, true);
    Identifiers identifiers;
    for (const std::string_view token : tokens) {
        identifiers.emplace(token);
    }
    return identifiers;
}

std::optional<Diagnostic> checkFunctionText(std::string_view glsl, const std::string& portType) {
    const auto lineOf = [&](const char* letter) {
        return linePlace(1 + std::count(glsl.data(), letter, '\n'));
    };
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    const std::vector<std::string_view> tokens = tokenize(glsl, false);
    std::vector<std::string_view> open;
    for (const std::string_view token : tokens) {
        if (openers.find(token) != std::string_view::npos) {
            open.push_back(token);
        } else if (const size_t kind = closers.find(token); kind != std::string_view::npos) {
            if (open.empty()) {
                return problem("glsl.unopened", "this %1 closes nothing", token).at(lineOf(token.data()));
            }
            if (open.back().front() != openers[kind]) {
                break;
            }
            open.pop_back();
        }
    }
    if (!open.empty()) {
        return problem("glsl.unclosed", "this %1 is never closed", open.back())
            .at(lineOf(open.back().data()));
    }
    const std::vector<std::string> types = spellingsOf(portType);
    const auto name = std::find(tokens.begin(), tokens.end(), "evaluate");
    const bool found = name != tokens.begin() && tokens.end() - name > 2;
    const bool sited = std::count(tokens.begin(), tokens.end(), "Site") > 0;
    if (!found || std::count(types.begin(), types.end(), name[-1]) == 0 ||
        name[2] != (sited ? "Site" : ")")) {
        return problem("glsl.signature", "the code must define %1 evaluate(Site at)", types.front())
            .at(lineOf(found ? name->data() : glsl.data()));
    }
    if (tokens.back() != "}" && tokens.back() != ";") {
        return problem("glsl.unfinished", "the code stops in the middle of something")
            .at(lineOf(tokens.back().data()));
    }
    return std::nullopt;
}

std::set<std::string> definitionsIn(std::string_view glsl) {
    const std::vector<std::string_view> tokens = tokenize(glsl, false);
    constexpr std::string_view afterName = "(={;[";
    std::set<std::string> names;
    int depth = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        // At file level, only a declaration has two words in a row.
        if (depth == 0 && i >= 2 && afterName.find(tokens[i]) != std::string_view::npos &&
            isIdentifier(tokens[i - 1]) && isIdentifier(tokens[i - 2])) {
            names.emplace(tokens[i - 1]);
        }
        depth += static_cast<int>(tokens[i] == "(" || tokens[i] == "{");
        depth -= static_cast<int>(tokens[i] == ")" || tokens[i] == "}");
    }
    return names;
}

} // namespace seafire
