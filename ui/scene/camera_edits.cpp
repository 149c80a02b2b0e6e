#include "ui/scene/camera_edits.h"

#include "core/preset/wiring.h"
#include "core/solvers/camera.h"
#include "core/text.h"
#include "ui/scene/body.h"
#include "ui/scene/scene_camera.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace seafire {
namespace {

void store(Preset& preset, const Library& library, glm::dvec3 target, double distance) {
    Node& view = *preset.find(viewOf(preset, library)->id);
    const auto fit = [&](const char* name, double metres) {
        const ParameterType* parameter = findNamed(library.find(view.type)->parameters, name);
        return parameter != nullptr
                   ? std::clamp(roundedLength(metres, distance / 10), parameter->min, parameter->max)
                   : 0;
    };
    view.values["target"] = Numbers{fit("target", target.x), fit("target", -target.z)};
    view.values["target_height"] = fit("target_height", target.y);
    view.values["distance"] = fit("distance", distance);
}

} // namespace

void panCamera(Preset& preset, const Library& library, glm::dvec2 shift) {
    if (const std::optional<Orbit> orbit = orbitOf(preset, library, {})) {
        const SceneCamera camera(orbit->camera(), {1, 1});
        const glm::dvec3 target = orbit->target;
        store(preset, library,
              target - (camera.right() * shift.x + camera.up() * shift.y) * camera.metresPerPixel(target),
              orbit->distance);
    }
}

void raiseCamera(Preset& preset, const Library& library, double degrees) {
    constexpr double steepest = 70;
    const double pitch = std::round(std::min(degrees, steepest));
    if (const std::optional<Orbit> orbit = orbitOf(preset, library, {}); orbit && orbit->pitch < pitch) {
        preset.find(viewOf(preset, library)->id)->values["pitch"] = pitch;
    }
}

void frameCamera(Preset& preset, const Library& library, const std::vector<glm::dvec3>& places,
                 double aspect) {
    const std::optional<Orbit> orbit = orbitOf(preset, library, {});
    if (!orbit || places.empty()) {
        return;
    }
    glm::dvec3 least = places.front();
    glm::dvec3 greatest = least;
    for (const glm::dvec3 place : places) {
        least = glm::min(least, place);
        greatest = glm::max(greatest, place);
    }
    constexpr double filled = 0.85;
    const glm::dvec3 target = (least + greatest) / 2.0;
    const glm::dvec3 back = directionOf(orbit->yaw, orbit->pitch);
    const glm::dvec3 right = directionOf(orbit->yaw + 90, 0);
    const double slope = filled * std::tan(glm::radians(orbit->fieldOfView) / 2);
    double distance = 0;
    for (const glm::dvec3 place : places) {
        const glm::dvec3 arm = place - target;
        const double aside = std::max(std::abs(glm::dot(arm, right)) / aspect,
                                      std::abs(glm::dot(arm, glm::cross(back, right))));
        distance = std::max(distance, glm::dot(arm, back) + aside / slope);
    }
    // A point has no size to go by.
    store(preset, library, target, distance > 0 ? distance : orbit->distance);
}

} // namespace seafire
