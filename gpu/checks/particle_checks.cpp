#include "gpu/checks/particle_checks.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace seafire {
namespace {

using std::numbers::pi;

double frontOf(std::vector<glm::dvec3> points) {
    const auto front = points.begin() + std::lround(0.995 * static_cast<double>(points.size() - 1));
    std::nth_element(points.begin(), front, points.end(),
                     [](const glm::dvec3& a, const glm::dvec3& b) { return a.x < b.x; });
    return front->x;
}

} // namespace

void Solver::takeOver(Effect& effect) const {
    effect.preset.find("flip")->type = type;
    set(effect, values);
}

Effect tankOf(const Bench& bench, const Solver& solver, const Values& values) {
    Effect effect = flipTank(bench);
    solver.takeOver(effect);
    set(effect, values);
    return effect;
}

/// Martin and Moyce 1952, table 2. Their gate took time to lift, so the run may lead by one fixed time.
void columnCollapses(Bench& bench, const Solver& solver) {
    constexpr double width = 0.05715;
    constexpr double step = 0.002;
    const std::vector<std::pair<double, double>> measured = {
        {0.41, 1.11}, {0.84, 1.22}, {1.19, 1.44}, {1.43, 1.67}, {1.63, 1.89},
        {1.83, 2.11}, {1.98, 2.33}, {2.20, 2.56}, {2.32, 2.78}, {2.51, 3.00},
        {2.65, 3.22}, {2.83, 3.44}, {2.98, 3.67}, {3.11, 3.89}, {3.33, 4.11}};
    const double timePerStep = step * std::sqrt(2 * gravity / width);
    Effect effect = bench.open("validation/column-collapse", {{"step_s", step}, {"flip.top_speed", 2.3}});
    solver.takeOver(effect);
    Simulation simulation = bench.start(effect);
    std::vector<double> fronts;
    while (static_cast<double>(fronts.size()) < measured.back().first / timePerStep + 1) {
        fronts.push_back(frontOf(particlesOf(simulation)) / width);
        simulation.step();
    }
    std::pair<double, double> best(1, 0);
    for (int hundredths = 0; hundredths <= 25; ++hundredths) {
        double worst = 0;
        for (const auto& [time, front] : measured) {
            const double steps = (time - hundredths / 100.0) / timePerStep;
            const auto before = static_cast<size_t>(steps);
            const double found = std::lerp(fronts[before], fronts[before + 1], steps - std::floor(steps));
            worst = worseOf(worst, std::abs(found / front - 1));
        }
        best = std::min(best, {worst, hundredths / 100.0});
    }
    bench.atMost(fmt::format("the front's worst error after a shift of {}", best.second), best.first, 0.1);
}

/// The lowest mode of a tank has ω² = gk tanh(kh).
void tankSloshes(Bench& bench, const Solver& solver, double tolerance) {
    const double k = pi / tankSize.x;
    const double period = 2 * pi / std::sqrt(gravity * k * std::tanh(k * tankLevel));
    Effect effect = tankOf(bench, solver);
    attachPush(effect, fmt::format("vec3(1.5 * cos({} * place.x), 0.0, 0.0)", k), 0.15);
    Simulation simulation = bench.start(effect);
    const double middle = meanOf(particlesOf(simulation)).x;
    advanceTo(simulation, period / 4);
    std::vector<double> crossings;
    std::vector<double> swings = {0};
    for (double last = 1; crossings.size() < 3 && simulation.seconds() < 2 * period;) {
        simulation.step();
        const double offset = meanOf(particlesOf(simulation)).x - middle;
        if (offset * last < 0) {
            crossings.push_back(simulation.seconds() -
                                simulation.plan().stepSeconds * offset / (offset - last));
            swings.push_back(0);
        }
        swings.back() = std::max(swings.back(), std::abs(offset));
        last = offset;
    }
    bench.holds("it swings to and fro", crossings.size() == 3);
    if (crossings.size() == 3) {
        bench.near("the period", crossings[2] - crossings[0], period, tolerance);
        bench.atMost("the share of the swing lost in a period", std::abs(1 - swings[2] / swings[0]), 0.25);
    }
}

