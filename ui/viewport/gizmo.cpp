#include "ui/viewport/gizmo.h"

#include "core/preset/wiring.h"
#include "core/text.h"
#include "core/tracking/spline.h"
#include "ui/document/document.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <numbers>

namespace seafire {
namespace {

using Role = Handle::Role;

glm::dvec2 turned(glm::dvec2 v, double radians) {
    return {v.x * std::cos(radians) - v.y * std::sin(radians),
            v.x * std::sin(radians) + v.y * std::cos(radians)};
}

double radiansPerUnit(const ParameterType& angle) {
    return angle.unit == "rad" ? 1 : glm::radians(1.0);
}

/// A number or a vector as a vector.
glm::dvec2 pairOf(const Value& value) {
    const auto* numbers = std::get_if<Numbers>(&value);
    return numbers != nullptr ? glm::dvec2(numbers->at(0), numbers->at(1))
                              : glm::dvec2(std::get<double>(value));
}

std::set<std::string> withFeedingMasks(const Preset& preset, const Library& library,
                                       std::set<std::string> ids) {
    for (std::vector<std::string> open(ids.begin(), ids.end()); !open.empty();) {
        const std::string id = std::move(open.back());
        open.pop_back();
        for (const Wire& wire : preset.wires) {
            if (wire.to.node == id && outputType(preset, library, wire.from) == std::string("mask") &&
                ids.insert(wire.from.node).second) {
                open.push_back(wire.from.node);
            }
        }
    }
    return ids;
}

/// Reads one node's parameters as they are at this moment.
class Reader {
public:
    struct Reading {
        const ParameterType* parameter = nullptr;
        glm::dvec2 value{0};
        bool driven = false;
    };

    Reader(const Preset& preset, const Library& library, const Node& node, const NodeType& type,
           const Meters& meters)
        : m_preset(preset), m_library(library), m_node(node), m_type(type), m_meters(meters) {}

