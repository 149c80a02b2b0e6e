#include "core/preset/arguments.h"

#include "core/export/settings.h"
#include "core/preset/overrides.h"
#include "core/preset/replace.h"

namespace seafire {

Result<Diagnostics> applyReplacements(Preset& preset, const Library& library,
                                      const std::vector<std::string>& replacements) {
    Diagnostics dropped;
    for (const std::string& replacement : replacements) {
        const size_t equals = replacement.find('=');
        const Result<Diagnostics> losses =
            equals == std::string::npos
                ? failure(problem("replace.form", "expected NODE=TYPE"))
                : replaceType(preset, library, replacement.substr(0, equals), replacement.substr(equals + 1));
        if (!losses) {
            return failure(losses.error(), "--replace " + replacement);
        }
        dropped.insert(dropped.end(), losses->begin(), losses->end());
    }
    return dropped;
}

Status applySettings(Preset& preset, const Library& library, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        if (setting.starts_with("export.") && preset.find("export") == nullptr) {
            ensureExportNode(preset);
        }
        const size_t equals = setting.find('=');
        const Status set =
            equals == std::string::npos
                ? failure(problem("setting.form", "expected NAME=VALUE"))
                : setValueFromText(preset, library, setting.substr(0, equals), setting.substr(equals + 1));
        if (!set) {
            return failure(set.error(), "--set " + setting);
        }
    }
    return {};
}

} // namespace seafire
