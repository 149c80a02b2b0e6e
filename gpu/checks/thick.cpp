#include "core/liquids/table.h"
#include "gpu/checks/flip_rig.h"
#include "gpu/checks/groups.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace seafire {
namespace {

using Cloud = std::vector<glm::dvec3>;

/// A block of liquid in a box whose floor is centred on the world's origin. Sizes count particle spacings.
struct Setup {
    std::string liquid;
    double spacing = 0.005;
    glm::dvec3 box{0};
    glm::dvec3 block{0};
    double lift = 0; ///< Of the block, which is centred over the floor.
    double topSpeed = 1;
};

/// The solver's id is "flip", whatever its type.
Effect effectOf(const Bench& bench, const std::string& solver, const Setup& setup,
                const Values& values = {}) {
    Effect effect = solvedBy(
        solver, flipTank(bench, {{"liquid", setup.liquid},
                                 {"box.cells", std::max({setup.box.x, setup.box.y, setup.box.z}) / 2}}));
    fillWithBlock(effect, setup.spacing, setup.box, setup.block, setup.lift);
    set(effect, {{"flip.top_speed", setup.topSpeed}});
    set(effect, values);
    return effect;
}

template <typename Measure>
double meanOver(const Cloud& points, const Measure& measure) {
    double sum = 0;
    for (const glm::dvec3& point : points) {
        sum += measure(point);
    }
    return sum / static_cast<double>(points.size());
}

double quantile(std::vector<double> values, double share) {
    const auto found = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), found, values.end());
    return *found;
}

Cloud particlesAt(Simulation& simulation, double seconds) {
    advanceTo(simulation, seconds);
    return particlesOf(simulation);
}

/// Huppert 1982. The drop stays some eight capillary lengths deep, since the law ignores surface tension.
void drop(Bench& bench, const std::string& solver) {
    const Setup setup{"honey", 0.005, {64, 16, 64}, {18, 12, 18}};
    Simulation simulation = bench.start(effectOf(bench, solver, setup));
    const double volume = static_cast<double>(particlesOf(simulation).size()) * std::pow(setup.spacing, 3);
    const double viscosity = must(findLiquid("honey")).kinematicViscosity();
    std::vector<double> radii;
    for (const double seconds : {0.25, 0.5, 1.0, 1.5}) {
        std::vector<double> distances;
        for (const glm::dvec3& point : particlesAt(simulation, seconds)) {
            distances.push_back(std::hypot(point.x, point.z));
        }
        radii.push_back(quantile(distances, 0.995));
        bench.near(fmt::format("the radius after {} s", seconds), radii.back(),
                   0.894 * std::pow(gravity * std::pow(volume, 3) * seconds / (3 * viscosity), 0.125), 0.2);
    }
    bench.near("its growth in six times the time", radii.back() / radii.front(), std::pow(6, 0.125), 0.1);
}

/// Nusselt's film: a layer that is pushed along a floor settles at a mean speed of a h² / 3ν. Unlike the
/// drop's radius, that is proportional to any error in the viscosity.
void film(Bench& bench, const std::string& solver) {
    constexpr double push = 5;
    const Setup setup{"honey", 0.001, {88, 12, 44}, {88, 8, 44}, 0, 0.3};
    const double depth = setup.block.y * setup.spacing;
    Effect effect = effectOf(bench, solver, setup, {{"step_s", 0.002}});
    attachPush(effect, fmt::format("vec3({:.1f}, 0.0, 0.0)", push), 1);
    Simulation simulation = bench.start(effect);
    const Cloud before = particlesAt(simulation, 0.02);
    const double since = simulation.seconds();
    const Cloud after = particlesAt(simulation, 0.03);
    Cloud moves;
    for (size_t i = 0; i < before.size(); ++i) {
        if (std::hypot(before[i].x, before[i].z) < depth / 2) {
            moves.push_back(after.at(i) - before[i]);
        }
    }
    bench.near("the mean speed", meanOf(moves).x / (simulation.seconds() - since),
               push * depth * depth / (3 * must(findLiquid("honey")).kinematicViscosity()), 0.2);
}

