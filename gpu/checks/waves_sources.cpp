#include "core/media/measure.h"
#include "gpu/checks/waves_rig.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace seafire {
namespace {

constexpr double pi = std::numbers::pi;

void addDrop(Effect& effect, const Numbers& center, double radius, double interval = 0) {
    attach(effect, "disturbance/drop", "waves.disturbances",
           {{"center", center}, {"radius", radius}, {"depth", 0.001}, {"interval", interval}});
}

double meanOf(const Image& image) {
    return sumOf(image, 0) / (image.size.x * image.size.y);
}

/// A wall is a mirror: a pool between walls is half of one that wraps and holds each drop twice.
void wallsMirror(Bench& bench) {
    for (const char* method : waveMethods) {
        const Values shared = {{"waves.method", method}, {"depth", 0.2}, {"step_s", 0.05}};
        Effect walled = stillPool(bench, shared);
        addDrop(walled, {1, 0.5}, 0.15);
        Effect wrapped = stillPool(bench, shared);
        set(wrapped,
            {{"domain.size", Numbers{8, 1}}, {"domain.flow_cells", 128.0}, {"domain.sides", "wrap"}});
        addDrop(wrapped, {1, 0.5}, 0.15);
        addDrop(wrapped, {7, 0.5}, 0.15);
        Simulation half = bench.start(walled);
        Simulation whole = bench.start(wrapped);
        bench.atMost(fmt::format("{}: the two differ by", method),
                     relativeDifference(heightAt(half, 4), columnsOf(heightAt(whole, 4), 0, 64)), 1e-3);
    }
}

void openEdgesAbsorb(Bench& bench) {
    for (const char* method : waveMethods) {
        Effect effect = stillPool(
            bench,
            {{"waves.method", method}, {"domain.size", Numbers{4, 4}}, {"depth", 0.1}, {"step_s", 0.05}});
        addDrop(effect, {2, 2}, 0.25);
        Simulation simulation = bench.start(effect);
        const double held = rmsOf(heightAt(simulation, 8));
        set(effect, {{"domain.sides", "open"}, {"domain.ends", "open"}});
        restart(simulation, effect);
        bench.atMost(fmt::format("{}: the waves that stay, over those between walls", method),
                     rmsOf(heightAt(simulation, 8)) / held, 0.05);
    }
}

/// A barrier across the pool keeps a drop's waves in the half where it fell.
void obstaclesReflect(Bench& bench) {
    for (const auto& [method, loss, leak] :
         {std::tuple("long-wave", 0.02, 0.0), std::tuple("spectral", 0.1, 0.02)}) {
        Effect effect = stillPool(bench, {{"waves.method", method}, {"depth", 0.05}});
        addDrop(effect, {1.5, 0.5}, 0.15);
        Simulation simulation = bench.start(effect);
        // The mean square height on each side. Height and motion trade energy, so one moment would not do.
        const auto squares = [&] {
            glm::dvec2 sum(0);
            for (int sample = 0; sample < 20; ++sample) {
                const Image height = heightAt(simulation, 3 + 0.1 * sample);
                const glm::dvec2 sides(rmsOf(columnsOf(height, 0, 32)), rmsOf(columnsOf(height, 37, 64)));
                sum += sides * sides;
            }
            return sum;
        };
        const glm::dvec2 unbarred = squares();
        attach(effect, "mask/box", "waves.obstacles",
               {{"center", Numbers{2.16, 0.5}}, {"size", Numbers{0.22, 2}}});
        restart(simulation, effect);
        const glm::dvec2 barred = squares();
        bench.atMost(fmt::format("{}: the share of the height that is lost", method),
                     std::abs(std::sqrt(barred.x / (unbarred.x + unbarred.y)) - 1), loss);
        bench.atMost("the share that passes", std::sqrt(barred.y / barred.x), leak);
    }
}

/// The domain's sides are 4 to 1 and then 1 to 3, where a spectral grid's cells are not square.
void dropsStayRound(Bench& bench) {
    for (const char* method : waveMethods) {
        for (const Numbers& size : {Numbers{8, 2}, Numbers{2, 6}}) {
            Effect effect = stillPool(bench, {{"waves.method", method},
                                              {"domain.size", size},
                                              {"domain.flow_cells", 256.0},
                                              {"depth", 0.05},
                                              {"step_s", 0.1}});
            addDrop(effect, {size[0] / 2, size[1] / 2}, 0.15);
            Simulation simulation = bench.start(effect);
            Image energy = heightAt(simulation, 0.7);
            bench.atMost(
                fmt::format("{} in {} by {}: the mean level over the drop's depth", method, size[0], size[1]),
                std::abs(meanOf(energy)) / 0.001, 1e-5);
            for (float& sample : energy.samples) {
                sample *= sample;
            }
            const glm::dvec2 spread = spreadOf(energy, 0).deviation / glm::dvec2(energy.size);
            bench.near("the ring's width", spread.x * size[0], spread.y * size[1], 0.02);
        }
    }
}

void dropsIgnoreTheStep(Bench& bench) {
    for (const auto& [method, tolerance] : {std::pair("spectral", 1e-3), std::pair("long-wave", 0.03)}) {
        Effect effect = stillPool(bench, {{"waves.method", method}, {"depth", 0.05}});
        addDrop(effect, {2, 0.5}, 0.15, 0.3);
        Simulation simulation = bench.start(effect);
        const Image expected = heightAt(simulation, 1);
        for (const double step : {0.02, 1.0 / 60, 0.004}) {
            set(effect, {{"step_s", step}});
            restart(simulation, effect);
            bench.atMost(fmt::format("{}: four drops in steps of {:.2g} s differ by", method, step),
                         relativeDifference(heightAt(simulation, 1), expected), tolerance);
        }
    }
}

/// In a film too thin for waves to travel, craters add up, and Campbell's theorem gives their variance.
void rainFallsAtItsRate(Bench& bench) {
    constexpr double rate = 8;
    constexpr double radius = 0.5;
    constexpr double depth = 0.001;
    // The integral of (q - 1)² (1 - q/9)^14 from 0 to 9.
    constexpr double craterSquared = 9 * (81 * 2.0 / (15 * 16 * 17) - 18.0 / (15 * 16) + 1.0 / 15);
    Effect effect = stillPool(bench, {{"domain.size", Numbers{40, 40}},
                                      {"domain.flow_cells", 128.0},
                                      {"waves.method", "long-wave"},
                                      {"depth", 1e-5}});
    attach(effect, "disturbance/rain", "waves.disturbances",
           {{"rate", rate}, {"radius", radius}, {"depth", depth}, {"variety", 0.0}});
    Simulation simulation = bench.start(effect);
    const auto craters = [&] {
        advanceTo(simulation, 0.2);
        // The height would stop at the floor.
        return firstChannels(simulation.snapshot().fields.at("waves.state"), 1);
    };
    const Image first = craters();
    const double expected = depth * std::sqrt(rate * 0.2 * pi * radius * radius * craterSquared);
    bench.near("the typical height", rmsOf(first), expected, 0.05);
    set(effect, {{"step_s", 0.1}, {"clock.seed", 1.0}});
    restart(simulation, effect);
    const Image second = craters();
    bench.near("the same when drops stand for several", rmsOf(second), expected, 0.05);
    set(effect, {{"clock.seed", 2.0}});
    restart(simulation, effect);
    bench.near("the difference that a seed makes", relativeDifference(craters(), second), std::sqrt(2.0),
               0.1);
}

/// Waves leave a strip at the length that their period gives them.
void waveMakerKeepsItsPeriod(Bench& bench) {
    constexpr double period = 0.7;
    Effect effect = stillPool(bench, {{"domain.sides", "open"}, {"step_s", 0.05}});
    const std::string maker =
        attach(effect, "disturbance/wave-maker", "waves.disturbances", {{"period", period}});
    attach(effect, "mask/box", maker + ".region", {{"center", Numbers{0.7, 0.5}}, {"size", Numbers{0.2, 2}}});
    Simulation simulation = bench.start(effect);
    const std::vector<double> crossings = crossingsOf(rowOf(columnsOf(heightAt(simulation, 12), 20, 54), 0));
    bench.near("the wavelength", crossings.size() < 5 ? 0 : (crossings[4] - crossings[0]) / 2 / 16,
               gravity * period * period / (2 * pi), 0.03);
}

void breezeSettles(Bench& bench) {
    constexpr double slope = 0.1;
    Effect effect =
        stillPool(bench, {{"domain.size", Numbers{4, 4}}, {"waves.damping", 0.3}, {"step_s", 0.05}});
    attach(effect, "disturbance/breeze", "waves.disturbances", {{"strength", slope}, {"wavelength", 1.0}});
    Simulation simulation = bench.start(effect);
    glm::dvec2 all(0);
    for (const int from : {8, 24}) {
        constexpr int samples = 16;
        glm::dvec2 squares(0);
        for (int sample = 0; sample < samples; ++sample) {
            advanceTo(simulation, from + sample);
            const Image normal = must(simulation.read("normal"));
            for (size_t i = 0; i < normal.samples.size(); i += 3) {
                const glm::dvec2 tilt =
                    glm::dvec2(normal.samples[i], normal.samples[i + 1]) / double{normal.samples[i + 2]};
                squares += tilt * tilt / static_cast<double>(normal.size.x * normal.size.y * samples);
            }
        }
        bench.near(fmt::format("the slope from {} s on", from), std::sqrt(squares.x + squares.y), slope, 0.2);
        all += squares;
    }
    bench.near("its part along x, against y,", std::sqrt(all.x), std::sqrt(all.y), 0.15);
}

void contactsPress(Bench& bench) {
    constexpr double depth = 0.08;
    for (const char* method : waveMethods) {
        Effect effect = stillPool(
            bench,
            {{"waves.method", method}, {"waves.coupling", 0.5}, {"depth", 0.3}, {"domain.dye_cells", 128.0}});
        attach(effect, "detector/point", "tracking.detectors",
               {{"position", Numbers{2, 0.5}}, {"radius", 0.45}, {"depth", depth}});
        Simulation simulation = bench.start(effect);
        const Image ringing = heightAt(simulation, 0.5);
        bench.atMost(fmt::format("{}: the mean level over the waves' height", method),
                     std::abs(meanOf(ringing)) / rmsOf(ringing), 1e-4);
        set(effect, {{"waves.damping", 20.0}});
        restart(simulation, effect);
        bench.near("the hollow at rest", sampleAt(heightAt(simulation, 0.5), {0.5, 0.5}, 0), -depth / 2,
                   0.03);
    }
}

/// The waves that follow a hull on deep water are those that keep pace with it, of length 2π speed² / g.
void wakeKeepsPace(Bench& bench) {
    constexpr double speed = 1;
    constexpr double length = 8;
    constexpr int cells = 128;
    Effect effect = stillPool(bench, {{"domain.size", Numbers{length, 4}},
                                      {"domain.flow_cells", double{cells}},
                                      {"domain.dye_cells", double{cells}},
                                      {"step_s", 0.05}});
    attach(effect, "detector/path", "tracking.detectors",
           {{"points", Points{{0, 2}, {40, 2}}}, {"speed", speed}, {"radius", 0.25}});
    Simulation simulation = bench.start(effect);
    const Image behind = columnsOf(heightAt(simulation, 7.5), 80, 112);
    const std::vector<double> crossings = crossingsOf(rowOf(behind, behind.size.y / 2));
    bench.near("the length of the wake's waves",
               crossings.size() < 5 ? 0 : (crossings[4] - crossings[0]) / 2 * length / cells,
               2 * pi * speed * speed / gravity, 0.05);
}

} // namespace

std::vector<Check> waveSourceChecks() {
    return {{"waves/walls", wallsMirror},
            {"waves/open-edges", openEdgesAbsorb},
            {"waves/obstacles", obstaclesReflect},
            {"waves/round", dropsStayRound},
            {"waves/drops", dropsIgnoreTheStep},
            {"waves/rain", rainFallsAtItsRate},
            {"waves/wave-maker", waveMakerKeepsItsPeriod},
            {"waves/breeze", breezeSettles},
            {"waves/contact", contactsPress},
            {"waves/wake", wakeKeepsPace}};
}

} // namespace seafire
