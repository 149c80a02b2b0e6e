#include "ui/scene/mesh_picking.h"

#include "core/scene/placed_mesh.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace seafire {

std::optional<double> distanceAlong(const Ray& ray, const PlacedMesh& mesh) {
    // The ray goes into the file's frame, which keeps its parameter and spares moving every vertex.
    const glm::dmat3 toFile = glm::inverse(glm::dmat3(mesh.matrix));
    const glm::dvec3 origin = toFile * (ray.origin - glm::dvec3(mesh.offset));
    const glm::dvec3 direction = toFile * ray.direction;

    const std::vector<glm::vec3>& positions = mesh.mesh->positions;
    double nearest = HUGE_VAL;
    for (const glm::uvec3 corners : mesh.mesh->triangles) {
        const glm::dvec3 first = positions[corners.x];
        const glm::dvec3 sideU = glm::dvec3(positions[corners.y]) - first;
        const glm::dvec3 sideV = glm::dvec3(positions[corners.z]) - first;
        const glm::dvec3 normal = glm::cross(sideU, sideV);
        const glm::dvec3 moment = glm::cross(origin - first, direction);
        // Cramer's rule. A triangle without area gives NaN, which fails every test below.
        const double scale = -1 / glm::dot(direction, normal);
        const double u = glm::dot(sideV, moment) * scale;
        const double v = -glm::dot(sideU, moment) * scale;
        const double distance = glm::dot(origin - first, normal) * scale;
        if (u >= 0 && v >= 0 && u + v <= 1 && distance > 0 && distance < nearest) {
            nearest = distance;
        }
    }
    return nearest < HUGE_VAL ? std::optional(nearest) : std::nullopt;
}

} // namespace seafire
