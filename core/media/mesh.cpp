#include "core/media/mesh.h"

#include "core/media/edge_tally.h"
#include "core/media/obj_materials.h"
#include "core/media/obj_text.h"
#include "core/media/triangulator.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

namespace seafire {
namespace {

constexpr size_t mostBytes = 1 << 30;

/// The file's polygons, before they are triangulated.
struct Polygons {
    PlainObj obj;
    tinyobj::attrib_t attributes;
    std::vector<tinyobj::index_t> corners; ///< Of one face after another.
};

Result<Polygons> parse(PlainObj obj) {
    Polygons polygons{std::move(obj)};
    std::istringstream stream(std::move(polygons.obj.text));
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string error;
    // Its own triangulation loses parts of concave faces.
    constexpr bool triangulate = false;
    if (!tinyobj::LoadObj(&polygons.attributes, &shapes, &materials, &warnings, &error, &stream, nullptr,
                          triangulate, polygons.obj.colored) ||
        shapes.size() != 1) {
        return failure(problem("mesh.parse", "cannot be read as an OBJ: %1", error));
    }
    polygons.corners = std::move(shapes.front().mesh.indices);

    const size_t vertices = polygons.attributes.vertices.size() / 3;
    auto corner = polygons.corners.begin();
    for (const ObjFace& face : polygons.obj.faces) {
        for (const auto end = corner + face.corners; corner != end; ++corner) {
            if (static_cast<size_t>(corner->vertex_index) >= vertices) {
                return failure(problem("mesh.index", "a face uses vertex %1, but the file has %2",
                                       std::to_string(corner->vertex_index + 1), std::to_string(vertices))
                                   .at(linePlace(face.line)));
            }
        }
    }
    return polygons;
}

/// One for each of the file's vertices, or none.
std::vector<glm::vec3> vertexColors(const Polygons& polygons) {
    const std::vector<double>& numbers = polygons.attributes.colors;
    if (!polygons.obj.colored) {
        const bool painted = 3 * polygons.obj.polypaint.size() == polygons.attributes.vertices.size();
        return painted ? polygons.obj.polypaint : std::vector<glm::vec3>();
    }
    // Scanners write bytes.
    const bool bytes =
        std::all_of(numbers.begin(), numbers.end(), [](double x) { return x == std::floor(x); }) &&
        *std::max_element(numbers.begin(), numbers.end()) > 1;
    std::vector<glm::vec3> colors;
    for (size_t i = 0; i < numbers.size(); i += 3) {
        // A vertex without a colour is read as 1, which is white and no byte.
        const double full = bytes && polygons.obj.hasColor[i / 3] ? 255 : 1;
        colors.emplace_back(glm::clamp(glm::make_vec3(&numbers[i]) / full, 0.0, 1.0));
    }
    return colors;
}

/// Keeps the vertices that faces use, renumbers the corners, and returns the positions in full precision.
std::vector<glm::dvec3> addVertices(Polygons& polygons, Mesh& mesh) {
    const std::vector<glm::vec3> colors = vertexColors(polygons);
    std::vector<int> numbers(polygons.attributes.vertices.size() / 3, -1);
    for (const tinyobj::index_t& corner : polygons.corners) {
        numbers[corner.vertex_index] = 0;
    }
    std::vector<glm::dvec3> points;
    points.reserve(numbers.size());
    for (size_t vertex = 0; vertex < numbers.size(); ++vertex) {
        if (numbers[vertex] == 0) {
            numbers[vertex] = static_cast<int>(points.size());
            points.push_back(glm::make_vec3(&polygons.attributes.vertices[3 * vertex]));
            if (!colors.empty()) {
                mesh.colors.push_back(colors[vertex]);
            }
        }
    }
    for (tinyobj::index_t& corner : polygons.corners) {
        corner.vertex_index = numbers[corner.vertex_index];
    }

    mesh.least = mesh.greatest = points.front();
    for (const glm::dvec3& point : points) {
        mesh.least = glm::min(mesh.least, point);
        mesh.greatest = glm::max(mesh.greatest, point);
    }
    mesh.origin = (mesh.least + mesh.greatest) / 2.0;
    mesh.positions.reserve(points.size());
    for (const glm::dvec3& point : points) {
        mesh.positions.emplace_back(point - mesh.origin);
    }
    return points;
}

glm::vec3 directionOf(glm::dvec3 vector) {
    return glm::length(vector) > 0 ? glm::vec3(glm::normalize(vector)) : glm::vec3(0, 1, 0);
}

/// Keeps the file's normals, and takes those that are absent or have no length from their corners.
/// If no corner is left with one, the mesh has none.
void addNormals(Polygons& polygons, Mesh& mesh) {
    const std::vector<double>& numbers = polygons.attributes.normals;
    size_t lacking = 0;
    for (tinyobj::index_t& corner : polygons.corners) {
        const auto normal = static_cast<size_t>(corner.normal_index);
        if (normal >= numbers.size() / 3 || glm::length(glm::make_vec3(&numbers[3 * normal])) == 0) {
            corner.normal_index = -1;
            ++lacking;
        }
    }
    if (lacking > 0 && !numbers.empty()) {
        mesh.report.warnings.push_back(
            problem("mesh.normals", "corners without a usable normal are shaded flat: %1 of %2",
                    std::to_string(lacking), std::to_string(polygons.corners.size())));
    }
    for (size_t i = 0; i < numbers.size() && lacking < polygons.corners.size(); i += 3) {
        mesh.normals.push_back(directionOf(glm::make_vec3(&numbers[i])));
    }
}

void addCornerNormals(glm::ivec3 given, glm::dvec3 flat, Mesh& mesh) {
    const glm::bvec3 lacking = glm::lessThan(given, glm::ivec3(0));
    mesh.cornerNormals.push_back(glm::mix(glm::uvec3(given), glm::uvec3(mesh.normals.size()), lacking));
    if (glm::any(lacking)) {
        mesh.normals.push_back(directionOf(flat));
    }
}

void addTriangles(const Polygons& polygons, const std::vector<glm::dvec3>& points, Mesh& mesh) {
    // Of the square of a face's size: all that rounding leaves of the area of a straight line.
    constexpr double noArea = 1e-12;
    Triangulator triangulator;
    EdgeTally edges(points, polygons.corners.size());
    mesh.triangles.reserve(polygons.corners.size() - 2 * polygons.obj.faces.size());
    mesh.cornerNormals.reserve(mesh.normals.empty() ? 0 : mesh.triangles.capacity());
    std::vector<uint32_t> vertices;
    std::vector<glm::dvec3> outline;
    std::span<const tinyobj::index_t> corners = polygons.corners;
    for (const ObjFace& face : polygons.obj.faces) {
        vertices.clear();
        outline.clear();
        double reach = 0;
        for (const tinyobj::index_t& corner : corners.first(face.corners)) {
            vertices.push_back(corner.vertex_index);
            outline.push_back(points[corner.vertex_index] - points[vertices.front()]);
            reach = std::max(reach, glm::dot(outline.back(), outline.back()));
        }
        double area = 0;
        for (const glm::uvec3 at : triangulator.split(outline)) {
            const glm::dvec3 normal =
                glm::cross(outline[at.y] - outline[at.x], outline[at.z] - outline[at.x]);
            area += glm::length(normal) / 2;
            mesh.triangles.emplace_back(vertices[at.x], vertices[at.y], vertices[at.z]);
            if (!mesh.normals.empty()) {
                addCornerNormals(
                    {corners[at.x].normal_index, corners[at.y].normal_index, corners[at.z].normal_index},
                    normal, mesh);
            }
        }
        edges.addFace(vertices);
        mesh.area += area;
        mesh.report.polygons += face.corners > 3 ? 1 : 0;
        mesh.report.degenerateFaces += area <= noArea * reach ? 1 : 0;
        corners = corners.subspan(face.corners);
    }
    const EdgeTally::Counts counts = edges.count();
    mesh.report.openEdges = counts.open;
    mesh.report.nonManifoldEdges = counts.nonManifold;
}

void addDiffuse(const PlainObj& obj, const Path& folder, Mesh& mesh) {
    const ObjMaterials materials = loadObjMaterials(folder, obj.libraries);
    mesh.libraries = materials.files;
    Diagnostics& warnings = mesh.report.warnings;
    warnings.insert(warnings.end(), materials.warnings.begin(), materials.warnings.end());

    std::vector<std::optional<glm::vec3>> colors(obj.materials.size());
    colors.front() = Mesh::unpainted;
    // A library that is missing explains its materials, and exporters name a default one with no library.
    bool explained = materials.diffuse.empty();
    for (const ObjFace& face : obj.faces) {
        if (colors[face.material]) {
            continue;
        }
        const std::string& name = obj.materials[face.material];
        const auto found = materials.diffuse.find(name);
        const bool known = found != materials.diffuse.end();
        colors[face.material] = known ? found->second : Mesh::unpainted;
        mesh.report.materials += known ? 1 : 0;
        if (!known && !std::exchange(explained, true)) {
            warnings.push_back(problem("mesh.material", "materials such as \"%1\" are in no library", name)
                                   .at(linePlace(face.line)));
        }
    }
    if (mesh.report.materials > 0) {
        for (const ObjFace& face : obj.faces) {
            mesh.diffuse.insert(mesh.diffuse.end(), face.corners - 2, *colors[face.material]);
        }
    }
}

} // namespace

Result<Mesh> loadMesh(const Path& path) {
    // Two statements, so that the file's own text is freed before the plain one is parsed.
    Result<PlainObj> plain = readText(path, mostBytes).and_then(normaliseObj);
    Result<Polygons> polygons = std::move(plain).and_then(parse);
    if (!polygons) {
        return failure(polygons.error(), path.string());
    }
    const PlainObj& obj = polygons->obj;
    Mesh mesh{.report = {.objects = obj.objects,
                         .faces = obj.faces.size() + obj.shortFaces,
                         .degenerateFaces = obj.shortFaces,
                         .warnings = obj.warnings}};
    const std::vector<glm::dvec3> points = addVertices(*polygons, mesh);
    addNormals(*polygons, mesh);
    addTriangles(*polygons, points, mesh);
    addDiffuse(obj, path.parent_path(), mesh);
    return mesh;
}

} // namespace seafire
