#include "gpu/checks/shallow.h"

#include "core/media/measure.h"
#include "gpu/checks/groups.h"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

using Profile = std::function<double(double)>;

double peakOf(const Image& image) {
    const auto [least, greatest] = std::minmax_element(image.samples.begin(), image.samples.end());
    return isFinite(image) ? std::max(std::abs(*least), *greatest) : NAN;
}

double wetShare(const Image& depth) {
    const auto wet =
        std::count_if(depth.samples.begin(), depth.samples.end(), [](float d) { return d > 1e-4; });
    return static_cast<double>(wet) / static_cast<double>(depth.samples.size());
}

Image readAt(Simulation& simulation, double seconds, const std::string& buffer = "height") {
    advanceTo(simulation, seconds);
    return must(simulation.read(buffer));
}

/// Summed error over summed depth, in a channel along x.
double errorAgainst(const Image& depth, double length, const Profile& exact) {
    double error = 0;
    double sum = 0;
    for (int x = 0; x < depth.size.x; ++x) {
        const double expected = exact((x + 0.5) * length / depth.size.x);
        for (int y = 0; y < depth.size.y; ++y) {
            error += std::abs(depth.at(x, y) - expected);
            sum += expected;
        }
    }
    return error / sum;
}

/// A narrow channel, with a block of liquid against its left wall.
Effect channel(const Bench& bench, double length, double cells, glm::dvec2 block, const Values& values) {
    Effect effect = shallowBasin(bench, {{"domain.size", Numbers{length, std::max(4 * length / cells, 0.01)}},
                                         {"cells", cells},
                                         {"depth_left", block.y},
                                         {"water.top_depth", block.y}});
    attach(effect, "mask/box", "water.reservoir",
           {{"center", Numbers{0, 0}}, {"size", Numbers{2 * block.x, 9}}});
    set(effect, values);
    return effect;
}

void stillLake(Bench& bench) {
    const std::map<std::string, Values> cases = {
        {"walls", {}},
        {"open edges", {{"domain.sides", "open"}, {"domain.ends", "open"}}},
        {"surface tension", {{"water.contact_angle", 70.0}}}};
    for (const auto& [label, values] : cases) {
        Effect effect = shallowBasin(bench, values);
        set(effect, {{"depth_right", 0.03}, {"water.top_speed", 1.0}});
        attach(effect, "terrain/hills", "water.terrain", {{"detail", 1.0}});
        attach(effect, "mask/box", "water.obstacles", {{"angle", 30.0}});
        Simulation simulation = bench.start(effect);
        double fastest = 0;
        for (int second = 1; second <= 5; ++second) {
            fastest = worseOf(fastest, peakOf(readAt(simulation, second, "velocity")));
        }
        const double wet = wetShare(must(simulation.read("height")));
        bench.holds(label + ": there are both lakes and islands", wet > 0.3 && wet < 0.8);
        bench.atMost(label + ": the fastest speed in 5 s, m/s", fastest, 1e-4);
    }
}

void volume(Bench& bench) {
    for (const std::string edges : {"wall", "wrap"}) {
        Effect effect = shallowBasin(bench, {{"domain.sides", edges}, {"domain.ends", edges}});
        attach(effect, "terrain/hills", "water.terrain");
        attach(effect, "mask/circle", "water.reservoir", {{"center", Numbers{1, 1}}, {"radius", 0.8}});
        attach(effect, "mask/box", "water.obstacles");
        attach(effect, "detector/path", "tracking.detectors");
        Simulation simulation = bench.start(effect);
        const Image before = must(simulation.read("height"));
        const Image after = readAt(simulation, 10);
        bench.holds(edges + ": the front has moved", wetShare(after) > wetShare(before) + 0.05);
        bench.holds(edges + ": no depth is negative",
                    *std::min_element(after.samples.begin(), after.samples.end()) >= 0);
        bench.near(edges + ": the summed depth after 10 s", sumOf(after, 0), sumOf(before, 0), 1e-4);
    }
}

constexpr double damDepth = 0.25;
constexpr double damSeconds = 0.25;

