#include "app/cli/mesh_facts.h"

namespace seafire::cli {

Json factsOfMesh(const Mesh& mesh) {
    const MeshReport& report = mesh.report;
    Json warnings = Json::array();
    for (const Diagnostic& warning : report.warnings) {
        warnings.push_back(warning.describe());
    }
    return {{"triangles", mesh.triangles.size()},
            {"area", mesh.area},
            {"min", {mesh.least.x, mesh.least.y, mesh.least.z}},
            {"max", {mesh.greatest.x, mesh.greatest.y, mesh.greatest.z}},
            {"vertices", mesh.positions.size()},
            {"objects", report.objects},
            {"faces", report.faces},
            {"polygons", report.polygons},
            {"degenerate_faces", report.degenerateFaces},
            {"open_edges", report.openEdges},
            {"nonmanifold_edges", report.nonManifoldEdges},
            {"normals", !mesh.normals.empty()},
            {"vertex_colors", !mesh.colors.empty()},
            {"materials", report.materials},
            {"warnings", warnings}};
}

} // namespace seafire::cli
