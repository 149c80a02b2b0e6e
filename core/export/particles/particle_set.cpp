#include "core/export/particles/particle_set.h"

#include "core/export/floats.h"
#include "core/export/sidecar.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace seafire {
namespace {

constexpr int sidecarVersion = 1;
constexpr int mostParticles = 1 << 24;

ParticleSet readSet(JsonReader& reader) {
    ParticleSet set;
    set.timing = {.frames = readInteger(reader, "frames", 1),
                  .loop = reader.flag("loop"),
                  .blendedFrames = readInteger(reader, "blended_frames", 0),
                  .rate = reader.number("rate", set.timing.rate),
                  .startSeconds = reader.number("start_s", 0)};
    set.count = readInteger(reader, "count", 0, mostParticles);
    set.simulated = readInteger(reader, "simulated", 0, mostParticles);
    set.radius = static_cast<float>(reader.number("radius", 0));
    set.least = readVector<3>(reader, "bounds_min");
    set.greatest = readVector<3>(reader, "bounds_max");
    set.view = {readVector<3>(reader, "eye"), readVector<3>(reader, "target"),
                static_cast<float>(reader.number("field_of_view", set.view.fieldOfView)),
                static_cast<float>(reader.number("exposure", 1))};
    if (reader.text("layout", JsonReader::Need::Required) == "ply") {
        set.ply = readFileName(reader, "file");
        return set;
    }
    set.block = readVector<2>(reader, "block_size", 1);
    for (size_t index = 0; index < set.textures.size(); ++index) {
        set.textures.at(index) = readFileName(reader, ParticleSet::textureRoles.at(index));
    }
    if (set.count > static_cast<int64_t>(set.block.x) * set.block.y) {
        reader.report("count", problem("sidecar.count", "there are more particles than texels in a block"));
    }
    return set;
}

} // namespace

float Viewpoint::height() const {
    return 2 * std::tan(glm::radians(fieldOfView) / 2) * glm::distance(eye, target);
}

std::string ParticleSet::plyFileOf(int frame) const {
    return fmt::format("{}.{:04}.ply", Path(ply).stem().stem().string(), frame);
}

Json describeParticles(const ParticleSet& set) {
    Json json = {{"format", "seafire-particles"},
                 {"version", sidecarVersion},
                 {"seafire_version", SEAFIRE_VERSION},
                 {"seed", set.seed},
                 {"layout", set.ply.empty() ? "textures" : "ply"},
                 {"frames", set.timing.frames},
                 {"rate", set.timing.rate},
                 {"start_s", set.timing.startSeconds},
                 {"loop", set.timing.loop},
                 {"blended_frames", set.timing.blendedFrames},
                 {"count", set.count},
                 {"simulated", set.simulated},
                 {"radius", shortest(set.radius)},
                 {"bounds_min", floatList(set.least)},
                 {"bounds_max", floatList(set.greatest)},
                 {"eye", floatList(set.view.eye)},
                 {"target", floatList(set.view.target)},
                 {"field_of_view", shortest(set.view.fieldOfView)},
                 {"exposure", shortest(set.view.exposure)}};
    if (!set.ply.empty()) {
        json["file"] = set.ply;
        return json;
    }
    json["block_size"] = {set.block.x, set.block.y};
    for (size_t index = 0; index < set.textures.size(); ++index) {
        json[ParticleSet::textureRoles.at(index)] = set.textures.at(index);
    }
    return json;
}

Result<ParticleSet> loadParticleSet(const Path& sidecar) {
    return loadSidecar(sidecar, "seafire-particles", "set of particles", sidecarVersion, readSet);
}

} // namespace seafire