/// A slug is pushed along a duct of 4 mm, where the tension of its two ends cancels. In a duct without ends,
/// water would run 3.2 times as far as ethylene glycol, and that 47 times as far as glycerol.
void race(Bench& bench, const std::string& solver) {
    std::vector<double> runs;
    for (const char* liquid : {"water", "ethylene-glycol", "glycerol"}) {
        Effect effect =
            effectOf(bench, solver, {liquid, 0.0005, {160, 8, 8}, {32, 8, 8}, 0, 0.6},
                     {{"box.block_corner", Numbers{0.004, 0, 0}}, {"flip.gravity", 0.0}, {"step_s", 0.005}});
        attachPush(effect, "vec3(2.5, 0.0, 0.0)", 1);
        Simulation simulation = bench.start(effect);
        const double start = meanOf(particlesOf(simulation)).x;
        runs.push_back(meanOf(particlesAt(simulation, 0.2)).x - start);
    }
    bench.holds("all three move", std::min({runs[0], runs[1], runs[2]}) > 0);
    bench.atMost("ethylene glycol's run over water's", runs[1] / runs[0], 0.75);
    bench.atMost("glycerol's run over ethylene glycol's", runs[2] / runs[1], 0.2);
}

/// The share of its stretch that a weightless bar gives back after a short pull.
double recoilOf(Bench& bench, const std::string& solver, const std::string& liquid) {
    Effect effect =
        effectOf(bench, solver, {liquid, 0.005, {40, 20, 20}, {16, 8, 8}, 6}, {{"flip.gravity", 0.0}});
    attachPush(effect, "vec3(300.0 * place.x, 0.0, 0.0)", 0.055);
    Simulation simulation = bench.start(effect);
    const auto length = [&] {
        return std::sqrt(meanOver(particlesOf(simulation), [](glm::dvec3 at) { return at.x * at.x; }));
    };
    const double start = length();
    double longest = start;
    while (simulation.seconds() < 0.4) {
        simulation.step();
        longest = std::max(longest, length());
    }
    bench.holds(liquid + " stretches by a tenth", longest > 1.1 * start);
    return (longest - length()) / (longest - start);
}

/// The pull lasts a twentieth of the slime's relaxation, so it forgets little of its shape.
void recoil(Bench& bench, const std::string& solver) {
    bench.atMost("the share of its stretch that slime keeps", 1 - recoilOf(bench, solver, "slime"), 0.4);
    bench.atMost("the share that honey gives back", recoilOf(bench, solver, "honey"), 0.15);
}

/// A free column's centre sinks by 2ρgH / 9G, a fifth here, and as much again in each relaxation time.
void sag(Bench& bench, const std::string& solver) {
    const auto heightsOf = [&](const std::string& liquid) {
        Simulation simulation =
            bench.start(effectOf(bench, solver, {liquid, 0.004, {32, 12, 32}, {12, 10, 12}}));
        const double start = meanOf(particlesOf(simulation)).y;
        const double early = meanOf(particlesAt(simulation, 0.3)).y;
        return std::pair(early / start, meanOf(particlesAt(simulation, 1)).y / start);
    };
    const auto [early, late] = heightsOf("slime");
    bench.atMost("the share of its height that slime loses at once", 1 - early, 0.35);
    bench.atMost("its later height over that one", late / early, 0.95);
    bench.atMost("honey's height over slime's", heightsOf("honey").second / late, 0.7);
}

/// Viscosity resists only a change of shape.
void rigidMotion(Bench& bench, const std::string& solver) {
    const Setup setup{"honey", 0.004, {24, 24, 24}, {12, 8, 12}, 8};
    Effect effect = effectOf(bench, solver, setup, {{"flip.gravity", 0.0}});
    attachPush(effect, "80.0 * vec3(-place.z, 0.0, place.x)", 0.055);
    Simulation spinning = bench.start(effect);
    const auto sweptAt = [&](double seconds) {
        const Cloud before = particlesAt(spinning, seconds);
        spinning.step();
        const Cloud after = particlesOf(spinning);
        double area = 0;
        for (size_t i = 0; i < before.size(); ++i) {
            area += glm::cross(after.at(i), before[i]).y;
        }
        return area;
    };
    const double swept = sweptAt(0.1);
    bench.near("the angular momentum after a quarter turn", sweptAt(0.5), swept, 0.1);

    Simulation falling =
        bench.start(effectOf(bench, solver, {"honey", 0.004, {16, 56, 16}, {8, 8, 8}, 44, 2}));
    const double interval = 4 * falling.plan().stepSeconds;
    const double first = meanOf(particlesOf(falling)).y;
    const double second = meanOf(particlesAt(falling, interval)).y;
    const double third = meanOf(particlesAt(falling, 2 * interval)).y;
    bench.near("the acceleration of a fall", (2 * second - first - third) / (interval * interval), gravity,
               0.02);
}

