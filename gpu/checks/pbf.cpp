#include "gpu/checks/groups.h"
#include "gpu/checks/particle_checks.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace seafire {
namespace {

using std::numbers::pi;
using Cloud = std::vector<glm::dvec3>;

constexpr double spacing = 0.001;

const Solver& pbf() {
    static const Solver solver{"pbf"};
    return solver;
}

/// A software renderer would take a quarter of an hour over the whole of the longest cases.
double lasting(const Bench& bench, double seconds) {
    return bench.device().software ? seconds / 5 : seconds;
}

Numbers inMetres(glm::dvec3 spacings) {
    return {spacings.x * spacing, spacings.y * spacing, spacings.z * spacing};
}

/// A block of water, centred over the floor of a table-top box. Sizes count spacings.
Effect blockOf(const Bench& bench, glm::dvec3 box, glm::dvec3 block, double lift, const Values& values = {}) {
    Effect effect =
        tankOf(bench, pbf(), {{"box.cells", std::max({box.x, box.y, box.z}) / 2}, {"flip.top_speed", 0.5}});
    fillWithBlock(effect, spacing, box, block, lift);
    set(effect, values);
    return effect;
}

/// In spacings.
double nearestPair(const Cloud& points) {
    double nearest = std::numeric_limits<double>::infinity();
    for (size_t i = 0; i < points.size(); ++i) {
        for (size_t j = 0; j < i; ++j) {
            nearest = std::min(nearest, glm::distance(points[i], points[j]));
        }
    }
    return nearest / spacing;
}

template <typename Test>
double countOf(const Cloud& points, const Test& test) {
    return static_cast<double>(std::count_if(points.begin(), points.end(), test));
}

/// Liquid in a box is twice as deep as its centre of mass is high.
void rest(Bench& bench, double width, double layers, double seconds) {
    const double depth = layers * spacing;
    Simulation simulation =
        bench.start(blockOf(bench, {width, layers + 8, width}, {width, layers, width}, 0));
    double worst = 0;
    double highest = 0;
    Cloud points;
    while (simulation.seconds() < seconds) {
        simulation.step();
        points = particlesOf(simulation);
        worst = std::max(worst, std::abs(2 * meanOf(points).y / depth - 1));
        for (const glm::dvec3& point : points) {
            highest = std::max(highest, point.y);
        }
    }
    bench.atMost("the depth's worst error in any step", worst, 0.03);
    bench.atMost("the highest leap above the level, in spacings", (highest - depth) / spacing, 1);
    bench.atMost("the top speed in the end, over that of a long wave",
                 fastestParticle(simulation) / std::sqrt(gravity * depth), 0.1);
    bench.near("the particles in the layer on the floor",
               countOf(points, [](const glm::dvec3& point) { return point.y < spacing; }), width * width,
               0.2);
    bench.atMost("a spacing over the nearest pair's distance", 1 / nearestPair(points), 2);

    const Image pressure = must(simulation.read("pressure"));
    const int middle = pressure.size.x / 2;
    const int row = static_cast<int>(layers / 2) - 3;
    bench.near("the pressure's rise with depth", pressure.at(middle, 1) - pressure.at(middle, row),
               Liquid().density * gravity * (row - 1) * 2 * spacing, 0.1);
}

/// A weightless drop swings through its round shape at ω² = 8σ / ρR³ (Rayleigh), and holds 2σ / R (Laplace).
void drop(Bench& bench, glm::dvec3 block) {
    const Liquid water;
    const double radius = std::cbrt(block.x * block.y * block.z * 3 / (4 * pi)) * spacing;
    const double period = 2 * pi * std::sqrt(water.density * std::pow(radius, 3) / (8 * water.tension));
    // Beyond the reach of the walls, which attract it.
    const double side = block.x + 20;
    Simulation simulation = bench.start(blockOf(bench, glm::dvec3(side), block, (side - block.y) / 2,
                                                {{"flip.gravity", 0.0}, {"step_s", 0.005}}));
    const glm::dvec3 middle = meanOf(particlesOf(simulation));
    std::vector<double> crossings;
    for (double last = 1; simulation.seconds() < 4 * period;) {
        simulation.step();
        const double excess = elongationOf(particlesOf(simulation)) - 1;
        if (excess * last < 0) {
            crossings.push_back(simulation.seconds() -
                                simulation.plan().stepSeconds * excess / (excess - last));
        }
        last = excess;
    }
    bench.holds("it swings to and fro", crossings.size() >= 3);
    if (crossings.size() >= 3) {
        bench.near("the period", crossings[2] - crossings[0], period, 0.2);
    }
    const Cloud end = particlesOf(simulation);
    bench.near("its length over its width in the end", elongationOf(end), 1, 0.05);
    bench.atMost("particles beyond its radius",
                 countOf(end,
                         [&](const glm::dvec3& point) {
                             return !(glm::distance(point, meanOf(end)) < 1.05 * radius);
                         }),
                 0);
    bench.atMost("its drift in spacings", glm::distance(meanOf(end), middle) / spacing, 0.05);

    const Image pressure = must(simulation.read("pressure"));
    double sum = 0;
    for (int cell = 0; cell < 16; ++cell) {
        sum += pressure.at(pressure.size.x / 2 - 2 + cell % 4, pressure.size.y / 2 - 2 + cell / 4);
    }
    bench.near("the pressure within", sum / 16, 2 * water.tension / radius, 0.2);
}

/// A weightless drop on a floor is a cap of a sphere, whose centre of mass gives its angle away.
void contactAngle(Bench& bench) {
    constexpr glm::dvec3 block(12, 8, 12);
    for (const double degrees : {60.0, 90.0, 120.0}) {
        Simulation simulation = bench.start(
            blockOf(bench, {32, 20, 32}, block, 0,
                    {{"flip.gravity", 0.0}, {"flip.contact_angle", degrees}, {"flip.blend", 0.01}}));
        advanceTo(simulation, 0.3);
        // Of the cap of a unit sphere.
        const double height = 1 - std::cos(degrees * pi / 180);
        const double volume = pi * height * height * (3 - height) / 3;
        const double centre = height * (4 - height) / (4 * (3 - height));
        bench.near(fmt::format("the height of its centre of mass at {}°", degrees),
                   meanOf(particlesOf(simulation)).y,
                   centre * std::cbrt(block.x * block.y * block.z / volume) * spacing, 0.1);
    }
}

/// A falling jet keeps its flow, so it narrows as it gains speed.
void jet(Bench& bench) {
    constexpr double radius = 3 * spacing;
    constexpr double speed = 0.4;
    constexpr double mouth = 46 * spacing;
    Effect effect = blockOf(bench, {16, 48, 16}, {4, 4, 4}, 0,
                            {{"box.fill", "none"}, {"flip.spare", 0.15}, {"flip.top_speed", 1.2}});
    attach(effect, "particles/emitter", "flip.emitters",
           {{"position", Numbers{0, mouth, 0}}, {"radius", radius}, {"speed", speed}});
    attach(effect, "particles/drain", "flip.drains",
           {{"position", Numbers{0, 0, 0}}, {"radius", 8 * spacing}});
    Simulation simulation = bench.start(effect);
    advanceTo(simulation, 0.15);
    Cloud points = particlesOf(simulation);
    // Those are about to strike the floor.
    std::erase_if(points, [](const glm::dvec3& point) { return point.y < 10 * spacing; });
    bench.atMost("a spacing over the nearest pair's distance", 1 / nearestPair(points), 1.6);
    bench.atMost(
        "particles outside the nozzle's radius",
        countOf(points, [&](const glm::dvec3& point) { return !(std::hypot(point.x, point.z) < radius); }),
        0);
    // As many lie between two heights as are poured while one falls from the first to the second.
    const auto speedAfter = [&](double fall) { return std::sqrt(speed * speed + 2 * gravity * fall); };
    const double seconds = (speedAfter(30 * spacing) - speedAfter(10 * spacing)) / gravity;
    bench.near("the particles from 10 to 30 spacings down",
               countOf(points,
                       [&](const glm::dvec3& point) {
                           return std::abs(mouth - point.y - 20 * spacing) < 10 * spacing;
                       }),
               pi * radius * radius * speed * seconds / std::pow(spacing, 3), 0.1);
}

/// A block of each liquid falls in a corner, at a spacing where tension rules and at one where weight does.
void everyLiquid(Bench& bench) {
    const Effect base = blockOf(bench, glm::dvec3(16), glm::dvec3(6), 2);
    Simulation simulation = bench.start(base);
    for (const std::string& liquid : base.library->find("liquid")->parameters.front().options) {
        for (const double scale : {0.2, 10.0}) {
            Effect effect = base;
            const double fallSpeed = std::sqrt(2 * gravity * 8 * spacing * scale);
            const double capillarySpeed = std::sqrt(Liquid().tension / (Liquid().density * spacing * scale));
            set(effect, {{"liquid", liquid},
                         {"box.size", inMetres(scale * glm::dvec3(16))},
                         {"box.block_corner", inMetres(scale * glm::dvec3(0, 2, 0))},
                         {"box.block_size", inMetres(scale * glm::dvec3(6))},
                         {"step_s", 8 * spacing * scale / (fallSpeed + capillarySpeed)},
                         {"flip.top_speed", 3 * (fallSpeed + capillarySpeed)},
                         {"flip.courant", 2.0}});
            restart(simulation, effect);
            advance(simulation, 6);
            bench.atMost(
                fmt::format("{} at {} mm: its speed over what weight and tension give", liquid, scale),
                fastestParticle(simulation) / (fallSpeed + capillarySpeed), 1);
        }
    }
}

} // namespace

