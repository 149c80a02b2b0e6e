#include "core/media/measure.h"
#include "gpu/checks/darkroom.h"
#include "gpu/checks/groups.h"

#include <fmt/core.h>
#include <glm/glm.hpp>

#include <numbers>

namespace seafire {
namespace {

using namespace darkroom;

/// One green particle of radius 0.1 m, at about `center`.
void addParticle(Effect& effect, glm::dvec3 center) {
    constexpr double spacing = 0.1;
    const std::string view = viewOf(effect);
    const std::string flip = attach(effect, "flip", view + ".particles");
    center -= spacing / 2;
    attach(effect, "box", flip + ".tank",
           {{"center", Numbers{center.x, center.y, center.z}},
            {"size", Numbers(3, 16 * spacing)},
            {"cells", 8.0},
            {"fill", "block"},
            {"block_corner", Numbers(3, 8 * spacing)},
            {"block_size", Numbers(3, spacing)}});
    set(effect,
        {{view + ".size", 2.0}, {view + ".color", black}, {view + ".speed_colors", Ramp{{0, {0, 1, 0}}}}});
}

glm::dvec3 onlyParticle(Bench& bench, Simulation& simulation) {
    const Image places = must(simulation.read("particles"));
    bench.holds("there is one particle", places.size.x == 1);
    return places.samples.empty() ? glm::dvec3(0)
                                  : glm::dvec3(places.at(0, 0, 0), places.at(0, 0, 1), places.at(0, 0, 2));
}

double pixelsWith(const Image& image, int channel) {
    double count = 0;
    for (size_t index = channel; index < image.samples.size(); index += image.channels) {
        count += image.samples[index] > 1e-3 ? 1 : 0;
    }
    return count;
}

void ballsAreRound(Bench& bench) {
    constexpr double distance = 1.5;
    Effect effect =
        darkRoom(bench, {{"target_height", height}, {"distance", distance}, {"field_of_view", 20.0}});
    addParticle(effect, {0, height, 0});
    Simulation splats = bench.start(effect);
    const double away = glm::distance(onlyParticle(bench, splats), {0, height, distance});
    const double radius = focalLength(20) * std::tan(std::asin(0.1 / away));
    const Image cover = must(splats.read("composite", size));
    bench.near("the outline's area", sumOf(cover, alpha), std::numbers::pi * radius * radius, 0.01);
    const glm::dvec2 deviation = spreadOf(cover, alpha).deviation;
    bench.near("its width over its height", deviation.x / deviation.y, 1, 0.01);

    Effect pond = bench.open("sound-pond", {{"cells", 24.0}});
    const Image splatted = must(bench.start(pond).read("beauty", size));
    set(pond, {{"view.method", "quads"}});
    bench.atMost("quads against splats",
                 relativeDifference(must(bench.start(pond).read("beauty", size)), splatted), 1e-3);
}

/// A wall that cuts a ball at 0.6 of its radius leaves a cap of 0.8 of it in sight.
void wallsCutBalls(Bench& bench) {
    for (const double distance : {5.0, 8.0}) {
        constexpr double fieldOfView = 5;
        Effect effect = darkRoom(
            bench, {{"target_height", height}, {"distance", distance}, {"field_of_view", fieldOfView}});
        addParticle(effect, {0, height, 0});
        Simulation bare = bench.start(effect);
        const glm::dvec3 center = onlyParticle(bench, bare);
        addCube(effect, center + glm::dvec3(0, 0, 0.06 - 0.5), glm::dvec3(1), "lamp", {1, 0, 0});
        const double radius = focalLength(fieldOfView) * 0.08 / (distance - center.z - 0.06);
        bench.near(fmt::format("the cap's area from {} m", distance),
                   pixelsWith(must(bench.start(effect).read("beauty", size)), green),
                   std::numbers::pi * radius * radius, 0.03);
    }
}

/// A lamp's top lies exactly in the floor, and must look just as it does with no floor.
void floorNeverFights(Bench& bench) {
    for (const double scale : {0.1, 300.0}) {
        Effect effect = darkRoom(
            bench, {{"distance", 3 * scale}, {"pitch", 4.0}, {"yaw", 20.0}, {"floor_reflection", 0.0}});
        addCube(effect, {0, -scale * 5e-5, 0}, glm::dvec3(2, 1e-4, 2) * scale, "lamp", {1, 0, 0});
        const double alone = pixelsWith(must(bench.start(effect).read("beauty", size)), red);
        set(effect, {{viewOf(effect) + ".floor", "mirror"}});
        bench.near(fmt::format("the pixels of a {} m tile", 2 * scale),
                   pixelsWith(must(bench.start(effect).read("beauty", size)), red), alone, 0.002);
    }
}

/// From straight above, with the sun 45 degrees up on the right: a shadow lies as far left as its caster is
/// high.
void shadowsFall(Bench& bench) {
    constexpr double distance = 6;
    constexpr double rise = 0.7;
    const auto sunlit = [&] {
        return darkRoom(bench, {{"distance", distance},
                                {"pitch", 89.9},
                                {"field_of_view", 15.0},
                                {"floor", "mirror"},
                                {"floor_reflection", 0.0},
                                {"floor_color", Numbers{1, 0, 0}},
                                {"sky.sun_color", Numbers{1, 1, 1}},
                                {"sky.sun_azimuth", 90.0},
                                {"sky.sun_elevation", 45.0}});
    };
    const double pixelsPerMetre = focalLength(15) / distance;
    const auto checkShadow = [&](const std::string& caster, const Effect& effect, double area) {
        Image shade = must(bench.start(effect).read("beauty", size));
        const Image open = must(bench.start(sunlit()).read("beauty", size));
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                shade.at(x, y) = x < size.x / 2 ? 1 - shade.at(x, y) / open.at(x, y) : 0;
            }
        }
        bench.near("the area of " + caster + "'s shadow", sumOf(shade, red) / pixelsPerMetre / pixelsPerMetre,
                   area, 0.04);
        bench.near("its offset", (size.x / 2.0 - spreadOf(shade, red).center.x) / pixelsPerMetre, rise - 0.2,
                   0.03);
    };
    Effect slab = sunlit();
    addCube(slab, {0.2, rise, 0}, {0.3, 0.001, 0.3}, "matte", black);
    checkShadow("a slab", slab, 0.09);
    Effect ball = sunlit();
    addParticle(ball, {0.2, rise, 0});
    checkShadow("a particle", ball, std::numbers::pi * 0.01 * std::numbers::sqrt2);

