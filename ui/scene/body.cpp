#include "ui/scene/body.h"

#include "core/preset/conditions.h"
#include "core/preset/wiring.h"
#include "core/scene/fit.h"
#include "core/scene/shown_scene.h"
#include "core/solvers/camera.h"
#include "core/text.h"
#include "ui/document/document.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace seafire {
namespace {

/// Reads one node's parameters as they are at this moment.
class NodeNow {
public:
    struct Reading {
        glm::dvec3 value{0};
        std::optional<Setting> setting;
    };

    NodeNow(const Preset& preset, const Library& library, const Node& node, const Meters& meters)
        : m_preset(preset), m_library(library), m_node(node), m_meters(meters) {}

    /// Empty unless the node has such a parameter of so many numbers, and it matters.
    [[nodiscard]] std::optional<Reading> read(const std::string& name, size_t count) const {
        const NodeType* type = m_library.find(m_node.type);
        const ParameterType* parameter = type != nullptr ? findNamed(type->parameters, name) : nullptr;
        if (parameter == nullptr || parameter->kind != (count == 1 ? ValueKind::Number : ValueKind::Vector) ||
            (count > 1 && parameter->dimensions() != count) ||
            !hasEffect(m_preset, m_library, m_node, *parameter)) {
            return std::nullopt;
        }
        const Value& typed = shownValue(m_node, *parameter);
        const Numbers parts = count == 1 ? Numbers(3, std::get<double>(typed)) : std::get<Numbers>(typed);
        const glm::dvec3 value(parts[0], parts[1], parts.back());
        const Node* driver = driverOf(m_preset, m_library, {m_node.id, name});
        if (driver == nullptr) {
            return Reading{value, Setting{name, value, parameter->min, parameter->max, count > 1}};
        }
        const auto meter = m_meters.find(driver->id);
        const glm::dvec3 now = meter == m_meters.end() ? value
                               : count == 1            ? glm::dvec3(meter->second.x)
                                                       : glm::dvec3(meter->second);
        return Reading{glm::clamp(now, parameter->min, parameter->max)};
    }

private:
    const Preset& m_preset;
    const Library& m_library;
    const Node& m_node;
    const Meters& m_meters;
};

void wrapAround(Body& body, const MeshPort& mesh) {
    const glm::dmat3 toOwn = mesh.toOwn;
    const glm::dvec3 half = (mesh.mesh->greatest - mesh.mesh->least) / 2.0;
    const glm::dvec3 offset = mesh.ownOffset;
    body.shape = Body::Shape::Mesh;
    if (mesh.moves) {
        body.axes = mesh.axes;
        body.pivot = mesh.position;
    }
    body.half = glm::abs(toOwn[0]) * half.x + glm::abs(toOwn[1]) * half.y + glm::abs(toOwn[2]) * half.z;
    body.middle = body.pivot + body.axes * offset;
    // An architect's model may lie kilometres from its own origin.
    if (body.position && !mesh.moves && glm::length(offset) > 2 * glm::length(body.half)) {
        body.pivot = body.middle;
        body.pivotAside = true;
    }
}

std::optional<Body> bodyOf(const NodeNow& node) {
    const auto either = [](const auto& first, const auto& second) { return first ? first : second; };
    const auto position = either(node.read("center", 3), node.read("position", 3));
    if (!position) {
        return std::nullopt;
    }
    Body body{.pivot = position->value, .middle = position->value, .position = position->setting};
    if (const auto rotation = node.read("rotation", 3)) {
        body.axes = axesOf(rotation->value);
        body.rotation = rotation->setting;
    }
    if (const auto direction = node.read("direction", 3); direction && glm::length(direction->value) > 0) {
        body.aim = glm::normalize(direction->value);
        body.direction = direction->setting;
    }
    if (const auto size = node.read("size", 3)) {
        body.shape = Body::Shape::Box;
        body.half = size->value / 2.0;
        body.size = size->setting;
    } else if (const auto radius = node.read("radius", 1)) {
        body.shape = Body::Shape::Ball;
        body.half = radius->value;
        body.scale = radius->setting;
    }
    if (const auto scale = either(node.read("scale", 3), node.read("scale", 1))) {
        body.scale = scale->setting;
    }
    if (const auto level = node.read("level", 1); level && body.shape == Body::Shape::Box) {
        body.surface = level->value.x;
        body.level = level->setting;
    }
    return body;
}

} // namespace