/// No slip: honey on a sliding plate has its speed within a few times h² / ν, which is 0.08 s here.
void ride(Bench& bench, const std::string& solver) {
    constexpr double speed = 0.1;
    Effect effect = effectOf(bench, solver, {"honey", 0.004, {40, 12, 20}, {8, 6, 8}, 4, 0.5});
    const std::string plate =
        attach(effect, "mesh", "flip.obstacles", {{"file", "cube.obj"}, {"scale", Numbers{0.3, 0.032, 0.1}}});
    const std::string place = attach(effect, "signal/vector3", plate + ".position");
    attach(effect, "signal/keyframes", place + ".x",
           {{"keys", Points{{0, 0}, {1, speed}}}, {"interpolation", "linear"}});
    Simulation simulation = bench.start(effect);
    const double before = meanOf(particlesAt(simulation, 0.2)).x;
    bench.near("its speed", (meanOf(particlesAt(simulation, 0.3)).x - before) / 0.1, speed, 0.05);
}

void repeats(Bench& bench, const std::string& solver) {
    Simulation simulation =
        bench.start(effectOf(bench, solver, {"slime", 0.004, {16, 16, 16}, {10, 8, 10}, 2}));
    const Cloud start = particlesOf(simulation);
    const Cloud first = particlesAt(simulation, 0.1);
    simulation.reset();
    bench.holds("a second run gives the same bits", first != start && particlesAt(simulation, 0.1) == first);
}

/// The most energy that a block has while it drops and lands, over what its height and its surface give it.
double energyGain(Simulation& simulation, const Setup& setup, const Liquid& liquid) {
    const glm::dvec3 size = setup.block * setup.spacing;
    const double areaPerVolume = 2 * (1 / size.x + 1 / size.y + 1 / size.z);
    Cloud before = particlesOf(simulation);
    const double start = gravity * meanOf(before).y + liquid.tension * areaPerVolume / liquid.density;
    double most = 0;
    for (int step = 0; step < 16; ++step) {
        simulation.step();
        const Cloud after = particlesOf(simulation);
        double energy = 0;
        for (size_t i = 0; i < before.size(); ++i) {
            const glm::dvec3 velocity = (after.at(i) - before[i]) / simulation.plan().stepSeconds;
            energy += gravity * (after[i].y + before[i].y) / 2 + glm::dot(velocity, velocity) / 2;
        }
        energy /= static_cast<double>(before.size());
        most = worseOf(most, energy);
        before = after;
    }
    return most / start;
}

void stability(Bench& bench, const std::string& solver) {
    std::vector<Liquid> liquids = must(liquidTable());
    liquids.push_back({"custom", "The stiffest", 1000, 1000, 0.05, 1e6});
    for (const double spacing : {0.001, 0.1}) {
        // Both sizes take as many steps to fall.
        const double pace = std::sqrt(spacing / 0.001);
        std::optional<Simulation> simulation;
        for (const Liquid& liquid : liquids) {
            const Setup setup{liquid.id, spacing, {16, 16, 16}, {6, 8, 6}, 2, pace};
            const Effect effect = effectOf(bench, solver, setup,
                                           {{"step_s", 0.006 * pace},
                                            {"liquid.density", liquid.density},
                                            {"liquid.viscosity", liquid.viscosity},
                                            {"liquid.elasticity", liquid.elasticity}});
            if (simulation) {
                // It keeps the kernels that the last liquid built.
                must(simulation->load(must(compileFor(effect, bench.device(), bench.pipeline()))));
                simulation->reset();
            } else {
                simulation.emplace(bench.start(effect));
            }
            bench.atMost(fmt::format("{} at {} m: its greatest energy over its first", liquid.id, spacing),
                         energyGain(*simulation, setup, liquid), 1.1);
        }
    }
}

