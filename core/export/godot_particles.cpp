#include "core/export/godot_particles.h"

#include "core/export/godot_text.h"
#include "core/export/templates.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace seafire {
namespace {

using namespace godot;

std::string materialOf(const ParticleSet& set, const std::string& textures) {
    Substitutions parameters = {{"frames", fmt::to_string(set.timing.frames)},
                                {"block_size", fmt::format("Vector2i({}, {})", set.block.x, set.block.y)},
                                {"bounds_min", "Vector3(" + floatText(set.least) + ")"},
                                {"bounds_max", "Vector3(" + floatText(set.greatest) + ")"},
                                {"radius", floatText(set.radius)},
                                {"exposure", floatText(set.view.exposure)}};
    std::string resources;
    for (size_t index = 0; const std::string role : ParticleSet::textureRoles) {
        resources += resourceLine("Texture2D", textures + set.textures.at(index++), role);
        parameters[role] = "ExtResource(\"" + role + "\")";
    }
    return material("particles", parameters, resources);
}

} // namespace

Result<std::string> writeGodotParticles(const ParticleSet& set, const std::string& folder,
                                        const std::string& textures, OutputFolder& output) {
    const glm::vec3 back = set.view.eye - set.view.target;
    const Substitutions parts = {{"FOLDER", "res://" + folder},
                                 {"COUNT", fmt::to_string(set.count)},
                                 {"RATE", floatText(set.timing.rate)},
                                 {"LOOP", fmt::to_string(set.timing.loop)},
                                 {"EYE", floatText(set.view.eye)},
                                 {"TURN", turnedFrom(back)},
                                 {"FIELD_OF_VIEW", floatText(set.view.fieldOfView)},
                                 {"NEAR", floatText(0.02 * glm::length(back))},
                                 {"FAR", floatText(200 * glm::length(back))}};
    // Their numbers belong to the textures, so edited ones must not outlive a new bake.
    Status status = allOf({output.write(folder + "particles.tres", materialOf(set, textures)),
                           writeFilled(output, "godot/particles.tscn.in", folder + "particles.tscn", parts)});
    for (const std::string& texture : set.textures) {
        status = allOf({status, writeFilled(output, "godot/texture.import", textures + texture + ".import",
                                            {{"MIPMAPS", "false"}}, Ownership::Starter)});
    }
    return status.and_then([&] { return fillExportTemplate("godot/sample_particles.tscn", parts); });
}

} // namespace seafire
