#pragma once

#include "core/files.h"

#include <glm/vec3.hpp>

namespace seafire {

/// What a mesh's file held, in terms of its own faces, as the artist's program counts them.
struct MeshReport {
    size_t objects = 0; ///< Objects and groups that have faces.
    size_t faces = 0;
    size_t polygons = 0;         ///< Faces of more than three corners, which were triangulated.
    size_t degenerateFaces = 0;  ///< Without area, or with fewer than three corners.
    size_t openEdges = 0;        ///< With one face, once vertices at the same place are joined.
    size_t nonManifoldEdges = 0; ///< With more than two.
    size_t materials = 0;        ///< Used by a face and found in a library.
    Diagnostics warnings;        ///< What was passed over, such as a missing .mtl.
};

/// Triangles in the units and axes of their file. A face of n corners gives n - 2, wound as it was.
struct Mesh {
    static constexpr glm::vec3 unpainted{0.8F};

    /// The middle of the bounds. Floats would lose the detail of a building that is kilometres from zero.
    glm::dvec3 origin{0};
    std::vector<glm::vec3> positions; ///< From `origin`. Only those that a face uses.
    std::vector<glm::vec3> colors;    ///< One a position, as the file has them, from 0 to 1; or none.
    std::vector<glm::uvec3> triangles;
    std::vector<glm::vec3> diffuse;        ///< One a triangle; or none if no material was found.
    std::vector<glm::vec3> normals;        ///< Of unit length; or none if the file has none.
    std::vector<glm::uvec3> cornerNormals; ///< Into `normals`, for each triangle; or none.

    glm::dvec3 least{0}; ///< The bounds, in the file's coordinates.
    glm::dvec3 greatest{0};
    double area = 0;
    MeshReport report;
    std::vector<std::string> libraries; ///< The material files that were read, or where one was missed.
};

/// Reads a Wavefront OBJ and the material libraries that it names.
Result<Mesh> loadMesh(const Path& path);

} // namespace seafire