    /// Empty if there is no such parameter, or if it is driven by something that varies from place to place.
    [[nodiscard]] std::optional<Reading> read(const std::string& name, ValueKind kind) const {
        const ParameterType* parameter = findNamed(m_type.parameters, name);
        if (parameter == nullptr || parameter->kind != kind ||
            (kind == ValueKind::Vector && parameter->dimensions() != 2)) {
            return std::nullopt;
        }
        const Node* driver = driverOf(m_preset, m_library, {m_node.id, name});
        if (driver == nullptr) {
            return Reading{parameter, pairOf(shownValue(m_node, *parameter))};
        }
        const auto meter = m_meters.find(driver->id);
        if (meter == m_meters.end()) {
            return std::nullopt;
        }
        const glm::dvec2 value(meter->second.x,
                               kind == ValueKind::Vector ? meter->second.y : meter->second.x);
        return Reading{parameter, glm::clamp(value, parameter->min, parameter->max), true};
    }

private:
    const Preset& m_preset;
    const Library& m_library;
    const Node& m_node;
    const NodeType& m_type;
    const Meters& m_meters;
};

std::optional<Gizmo> shapeOf(const Reader& node, double span) {
    const auto either = [](const auto& first, const auto& second) { return first ? first : second; };
    const auto centre =
        either(node.read("center", ValueKind::Vector),
               either(node.read("position", ValueKind::Vector), node.read("shore", ValueKind::Vector)));
    if (!centre) {
        return std::nullopt;
    }
    const auto radius = node.read("radius", ValueKind::Number);
    const auto size = either(node.read("size", ValueKind::Vector), node.read("size", ValueKind::Number));
    const auto angle = node.read("angle", ValueKind::Number);

    Gizmo gizmo{.moves = centre->driven ? "" : centre->parameter->name,
                .centre = centre->value,
                .radians = angle ? angle->value.x * radiansPerUnit(*angle->parameter) : 0};
    const auto add = [&](Role role, const Reader::Reading& reading, glm::dvec2 offset) {
        if (!reading.driven) {
            gizmo.handles.push_back(
                {role, reading.parameter->name, gizmo.centre + turned(offset, gizmo.radians)});
        }
    };
    add(Role::Move, *centre, {0, 0});
    double top = 0;
    if (radius) {
        top = radius->value.x;
        gizmo.outlines.push_back(circleAround(gizmo.centre, top));
        add(Role::Radius, *radius, {top, 0});
    }
    if (size) {
        const glm::dvec2 half = size->value / 2.0;
        top = std::max(top, half.y);
        gizmo.outlines.push_back(rectangleAround(gizmo.centre, half, gizmo.radians));
        for (const glm::dvec2 corner : {glm::dvec2(1, 1), {-1, 1}, {-1, -1}, {1, -1}}) {
            add(Role::Size, *size, corner * half);
        }
    }
    if (angle) {
        constexpr double armPerSpan = 0.08;
        add(Role::Turn, *angle, {0, top + armPerSpan * span});
    }
    return gizmo;
}

Gizmo pathOf(const std::string& parameter, const Points& points) {
    Gizmo gizmo{.path = true, .moves = parameter, .outlines = {Spline(points).samples()}};
    for (size_t index = 0; index < points.size(); ++index) {
        gizmo.handles.push_back({Role::Point, parameter, {points[index][0], points[index][1]}, index});
    }
    return gizmo;
}

} // namespace

std::vector<Gizmo> gizmosOf(const Preset& preset, const Library& library,
                            const std::set<std::string>& selection, const Meters& meters, double span) {
    const std::set<std::string> active = withFeedingMasks(preset, library, selection);
    std::vector<Gizmo> gizmos;
    for (const Node& node : preset.nodes) {
        const NodeType* type = library.find(node.type);
        if (type == nullptr || (node.bypassed && !selection.contains(node.id))) {
            continue;
        }
        const auto add = [&](Gizmo gizmo) {
            gizmo.node = node.id;
            gizmo.active = active.contains(node.id);
            gizmos.push_back(std::move(gizmo));
        };
        if (std::optional<Gizmo> shape = shapeOf(Reader(preset, library, node, *type, meters), span)) {
            add(std::move(*shape));
        }
        for (const ParameterType& parameter : type->parameters) {
            if (parameter.kind == ValueKind::Points) {
                add(pathOf(parameter.name, std::get<Points>(shownValue(node, parameter))));
            }
        }
    }
    return gizmos;
}

Value HandleDrag::valueAt(glm::dvec2 place, bool constrained, double span) const {
    const auto length = [&](double metres) {
        return std::clamp(roundedLength(metres, span), parameter.min, parameter.max);
    };
    const glm::dvec2 arm = place - gizmo.centre;
    switch (handle.role) {
    case Role::Radius:
        return length(glm::length(arm));
    case Role::Size: {
        glm::dvec2 size = 2.0 * glm::abs(turned(arm, -gizmo.radians));
        const glm::dvec2 before = pairOf(start);
        if ((constrained || parameter.kind == ValueKind::Number) && glm::length(before) > 0) {
            size = before * glm::dot(size, before) / glm::dot(before, before);
        }
        return parameter.kind == ValueKind::Number ? Value(length(size.x))
                                                   : Value(Numbers{length(size.x), length(size.y)});
    }
    case Role::Turn: {
        constexpr double tenthsPerNotch = 150;
        const double notch = constrained ? tenthsPerNotch : 1;
        const double tenths = std::round(10 * glm::degrees(std::atan2(-arm.x, arm.y)) / notch) * notch;
        const double degrees = tenths / 10;
        const double perDegree = glm::radians(1.0) / radiansPerUnit(parameter);
        const double angle = (degrees * perDegree < parameter.min ? degrees + 360 : degrees) * perDegree;
        return std::clamp(angle + 0.0, parameter.min, parameter.max);
    }
    case Role::Move:
    case Role::Point:
        break;
    }

    glm::dvec2 shift = place - handle.place;
    if (constrained) {
        shift[std::abs(shift.x) < std::abs(shift.y) ? 0 : 1] = 0;
    }
    if (!gizmo.path) {
        const glm::dvec2 moved = pairOf(start) + shift;
        return Numbers{length(moved.x), length(moved.y)};
    }
    Points points = std::get<Points>(start);
    for (size_t index = 0; index < points.size(); ++index) {
        if (handle.role == Role::Move || index == handle.index) {
            points[index] = {length(points[index][0] + shift.x), length(points[index][1] + shift.y)};
        }
    }
    return points;
}

double roundedLength(double metres, double span) {
    const double perMetre = std::pow(10, 3 - std::floor(std::log10(span)));
    // Adding zero turns a negative zero into the plain one.
    return std::round(metres * perMetre) / perMetre + 0.0;
}

Polyline rectangleAround(glm::dvec2 centre, glm::dvec2 half, double radians) {
    // In pieces, so that a side which passes behind the camera still shows its near part.
    constexpr int pieces = 8;
    Polyline outline;
    glm::dvec2 corner(1, 1);
    for (int side = 0; side < 4; ++side) {
        const glm::dvec2 next(-corner.y, corner.x);
        for (int piece = 0; piece < pieces; ++piece) {
            const glm::dvec2 along = glm::mix(corner, next, static_cast<double>(piece) / pieces);
            outline.push_back(centre + turned(along * half, radians));
        }
        corner = next;
    }
    outline.push_back(outline.front());
    return outline;
}

Polyline circleAround(glm::dvec2 centre, double radius) {
    constexpr int sides = 64;
    Polyline outline;
    for (int side = 0; side <= sides; ++side) {
        outline.push_back(centre + turned({radius, 0}, 2 * std::numbers::pi * side / sides));
    }
    return outline;
}

} // namespace seafire
