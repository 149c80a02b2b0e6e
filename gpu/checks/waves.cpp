#include "core/liquids/table.h"
#include "core/media/measure.h"
#include "gpu/checks/groups.h"
#include "gpu/checks/waves_rig.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace seafire {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr double longestStep = 0.1;

/// A small standing wave, and what theory expects of it.
struct Wave {
    Liquid liquid;
    double length = 0;
    double depth = 0;

    [[nodiscard]] double number() const { return turn / length; }
    [[nodiscard]] double stiffness() const {
        return gravity + liquid.tension / liquid.density * number() * number();
    }
    [[nodiscard]] double omega() const {
        return std::sqrt(stiffness() * number() * std::tanh(number() * depth));
    }
    [[nodiscard]] double decay() const { return 2 * liquid.kinematicViscosity() * number() * number(); }

    [[nodiscard]] Effect effect(const Bench& bench, double step) const {
        return bench.open("validation/standing-wave", {{"liquid", liquid.id},
                                                       {"wavelength", length},
                                                       {"depth", depth},
                                                       {"amplitude", std::min(length, depth) / 100},
                                                       {"step_s", std::min(step, longestStep)}});
    }
};

Simulation startBasin(const Bench& bench) {
    return bench.start(bench.open("validation/standing-wave"));
}

/// Times the height at a wall from its first crossing of the rest level to its third.
double periodOf(const Bench& bench, Simulation& simulation, const Wave& wave) {
    constexpr double stepsPerPeriod = 11.3;
    const double expected = turn / wave.omega();
    restart(simulation, wave.effect(bench, expected / stepsPerPeriod));
    std::vector<double> heights;
    while (simulation.seconds() < 1.5 * expected) {
        heights.push_back(heightOf(simulation).at(0, 0));
        simulation.step();
    }
    const std::vector<double> crossings = crossingsOf(heights);
    return crossings.size() < 3 ? 0 : (crossings[2] - crossings[0]) * simulation.plan().stepSeconds;
}

/// How fast the height at a wall fades between two times.
double decayBetween(Simulation& simulation, double from, double to) {
    const double before = heightAt(simulation, from).at(0, 0);
    const double began = simulation.seconds();
    const double after = heightAt(simulation, to).at(0, 0);
    return std::log(before / after) / (simulation.seconds() - began);
}

void periodsOfEveryLiquid(Bench& bench) {
    Simulation simulation = startBasin(bench);
    for (const Liquid& liquid : must(liquidTable())) {
        double worst = 0;
        int tried = 0;
        for (const double length : {0.005, 0.017, 0.08, 0.4, 2.0}) {
            for (const double depth : {length, length / 20}) {
                if (const Wave wave{liquid, length, depth}; wave.decay() < wave.omega() / 10) {
                    worst = std::max(worst,
                                     std::abs(periodOf(bench, simulation, wave) * wave.omega() / turn - 1));
                    ++tried;
                }
            }
        }
        bench.atMost(fmt::format("{}: the worst of {} periods is off by", liquid.id, tried),
                     tried > 0 ? worst : 1, 0.01);
    }
}

/// Figures that were worked out apart from the formulas above and from the table of liquids.
void waterAgainstItsTable(Bench& bench) {
    struct Row {
        double length, depth, omega, decay;
    };
    Simulation simulation = startBasin(bench);
    for (const Row& row :
         {Row{0.005, 10, 396.2933, 3.170296}, Row{0.0171347, 10, 84.80609, 0.2699523},
          Row{0.1, 10, 25.18453, 0.007925741}, Row{1, 10, 7.850802, 0}, Row{0.5, 0.05, 8.289076, 0},
          Row{4, 0.05, 1.098812, 0}, Row{4, 1.2, 3.835396, 0}}) {
        const Wave wave{Liquid(), row.length, row.depth};
        const std::string label = fmt::format("{} m over {} m", row.length, row.depth);
        const double period = turn / row.omega;
        bench.near(label + ": the period", periodOf(bench, simulation, wave), period, 0.01);
        if (row.decay > 0) {
            restart(simulation, wave.effect(bench, period / 3));
            bench.near(label + ": the decay", decayBetween(simulation, 0, 10 * period), row.decay, 0.02);
        }
    }
}

/// Whatever a transform gains or loses to rounding adds up over the steps.
void holdsOverManySteps(Bench& bench) {
    constexpr int steps = 1000;
    const Wave wave{Liquid(), 2, 2};
    Simulation simulation = bench.start(wave.effect(bench, turn / wave.omega() / steps));
    const Image start = heightOf(simulation);
    advance(simulation, steps);
    const Image end = heightOf(simulation);
    bench.atMost("after a period of 1000 steps, a 2 m wave has changed by", relativeDifference(end, start),
                 1e-3);
    bench.atMost("its mean level, over its height",
                 std::abs(sumOf(end, 0)) / (end.size.x * end.size.y) / rmsOf(end), 1e-5);
}