Value Setting::valueFor(glm::dvec3 wanted) const {
    // Adding zero turns a negative zero into the plain one.
    const glm::dvec3 held = glm::clamp(wanted, min, max) + 0.0;
    return vector ? Value(Numbers{held.x, held.y, held.z}) : Value(held.x);
}

glm::dvec3 Body::corner(int index) const {
    return middle + axes * (half * (2.0 * glm::dvec3(index % 2, index / 2 % 2, index / 4 % 2) - 1.0));
}

std::vector<Segment> Body::edges() const {
    std::vector<Segment> all;
    for (int index = 0; index < 8; ++index) {
        for (const int bit : {1, 2, 4}) {
            if ((index & bit) == 0) {
                all.emplace_back(corner(index), corner(index | bit));
            }
        }
    }
    return all;
}

std::vector<Segment> Body::outline() const {
    std::vector<Segment> lines;
    if (shape == Shape::Box) {
        lines = edges();
    } else if (shape == Shape::Mesh) {
        constexpr double bracket = 0.15;
        for (const auto& [a, b] : edges()) {
            lines.insert(lines.end(), {{a, glm::mix(a, b, bracket)}, {b, glm::mix(b, a, bracket)}});
        }
    } else if (shape == Shape::Ball) {
        const Polyline circle = circleAround({0, 0}, half.x);
        for (int axis = 0; axis < 3; ++axis) {
            const auto at = [&](glm::dvec2 point) {
                return middle + axes[axis] * point.x + axes[(axis + 1) % 3] * point.y;
            };
            for (size_t index = 1; index < circle.size(); ++index) {
                lines.emplace_back(at(circle[index - 1]), at(circle[index]));
            }
        }
    }
    if (aim != glm::dvec3(0)) {
        lines.emplace_back(middle, middle + aim * 2.0 * glm::length(half));
    }
    return lines;
}

std::vector<glm::dvec3> Body::waterline() const {
    std::vector<glm::dvec3> corners;
    if (!surface) {
        return corners;
    }
    glm::dvec3 sum(0);
    for (const auto& [a, b] : edges()) {
        if ((a.y < *surface) != (b.y < *surface)) {
            sum += corners.emplace_back(glm::mix(a, b, (*surface - a.y) / (b.y - a.y)));
        }
    }
    const glm::dvec3 centre = sum / static_cast<double>(std::max<size_t>(corners.size(), 1));
    std::ranges::sort(corners, {},
                      [&](glm::dvec3 point) { return std::atan2(point.z - centre.z, point.x - centre.x); });
    return corners;
}

std::vector<Body> bodiesOf(const Preset& preset, const Library& library,
                           const std::set<std::string>& selection, const Meters& meters,
                           const ShownScene* scene) {
    std::vector<Body> bodies;
    for (const Node& node : preset.nodes) {
        std::optional<Body> body = bodyOf(NodeNow(preset, library, node, meters));
        if (!body || (node.bypassed && !selection.contains(node.id))) {
            continue;
        }
        body->node = node.id;
        body->active = selection.contains(node.id);
        if (const MeshPort* mesh = meshOf(scene, node.id)) {
            wrapAround(*body, posed(*mesh, meters));
        }
        bodies.push_back(std::move(*body));
    }
    return bodies;
}

std::optional<Orbit> orbitOf(const Preset& preset, const Library& library, const Meters& meters) {
    const Node* view = viewOf(preset, library);
    if (view == nullptr) {
        return std::nullopt;
    }
    const NodeNow node(preset, library, *view, meters);
    const auto number = [&](const char* name) {
        return node.read(name, 1).value_or(NodeNow::Reading()).value.x;
    };
    const auto target = node.read("target", 2);
    if (!target || number("distance") <= 0) {
        return std::nullopt;
    }
    return Orbit{{target->value.x, number("target_height"), -target->value.y},
                 number("distance"),
                 number("yaw"),
                 number("pitch"),
                 number("field_of_view")};
}

const MeshPort* meshOf(const ShownScene* scene, const std::string& node) {
    if (scene == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(scene->meshes, node, &MeshPort::node);
    return found != scene->meshes.end() && found->mesh && !found->mesh->triangles.empty() ? &*found : nullptr;
}

std::string poseMeter(const std::string& node, int column) {
    return node + ".pose" + std::to_string(column);
}

MeshPort posed(MeshPort mesh, const Meters& meters) {
    for (int column = 0; mesh.moves && column < 4; ++column) {
        if (const auto meter = meters.find(poseMeter(mesh.node, column)); meter != meters.end()) {
            (column < 3 ? mesh.axes[column] : mesh.position) = meter->second;
        }
    }
    return mesh;
}

} // namespace seafire
