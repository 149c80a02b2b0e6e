#include "core/export/package.h"
#include "core/preset/validate.h"

namespace seafire {

std::span<const Target> exportTargets() {
    static const std::vector<Target> targets = {
        {.name = "flipbook", .bakeFolder = [](const Names&) { return std::string(); }},
    };
    return targets;
}

Result<const Target*> findTarget(const std::string& name) {
    std::vector<std::string> known;
    for (const Target& target : exportTargets()) {
        if (target.name == name) {
            return &target;
        }
        known.emplace_back(target.name);
    }
    return failure(unknownName("target", name, known));
}

} // namespace seafire