std::vector<Check> pbfChecks() {
    return {{"pbf/rest", [](Bench& bench) { rest(bench, 8, 30, 0.3); }},
            {"pbf/rest-deep", [](Bench& bench) { rest(bench, 20, 50, lasting(bench, 3)); }, true},
            {"pbf/drop",
             [](Bench& bench) {
                 drop(bench, {16, 10, 10});
             }},
            {"pbf/drop-large",
             [](Bench& bench) {
                 drop(bench, {28, 20, 20});
             },
             true},
            {"pbf/contact-angle", contactAngle, true},
            {"pbf/jet", jet},
            {"pbf/every-liquid", everyLiquid, true},
            {"pbf/column", [](Bench& bench) { columnCollapses(bench, pbf()); }},
            // Packed particles resist a slight shear, which quickens so low a wave.
            {"pbf/sloshing", [](Bench& bench) { tankSloshes(bench, pbf(), 0.1); }, true},
            {"pbf/volume", [](Bench& bench) { volumeHolds(bench, pbf(), lasting(bench, 60)); }, true},
            {"pbf/piston", [](Bench& bench) { pistonPushes(bench, pbf()); }, true},
            {"pbf/pour-and-drain", [](Bench& bench) { pourAndDrain(bench, pbf(), tankCell); }},
            {"pbf/thin-bowl", [](Bench& bench) { thinBowlHolds(bench, pbf(), 1); }},
            {"pbf/thin-bowl-for-a-minute", [](Bench& bench) { thinBowlHolds(bench, pbf(), 60); }, true},
            {"pbf/spills-return", [](Bench& bench) { spillsReturn(bench, pbf()); }, true},
            {"pbf/repeats", [](Bench& bench) { runsRepeat(bench, pbf()); }},
            {"pbf/pipelines", [](Bench& bench) { swarmPipelinesAgree(bench, pbf(), 23); }},
            {"pbf/edits", [](Bench& bench) { editsKeepOrRefill(bench, pbf()); }},
            {"pbf/clamps-and-nans", [](Bench& bench) { clampsAndNans(bench, pbf()); }},
            {"pbf/extremes", [](Bench& bench) { extremesStayFinite(bench, pbf()); }, true}};
}

} // namespace seafire