/// Ritter's solution for a dry bed, by the speed at which a point recedes from the dam.
double ritterDepth(double speed) {
    const double celerity = std::sqrt(gravity * damDepth);
    return std::pow(std::clamp((2 * celerity - speed) / 3, 0.0, celerity), 2) / gravity;
}

double damError(const Bench& bench, const Values& values, const Profile& bySpeed) {
    Simulation simulation = bench.start(bench.open("validation/dam-break", values));
    return errorAgainst(readAt(simulation, damSeconds), 2,
                        [&](double x) { return bySpeed((x - 1) / damSeconds); });
}

void dryDamBreak(Bench& bench) {
    const double coarse = damError(bench, {{"cells", 256.0}}, ritterDepth);
    bench.atMost("the error at 256 cells", coarse, 0.03);
    bench.atMost("the error at 512 cells", damError(bench, {{"cells", 512.0}}, ritterDepth), 0.75 * coarse);
}

/// Stoker's solution: Ritter's fan ends in a plateau, whose speed also satisfies the jump across the bore.
void wetDamBreak(Bench& bench) {
    constexpr double ahead = 0.05;
    const auto speedAt = [](double depth) {
        return 2 * (std::sqrt(gravity * damDepth) - std::sqrt(gravity * depth));
    };
    double low = ahead;
    double plateau = damDepth;
    while (plateau - low > 1e-9) {
        const double depth = (low + plateau) / 2;
        const double behindBore =
            (depth - ahead) * std::sqrt(gravity * (depth + ahead) / (2 * depth * ahead));
        (speedAt(depth) > behindBore ? low : plateau) = depth;
    }
    const double bore = plateau * speedAt(plateau) / (plateau - ahead);
    const auto stoker = [&](double speed) {
        return speed > bore ? ahead : std::max(ritterDepth(speed), plateau);
    };
    bench.atMost("the error at 256 cells", damError(bench, {{"depth_right", ahead}}, stoker), 0.01);
}

void spoutAndDrain(Bench& bench) {
    // The coarsest cells are far wider than the spout, and neither end of its time falls on a step.
    const Values pouring = {
        {"center", Numbers{1.83, 2.11}}, {"rate", 20.0}, {"start", 0.107}, {"duration", 0.333}};
    for (const double cells : {8, 37, 96}) {
        const auto litresAdded = [&](const std::string& type, double level) {
            Effect effect = shallowBasin(bench, {{"cells", cells}, {"depth_right", level}});
            attach(effect, type, "water.disturbances", pouring);
            Simulation simulation = bench.start(effect);
            return 1000 * 16 * (sumOf(readAt(simulation, 0.5), 0) / (cells * cells) - level);
        };
        bench.near(fmt::format("litres poured on {} cells", cells), litresAdded("disturbance/spout", 0), 6.66,
                   1e-4);
        bench.near(fmt::format("litres drained on {} cells", cells), -litresAdded("disturbance/drain", 0.25),
                   6.66, 1e-3);
    }
}

void soaking(Bench& bench) {
    const auto depthAfter = [&](double level) {
        Effect effect = channel(bench, 4, 16, {4, 0.1}, {{"water.soaking", 0.01}, {"depth_right", level}});
        Simulation simulation = bench.start(effect);
        return peakOf(readAt(simulation, 2));
    };
    bench.near("the depth left on ground above the fill level", depthAfter(-1), 0.1 - 2 * 0.01, 1e-3);
    bench.near("the depth left in a lake", depthAfter(0.1), 0.1, 1e-6);
}

/// Huppert's similarity solution for a fixed amount of viscous liquid on a plane.
void viscousFilm(Bench& bench) {
    constexpr double side = 0.02;
    constexpr double seconds = 4;
    constexpr double gain = 5000;
    Simulation simulation = bench.start(
        channel(bench, 0.08, 64, {side, side}, {{"water.viscosity_gain", gain}, {"water.top_speed", 0.2}}));
    const double area = side * side;
    const double spread = gravity * seconds / (3 * gain * Liquid().kinematicViscosity());
    const auto huppert = [&](double x) {
        const double scaled = x / std::pow(spread * area * area * area, 0.2);
        return std::pow(area * area / spread, 0.2) *
               std::cbrt(0.3 * std::max(1.411 * 1.411 - scaled * scaled, 0.0));
    };
    bench.atMost("the error of the profile", errorAgainst(readAt(simulation, seconds), 0.08, huppert), 0.03);
}

