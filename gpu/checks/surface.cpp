#include "gpu/checks/darkroom.h"
#include "gpu/checks/fresnel.h"
#include "gpu/checks/groups.h"

namespace seafire {
namespace {

using namespace darkroom;

constexpr double spacing = 0.002;
constexpr double distance = 0.6;
constexpr double fieldOfView = 10;
const Values closeUp = {
    {"draw", "surface"}, {"target_height", 1.0}, {"distance", distance}, {"field_of_view", fieldOfView}};

/// Honey's, as the table has them.
constexpr std::array honeyIndex = {1.493, 1.4959, 1.502};
constexpr std::array honeyAbsorption = {14.0, 46.0, 220.0};

/// A block of FLIP's unevenly placed particles, a metre up and clear of its box.
void addBlock(Effect& effect, const std::string& liquid, glm::dvec3 sides) {
    const glm::dvec3 box = glm::max(sides + 4 * spacing, 48 * spacing);
    const std::string flip = attach(effect, "flip", viewOf(effect) + ".particles");
    const glm::dvec3 corner = (box - sides) / 2.0;
    attach(effect, "liquid", flip + ".liquid", {{"liquid", liquid}});
    attach(effect, "box", flip + ".tank",
           {{"center", Numbers{0, 1, 0}},
            {"size", Numbers{box.x, box.y, box.z}},
            {"cells", std::round(box.x / spacing / 2)},
            {"fill", "block"},
            {"block_corner", Numbers{corner.x, corner.y, corner.z}},
            {"block_size", Numbers{sides.x, sides.y, sides.z}}});
}

/// The pixels around the picture's middle, which lie well within a block.
template <typename Measure>
double meanOverMiddle(const Measure& measure) {
    constexpr int reach = 16;
    double sum = 0;
    for (int y = -reach; y < reach; ++y) {
        for (int x = -reach; x < reach; ++x) {
            sum += measure(size.x / 2 + x, size.y / 2 + y);
        }
    }
    return sum / (4 * reach * reach);
}

double middleOf(const Image& image, int channel) {
    return meanOverMiddle([&](int x, int y) { return image.at(x, y, channel); });
}

double passedHeadOn(double index) {
    return 1 - std::pow((index - 1) / (index + 1), 2);
}

/// Balls of radius 1.3 spacings would tilt a face by 18 degrees, as a root mean square.
void blockIsFlat(Bench& bench) {
    constexpr double depth = 0.024;
    Effect effect = darkRoom(bench, closeUp);
    addBlock(effect, "water", {0.064, 0.064, depth});
    Simulation simulation = bench.start(effect);
    const auto read = [&](const char* buffer) {
        must(simulation.read("beauty", size));
        return must(simulation.read(buffer, size));
    };
    bench.atMost("the face's distance from the block's, in spacings",
                 std::abs(middleOf(read("surface_depth"), 0) - (distance - depth / 2)) / spacing, 0.5);
    bench.near("the thickness", middleOf(read("thickness"), 0), depth, 0.05);
    const Image normal = read("surface_normal");
    const double tilt =
        std::sqrt(meanOverMiddle([&](int x, int y) { return 1 - std::pow(normal.at(x, y, 2), 2); }));
    bench.atMost("the face's tilt in degrees, as a root mean square", glm::degrees(std::asin(tilt)), 3);
    // Sweeps that smoothed in place would race, and would favour one axis.
    const auto tiltAlong = [&](int axis) {
        return std::sqrt(meanOverMiddle([&](int x, int y) { return std::pow(normal.at(x, y, axis), 2); }));
    };
    bench.atMost("its tilt along one axis over that along the other",
                 std::max(tiltAlong(0) / tiltAlong(1), tiltAlong(1) / tiltAlong(0)), 2);
    bench.holds("a second picture has the same bits",
                must(bench.start(effect).read("surface_normal", size)) == normal);
}

void honeyAbsorbs(Bench& bench) {
    for (const double depth : {0.016, 0.032}) {
        Effect effect = darkRoom(bench, closeUp);
        addBlock(effect, "honey", {0.064, 0.064, depth});
        addCube(effect, {0, 1, -0.06}, {1, 1, 0.001}, "lamp", {1, 1, 1});
        const Image picture = must(bench.start(effect).read("beauty", size));
        for (int channel = 0; channel < 3; ++channel) {
            const double expected =
                honeyAbsorption.at(channel) * depth - 2 * std::log(passedHeadOn(honeyIndex.at(channel)));
            bench.near(fmt::format("the optical depth of {} m in channel {}", depth, channel),
                       -std::log(middleOf(picture, channel)), expected, 0.06);
        }
    }
}

/// Honey lets no blue through, so a face's blue is only what it mirrors of a white sky.
void faceMirrors(Bench& bench) {
    constexpr int blue = 2;
    for (const double pitch : {60.0, 25.0}) {
        Effect effect = darkRoom(bench, closeUp);
        set(effect, {{viewOf(effect) + ".pitch", pitch},
                     {viewOf(effect) + ".target_height", 1.032},
                     {viewOf(effect) + ".field_of_view", fieldOfView / 2},
                     {"sky.zenith_color", Numbers{1, 1, 1}},
                     {"sky.horizon_color", Numbers{1, 1, 1}}});
        addBlock(effect, "honey", {0.08, 0.064, 0.08});
        bench.near(fmt::format("the reflectance from {} degrees up", pitch),
                   middleOf(must(bench.start(effect).read("beauty", size)), blue),
                   reflectance(glm::radians(90 - pitch), honeyIndex[blue]), 0.08);
    }
}

/// A slab moves a slanting ray sideways by t sin(i - r) / cos(r), and with it the edge of a lamp behind.
void slabRefracts(Bench& bench) {
    constexpr double thickness = 0.032;
    constexpr double yaw = 30;
    constexpr double behind = 0.03;
    const double incidence = glm::radians(yaw);
    const double bent = refracted(incidence, Liquid().index.g);
    const auto litColumns = [&](bool withSlab) {
        Effect effect = darkRoom(bench, closeUp);
        set(effect, {{viewOf(effect) + ".yaw", yaw}});
        addCube(effect, {-behind * std::tan(incidence) + 0.1, 1, -behind}, {0.2, 1, 0.0001}, "lamp",
                {1, 1, 1});
        if (withSlab) {
            addBlock(effect, "water", {0.088, 0.064, thickness});
        }
        const Image picture = must(bench.start(effect).read("beauty", size));
        constexpr double columns = 32;
        return columns * meanOverMiddle([&](int x, int y) { return picture.at(x, y, green) > 0.5F ? 1 : 0; });
    };
    const double metresPerPixel = (distance + behind / std::cos(incidence)) / focalLength(fieldOfView);
    bench.near("how far the edge moves", (litColumns(true) - litColumns(false)) * metresPerPixel,
               thickness * std::sin(incidence - bent) / std::cos(bent), 0.1);
}

void leavesNoHalo(Bench& bench) {
    constexpr double side = 0.048;
    Effect effect = darkRoom(bench, closeUp);
    addCube(effect, {0, 1, -0.06}, {1, 1, 0.001}, "lamp", {1, 1, 1});
    addBlock(effect, "mud", glm::dvec3(side));
    const Image picture = must(bench.start(effect).read("beauty", size));
    const double pixelsPerMetre = focalLength(fieldOfView) / (distance - side / 2);
    double outside = 0;
    double inside = 0;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::dvec2 offset =
                glm::abs(glm::dvec2(x, y) + 0.5 - glm::dvec2(size) / 2.0) / pixelsPerMetre;
            const double beyond = (std::max(offset.x, offset.y) - side / 2) / spacing;
            outside = worseOf(outside, beyond > 1 ? std::abs(picture.at(x, y) - 1.0) : 0);
            inside = worseOf(inside, beyond < -2 ? picture.at(x, y) : 0.0);
        }
    }
    bench.atMost("the change in the lamp, a spacing outside a block of mud", outside, 1e-3);
    bench.atMost("the lamp's light, two spacings inside it", inside, 0.01);
}

