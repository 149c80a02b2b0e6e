#include "core/export/gltf.h"
#include "core/export/godot.h"
#include "core/export/unity.h"
#include "core/export/unreal.h"
#include "core/export/web.h"
#include "core/preset/validate.h"

namespace seafire {

std::span<const Target> exportTargets() {
    static const std::vector<Target> targets = {
        {.name = "flipbook", .always = {.flipbook = true}},
        webTarget(),
        godotTarget(),
        unityTarget(),
        unrealTarget(),
        gltfTarget(),
        {.name = "particles", .always = {.particleTextures = true}},
        {.name = "ply", .always = {.ply = true}},
        {.name = "field", .always = {.fga = true, .vf = true}},
    };
    return targets;
}

std::vector<std::string> targetNames() {
    std::vector<std::string> names;
    for (const Target& target : exportTargets()) {
        names.emplace_back(target.name);
    }
    return names;
}

Result<const Target*> findTarget(const std::string& name) {
    for (const Target& target : exportTargets()) {
        if (target.name == name) {
            return &target;
        }
    }
    return failure(unknownName("target", name, targetNames()));
}

} // namespace seafire
