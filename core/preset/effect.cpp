#include "core/preset/effect.h"

#include "core/export/settings.h"
#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"

namespace seafire {

Result<Effect> Effect::open(const std::string& pathOrName, SharedLibrary library,
                            const std::vector<std::string>& settings, const std::string& tier) {
    const Result<Path> file = findPreset(pathOrName);
    Result<Preset> preset = file.and_then(loadPreset);
    if (!preset) {
        return failure(preset.error());
    }
    if (const Status chosen = tier.empty() ? Status() : useTier(*preset, *library, tier); !chosen) {
        return failure(chosen.error(), file->string());
    }
    for (const std::string& setting : settings) {
        if (setting.starts_with("export.") && preset->find("export") == nullptr) {
            ensureExportNode(*preset);
        }
        const size_t equals = setting.find('=');
        const Status set =
            equals == std::string::npos
                ? failure(problem("setting.form", "expected NAME=VALUE"))
                : setValueFromText(*preset, *library, setting.substr(0, equals), setting.substr(equals + 1));
        if (!set) {
            return failure(set.error(), "--set " + setting);
        }
    }
    return Effect{std::move(*preset), *file, std::move(library)};
}

Result<Plan> Effect::compile(Pipeline pipeline, int engineSlots, bool software) const {
    Result<Plan> plan = seafire::compile(preset, *library,
                                         {.pipeline = pipeline,
                                          .folder = file.parent_path(),
                                          .engineSlots = engineSlots,
                                          .software = software});
    if (!plan) {
        return failure(plan.error(), file.string());
    }
    return plan;
}

} // namespace seafire
