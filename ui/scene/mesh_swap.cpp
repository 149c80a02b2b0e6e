#include "ui/scene/mesh_swap.h"

#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/scene/fit.h"
#include "core/solvers/scene/scene.h"
#include "ui/document/assets.h"
#include "ui/document/graph_edits.h"
#include "ui/scene/body.h"
#include "ui/scene/camera_edits.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace seafire {
namespace {

/// A Mesh node built by itself, since its box may be far too large or too small for it as yet.
Result<MeshPort> built(const Node& mesh, const Library& library, const CompileOptions& options) {
    const Preset alone{.nodes = {mesh}};
    if (Diagnostics problems = validate(alone, library); !problems.empty()) {
        return failure(std::move(problems));
    }
    NodeBuilder::Context context{alone, library, options, *options.assets};
    return buildMesh(NodeBuilder(context, mesh)).map([](const std::any& port) {
        return std::any_cast<MeshPort>(port);
    });
}

} // namespace

std::vector<std::string> wallsOf(const Preset& preset, const Library& library, const std::string& box) {
    std::vector<std::string> walls;
    for (const Address& source : preset.sources({box, "walls"})) {
        const Node* node = preset.find(source.node);
        node = node != nullptr && node->type == "reroute" ? driverOf(preset, library, {node->id, "input"})
                                                          : node;
        if (node != nullptr && node->type == "mesh" && !node->bypassed) {
            walls.push_back(node->id);
        }
    }
    return walls;
}

const Node* MeshSwap::first(std::string_view type) const {
    const auto found = std::ranges::find(m_preset.nodes, type, &Node::type);
    return found == m_preset.nodes.end() ? nullptr : &*found;
}

std::string MeshSwap::containerOf(const std::string& box) const {
    std::pair<double, std::string> largest;
    for (const std::string& wall : wallsOf(m_preset, m_library, box)) {
        const Result<MeshPort> port = built(*m_preset.find(wall), m_library, m_options);
        // A wall whose file is lost is the likeliest to want another.
        const double span =
            port ? glm::length(glm::dmat3(port->toOwn) * (port->mesh->greatest - port->mesh->least))
                 : HUGE_VAL;
        largest = std::max(largest, {span, wall});
    }
    return largest.second;
}

std::string MeshSwap::addMesh(const Node* consumer, const std::string& input) {
    const Node before = consumer != nullptr ? *consumer : Node();
    const std::array<double, 2> place = placeBefore(m_preset, before);
    Node& mesh = m_preset.add("mesh");
    mesh.position = place;
    if (consumer != nullptr) {
        m_preset.wires.push_back({{mesh.id, "mesh"}, {before.id, input}});
    }
    return mesh.id;
}

Status MeshSwap::setFile(Node& mesh, const Path& file) {
    mesh.values["file"] = relativeName(file, m_options.folder);
    return built(mesh, m_library, m_options).map([](const MeshPort&) {});
}

Result<std::string> MeshSwap::swapIn(const Path& file, const std::set<std::string>& selection) {
    const std::string box = first("box") != nullptr ? first("box")->id : "";
    std::string container = containerOf(box);
    const auto selected = std::ranges::find_if(
        m_preset.nodes, [&](const Node& node) { return node.type == "mesh" && selection.contains(node.id); });
    std::string id = selected != m_preset.nodes.end() ? selected->id : container;
    if (id.empty() && box.empty()) {
        return add(file);
    }
    if (id.empty()) {
        id = container = addMesh(m_preset.find(box), "walls");
    }

    Node& mesh = *m_preset.find(id);
    const auto* old = std::get_if<std::string>(&m_library.find("mesh")->valueOf(mesh, "file"));
    // Another version of the same file keeps what was said about it.
    if (old == nullptr || Path(*old).filename() != file.filename()) {
        for (const char* name : {"units", "up", "scale"}) {
            mesh.values.erase(name);
        }
        if (id == container) {
            mesh.values.erase("position");
            mesh.values.erase("rotation");
            mesh.values["origin"] = "base";
        }
    }
    return setFile(mesh, file)
        .and_then([&] { return id == container ? fitAround(box, id) : Status(); })
        .map([&] { return id; });
}

Result<std::string> MeshSwap::add(const Path& file) {
    std::string id = addMesh(first("scene-view"), "scenery");
    return setFile(*m_preset.find(id), file).map([&] { return id; });
}

std::string MeshSwap::boxAround(const std::string& mesh) const {
    const Node* box = first("box");
    return box != nullptr && containerOf(box->id) == mesh ? box->id : "";
}

Status MeshSwap::fitAround(const std::string& box, const std::string& mesh) {
    return built(*m_preset.find(mesh), m_library, m_options).and_then([&](const MeshPort& port) -> Status {
        const std::array placed = {port.inWorld()};
        const BoxPlace place = fitToBounds(placed);
        // Around a snug box, its faces would stop up any gap in the mesh's sides.
        constexpr glm::vec3 roomy(1.3F, 1, 1.3F);
        placeBox(*m_preset.find(box), {place.center, place.size * roomy});
        if (Diagnostics problems = validate({.nodes = {*m_preset.find(box)}}, m_library); !problems.empty()) {
            return failure(std::move(problems));
        }
        const BoxPlace snug = fitToBounds(placed, 0);
        const double top = snug.center.y + snug.size.y / 2;
        fill(box, top - snug.size.y, top);
        placeBox(*m_preset.find(box), place);

        constexpr double leastPitch = 20;
        const double freeboard = top - std::get<double>(m_preset.find(box)->values.at("level"));
        raiseCamera(m_preset, m_library,
                    leastPitch + glm::degrees(std::atan(2 * freeboard / std::min(snug.size.x, snug.size.z))));

        constexpr double usualAspect = 1.5;
        const Body bounds{.middle = snug.center, .half = snug.size / 2.0F};
        std::vector<glm::dvec3> corners(8);
        std::ranges::generate(corners, [&, index = 0]() mutable { return bounds.corner(index++); });
        frameCamera(m_preset, m_library, corners, usualAspect);
        return {};
    });
}

/// Takes the highest of a few levels at which the box has nothing to warn of.
void MeshSwap::fill(const std::string& box, double bottom, double top) {
    const auto holdsAt = [&](double share) {
        m_preset.find(box)->values["level"] = roundedLength(std::lerp(bottom, top, share), top - bottom);
        const Result<Plan> plan = compile(m_preset, m_library, m_options);
        return !plan || std::ranges::count(plan->warnings, box, &Diagnostic::node) == 0;
    };
    m_preset.find(box)->values.erase("fill");
    m_preset.find(box)->values.erase("held_by");
    if (std::ranges::none_of(std::array{0.75, 0.6, 0.45, 0.3, 0.15}, holdsAt)) {
        holdsAt(0.5);
    }
}

} // namespace seafire