/// How far any slice of a poured thread strays from under its nozzle, in the radii to which a free fall thins
/// it.
double swayOf(Bench& bench, const std::string& solver, const std::string& liquid) {
    constexpr double radius = 0.004;
    constexpr double height = 0.1;
    constexpr double speed = 0.25;
    constexpr double slice = 0.003;
    Effect effect = effectOf(bench, solver, {liquid, 0.001, {80, 104, 80}, {2, 2, 2}, 0, 1.6},
                             {{"box.fill", "none"}, {"flip.spare", 0.02}});
    attach(effect, "particles/emitter", "flip.emitters",
           {{"position", Numbers{0, height, 0}}, {"radius", radius}, {"speed", speed}});
    Simulation simulation = bench.start(effect);
    double farthest = 0;
    for (advanceTo(simulation, 0.3); simulation.seconds() < 0.9; simulation.step()) {
        std::map<int, std::array<std::vector<double>, 2>> slices;
        for (const glm::dvec3& at : particlesOf(simulation)) {
            if (at.y > 0.015 && at.y < 0.045 && std::hypot(at.x, at.z) < 4 * radius) {
                auto& [xs, zs] = slices[static_cast<int>(at.y / slice)];
                xs.push_back(at.x);
                zs.push_back(at.z);
            }
        }
        for (const auto& [level, axes] : slices) {
            // Medians of a dozen or more, which a few splashes do not move.
            if (axes[0].size() >= 12) {
                farthest = std::max(farthest, std::hypot(quantile(axes[0], 0.5), quantile(axes[1], 0.5)));
            }
        }
    }
    bench.holds(liquid + " reaches the floor", farthest > 0);
    return farthest / (radius * std::pow(1 + 2 * gravity * height / (speed * speed), -0.25));
}

/// Cruickshank and Munson 1981: a round jet buckles below a Reynolds number of about 1.
void buckling(Bench& bench, const std::string& solver) {
    bench.atMost("a radius over honey's sway", 1 / swayOf(bench, solver, "honey"), 1);
    bench.atMost("water's sway in radii", swayOf(bench, solver, "water"), 0.4);
}

/// A soft slime hangs from its nozzle, and its weight draws it out. A solve that is cut short may slow it,
/// but must not scatter it.
void strand(Bench& bench) {
    constexpr double radius = 0.011;
    constexpr double height = 0.15;
    constexpr double speed = 0.05;
    constexpr double spacing = 0.00125;
    for (const double turns : {40.0, 10.0}) {
        Effect effect = effectOf(bench, "pbf", {"custom", spacing, {64, 128, 64}, {2, 2, 2}},
                                 {{"box.fill", "none"},
                                  {"flip.spare", 0.03},
                                  {"flip.viscosity_iterations", turns},
                                  {"liquid.viscosity", 15.0},
                                  {"liquid.elasticity", 100.0},
                                  {"liquid.relaxation", 0.6}});
        attach(effect, "particles/emitter", "flip.emitters",
               {{"position", Numbers{0, height, 0}}, {"radius", radius}, {"speed", speed}});
        Simulation simulation = bench.start(effect);
        Cloud points = particlesAt(simulation, 1);
        std::sort(points.begin(), points.end(), [](glm::dvec3 a, glm::dvec3 b) { return a.y < b.y; });
        double gap = 0;
        double farthest = 0;
        for (size_t i = 1; i < points.size(); ++i) {
            gap = std::max(gap, points[i].y - points[i - 1].y);
            farthest = std::max(farthest, std::hypot(points[i].x, points[i].z));
        }
        const std::string label = fmt::format("with {} turns, ", turns);
        bench.atMost(label + "the poured length over the hanging one", speed / (height - points.at(0).y),
                     0.5);
        bench.atMost(label + "the widest gap in spacings", gap / spacing, 1);
        bench.atMost(label + "the farthest particle in the nozzle's radii", farthest / radius, 2);
    }
}

template <void (*Body)(Bench&, const std::string&)>
void addForBoth(std::vector<Check>& checks, const std::string& name, bool lengthy = false) {
    checks.push_back({"thick/flip-" + name, [](Bench& bench) { Body(bench, "flip"); }, lengthy});
    checks.push_back({"thick/pbf-" + name, [](Bench& bench) { Body(bench, "pbf"); }, lengthy});
}

} // namespace

std::vector<Check> thickChecks() {
    std::vector<Check> checks;
    addForBoth<drop>(checks, "drop", true);
    addForBoth<film>(checks, "film", true);
    addForBoth<race>(checks, "race", true);
    addForBoth<recoil>(checks, "recoil");
    addForBoth<sag>(checks, "sag", true);
    addForBoth<rigidMotion>(checks, "rigid-motion");
    addForBoth<ride>(checks, "ride");
    addForBoth<repeats>(checks, "repeats");
    addForBoth<stability>(checks, "stability");
    addForBoth<buckling>(checks, "buckling", true);
    checks.push_back({"thick/pbf-strand", strand, true});
    return checks;
}

} // namespace seafire
