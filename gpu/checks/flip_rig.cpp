#include "gpu/checks/flip_rig.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <numbers>
#include <numeric>
#include <random>

namespace seafire {

Effect flipTank(const Bench& bench, const Values& values) {
    Effect effect = bench.open("validation/column-collapse", {{"step_s", 1.0 / 60}});
    effect.preset.find("flip")->values.clear();
    effect.preset.find("box")->values = {{"size", Numbers{tankSize.x, tankSize.y, tankSize.z}},
                                         {"center", Numbers{0, tankSize.y / 2, 0}},
                                         {"cells", std::round(tankSize.x / tankCell)},
                                         {"level", tankLevel}};
    set(effect, values);
    return effect;
}

Effect solvedBy(const std::string& solver, Effect effect) {
    effect.preset.find("flip")->type = solver;
    return effect;
}

void fillWithBlock(Effect& effect, double unit, glm::dvec3 box, glm::dvec3 block, double lift) {
    const auto inMetres = [&](glm::dvec3 units) {
        return Numbers{units.x * unit, units.y * unit, units.z * unit};
    };
    set(effect, {{"box.size", inMetres(box)},
                 {"box.center", inMetres({0, box.y / 2, 0})},
                 {"box.fill", "block"},
                 {"box.block_corner", inMetres({(box.x - block.x) / 2, lift, (box.z - block.z) / 2})},
                 {"box.block_size", inMetres(block)}});
}

std::string attachPush(Effect& effect, const std::string& acceleration, double seconds) {
    const std::string code = fmt::format("Force3d evaluate(Site at) {{\n    vec3 place = parcel.position;\n"
                                         "    return stepEndSeconds() < p_a ? {} : vec3(0.0);\n}}\n",
                                         acceleration);
    return attach(effect, "custom/force-3d", "flip.forces_3d", {{"code", code}, {"a", seconds}});
}

std::string attachStirring(Effect& effect, double seconds) {
    return attachPush(
        effect,
        "vec3(8.0 * (0.15 - place.y) + 1.5 * cosTurns(3.0 * t_rate), "
        "fract(5.0 * t_rate) < 0.2 && abs(place.x - 0.3 * cosTurns(t_rate)) < 0.1 ? 30.0 : 0.0, "
        "2.0 * place.x)",
        seconds);
}

std::vector<glm::dvec3> particlesOf(Simulation& simulation) {
    const Image list = must(simulation.read("particles"));
    std::vector<glm::dvec3> points;
    points.reserve(list.size.x);
    for (int i = 0; i < list.size.x; ++i) {
        points.emplace_back(list.at(i, 0, 0), list.at(i, 0, 1), list.at(i, 0, 2));
    }
    return points;
}

glm::dvec3 meanOf(const std::vector<glm::dvec3>& points) {
    return std::accumulate(points.begin(), points.end(), glm::dvec3(0)) / static_cast<double>(points.size());
}

double elongationOf(const std::vector<glm::dvec3>& points) {
    const glm::dvec3 middle = meanOf(points);
    glm::dvec3 squares(0);
    for (const glm::dvec3& point : points) {
        squares += (point - middle) * (point - middle);
    }
    return std::sqrt(2 * squares.x / (squares.y + squares.z));
}

double fastestParticle(Simulation& simulation) {
    const Image list = simulation.readField(simulation.plan().findField("flip.velocities").value());
    double fastest = 0;
    for (int i = 0; i < list.size.x; ++i) {
        const double speed = glm::length(glm::dvec3(list.at(i, 0, 0), list.at(i, 0, 1), list.at(i, 0, 2)));
        fastest = worseOf(fastest, speed);
    }
    return fastest;
}

MeshFile::MeshFile(const std::string& text)
    : m_path(std::filesystem::temp_directory_path() /
             fmt::format("seafire-check-{:08x}.obj", std::random_device()())) {
    must(writeAtomically(m_path, text));
}

MeshFile::~MeshFile() {
    std::error_code ignored;
    std::filesystem::remove(m_path, ignored);
}

MeshFile MeshFile::bowl(double radius) {
    constexpr int rings = 12;
    constexpr int sectors = 48;
    std::string text;
    for (int ring = 0; ring <= rings; ++ring) {
        const double tilt = std::numbers::pi / 2 * ring / rings;
        for (int sector = 0; sector < sectors; ++sector) {
            const double turn = 2 * std::numbers::pi * sector / sectors;
            text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", radius * std::sin(tilt) * std::cos(turn),
                                -radius * std::cos(tilt), radius * std::sin(tilt) * std::sin(turn));
        }
    }
    for (int ring = 0; ring < rings; ++ring) {
        for (int sector = 0; sector < sectors; ++sector) {
            int first = 1 + ring * sectors + sector;
            int second = 1 + ring * sectors + (sector + 1) % sectors;
            if (ring == rings / 3 && sector == 0) {
                std::swap(first, second);
            }
            text += fmt::format("f {} {} {} {}\n", first, second, second + sectors, first + sectors);
        }
    }
    return MeshFile(text);
}

} // namespace seafire