/// The sun is overhead, and the camera looks under the slab at the floor. The slab is wide, since its rounded
/// rim throws light inward.
void slabTintsSunlight(Bench& bench) {
    constexpr double thickness = 0.016;
    constexpr double floorHeight = 1 - 24 * spacing;
    Effect effect = darkRoom(bench, closeUp);
    const std::string view = viewOf(effect);
    set(effect, {{view + ".pitch", 15.0},
                 {view + ".field_of_view", fieldOfView / 2},
                 {view + ".target_height", floorHeight},
                 {view + ".floor", "mirror"},
                 {view + ".floor_height", floorHeight},
                 {view + ".floor_reflection", 0.0},
                 {"sky.sun_color", Numbers{1, 1, 1}},
                 {"sky.sun_elevation", 89.9}});
    const Image open = must(bench.start(effect).read("beauty", size));
    addBlock(effect, "honey", {0.2, thickness, 0.2});
    const Image shaded = must(bench.start(effect).read("beauty", size));
    for (const int channel : {red, green}) {
        bench.near(fmt::format("the sunlight under it in channel {}", channel),
                   middleOf(shaded, channel) / middleOf(open, channel),
                   std::pow(passedHeadOn(honeyIndex.at(channel)), 2) *
                       std::exp(-honeyAbsorption.at(channel) * thickness),
                   0.1);
    }
}

} // namespace

std::vector<Check> surfaceChecks() {
    return {{"scene-view/surface-shape", blockIsFlat},   {"scene-view/surface-absorption", honeyAbsorbs},
            {"scene-view/surface-fresnel", faceMirrors}, {"scene-view/surface-refraction", slabRefracts},
            {"scene-view/surface-halo", leavesNoHalo},   {"scene-view/surface-sunlight", slabTintsSunlight}};
}

} // namespace seafire
