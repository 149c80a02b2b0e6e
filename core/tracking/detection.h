#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace seafire {

class Spline;
struct Track;

/// What one detector reports at one moment. The tracking kernels derive velocity from successive reports.
struct Detection {
    glm::vec2 position{}; ///< Metres from the domain's lower left corner.
    glm::vec2 reach{};    ///< Half the length of an oblong object, along its heading.
    float depth = 0;      ///< Metres into the liquid; zero is clear of it.
    float radius = 0;
    float force = 1;
    glm::vec3 color{1};
    float identity = 0;     ///< Changes when a slot passes to another object, so no stroke joins the two.
    float firstSignal = -1; ///< Of three that scale its size and colour and shift its place, if it has any.
};

/// The mouse, in the domain's metres.
struct Pointer {
    glm::vec2 position{};
    bool down = false;

    bool operator==(const Pointer&) const = default;
};

struct PointerMotion {};

/// Stays where its body is, unless a signal moves it.
struct NoMotion {};

/// Objects spread evenly along a looping path.
struct PathMotion {
    std::shared_ptr<const Spline> path;
    double speed = 1;
    double start = 0; ///< As a fraction of the loop.
    int count = 1;
    double scatter = 0; ///< How far each strays from the path.
};

/// Two feet, each a sole and a heel, that take turns to stand and to swing.
struct WalkerMotion {
    std::shared_ptr<const Spline> path;
    double speed = 1;
    double start = 0;
    double stride = 1;
    double stance = 0;
    double lift = 0; ///< 0 wades; 1 steps clear of the surface.
    double footLength = 0;
};

struct TrackMotion {
    std::shared_ptr<const Track> track;
    bool loop = false;
};

/// One detector node: how its objects move, and what they report unless the motion says otherwise.
struct DetectorSource {
    std::variant<PointerMotion, NoMotion, PathMotion, WalkerMotion, TrackMotion> motion;
    Detection body;

    /// How many detections it reports, always in the same order.
    [[nodiscard]] int slotCount() const;
};

/// Every slot of every source, for the step that ends at `seconds`. It keeps no state, so any step can be
/// sought or replayed.
std::vector<Detection> detect(std::span<const DetectorSource> sources, double seconds, double stepSeconds,
                              const Pointer& pointer);

} // namespace seafire
