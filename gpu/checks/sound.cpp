#include "core/media/measure.h"
#include "gpu/checks/groups.h"
#include "gpu/checks/sound_rig.h"
#include "gpu/checks/waveforms.h"

#include <fmt/core.h>

#include <random>

namespace seafire {
namespace {

/// The pond with a second of sound in its Audio node.
Simulation hearing(const Bench& bench, const SoundWave& sound, Values values = {}) {
    const Path file = std::filesystem::temp_directory_path() /
                      fmt::format("seafire-check-{:08x}.wav", std::random_device()());
    must(writeAtomically(file, wavOf(22050, 1, 1, sound)));
    values["audio.recording"] = file.string();
    Result<Simulation> simulation = start(coarsePond(bench, values), bench.device(), bench.pipeline());
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
    return must(std::move(simulation));
}

double numberOf(const Effect& effect, const std::string& id, const std::string& parameter) {
    const Node& node = *effect.preset.find(id);
    return std::get<double>(effect.library->find(node.type)->valueOf(node, parameter));
}

/// From the RMS wavenumber of a Gaussian hollow that has been pressed for some time. In linear theory each of
/// its waves has gone 1 - cos(wt) of the way.
double hollowWavelength(double radius, double depth, double seconds) {
    double heights = 0;
    double slopes = 0;
    for (int step = 1; step <= 100; ++step) {
        const double k = 0.05 * step / radius;
        const double omega = std::sqrt(gravity * k * std::tanh(k * depth));
        const double height = (1 - std::cos(omega * seconds)) * std::exp(-k * k * radius * radius / 2);
        heights += k * height * height;
        slopes += k * k * k * height * height;
    }
    return 2 * std::numbers::pi * std::sqrt(heights / slopes);
}

void silence(Bench& bench) {
    Simulation simulation = hearing(bench, [](double, int) { return 0; });
    const Image before = must(simulation.read("particles"));
    advanceTo(simulation, 0.5);
    bench.atMost("the particles' drift over their distance from the origin, RMS",
                 relativeDifference(must(simulation.read("particles")), before), 1e-5);

    Effect deaf = coarsePond(bench);
    std::erase_if(deaf.preset.wires, [](const Wire& wire) { return wire.to.member == "forces_3d"; });
    Simulation unforced = bench.start(deaf);
    advanceTo(unforced, 0.5);
    bench.holds("every particle is where it is with no force wired",
                must(simulation.read("particles")) == must(unforced.read("particles")));
}

void ripplesAndPulses(Bench& bench) {
    constexpr double burstSeconds = 0.4;
    // Either sound would raise the same swell, which is no part of the wavelengths expected.
    const Values finer = {{"box.cells", 56.0}, {"swell.strength", 0.0}};
    const Effect pond = coarsePond(bench);
    const auto wavelengthAfter = [&](double hertz, const auto& expected) {
        Simulation simulation = hearing(
            bench, [&](double t, int) { return 0.3 * burst(t, hertz, 0, burstSeconds); }, finer);
        const PondSurface surface(simulation);
        advanceTo(simulation, burstSeconds);
        const std::string name = fmt::format("after {} Hz, ", hertz);
        bench.atMost(name + "a hundredth of the depth over the RMS rise",
                     0.01 * surface.tank().depth / surface.rmsRise(), 1);
        bench.near(name + "the wavelength", surface.wavelength(), expected(surface.tank()), 0.3);
        return surface.wavelength();
    };
    const double ripples = wavelengthAfter(8000, [&](const TankPort& tank) {
        constexpr double fewestCells = 5;
        return std::max(numberOf(pond, "ripples", "wavelength") * tank.reach,
                        fewestCells * tank.box.cellSize);
    });
    const double pulses = wavelengthAfter(100, [&](const TankPort& tank) {
        return hollowWavelength(numberOf(pond, "pulses", "radius") * tank.reach, tank.depth, burstSeconds);
    });
    bench.atMost("the ripples' wavelength over the pulses'", ripples / pulses, 0.5);
}

/// The pond with one force, and the bands held at some levels.
Simulation holding(const Bench& bench, const std::string& force, glm::dvec4 bands) {
    Effect effect = coarsePond(bench, {{"audio.live", true},
                                       {"audio.live_bass", bands[0]},
                                       {"audio.live_mids", bands[1]},
                                       {"audio.live_treble", bands[2]},
                                       {"audio.live_energy", bands[3]}});
    std::erase_if(effect.preset.wires,
                  [&](const Wire& wire) { return wire.to.member == "forces_3d" && wire.from.node != force; });
    return bench.start(effect);
}

double after(Simulation simulation, double (PondSurface::*measure)() const) {
    const PondSurface surface(simulation);
    advanceTo(simulation, 0.3);
    return (surface.*measure)();
}

void punctuation(Bench& bench) {
    const double turn = after(holding(bench, "vortex", {1, 1, 0, 1}), &PondSurface::turn);
    bench.holds("bass with mids turns the pond anticlockwise", turn > 0.01);
    bench.atMost("the turn from bass with faint mids, as a share of that",
                 std::abs(after(holding(bench, "vortex", {1, 0.2, 1, 1}), &PondSurface::turn) / turn), 0.01);

    const double jet = after(holding(bench, "burst", {1, 1, 1, 1}), &PondSurface::highestRise);
    bench.holds("a loud, full sound throws liquid 0.2 m up", jet > 0.2);
    bench.atMost("the rise from a softer one, as a share of that",
                 after(holding(bench, "burst", glm::dvec4(0.7)), &PondSurface::highestRise) / jet, 0.02);
    bench.atMost("the rise from a loud one with no bass, as a share of that",
                 after(holding(bench, "burst", {0, 1, 1, 1}), &PondSurface::highestRise) / jet, 0.02);
}

} // namespace

std::vector<Check> soundChecks() {
    return {{"sound/silence", silence},
            {"sound/ripples-and-pulses", ripplesAndPulses},
            {"sound/vortex-and-burst", punctuation}};
}

} // namespace seafire
