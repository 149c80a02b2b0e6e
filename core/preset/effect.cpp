#include "core/preset/effect.h"

#include "core/preset/arguments.h"
#include "core/preset/letter_case.h"
#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"

namespace seafire {

Result<Effect> Effect::open(const std::string& pathOrName, SharedLibrary library,
                            const std::vector<std::string>& settings, const std::string& tier) {
    const Result<Path> file = findPreset(pathOrName);
    Result<Preset> preset = file.and_then([&](const Path& path) { return openPreset(path, *library); });
    if (!preset) {
        return failure(preset.error());
    }
    if (const Status chosen = tier.empty() ? Status() : useTier(*preset, *library, tier); !chosen) {
        return failure(chosen.error(), file->string());
    }
    if (const Status set = applySettings(*preset, *library, settings); !set) {
        return failure(set.error());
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