/// A steady push against each kind of friction, in a channel without end.
void friction(Bench& bench) {
    const auto finalSpeed = [&](double depth, const Values& values) {
        Effect effect = shallowBasin(bench, values);
        set(effect, {{"cells", 8.0}, {"domain.sides", "wrap"}, {"depth_right", depth}});
        attach(effect, "force/wind", "water.forces", {{"acceleration", Numbers{1, 0}}, {"gusts", 0.0}});
        Simulation simulation = bench.start(effect);
        return peakOf(readAt(simulation, 5, "velocity"));
    };
    bench.near("Manning's speed", finalSpeed(0.02, {{"water.roughness", 0.04}}),
               std::pow(0.02, 2.0 / 3) / (0.04 * std::sqrt(gravity)), 0.01);
    bench.near("a laminar film's speed", finalSpeed(0.002, {{"water.viscosity_gain", 100.0}}),
               0.002 * 0.002 / (300 * Liquid().kinematicViscosity()), 0.01);
}

void puddle(Bench& bench) {
    const auto thickness = [](double tension, double density, double angle) {
        return 2 * std::sqrt(tension / (density * gravity)) * std::sin(glm::radians(angle) / 2);
    };
    const Values table = {{"water.top_speed", 0.5}, {"water.viscosity_gain", 10.0}};
    for (const auto& [liquid, tension, density, angle] : {std::tuple("water", 0.0728, 998.2, 110.0),
                                                          {"water", 0.0728, 998.2, 50.0},
                                                          {"ethanol", 0.0223, 789.3, 110.0}}) {
        Effect effect = channel(bench, 0.15, 64, {0.03, 0.006}, table);
        set(effect, {{"water.contact_angle", angle}});
        attach(effect, "liquid", "water.liquid", {{"liquid", liquid}});
        Simulation simulation = bench.start(effect);
        bench.near(fmt::format("the thickness of {} at {}°", liquid, angle), peakOf(readAt(simulation, 10)),
                   thickness(tension, density, angle), 0.05);
    }

    Effect effect = shallowBasin(bench, table);
    set(effect, {{"domain.size", Numbers{0.15, 0.15}},
                 {"cells", 48.0},
                 {"water.top_depth", 0.008},
                 {"water.contact_angle", 70.0}});
    attach(effect, "disturbance/spout", "water.disturbances",
           {{"center", Numbers{0.075, 0.075}}, {"radius", 0.012}, {"rate", 0.015}});
    Simulation simulation = bench.start(effect);
    const Image depth = readAt(simulation, 2);
    const auto reach = [&](glm::dvec2 direction) {
        double radius = 0;
        while (radius < 0.5 &&
               sampleAt(depth, 0.5 + radius * direction, 0) > thickness(0.0728, 998.2, 70) / 2) {
            radius += 0.001;
        }
        return radius;
    };
    bench.near("a spill's reach along the diagonal", reach(glm::dvec2(std::sqrt(0.5))), reach({1, 0}), 0.04);
}

void openEdges(Bench& bench) {
    constexpr double level = 0.25;
    constexpr double hump = 0.02;
    Simulation sea = bench.start(
        channel(bench, 4, 128, {1, level + hump}, {{"depth_right", level}, {"domain.sides", "open"}}));
    Image left = readAt(sea, 4);
    std::for_each(left.samples.begin(), left.samples.end(), [](float& depth) { depth -= level; });
    bench.atMost("the share of a wave that comes back", peakOf(left) / hump, 0.02);

    Simulation table = bench.start(channel(bench, 4, 128, {1, level}, {{"domain.sides", "open"}}));
    const double before = sumOf(must(table.read("height")), 0);
    bench.atMost("the share that stays on a table", sumOf(readAt(table, 20), 0) / before, 0.05);
}

