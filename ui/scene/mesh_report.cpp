#include "ui/scene/mesh_report.h"

#include "core/scene/shown_scene.h"
#include "ui/wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <glm/common.hpp>

namespace seafire {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(MeshReport)
};

glm::dvec3 sizeOf(const MeshPort& mesh) {
    return glm::abs(glm::dmat3(mesh.toOwn) * (mesh.mesh->greatest - mesh.mesh->least));
}

QString sizeText(const MeshPort& mesh) {
    const glm::dvec3 size = sizeOf(mesh);
    return Words::tr("%1 × %2 × %3 m").arg(shortNumber(size.x), shortNumber(size.y), shortNumber(size.z));
}

QString counted(size_t count) {
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count)).replace(',', u'\u202f');
}

} // namespace

std::vector<std::pair<QString, QString>> figuresOf(const MeshPort& mesh) {
    const MeshReport& report = mesh.mesh->report;
    std::vector<std::pair<QString, QString>> lines = {{Words::tr("Size"), sizeText(mesh)}};
    for (const auto& [label, count] : {std::pair(Words::tr("Triangles"), mesh.mesh->triangles.size()),
                                       {Words::tr("Objects"), report.objects},
                                       {Words::tr("Materials"), report.materials},
                                       {Words::tr("Polygons split"), report.polygons},
                                       {Words::tr("Faces without area"), report.degenerateFaces},
                                       {Words::tr("Open edges"), report.openEdges},
                                       {Words::tr("Non-manifold edges"), report.nonManifoldEdges}}) {
        if (count > 0) {
            lines.emplace_back(label, counted(count));
        }
    }
    return lines;
}

QString sentenceOf(const MeshPort& mesh) {
    const MeshReport& report = mesh.mesh->report;
    QStringList parts = {Words::tr("%1 triangles").arg(counted(mesh.mesh->triangles.size())), sizeText(mesh)};
    for (const auto& [text, count] : {std::pair(Words::tr("%1 open edges"), report.openEdges),
                                      {Words::tr("%1 non-manifold edges"), report.nonManifoldEdges},
                                      {Words::tr("%1 faces without area"), report.degenerateFaces}}) {
        if (count > 0) {
            parts += text.arg(counted(count));
        }
    }
    return parts.join(", ") + ".";
}

UnitsHint unitsHintFor(const MeshPort& mesh, const Node& node) {
    constexpr double largeMetres = 50;
    constexpr double smallMetres = 0.02;
    const glm::dvec3 size = sizeOf(mesh);
    const double longest = std::max({size.x, size.y, size.z});
    const auto units = node.values.find("units");
    const bool metres = units == node.values.end() || units->second == Value("m");
    // Whoever has scaled it has chosen its size.
    if (const auto scale = node.values.find("scale");
        scale != node.values.end() && scale->second != Value(Numbers{1, 1, 1})) {
        return {};
    }
    if (metres && longest > largeMetres) {
        return {Words::tr("That is large. Is the file in other units?"),
                {{Words::tr("Centimetres"), "cm"}, {Words::tr("Millimetres"), "mm"}}};
    }
    if (!metres && longest < smallMetres) {
        return {Words::tr("That is tiny. Is the file in other units?"), {{Words::tr("Metres"), "m"}}};
    }
    return {};
}

} // namespace seafire