/// The count of particles never changes, so this measures the room that they take.
void volumeHolds(Bench& bench, const Solver& solver, double seconds) {
    Effect effect = tankOf(bench, solver);
    attachStirring(effect, seconds);
    Simulation simulation = bench.start(effect);
    const auto countDeep = [](const std::vector<glm::dvec3>& points) {
        return static_cast<double>(std::count_if(points.begin(), points.end(), [](const glm::dvec3& point) {
            return point.y < tankLevel / 3 && std::abs(point.x) < tankSize.x / 3;
        }));
    };
    const double deepAtRest = countDeep(particlesOf(simulation));

    constexpr int samples = 60;
    constexpr int stepsPerSample = 10;
    advanceTo(simulation, seconds - samples * stepsPerSample * simulation.plan().stepSeconds);
    double highest = 0;
    double deep = 0;
    for (int sample = 0; sample < samples; ++sample) {
        advance(simulation, stepsPerSample);
        const std::vector<glm::dvec3> points = particlesOf(simulation);
        deep += countDeep(points) / samples;
        for (const glm::dvec3& point : points) {
            highest = std::max(highest, point.y);
        }
    }
    bench.holds("it is stirred until it splashes", highest > 1.8 * tankLevel);
    bench.near("a deep particle's volume while stirred, over that at rest", deepAtRest / deep, 1, 0.02);

    attach(effect, "force/drag", "flip.forces", {{"rate", 5.0}});
    reload(simulation, effect);
    advanceTo(simulation, seconds + 2);
    // Settled liquid in a box is twice as deep as its centre of mass is high.
    bench.near("the depth once it has settled", 2 * meanOf(particlesOf(simulation)).y, tankLevel, 0.02);
}

/// A piston as wide as the tank shortens it, so the liquid rises and its middle moves half as far.
void pistonPushes(Bench& bench, const Solver& solver) {
    constexpr double startFace = -0.45;
    constexpr double endFace = -0.2;
    Effect effect = tankOf(bench, solver);
    const std::string mesh = attach(effect, "mesh", "flip.obstacles", {{"file", "cube.obj"}});
    const std::string place = attach(effect, "signal/vector3", mesh + ".position", {{"y", 0.35}});
    constexpr double seconds = 1.8;
    attach(effect, "signal/oscillator", place + ".x",
           {{"rate", 0.5 / seconds}, {"low", startFace - 0.5}, {"high", endFace - 0.5}});
    Simulation simulation = bench.start(effect);
    const std::vector<glm::dvec3> start = particlesOf(simulation);

    advanceTo(simulation, seconds / 2);
    const int beside = static_cast<int>((0.5 * (startFace + endFace) + tankSize.x / 2) / tankCell) + 1;
    bench.near("the speed of the liquid at the piston", must(simulation.read("velocity")).at(beside, 2),
               pi / 2 * (endFace - startFace) / seconds, 0.1);
    advanceTo(simulation, seconds);
    const std::vector<glm::dvec3> end = particlesOf(simulation);
    bench.holds(
        "no particle is lost or left behind the piston's face",
        end.size() == start.size() &&
            std::all_of(end.begin(), end.end(), [&](const glm::dvec3& point) { return point.x > endFace; }));
    const double wall = tankSize.x / 2;
    bench.near("the middle's move", meanOf(end).x - meanOf(start).x, (endFace - startFace) / 2, 0.1);
    bench.near("the depth", 2 * meanOf(end).y, tankLevel * (wall - startFace) / (wall - endFace), 0.03);
}

void pourAndDrain(Bench& bench, const Solver& solver, double bore) {
    constexpr double radius = 0.06;
    constexpr double speed = 1.2;
    const double perSecond = pi * radius * radius * speed / std::pow(tankCell / 2, 3);
    Effect effect = tankOf(bench, solver, {{"box.fill", "none"}, {"flip.spare", 0.05}});
    for (const double x : {-0.4, 0.4}) {
        attach(effect, "particles/emitter", "flip.emitters",
               {{"position", Numbers{x, 0.6, 0}}, {"radius", radius}, {"speed", speed}, {"start", 0.1}});
    }
    const std::string drain = attach(effect, "particles/drain", "flip.drains", {{"radius", 0.0}});
    Simulation simulation = bench.start(effect);
    const auto count = [&] { return static_cast<double>(particlesOf(simulation).size()); };

    advanceTo(simulation, 0.3);
    // Particles are listed by id, so two that shared one would show here as a loss.
    bench.near("the count after 0.2 s", count(), 2 * 0.2 * perSecond, 0.01);
    bench.near("the fall of the jets' centre of mass", 0.6 - meanOf(particlesOf(simulation)).y,
               speed * 0.2 / 2 + gravity * std::pow(0.2 - bore / speed, 3) / (6 * 0.2), 0.05);
    advanceTo(simulation, 0.7);
    const double room = std::ceil(0.05 * 8 * tankSize.x * tankSize.y * tankSize.z / std::pow(tankCell, 3));
    bench.holds("the nozzles stop when all the room is taken", count() == room);

    const auto drainWithin = [&](double metres) {
        set(effect, {{drain + ".radius", metres}});
        reload(simulation, effect);
    };
    drainWithin(2);
    advance(simulation, 2);
    // The last substep's, to within a particle from each nozzle.
    const double substep = simulation.plan().stepSeconds / simulation.plan().step.loops.front().count;
    bench.atMost("the error in what a drain around the tank leaves",
                 std::abs(count() - 2 * perSecond * substep), 2);
    drainWithin(0);
    advance(simulation, 11);
    bench.near("the count on freed ids", count(), 2 * (11.0 / 60 + substep) * perSecond, 0.01);
}

} // namespace seafire
