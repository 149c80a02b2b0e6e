#include "core/media/measure.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace seafire {
namespace {

constexpr int luminance = 3;

double totalLight(Simulation& simulation) {
    return sumOf(must(simulation.read("density")), luminance);
}

/// The share of the first step's light that is left `seconds` later.
double lightLeft(Bench& bench, const Values& values, double seconds) {
    Simulation simulation = bench.start(bench.open("validation/flash", values));
    simulation.step();
    const double lit = totalLight(simulation);
    advanceTo(simulation, simulation.seconds() + seconds);
    return totalLight(simulation) / lit;
}

void flash(Bench& bench) {
    for (const double k : {1.0, 4.0}) {
        for (const double seconds : {0.25, 1.0}) {
            bench.near(fmt::format("the light left after {} s at k = {}", seconds, k),
                       lightLeft(bench, {{"k", k}}, seconds), std::exp(-k * seconds), 0.01);
        }
    }
}

/// Measures the loss itself, which a stalled fade would miss by all of it.
void slowFades(Bench& bench) {
    for (const double k : {0.01, 0.1, 10.0}) {
        const double left = lightLeft(bench, {{"k", k}}, 1);
        bench.near(fmt::format("the light left at k = {}", k), left, std::exp(-k), 0.01);
        bench.near(fmt::format("the light lost at k = {}", k), 1 - left, 1 - std::exp(-k), 0.01);
    }
}

void activation(Bench& bench) {
    const auto flashOf = [](double stimulus) {
        return Values{{"glow.k_weak", 10.0},
                      {"glow.k_strong", 1.0},
                      {"glow.threshold", 1.0},
                      {"glow.saturation", 3.0},
                      {"flash.stimulus", stimulus}};
    };
    constexpr double seconds = 0.5;
    for (const auto& [stimulus, k] : {std::pair{1.5, 7.75}, {2.0, 5.5}, {30.0, 1.0}}) {
        bench.near(fmt::format("k after {} Pa", stimulus),
                   -std::log(lightLeft(bench, flashOf(stimulus), seconds)) / seconds, k, 0.01);
    }
    Simulation unlit = bench.start(bench.open("validation/flash", flashOf(0.99)));
    unlit.step();
    bench.atMost("light under the threshold", totalLight(unlit), 0);
}

void charge(Bench& bench) {
    constexpr double rate = 2;
    constexpr double seconds = 0.5;
    Simulation simulation =
        bench.start(bench.open("validation/flash", {{"k", 0.0},
                                                    {"flash.duration", 2 * seconds - 0.001},
                                                    {"glow.discharge", rate},
                                                    {"glow.recovery", 0.0}}));
    advanceTo(simulation, seconds);
    const double early = totalLight(simulation);
    advanceTo(simulation, 2 * seconds);
    bench.near("the second half's light over the first's", totalLight(simulation) / early - 1,
               std::exp(-rate * seconds), 0.01);

    const auto spent = [&] { return sumOf(must(simulation.read("spent_charge")), 0); };
    const double before = spent();
    reload(simulation, bench.open("validation/flash", {{"glow.recovery", rate}}));
    advanceTo(simulation, 3 * seconds);
    bench.near("the charge still spent after a rest", spent() / before, std::exp(-rate * seconds), 0.01);
}

/// With the shipped wake's own glow and look.
void contactRing(Bench& bench) {
    constexpr double radius = 0.3;
    Effect effect = bench.open("bioluminescent-wake", {{"pointer.radius", radius}});
    effect.preset.remove("walker");
    Simulation simulation = bench.start(effect);
    const glm::dvec2 extent = simulation.plan().projection.extent;
    for (int step = 0; step < 15; ++step) {
        simulation.step({extent / 2.0, true});
    }
    const Image dye = must(simulation.read("density"));
    const auto meanAt = [&](double distance) {
        constexpr int samples = 64;
        double sum = 0;
        for (int index = 0; index < samples; ++index) {
            const double angle = 2 * std::numbers::pi * index / samples;
            sum += sampleAt(dye, 0.5 + distance * glm::dvec2(std::cos(angle), std::sin(angle)) / extent,
                            luminance);
        }
        return sum / samples;
    };
    bench.atMost("the centre's luminance over the ring's", meanAt(0.1 * radius) / meanAt(0.85 * radius), 0.5);
}

/// A shear wave lights its slopes and leaves its crests dark.
void shearStimulus(Bench& bench) {
    Effect effect =
        bench.open("validation/taylor-green",
                   {{"vortices.waves_x", 0.0}, {"domain.dye_cells", 128.0}, {"glow.shear_gain", 1000.0}});
    Simulation simulation = bench.start(effect);
    simulation.step();
    const Image dye = must(simulation.read("density"));
    bench.near("the shear rate on the slope", sampleAt(must(simulation.read("shear")), {0.5, 0.5}, 0), 1,
               0.01);
    bench.atMost("the crest's light over the slope's",
                 sampleAt(dye, {0.5, 0.25}, luminance) / sampleAt(dye, {0.5, 0.5}, luminance), 0);
}

void sweptContact(Bench& bench) {
    Effect effect = bench.stillWater({{"domain.size", Numbers{4, 4}}, {"domain.dye_cells", 256.0}});
    attach(effect, "detector/pointer", "tracking.detectors", {{"radius", 0.05}});
    Simulation simulation = bench.start(effect);
    simulation.step({{1, 2}, true});
    simulation.step({{3, 2}, true});
    const Image map = must(simulation.read("tracking"));
    int gaps = 0;
    for (int x = 64; x < 192; ++x) {
        gaps += map.at(x, 128, 2) > 0 ? 0 : 1;
    }
    bench.atMost("gaps along a jump of 40 radii", gaps, 0);
    bench.near("its speed, held to the limit", map.at(128, 128, 0), 8, 1e-5);
}

/// Each has its own radius and colour, and lies where the others cannot reach it.
void manyDetectors(Bench& bench) {
    constexpr int side = 16;
    Effect effect = bench.stillWater({{"domain.size", Numbers{side, side}},
                                      {"domain.dye_cells", 512.0},
                                      {"glow.peak_pull", 0.0},
                                      {"glow.collision_mask", 0.0}});
    const auto radiusOf = [](int index) { return 0.2 + 0.001 * index; };
    for (int index = 0; index < side * side; ++index) {
        const std::array<double, 2> at = {index % side + 0.5, std::floor(index / double{side}) + 0.5};
        Numbers color(3, 0.0);
        color[index % 3] = 1;
        attach(effect, "detector/path", "tracking.detectors",
               {{"points", Points{at, {at[0] + 1, at[1]}}},
                {"speed", 0.0},
                {"radius", radiusOf(index)},
                {"color", color}});
    }
    Simulation simulation = bench.start(effect);
    advance(simulation, 4);
    const Image map = must(simulation.read("tracking"));
    const Image dye = must(simulation.read("density"));

    int wrong = 0;
    for (int index = 0; index < side * side; ++index) {
        const glm::dvec2 center = (glm::dvec2(index % side, index / side) + 0.5) / double{side};
        const double cone = sampleAt(map, center + glm::dvec2(0.1 / side, 0), 3);
        const bool sized = std::abs(cone - (1 - 0.1 / radiusOf(index))) < 0.02;
        const bool tinted = sampleAt(dye, center, index % 3) > 100 * sampleAt(dye, center, (index + 1) % 3);
        wrong += sized && tinted ? 0 : 1;
    }
    bench.atMost("detectors of 256 with the wrong radius or colour", wrong, 0);
}

/// A cubic carries a quadratic exactly. Bilinear lifts it by t (1 - t) times half its second derivative, for
/// a shift of t texels along each axis.
void interpolation(Bench& bench) {
    constexpr int cells = 32;
    const glm::dvec2 shift(0.3, -0.6);
    const auto lightAt = [](glm::dvec2 at) { return 10 + at.x * at.x + at.x * at.y + 2 * at.y * at.y; };
    for (const auto& [method, lift] : {std::pair{"cubic", 0.0}, {"bilinear", 0.3 * 0.7 + 2 * 0.6 * 0.4}}) {
        Effect effect = bench.stillWater({{"domain.size", Numbers{0.32, 0.32}},
                                          {"domain.flow_cells", cells / 2.0},
                                          {"domain.dye_cells", double{cells}},
                                          {"domain.sides", "wrap"},
                                          {"domain.ends", "wrap"},
                                          {"glow.interpolation", method}});
        const glm::dvec2 stream = shift * 0.01 * 60.0;
        attach(effect, "force/wind", "flow.kick",
               {{"acceleration", Numbers{stream.x, stream.y}}, {"gusts", 0.0}});
        Simulation simulation = bench.start(effect);
        Snapshot state = simulation.snapshot();
        for (int index = 0; index < cells * cells; ++index) {
            const glm::ivec2 cell(index % cells, index / cells);
            state.fields.at("glow.dye").at(cell.x, cell.y, 0) = static_cast<float>(lightAt(cell));
        }
        must(simulation.restore(state));
        simulation.step();

        const Image dye = must(simulation.read("density"));
        double worst = 0;
        // Clear of the seam, where the pattern jumps.
        for (int x = 3; x < cells - 3; ++x) {
            const glm::ivec2 cell(x, cells - 1 - x);
            worst = worseOf(worst,
                            std::abs(dye.at(cell.x, cell.y, 0) - lightAt(glm::dvec2(cell) - shift) - lift));
        }
        bench.atMost(fmt::format("{}: the worst error in carrying a quadratic", method), worst, 2e-3);
    }
}

} // namespace

std::vector<Check> glowChecks() {
    return {{"glow/flash", flash},
            {"glow/slow-fades", slowFades},
            {"glow/activation", activation},
            {"glow/charge", charge},
            {"glow/contact-ring", contactRing},
            {"glow/shear-stimulus", shearStimulus},
            {"glow/interpolation", interpolation},
            {"glow/swept-contact", sweptContact},
            {"glow/many-detectors", manyDetectors}};
}

} // namespace seafire
