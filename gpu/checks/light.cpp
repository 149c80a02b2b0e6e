#include "core/media/measure.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/fresnel.h"
#include "gpu/checks/groups.h"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace seafire {
namespace {

constexpr double twoPi = 2 * std::numbers::pi;
constexpr std::array channelNames = {"red", "green", "blue"};
// At 610, 550 and 465 nm: Daimon and Masumura, Chang and others, and Hale and Querry.
constexpr std::array waterIndex = {1.33273, 1.33468, 1.33867};
constexpr std::array disulfideIndex = {1.62032, 1.63016, 1.65220};
constexpr std::array waterAbsorption = {0.249, 0.0448, 0.0262};

/// One wavelength of a cosine over a metre, with nothing at its ends, and the sun overhead.
Effect ripple(const Bench& bench, const Values& values) {
    Effect effect = bench.open("validation/standing-wave", {{"domain.dye_cells", 256.0},
                                                            {"domain.flow_cells", 128.0},
                                                            {"domain.size", Numbers{1, 0.125}},
                                                            {"domain.sides", "wrap"},
                                                            {"view.surroundings", "open"},
                                                            {"sky.sun_azimuth", -90.0},
                                                            {"sky.sun_elevation", 90.0}});
    set(effect, values);
    return effect;
}

Image causticsOf(const Bench& bench, const Effect& effect, std::optional<Pipeline> pipeline = {},
                 int steps = 0) {
    Simulation simulation = bench.start(effect, pipeline);
    advance(simulation, steps);
    return must(simulation.read("caustics"));
}

double meanOf(const Image& image, int channel) {
    return sumOf(image, channel) / image.size.x / image.size.y;
}

void flatWater(Bench& bench) {
    Effect effect = bench.open("pool", {{"breeze", 0.0}, {"flow_cells", 32.0}, {"dye_cells", 101.0}});
    for (const double elevation : {90.0, 50.0, 8.0}) {
        set(effect, {{"sky.sun_elevation", elevation}});
        const Image map = causticsOf(bench, effect);
        const auto [least, greatest] = std::minmax_element(map.samples.begin(), map.samples.end());
        bench.atMost(fmt::format("unevenness, sun at {} degrees", elevation),
                     isFinite(map) ? std::max(1 - *least, *greatest - 1) : NAN, 0.02);
    }
}

/// A crest is a lens, which gathers the light by 1 / (1 - depth (1 - 1/n) curvature).
void focus(Bench& bench) {
    constexpr double depth = 2;
    constexpr double amplitude = 0.015;
    const Image map = causticsOf(
        bench, ripple(bench, {{"liquid", "carbon-disulfide"}, {"depth", depth}, {"amplitude", amplitude}}));
    for (int channel = 0; channel < 3; ++channel) {
        const double power = (1 - 1 / disulfideIndex.at(channel)) * amplitude * twoPi * twoPi;
        bench.near(fmt::format("{} under the crest", channelNames.at(channel)),
                   map.at(0, map.size.y / 2, channel), 1 / (1 - (depth + amplitude) * power), 0.005);
        bench.near(fmt::format("{} under the trough", channelNames.at(channel)),
                   map.at(map.size.x / 2, map.size.y / 2, channel), 1 / (1 + (depth - amplitude) * power),
                   0.005);
    }
}

/// Under a slanting sun blue bends more, and its lines lie nearer to the sun than red's.
void fringes(Bench& bench) {
    constexpr double depth = 2;
    constexpr double elevation = 35;
    const Image map = causticsOf(bench, ripple(bench, {{"liquid", "carbon-disulfide"},
                                                       {"depth", depth},
                                                       {"amplitude", 0.004},
                                                       {"sky.sun_elevation", elevation}}));
    const auto lineOf = [&](int channel) {
        std::complex<double> harmonic;
        for (int x = 0; x < map.size.x; ++x) {
            harmonic +=
                std::polar<double>(map.at(x, map.size.y / 2, channel), twoPi * (x + 0.5) / map.size.x);
        }
        return std::arg(harmonic) / twoPi;
    };
    const auto driftOf = [](int channel) {
        return depth * std::tan(refracted(glm::radians(90 - elevation), disulfideIndex.at(channel)));
    };
    bench.near("from blue's line to red's", lineOf(0) - lineOf(2), driftOf(0) - driftOf(2), 0.05);
}

void conservation(Bench& bench) {
    constexpr double amplitude = 0.005;
    constexpr double waves = 8;
    constexpr int points = 1000;
    for (const double elevation : {90.0, 40.0}) {
        // The share of the sunlight that enters, beside what enters flat water.
        const double incidence = glm::radians(90 - elevation);
        double passing = 0;
        for (int point = 0; point < points; ++point) {
            const double tilt = std::atan(amplitude * waves * twoPi * std::sin(twoPi * point / points));
            passing += std::cos(incidence - tilt) / std::cos(tilt) *
                       (1 - reflectance(incidence - tilt, waterIndex[1]));
        }
        passing /= points * std::cos(incidence) * (1 - reflectance(incidence, waterIndex[1]));

        for (const auto& [sides, surroundings] : {std::pair{"wrap", "open"}, {"wall", "basin"}}) {
            const Image map = causticsOf(bench, ripple(bench, {{"domain.sides", sides},
                                                               {"view.surroundings", surroundings},
                                                               {"depth", 0.8},
                                                               {"amplitude", amplitude},
                                                               {"waves.start_waves", Numbers{waves, 0}},
                                                               {"sky.sun_elevation", elevation}}));
            bench.holds("the rays cross", *std::max_element(map.samples.begin(), map.samples.end()) > 2);
            for (int channel = 0; channel < 3; ++channel) {
                bench.near(fmt::format("{} light, {}, sun at {} degrees", channelNames.at(channel), sides,
                                       elevation),
                           meanOf(map, channel), passing, 0.01);
            }
        }
    }
}

/// Rays stray by several times the channel's width. The slopes are gentle, so as much enters as when flat.
void narrowChannel(Bench& bench) {
    const Effect effect = ripple(bench, {{"domain.size", Numbers{1, 1.0 / 32}},
                                         {"domain.flow_cells", 256.0},
                                         {"depth", 4.0},
                                         {"amplitude", 0.001},
                                         {"waves.start_waves", Numbers{0, 0.5}}});
    for (const Pipeline pipeline : {Pipeline::Reference, Pipeline::Tuned}) {
        bench.near(fmt::format("green light, {}", pipelineName(pipeline)),
                   meanOf(causticsOf(bench, effect, pipeline), 1), 1, 0.01);
    }
}

/// The middle of the picture of still liquid over a plain bed.
Image seenFrom(const Bench& bench, double pitch, Values values) {
    values.insert({{"amplitude", 0.0},
                   {"domain.dye_cells", 32.0},
                   {"view.bed", "plain"},
                   {"view.pitch", pitch},
                   {"view.visibility", 1e5},
                   {"sky.clouds", 0.0},
                   {"display.bloom", 0.0}});
    return must(bench.start(ripple(bench, values)).read("beauty", glm::ivec2(1)));
}

void mirroring(Bench& bench) {
    const Numbers black = {0, 0, 0};
    const Numbers white = {1, 1, 1};
    for (const double pitch : {89.0, 37.0, 10.0}) {
        const Image seen = seenFrom(bench, pitch,
                                    {{"liquid", "carbon-disulfide"},
                                     {"view.bed_color", black},
                                     {"sky.sun_color", black},
                                     {"sky.zenith_color", white},
                                     {"sky.horizon_color", white}});
        for (int channel = 0; channel < 3; ++channel) {
            bench.near(fmt::format("{} at {} degrees", channelNames.at(channel), pitch),
                       seen.at(0, 0, channel),
                       reflectance(glm::radians(90 - pitch), disulfideIndex.at(channel)), 0.003);
        }
    }
}

/// The bed is dark enough that light comes back to it only once.
void absorption(Bench& bench) {
    constexpr double depth = 10;
    constexpr double pitch = 30;
    constexpr double sun = 100;
    constexpr double albedo = 0.03;
    const auto seen = [&](double bed) {
        return seenFrom(bench, pitch,
                        {{"depth", depth},
                         {"view.field_of_view", 5.0},
                         {"view.bed_color", Numbers{bed, bed, bed}},
                         {"sky.sun_color", Numbers{sun, sun, sun}},
                         {"sky.zenith_color", Numbers{0, 0, 0}},
                         {"sky.horizon_color", Numbers{0, 0, 0}}});
    };
    const Image lit = seen(albedo);
    const Image mirrored = seen(0);
    const double incidence = glm::radians(90 - pitch);
    for (int channel = 0; channel < 3; ++channel) {
        const double index = waterIndex.at(channel);
        const double path = depth + depth / std::cos(refracted(incidence, index));
        bench.near(fmt::format("{} from 10 m down", channelNames.at(channel)),
                   lit.at(0, 0, channel) - mirrored.at(0, 0, channel),
                   sun * albedo * (1 - reflectance(0, index)) *
                       std::exp(-waterAbsorption.at(channel) * path) * (1 - reflectance(incidence, index)) /
                       (index * index),
                   0.02);
    }
}

void pipelinesAgree(Bench& bench) {
    constexpr int steps = 30;
    // 128 ends with a whole tile. 33 has so many cells under each ray that `tuned` fetches them another way.
    for (const auto& [edges, rays] :
         {std::pair{"wall", 203.0}, {"wrap", 203.0}, {"wall", 128.0}, {"wall", 33.0}}) {
        const Effect effect = bench.open("pool", {{"domain.size", Numbers{2, 1.3}},
                                                  {"domain.sides", edges},
                                                  {"domain.ends", edges},
                                                  {"flow_cells", 64.0},
                                                  {"dye_cells", rays},
                                                  {"breeze", 0.4}});
        const Image plain = causticsOf(bench, effect, Pipeline::Reference, steps);
        bench.holds("the light is focused",
                    *std::max_element(plain.samples.begin(), plain.samples.end()) > 3);
        for (const Pipeline pipeline : {Pipeline::Tuned, Pipeline::Fragment}) {
            const Image other = causticsOf(bench, effect, pipeline, steps);
            // The maps are half floats.
            bench.atMost(fmt::format("{}, {}, {} rays across", pipelineName(pipeline), edges, rays),
                         relativeDifference(other, plain), 2e-3);
            bench.holds("a repeat gives the same bits", other == causticsOf(bench, effect, pipeline, steps));
        }
    }
}

void surfGlows(Bench& bench) {
    const auto lightOf = [&](double surf) {
        Simulation simulation = bench.start(bench.open("shoreline", {{"flow_cells", 96.0},
                                                                     {"dye_cells", 96.0},
                                                                     {"surf", surf},
                                                                     {"walker.force", 0.0},
                                                                     {"shallow.reservoir_level", 0.0}}));
        advanceTo(simulation, 5);
        return meanOf(must(simulation.read("density")), 3);
    };
    bench.atMost("the light of a calm sea", lightOf(0), 0);
    bench.holds("surf glows", lightOf(0.8) > 1e-3);
}

void extremes(Bench& bench) {
    const Values coarse = {{"flow_cells", 32.0}, {"dye_cells", 32.0}};
    const Values fewParticles = {{"cells", 16.0}, {"quality", "draft"}};
    for (const auto& [preset, values] :
         {std::pair{"pool", coarse}, {"shoreline", coarse}, {"sound-pond", fewParticles}}) {
        const Effect base = bench.open(preset, values);
        Simulation simulation = bench.start(base);
        advance(simulation, 20);
        std::string broken;
        for (const char* id : {"view", "sky"}) {
            for (const ParameterType& parameter :
                 base.library->find(base.preset.find(id)->type)->parameters) {
                for (const double end : {parameter.min, parameter.max}) {
                    if (parameter.kind == ValueKind::Number) {
                        Effect effect = base;
                        set(effect, {{id + ("." + parameter.name), end}});
                        reload(simulation, effect);
                        const bool finite = isFinite(must(simulation.read("beauty", glm::ivec2(32, 18))));
                        broken += finite ? "" : fmt::format(" but {} at {}", parameter.name, end);
                    }
                }
            }
        }
        bench.holds(fmt::format("{} is finite at each end of every range{}", preset, broken), broken.empty());
    }
}

} // namespace

std::vector<Check> lightChecks() {
    return {{"light/flat-water", flatWater},     {"light/focus", focus},
            {"light/fringes", fringes},          {"light/conservation", conservation},
            {"light/fresnel", mirroring},        {"light/absorption", absorption},
            {"light/pipelines", pipelinesAgree}, {"light/surf-glows", surfGlows},
            {"light/extremes", extremes},        {"light/narrow-channel", narrowChannel}};
}

} // namespace seafire