void thickLiquidsCreep(Bench& bench) {
    Simulation simulation = startBasin(bench);
    for (const Wave& wave :
         {Wave{must(findLiquid("glycerol")), 0.005, 1}, Wave{must(findLiquid("honey")), 0.02, 1}}) {
        const double rate = wave.stiffness() / (2 * wave.liquid.kinematicViscosity() * wave.number());
        // The long step is the one in which cosh and sinh would overflow.
        for (const double step : {0.1 / rate, longestStep}) {
            restart(simulation, wave.effect(bench, step));
            bench.near(fmt::format("{} in steps of {:.2g} s: the creep", wave.liquid.id, step),
                       decayBetween(simulation, step, 2 * step), rate, 0.03);
        }
    }
}

void glycerolDiesAway(Bench& bench) {
    for (const char* method : waveMethods) {
        Effect effect = stillPool(bench, {{"waves.method", method}, {"domain.scale", 0.1}, {"depth", 0.02}});
        attach(effect, "disturbance/drop", "waves.disturbances",
               {{"center", Numbers{0.2, 0.05}}, {"radius", 0.01}, {"depth", 0.002}, {"interval", 0.0}});
        Simulation simulation = bench.start(effect);
        const double water = rmsOf(heightAt(simulation, 1.5));
        set(effect, {{"liquid", "glycerol"}});
        restart(simulation, effect);
        bench.atMost(fmt::format("{}: a drop's waves in glycerol after 1.5 s, over those in water", method),
                     rmsOf(heightAt(simulation, 1.5)) / water, 0.02);
    }
}

/// A steady inflow at one wall sends a front down the channel, as high as the inflow over its speed.
void longWaveFront(Bench& bench) {
    constexpr int cells = 256;
    constexpr double length = 16;
    constexpr double inflow = 1e-3;
    for (const double depth : {0.05, 1.2, 20.0}) {
        const double speed = std::sqrt(gravity * depth);
        const double crossing = length / speed;
        Effect effect = stillPool(bench, {{"waves.method", "long-wave"},
                                          {"domain.size", Numbers{length, 0.25}},
                                          {"domain.flow_cells", double{cells}},
                                          {"depth", depth},
                                          {"step_s", std::min(crossing / 50, longestStep)}});
        const std::string maker = attach(effect, "disturbance/wave-maker", "waves.disturbances",
                                         {{"period", 1000.0}, {"strength", inflow}});
        attach(effect, "mask/box", maker + ".region", {{"center", Numbers{0, 0}}, {"size", Numbers{2, 2}}});
        Simulation simulation = bench.start(effect);
        const auto frontAt = [&](double seconds) {
            const std::vector<double> found =
                crossingsOf(rowOf(heightAt(simulation, seconds), 0), inflow / speed / 2);
            return glm::dvec2(simulation.seconds(), found.empty() ? 0 : found.back() * length / cells);
        };
        const glm::dvec2 early = frontAt(0.2 * crossing);
        const glm::dvec2 run = frontAt(0.8 * crossing) - early;
        bench.near(fmt::format("{} m deep: the front's speed", depth), run.y / run.x, speed, 0.03);
        bench.near("its height", sumOf(columnsOf(heightOf(simulation), cells / 4, cells / 2), 0) / cells,
                   inflow / speed, 0.03);
    }
}

/// Under a standing wave the surface moves at ω / tanh(k depth) times the amplitude.
void surfaceVelocity(Bench& bench) {
    const Wave wave{Liquid(), 2, 0.04};
    const double quarter = turn / wave.omega() / 4;
    for (const char* method : waveMethods) {
        Effect effect = wave.effect(bench, quarter / 20);
        set(effect, {{"waves.method", method}});
        Simulation simulation = bench.start(effect);
        const double amplitude = heightOf(simulation).at(0, 0);
        advanceTo(simulation, quarter);
        bench.near(fmt::format("{}: the speed at a node", method),
                   sampleAt(must(simulation.read("velocity")), {0.25, 0.5}, 0),
                   amplitude * wave.omega() / std::tanh(wave.number() * wave.depth), 0.02);
    }
}

} // namespace

std::vector<Check> waveChecks() {
    std::vector<Check> checks = {
        {"waves/periods", periodsOfEveryLiquid},  {"waves/water", waterAgainstItsTable},
        {"waves/many-steps", holdsOverManySteps}, {"waves/creep", thickLiquidsCreep},
        {"waves/glycerol", glycerolDiesAway},     {"waves/front", longWaveFront},
        {"waves/velocity", surfaceVelocity}};
    for (const std::vector<Check>& more : {waveSourceChecks(), waveFaultChecks()}) {
        checks.insert(checks.end(), more.begin(), more.end());
    }
    return checks;
}

} // namespace seafire
