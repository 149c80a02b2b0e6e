#pragma once

// A small liquid of particles, and a reader of its textures that is written from docs/export-particles.md.

#include "core/solvers/particles/particles.h"
#include "gpu/jobs/export.h"
#include "tests/export/bake_reader.h"

namespace seafire::test {

/// A block of about 500 particles, off centre in every axis, that falls and spreads in a box of 12 by 9 by 6
/// cells.
inline Effect tumblingBlock(const Values& values = {}) {
    Effect effect{{.name = "it"}, "it.seafire", library()};
    Preset& preset = effect.preset;
    preset.nodes = {{"box", "box"},         {"flip", "flip"},       {"sky", "sky"},
                    {"view", "scene-view"}, {"display", "display"}, {"export", "export"}};
    preset.wires = {{{"box", "tank"}, {"flip", "tank"}},
                    {{"flip", "particles"}, {"view", "particles"}},
                    {{"sky", "sky"}, {"view", "sky"}},
                    {{"view", "scene"}, {"display", "scene"}}};
    set(effect, {{"box.center", Numbers{0.3, 0.55, -0.2}},
                 {"box.size", Numbers{1.2, 0.9, 0.6}},
                 {"box.cells", 12.0},
                 {"box.fill", "block"},
                 {"box.block_corner", Numbers{0, 0.2, 0}},
                 {"box.block_size", Numbers{0.4, 0.4, 0.4}},
                 {"view.distance", 2.0},
                 {"view.yaw", 25.0},
                 {"view.target", Numbers{0.2, 0.2}},
                 {"view.target_height", 0.3},
                 {"export.warm_up", 0.25},
                 {"export.frames", 4.0},
                 {"export.loop", false},
                 {"export.atlas_size", Numbers{128, 128}},
                 {"export.gutter", 0.0},
                 {"export.supersampling", 1.0}});
    set(effect, values);
    return effect;
}

inline constexpr int tumblingWarmUpSteps = 15;

struct Bead {
    glm::dvec3 place{0};
    glm::dvec3 velocity{0};
    glm::dvec3 light{0};
    int state = 0; ///< In a texture.
};

/// What the solver and the view hold now, by id.
inline std::map<int, Bead> beadsOf(Simulation& simulation) {
    const ShownParticles& shown = *simulation.plan().particles;
    const std::vector<float> places = simulation.readField(shown.source.places).samples;
    const std::vector<float> velocities = simulation.readField(shown.source.velocities).samples;
    const std::vector<float> colors = simulation.readField(shown.colors).samples;
    const auto triple = [](const std::vector<float>& all, size_t at) {
        return glm::dvec3(all[at], all[at + 1], all[at + 2]);
    };
    std::map<int, Bead> beads;
    for (size_t at = 0; at < places.size(); at += 4) {
        if (const int id = static_cast<int>(places[at + 3]) - 1; id >= 0) {
            beads[id] = {triple(places, at), triple(velocities, at), triple(colors, size_t{4} * id)};
        }
    }
    return beads;
}

/// The particles at each step, from the end of the warm-up on.
inline std::vector<std::map<int, Bead>> simulated(const Effect& effect, int steps,
                                                  int warmUpSteps = tumblingWarmUpSteps) {
    Simulation simulation = got(start(effect, device(), Pipeline::Reference));
    advance(simulation, warmUpSteps);
    std::vector moments = {beadsOf(simulation)};
    for (int step = 0; step < steps; ++step) {
        simulation.step();
        moments.push_back(beadsOf(simulation));
    }
    return moments;
}

/// The id of the particle nearest to a place.
inline int idAt(const std::map<int, Bead>& beads, glm::dvec3 place) {
    return std::min_element(beads.begin(), beads.end(),
                            [&](const auto& one, const auto& other) {
                                return glm::distance(one.second.place, place) <
                                       glm::distance(other.second.place, place);
                            })
        ->first;
}

inline glm::dvec3 tripleOf(const Json& list) {
    return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

class StoredParticles {
public:
    explicit StoredParticles(const Path& folder)
        : sidecar(Json::parse(contentsOf(folder / "it.particles.json"))), count(sidecar["count"]),
          frames(sidecar["frames"]), m_high(readPngFile(folder / sidecar["position_high"])),
          m_low(readPngFile(folder / sidecar["position_low"])),
          m_color(readPngFile(folder / sidecar["color"])) {}

    [[nodiscard]] Bead at(int index, int frame) const {
        const int width = sidecar["block_size"][0];
        const int x = index % width;
        const int y = frame * sidecar["block_size"][1].get<int>() + index / width;
        const glm::dvec3 level = 255.0 * (256.0 * m_high.at(x, y) + m_low.at(x, y));
        const glm::dvec4 color = m_color.at(x, y);
        return {.place = glm::mix(tripleOf(sidecar["bounds_min"]), tripleOf(sidecar["bounds_max"]),
                                  level / 65535.0),
                .light = glm::dvec3(toLinear(color.r), toLinear(color.g), toLinear(color.b)) *
                         std::exp2(8 - 8 * color.a),
                .state = static_cast<int>(std::lround(255 * m_high.at(x, y).a))};
    }

    Json sidecar;
    int count;
    int frames;

private:
    Texels m_high;
    Texels m_low;
    Texels m_color;
};

} // namespace seafire::test