    set(ball, {{viewOf(ball) + ".color", Numbers{0, 0, 1}}});
    constexpr int blue = 2;
    const double lit = sumOf(must(bench.start(ball).read("beauty", size)), blue);
    addCube(ball, {1.2, rise + 1, 0}, glm::dvec3(0.5), "matte", black);
    bench.atMost("the light left on a shaded particle",
                 sumOf(must(bench.start(ball).read("beauty", size)), blue) / lit, 0.02);
}

void fogAndGlassDim(Bench& bench) {
    constexpr double density = 0.2;
    Effect effect = darkRoom(bench, {{"target_height", height}, {"distance", 5.0}, {"floor_height", height}});
    addCube(effect, {0, height, -0.5}, glm::dvec3(1), "lamp", {1, 1, 1});
    const auto middle = [&](int channel) {
        return sampleAt(must(bench.start(effect).read("beauty", size)), {0.5, 0.5}, channel);
    };
    set(effect, {{viewOf(effect) + ".fog", density}});
    bench.near("a lamp through 5 m of fog", middle(red), std::exp(-5 * density), 0.01);

    // Each of the pane's faces mirrors ((1.5 - 1) / (1.5 + 1))^2.
    addCube(effect, {0, height, 2}, {1, 1, 0.01}, "glass", {1, 0.25, 1});
    bench.near("and through a pane", middle(red), std::exp(-5 * density) * 0.96 * 0.96, 0.01);
    bench.near("in the colour that the pane quarters", middle(green),
               std::exp(-5 * density) * 0.96 * 0.96 / 4, 0.02);
}

/// A level camera on the floor's own plane would see no floor, so this one stands a metre above it.
void floorMirrors(Bench& bench) {
    constexpr double distance = 10;
    Effect effect = darkRoom(bench, {{"target_height", 1.0},
                                     {"distance", distance},
                                     {"floor", "mirror"},
                                     {"floor_reflection", 1.0},
                                     {"floor_roughness", 0.0}});
    addCube(effect, {0, 1, 0}, {1, 1, 0.001}, "lamp", {1, 0, 0});
    Image below = must(bench.start(effect).read("beauty", size));
    const double pixelsPerMetre = focalLength(35) / distance;
    const auto firstDirectRow = static_cast<ptrdiff_t>(size.y / 2.0 - pixelsPerMetre);
    std::fill(below.samples.begin() + firstDirectRow * size.x * below.channels, below.samples.end(), 0.0F);
    bench.near("the image's depth under the eye",
               (size.y / 2.0 - spreadOf(below, red).center.y) / pixelsPerMetre, 2, 0.02);
    bench.near("its light", sumOf(below, red) / pixelsPerMetre / pixelsPerMetre, 1, 0.1);
}

} // namespace

std::vector<Check> sceneViewChecks() {
    return {{"scene-view/balls", ballsAreRound},          {"scene-view/occlusion", wallsCutBalls},
            {"scene-view/floor", floorNeverFights},       {"scene-view/shadows", shadowsFall},
            {"scene-view/fog-and-glass", fogAndGlassDim}, {"scene-view/mirror", floorMirrors}};
}

} // namespace seafire