void contacts(Bench& bench) {
    Effect effect = shallowBasin(bench, {{"depth_right", 0.3},
                                         {"water.displacement", 1.0},
                                         {"domain.sides", "open"},
                                         {"domain.ends", "open"}});
    Effect moving = effect;
    attach(effect, "detector/point", "tracking.detectors", {{"radius", 0.6}, {"depth", 0.1}});
    Simulation pressed = bench.start(effect);
    bench.near("the depth under a contact", sampleAt(readAt(pressed, 5), {0.5, 0.5}, 0), 0.3 - 0.1, 0.02);

    set(moving, {{"water.displacement", 0.0}});
    attach(moving, "detector/path", "tracking.detectors",
           {{"points", Points{{1, 2}, {3, 2}}}, {"radius", 0.3}});
    Simulation dragged = bench.start(moving);
    const Image velocity = readAt(dragged, 0.5, "velocity");
    bench.holds("a moving contact drags liquid its own way",
                sumOf(velocity, 0) > 10 * std::abs(sumOf(velocity, 1)) && peakOf(velocity) > 0.5);
}

void foam(Bench& bench) {
    const auto foamAfter = [&](double ahead) {
        Simulation simulation = bench.start(bench.open("validation/dam-break", {{"depth_right", ahead}}));
        return readAt(simulation, damSeconds, "foam");
    };
    const Image broken = foamAfter(0.05);
    bench.holds("a bore leaves foam behind it", sampleAt(broken, {0.66, 0.5}, 0) > 0.5);
    bench.atMost("foam ahead of it, and in the fan",
                 sampleAt(broken, {0.8, 0.5}, 0) + sampleAt(broken, {0.4, 0.5}, 0), 1e-6);
    bench.atMost("foam from a gentle wave", peakOf(foamAfter(0.24)), 1e-6);

    // One fleck on a current of 1 m/s, and then on the same bed with the liquid taken away.
    Simulation simulation = bench.start(shallowBasin(
        bench,
        {{"depth_right", 0.2}, {"domain.sides", "wrap"}, {"water.foam_life", 2.0}, {"water.drying", 4.0}}));
    Snapshot state = simulation.snapshot();
    Image& surface = state.fields.at("water.surface");
    for (size_t index = 2; index < surface.samples.size(); index += 4) {
        surface.samples[index] = 1;
    }
    state.fields.at("water.cover").at(16, 32) = 1;
    must(simulation.restore(state));
    const Image carried = readAt(simulation, 1, "foam");
    bench.near("metres that foam drifts in a second", (spreadOf(carried, 0).center.x - 16.5) / 16, 1, 0.01);
    bench.near("what is left of it", sumOf(carried, 0), std::exp(-1 / 2.0), 0.01);
    surface = Image(surface.size, surface.channels);
    must(simulation.restore(state));
    bench.near("the wetness of a bared bed", peakOf(readAt(simulation, 1, "wetness")), std::exp(-1 / 4.0),
               0.01);
}

} // namespace

Effect shallowBasin(const Bench& bench, const Values& values) {
    Effect effect = bench.open("validation/dam-break", {{"domain.size", Numbers{4, 4}},
                                                        {"cells", 64.0},
                                                        {"step_s", 0.02},
                                                        {"water.top_speed", 3.0},
                                                        {"water.top_depth", 0.6}});
    effect.preset.remove("reservoir");
    set(effect, values);
    return effect;
}

std::vector<Check> shallowChecks() {
    std::vector<Check> checks = {{"shallow/still-lake", stillLake},
                                 {"shallow/volume", volume},
                                 {"shallow/dry-dam-break", dryDamBreak},
                                 {"shallow/wet-dam-break", wetDamBreak},
                                 {"shallow/spout-and-drain", spoutAndDrain},
                                 {"shallow/soaking", soaking},
                                 {"shallow/viscous-film", viscousFilm},
                                 {"shallow/friction", friction},
                                 {"shallow/puddle", puddle},
                                 {"shallow/open-edges", openEdges},
                                 {"shallow/contacts", contacts},
                                 {"shallow/foam", foam}};
    const std::vector<Check> faults = shallowFaultChecks();
    checks.insert(checks.end(), faults.begin(), faults.end());
    return checks;
}

} // namespace seafire
