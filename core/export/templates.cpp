#include "core/export/templates.h"

#include <algorithm>

namespace seafire {
namespace {

/// One sweep, so that a value that holds "@KEY@" stays text.
std::string substituted(std::string_view text, const Substitutions& substitutions) {
    std::string result;
    for (size_t open = text.find('@'); open != std::string_view::npos; open = text.find('@')) {
        const size_t close = text.find('@', open + 1);
        const auto found = close == std::string_view::npos
                               ? substitutions.end()
                               : substitutions.find(std::string(text.substr(open + 1, close - open - 1)));
        result += text.substr(0, open);
        result += found == substitutions.end() ? "@" : found->second;
        text.remove_prefix((found == substitutions.end() ? open : close) + 1);
    }
    return result + std::string(text);
}

Path templateFolder() {
    return shareFolder() / "data" / "export";
}

} // namespace

Result<std::string> fillExportTemplate(const std::string& name, const Substitutions& substitutions) {
    constexpr size_t mostBytes = 1 << 20;
    return readText(templateFolder() / name, mostBytes).map([&](const std::string& text) {
        return substituted(text, substitutions);
    });
}

Status writeFilled(OutputFolder& output, const std::string& source, const std::string& name,
                   const Substitutions& substitutions, Ownership ownership) {
    return fillExportTemplate(source, substitutions).and_then([&](const std::string& text) {
        return output.write(name, text, ownership);
    });
}

Status writeTemplates(OutputFolder& output, const std::string& folder, const std::string& prefix,
                      const Substitutions& substitutions, Ownership ownership) {
    const auto fill = [&](const std::string& text) { return substituted(text, substitutions); };
    return writeEdited(output, folder, prefix, fill, ownership);
}

Status writeEdited(OutputFolder& output, const std::string& folder, const std::string& prefix,
                   const std::function<std::string(std::string)>& edit, Ownership ownership) {
    const Path root = templateFolder() / folder;
    const std::vector<Path> files = filesUnder(root, "");
    if (files.empty()) {
        return failure({problem("export.templates", "is missing from this installation")}, root.string());
    }
    for (const Path& file : files) {
        const std::string name = file.lexically_relative(root).generic_string();
        Status written = fillExportTemplate((Path(folder) / name).string()).and_then([&](std::string text) {
            return output.write(prefix + edit(name), edit(std::move(text)), ownership);
        });
        if (!written) {
            return written;
        }
    }
    return {};
}

Status allOf(std::initializer_list<Status> results) {
    const auto* failed = std::find_if(results.begin(), results.end(), [](const Status& one) { return !one; });
    return failed != results.end() ? *failed : Status();
}

} // namespace seafire
