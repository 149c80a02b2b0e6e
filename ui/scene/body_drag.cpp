#include "ui/scene/body_drag.h"

#include "core/round_step.h"
#include "core/scene/fit.h"

#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace seafire {
namespace {

using Role = Grip::Role;

/// To a whole number of decimal places, which may be negative.
double toPlaces(double value, double places) {
    const double power = std::pow(10, std::abs(places));
    return places >= 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

} // namespace

std::optional<BodyDrag::Values> BodyDrag::valuesAt(QPointF position, bool snapped) const {
    if (grip.role == Role::Turn) {
        const std::optional<double> radians = turnAt(position);
        return radians ? std::optional(turned(glm::degrees(*radians), snapped)) : std::nullopt;
    }
    if (grip.role == Role::Glide) {
        const std::optional<glm::dvec3> from = camera.rayAt(press).meetPlane(grip.place, grip.direction);
        const std::optional<glm::dvec3> to = camera.rayAt(position).meetPlane(grip.place, grip.direction);
        return from && to ? std::optional(moved((*to - *from) * (1.0 - grip.direction), snapped))
                          : std::nullopt;
    }
    const std::optional<double> from = alongLine(press);
    const std::optional<double> to = alongLine(position);
    if (!from || !to) {
        return std::nullopt;
    }
    const double travel = *to - *from;
    switch (grip.role) {
    case Role::Slide:
        return moved(grip.direction * travel, snapped);
    case Role::Face:
        return resized(travel, snapped);
    case Role::Level: {
        const Setting level = body.level.value_or(Setting());
        return Values{{level.name, level.valueFor(glm::dvec3(rounded(level.value.x + travel, snapped)))}};
    }
    default:
        return grown(1 + travel / glm::distance(grip.place, body.pivot), snapped);
    }
}

/// How far along the grip's line a position is. The plane that holds the line and faces the camera catches
/// it.
std::optional<double> BodyDrag::alongLine(QPointF position) const {
    const glm::dvec3 normal =
        glm::cross(grip.direction, glm::cross(camera.backFrom(grip.place), grip.direction));
    const std::optional<glm::dvec3> met = camera.rayAt(position).meetPlane(grip.place, normal);
    return met ? std::optional(glm::dot(*met - grip.place, grip.direction)) : std::nullopt;
}

std::optional<double> BodyDrag::turnAt(QPointF position) const {
    constexpr double edgeOn = 0.25;
    const glm::dvec3 back = camera.backFrom(body.pivot);
    const bool flat = std::abs(glm::dot(back, grip.direction)) < edgeOn;
    const glm::dvec3 normal = flat ? back : grip.direction;
    const std::optional<glm::dvec3> from = camera.rayAt(press).meetPlane(body.pivot, normal);
    const std::optional<glm::dvec3> to = camera.rayAt(position).meetPlane(body.pivot, normal);
    if (!from || !to) {
        return std::nullopt;
    }
    if (flat) {
        // A ring that is seen from its edge rolls under the mouse like a drum.
        const glm::dvec3 arm = grip.place - body.pivot;
        return glm::dot(*to - *from, glm::cross(grip.direction, arm)) / glm::dot(arm, arm);
    }
    const glm::dvec3 a = *from - body.pivot;
    const glm::dvec3 b = *to - body.pivot;
    return std::atan2(glm::dot(glm::cross(a, b), grip.direction), glm::dot(a, b));
}

/// Freely, to under a pixel. Snapped, to the first of 1, 2 and 5 times a power of ten that the eye can count.
double BodyDrag::rounded(double metres, bool snapped) const {
    constexpr double leastStepPixels = 12;
    const double pixel = camera.metresPerPixel(grip.place);
    if (snapped) {
        const double step = roundStep(leastStepPixels * pixel);
        metres = std::round(metres / step) * step;
    }
    return toPlaces(metres, -std::floor(std::log10(pixel / 2)));
}

BodyDrag::Values BodyDrag::moved(glm::dvec3 shift, bool snapped) const {
    const Setting position = body.position.value_or(Setting());
    glm::dvec3 place = position.value;
    for (int axis = 0; axis < 3; ++axis) {
        place[axis] = shift[axis] != 0 ? rounded(place[axis] + shift[axis], snapped) : place[axis];
    }
    Values values{{position.name, position.valueFor(place)}};
    if (body.level && place.y != position.value.y) {
        const double level = rounded(body.level->value.x + place.y - position.value.y, false);
        values[body.level->name] = body.level->valueFor(glm::dvec3(level));
    }
    return values;
}

BodyDrag::Values BodyDrag::turned(double degrees, bool snapped) const {
    const double notch = snapped ? 15 : 0.1;
    const glm::dmat3 turn =
        glm::mat3_cast(glm::angleAxis(glm::radians(std::round(degrees / notch) * notch), grip.direction));
    Values values;
    if (body.rotation) {
        const glm::dvec3 angles = degreesOf(turn * glm::dmat3(axesOf(body.rotation->value)));
        values[body.rotation->name] = body.rotation->valueFor(glm::round(angles * 100.0) / 100.0);
    } else if (body.direction) {
        values[body.direction->name] =
            body.direction->valueFor(glm::round(turn * body.aim * 1000.0) / 1000.0);
    }
    keepPivot(values, turn);
    return values;
}

BodyDrag::Values BodyDrag::grown(double factor, bool snapped) const {
    const double least = snapped ? 0.1 : 0.01;
    factor = std::max(snapped ? toPlaces(factor, 1) : factor, least);
    const Setting scale = body.scale.value_or(Setting());
    glm::dvec3 wanted = scale.value;
    glm::dmat3 stretch(1);
    for (int axis = 0; axis < 3; ++axis) {
        if ((grip.role == Role::Grow || axis == grip.axis) && wanted[axis] != 0) {
            const double exact = wanted[axis] * factor;
            wanted[axis] = std::clamp(toPlaces(exact, 3 - std::floor(std::log10(std::abs(exact)))), scale.min,
                                      scale.max);
            stretch[axis][axis] = wanted[axis] / scale.value[axis];
        }
    }
    Values values{{scale.name, scale.valueFor(wanted)}};
    keepPivot(values, body.axes * stretch * glm::transpose(body.axes));
    return values;
}

BodyDrag::Values BodyDrag::resized(double outwards, bool snapped) const {
    const Setting size = body.size.value_or(Setting());
    const int axis = grip.axis % 3;
    glm::dvec3 wanted = size.value;
    // Where the centre cannot move, both sides do.
    wanted[axis] =
        std::clamp(rounded(wanted[axis] + outwards * (body.position ? 1 : 2), snapped), size.min, size.max);
    Values values{{size.name, size.valueFor(wanted)}};
    if (body.position) {
        const double places = 1 - std::floor(std::log10(camera.metresPerPixel(grip.place) / 2));
        const glm::dvec3 shift = grip.direction * (wanted[axis] - size.value[axis]) / 2.0;
        glm::dvec3 centre = body.position->value;
        for (int part = 0; part < 3; ++part) {
            centre[part] = shift[part] != 0 ? toPlaces(centre[part] + shift[part], places) : centre[part];
        }
        values[body.position->name] = body.position->valueFor(centre);
    }
    return values;
}

/// For a mesh whose pivot is not its origin, which has to swing around it.
void BodyDrag::keepPivot(Values& values, const glm::dmat3& change) const {
    if (body.position && body.pivotAside) {
        const glm::dvec3 place = body.pivot + change * (body.position->value - body.pivot);
        values[body.position->name] = body.position->valueFor(
            {rounded(place.x, false), rounded(place.y, false), rounded(place.z, false)});
    }
}

} // namespace seafire
