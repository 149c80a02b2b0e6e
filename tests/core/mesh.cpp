#include "core/media/mesh.h"
#include "core/media/csv.h"
#include "core/text.h"
#include "tests/support.h"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include <random>

using namespace seafire;
using namespace seafire::test;

namespace {

using Outline = std::vector<glm::dvec2>;

/// The corners of a rectangle of 1.5 by 2, on lines 1 to 4.
const std::string corners = "v 0 0 0\nv 1.5 0 0\nv 1.5 2 0\nv 0 2 0\n";
const std::string rectangle = corners + "f 1 2 3 4\n";

Result<Mesh> read(const std::string& text) {
    return loadMesh(Scratch().write("a.obj", text));
}

QString warningsOf(const Mesh& mesh) {
    return QString::fromStdString(describe(mesh.report.warnings));
}

std::string repeated(std::string_view text, size_t times) {
    std::string whole;
    while (times-- > 0) {
        whole += text;
    }
    return whole;
}

std::string utf16(std::string_view text, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : text) {
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

/// As long as the triangle's area.
glm::dvec3 facing(const Mesh& mesh, glm::uvec3 triangle) {
    const glm::dvec3 a = mesh.positions[triangle.x];
    const glm::dvec3 b = mesh.positions[triangle.y];
    const glm::dvec3 c = mesh.positions[triangle.z];
    return glm::cross(b - a, c - a) / 2.0;
}

std::string faceOf(const Outline& outline, glm::dquat tilt) {
    std::string vertices;
    std::string face = "f";
    for (size_t i = 0; i < outline.size(); ++i) {
        const glm::dvec3 point = tilt * glm::dvec3(outline[i], 0);
        vertices += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
        face += fmt::format(" {}", i + 1);
    }
    return vertices + face;
}

/// Whichever corner comes first and however the face lies, its triangles all face its way and add up to it.
void verifyTiled(Outline outline, double area) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> angle(-3, 3);
    for (size_t turn = 0; turn < 2 * std::min<size_t>(outline.size(), 12); ++turn) {
        const glm::dquat tilt(turn % 2 == 0 ? glm::dvec3(0)
                                            : glm::dvec3{angle(random), angle(random), angle(random)});
        const Mesh mesh = got(read(faceOf(outline, tilt)));
        QCOMPARE(mesh.triangles.size(), outline.size() - 2);
        QVERIFY2(std::abs(mesh.area - area) < 1e-9 * area, faceOf(outline, tilt).c_str());
        for (const glm::uvec3 triangle : mesh.triangles) {
            QVERIFY(glm::dot(facing(mesh, triangle), tilt * glm::dvec3(0, 0, 1)) > -1e-6 * area);
        }
        std::rotate(outline.begin(), outline.begin() + turn % 2, outline.end());
    }
}

} // namespace

class MeshTest : public QObject {
    Q_OBJECT

private slots:
    void realExportsGiveTheirManifestsFigures() {
        const Path folder = Path(qEnvironmentVariable("SEAFIRE_SAMPLES").toStdString()) / "samples" / "obj";
        if (!std::filesystem::exists(folder)) {
            QSKIP("SEAFIRE_SAMPLES does not name the sample meshes");
        }
        const std::vector<CsvRow> rows = parseCsv(contentsOf(folder / "manifest.csv")).rows;
        const std::vector<std::string>& columns = rows.front().cells;
        const std::vector<Path> files = filesUnder(folder, ".obj");
        QVERIFY(!files.empty());
        for (const Path& file : files) {
            const auto row = std::find_if(rows.begin(), rows.end(), [&](const CsvRow& candidate) {
                return candidate.cells.front() == file.filename();
            });
            QVERIFY2(row != rows.end(), file.c_str());
            const auto cell = [&](const std::string& column) {
                return row->cells.at(std::find(columns.begin(), columns.end(), column) - columns.begin());
            };
            const auto agrees = [&](const std::string& column, double value, double tolerance = 0) {
                return std::abs(value - parseNumber(cell(column)).value()) <= tolerance * std::abs(value);
            };
            const Mesh mesh = got(loadMesh(file));
            QVERIFY2(agrees("triangles", mesh.triangles.size()), file.c_str());
            QVERIFY2(agrees("faces", mesh.report.faces), file.c_str());
            QVERIFY2(agrees("boundary_edges", mesh.report.openEdges), file.c_str());
            QVERIFY2(agrees("nonmanifold_edges", mesh.report.nonManifoldEdges), file.c_str());
            QVERIFY2(cell("surface_area").empty() || agrees("surface_area", mesh.area, 1e-5), file.c_str());
            for (int axis = 0; axis < 3; ++axis) {
                QVERIFY2(agrees(std::string("min_") + "xyz"[axis], mesh.least[axis], 1e-12), file.c_str());
                QVERIFY2(agrees(std::string("max_") + "xyz"[axis], mesh.greatest[axis], 1e-12), file.c_str());
            }
            QCOMPARE(warningsOf(mesh).contains("is missing"), cell("mtl") == "missing");
            QCOMPARE(!mesh.diffuse.empty(), cell("mtl") == "present");
        }
    }

    void everySpellingGivesTheSameRectangle() {
        const std::vector<std::string> spellings = {replaced(rectangle, "\n", "\r\n"),
                                                    replaced(rectangle, "\n", "\r"),
                                                    replaced(rectangle, "\n", " # why\n\n  "),
                                                    replaced(rectangle, "\n", "#why\n"),
                                                    replaced(rectangle, " ", "\t \t"),
                                                    replaced(rectangle, " ", " \\\n"),
                                                    replaced(rectangle, " ", "\\ \r\r\n"),
                                                    replaced(rectangle, "1.5", "1,5"),
                                                    replaced(rectangle, "1.5", "+.15E+1"),
                                                    replaced(rectangle, " 0\n", " 0 1\n"),
                                                    replaced(rectangle, " 0\n", " 0e999\n"),
                                                    replaced(rectangle, "v", "V"),
                                                    "\xEF\xBB\xBF" + corners + "\xEF\xBB\xBF" + "f 1 2 3 4",
                                                    utf16(rectangle, false),
                                                    utf16(rectangle, true),
                                                    "# Mod\xE8le from C:\\models\\\n" + rectangle,
                                                    rectangle + std::string("\0\n\x1A", 3),
                                                    corners + "f -4 -3 -2 -1\nv 9 9 9\n",
                                                    corners + "f 1/ 2// 3/0/0 4/7\n",
                                                    corners + "g\ns off\nusemtl\nfo 1 2 3 4 \\",
                                                    "f 1 2 3 4\n" + corners};
        for (const std::string& text : spellings) {
            const Mesh mesh = got(read(text));
            QVERIFY2(mesh.triangles.size() == 2 && mesh.positions.size() == 4, text.c_str());
            QVERIFY2(std::abs(mesh.area - 3) < 1e-12 && mesh.least == glm::dvec3(0), text.c_str());
            QVERIFY2(glm::distance(mesh.greatest, {1.5, 2, 0}) < 1e-12, text.c_str());
            QVERIFY2(mesh.colors.empty() && mesh.normals.empty() && mesh.diffuse.empty(), text.c_str());
            QCOMPARE(warningsOf(mesh), "");
        }
    }

    void concaveFacesKeepTheirArea() {
        // A dart whose shorter diagonal lies outside it.
        verifyTiled({{0, 0}, {10, 1}, {0, 2}, {1, 1}}, 9);
        // A frame, with a bridge to its hole.
        verifyTiled({{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}, 8);
        // Two squares that touch at a corner.
        verifyTiled({{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}, 2);
        // A corner given twice, a whisker and a slit.
        verifyTiled({{0, 0}, {2, 0}, {2, 0}, {3, -1}, {2, 0}, {2, 2}, {1, 2}, {1, 1}, {1, 2}, {0, 2}}, 4);
    }

    void skylinesFullOfStraightAndRepeatedCornersKeepTheirArea() {
        std::mt19937 random(2);
        // The last has more corners than a byte can count.
        for (int width = 2; width <= 200; width += width < 20 ? 1 : 180) {
            Outline outline = {{0, 0}, {width, 0}};
            double area = 0;
            for (int x = width; x > 0; --x) {
                const auto height = static_cast<double>(1 + random() % 4);
                outline.insert(outline.end(), {{x, height}, {x - 1, height}});
                area += height;
            }
            verifyTiled(outline, area);
        }
    }

    void aStraightCornerMakesNoSliver() {
        const Mesh mesh = got(read(corners + "v 0.5 0 0\nv 1 0 0\nf 1 5 6 2 3 4"));
        QCOMPARE(mesh.triangles.size(), 4U);
        for (const glm::uvec3 triangle : mesh.triangles) {
            QVERIFY(facing(mesh, triangle).z > 0.4);
        }
    }

    void warpedAndCrossedFacesLoseNoTriangle() {
        // An L with one corner lifted, which from above still covers three squares.
        const Mesh warped = got(read("v 0 0 0\nv 2 0 0\nv 2 1 .5\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf 1 2 3 4 5 6"));
        double shadow = 0;
        for (const glm::uvec3 triangle : warped.triangles) {
            shadow += std::abs(facing(warped, triangle).z);
        }
        QCOMPARE(shadow, 3.0);
        QCOMPARE(got(read(corners + "f 1 3 2 4\nf 1 3 2 4 1 2 4 3\nf 1 1 1 1 1")).triangles.size(), 11U);
    }

    void aModelFarFromZeroKeepsItsMillimetres() {
        const Mesh mesh =
            got(read("v 500000.001 5400000 7\nv 500000.003 5400000 7\nv 500000.001 5400000.004 7\nf 1 2 3"));
        QVERIFY(glm::distance(mesh.origin, {500000.002, 5400000.002, 7}) < 1e-8);
        QVERIFY(glm::distance(mesh.positions[2], {-0.001F, 0.002F, 0}) < 1e-8);
        QVERIFY(std::abs(mesh.area - 4e-6) < 1e-11);
    }

    void theReportCountsWhatWasFound() {
        // Three fins on one edge, of which one has its own copies of the edge's ends.
        const Mesh fins =
            got(read(corners + "v 0 0 1\nv -0 0 0\nv 1.5 0 0\nv 0 0 -1\no a\nf 1 2 3 4\no none\n"
                               "o b\nf 6 7 5\no a\nf 1 2 8\n"));
        QCOMPARE(fins.report.objects, 2U);
        QCOMPARE(fins.report.polygons, 1U);
        QCOMPARE(fins.report.openEdges, 7U);
        QCOMPARE(fins.report.nonManifoldEdges, 1U);
        QCOMPARE(fins.report.degenerateFaces, 0U);

        const Mesh litter =
            got(read(rectangle + "v 0.3 0.4 0\nf 1 5 3\nf 1 1 2\nf 1 2\nl 1 2\nl 2 3\nzz 1\n"));
        QCOMPARE(litter.report.faces, 4U);
        QCOMPARE(litter.report.degenerateFaces, 3U);
        QCOMPARE(litter.report.warnings.size(), 3U);
        VERIFY_MENTIONS(warningsOf(litter), "line 9: faces of fewer than 3 corners");
        VERIFY_MENTIONS(warningsOf(litter), "line 10: points, lines and curves");
        VERIFY_MENTIONS(warningsOf(litter), "line 12: unknown statements such as \"zz\"");
    }

    void aFaceStandsInForNormalsThatCannotBeUsed() {
        const Mesh mesh = got(read(corners + "vn -1.#IND 0 0\nvn 0 3 4\nf 1//2 2/1/-1 3//1\nf 1 4//9 3//-9"));
        const auto normalAt = [&](int triangle, int corner) {
            return mesh.normals.at(mesh.cornerNormals.at(triangle)[corner]);
        };
        QCOMPARE(normalAt(0, 0), glm::vec3(0, 0.6, 0.8));
        QCOMPARE(normalAt(0, 1), glm::vec3(0, 0.6, 0.8));
        QCOMPARE(normalAt(0, 2), glm::vec3(0, 0, 1));
        QCOMPARE(normalAt(1, 1), glm::vec3(0, 0, -1));
        VERIFY_MENTIONS(warningsOf(mesh), "shaded flat: 4 of 6");
    }

    void vertexColorsComeInThreeForms() {
        const std::vector<glm::vec3> expected = {{1, 0, 0}, {0, 0.2, 0}, {1, 1, 1}};
        for (const char* text : {"v 9 9 9 0 0 0\nv 0 0 0 1 0 0\nv 1 0 0 0 .2 0 1\nv 0 1 0\n",
                                 "v 9 9 9 0 0 0\nv 0 0 0 255 0 0\nv 1 0 0 0 51 0\nv 0 1 0 255 255 255\n",
                                 "v 9 9 9\nv 0 0 0 255 0 0\nv 1 0 0 0 51 0\nv 0 1 0\n",
                                 "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB ff000000ffff0000\n"
                                 "#MRGB 00003300ffffffff\n"}) {
            QCOMPARE(got(read(std::string(text) + "f 2 3 4")).colors, expected);
        }
    }

    void librariesAreFoundHoweverTheyAreNamed() {
        const Scratch folder;
        folder.write("My pond.mtl",
                     utf16("newmtl Material #1\rKd 1 0 0\rnewmtl Material #2 \rKd 0.5\r", false));
        folder.write("empty.mtl", "");
        const std::string faces =
            corners + "f 1 2 3\nusemtl Material #2\nf 1 2 3 4\nusemtl Material #1 # red\nf 1 2 3\n";
        const std::vector<glm::vec3> expected = {Mesh::unpainted, glm::vec3(0.5), glm::vec3(0.5), {1, 0, 0}};
        for (const char* name : {"My pond.mtl", "\"My pond.mtl\"", "empty.mtl My pond.mtl", ".\\My pond.mtl",
                                 "C:\\Art\\MY POND.MTL"}) {
            const Mesh mesh = got(loadMesh(folder.write("a.obj", faces + "mtllib " + name)));
            QCOMPARE(mesh.diffuse, expected);
            QCOMPARE(mesh.report.materials, 2U);
            QCOMPARE(warningsOf(mesh), "");
        }
    }

    void faultsOfMaterialsOnlyWarn() {
        const Scratch folder;
        folder.write("a.mtl", "newmtl odd\nKd nan 0 0\n");
        const Mesh mesh = got(loadMesh(folder.write(
            "a.obj", corners + "mtllib a.mtl lost.mtl\nusemtl odd\nf 1 2 3\nusemtl other\nf 1 3 4\n")));
        QCOMPARE(mesh.diffuse, std::vector(2, Mesh::unpainted));
        VERIFY_MENTIONS(warningsOf(mesh), "a.mtl: line 2: a Kd");
        VERIFY_MENTIONS(warningsOf(mesh), "\"lost.mtl\" is missing");
        VERIFY_MENTIONS(warningsOf(mesh), "line 9: materials such as \"other\"");
    }

    void aRefusalNamesTheCauseAndTheLine() {
        const std::vector<std::pair<std::string, const char*>> faults = {
            {"", "a.obj: has no vertices or faces"},
            {"\x89PNG\r\n\x1A\n", "no OBJ mesh"},
            {corners, "has vertices but no faces"},
            {corners + "cstype bspline\nsurf 0 1 0 1 1 2 3 4", "line 6: free-form surfaces"},
            {corners + "f 1 2 \\\r\n3\rf 1 2 5", "a.obj: line 7: a face uses vertex 5, but the file has 4"},
            {corners + "f 0 1 2", "line 5: \"0\" names no vertex"},
            {corners + "f 1 2 -5", "line 5: \"-5\" names no vertex"},
            {corners + "f 1 2 4294967299", "line 5: \"4294967299\" names no vertex"},
            {corners + "f 1 2 +-1", "line 5: \"+-1\" names no vertex"},
            {corners + "f 1 2 3.5/1", "line 5: \"3.5/1\" names no vertex"},
            {rectangle + "v 1 2", "line 6: a vertex needs 3 coordinates, but has 2"},
            {"v 0 nan 0\n" + rectangle, "line 1: \"nan\" is not a finite number"},
            {"v 0 0 -inf\n" + rectangle, "line 1: \"-inf\" is not"},
            {"v 0 0 1.#QNAN\n" + rectangle, "line 1: \"1.#QNAN\" is not"},
            {"v 1,234.5 0 0\n" + rectangle, "line 1: \"1,234.5\" is not"},
            {"v 0 1.2.3 0\n" + rectangle, "line 1: \"1.2.3\" is not"},
            {"v 0 - 0\n" + rectangle, "line 1: \"-\" is not"},
            {"v 3e38 0 0\n" + rectangle, "line 1: the coordinate 3e38 is beyond the limit"},
            {corners + "f" + repeated(" 1", 10'001), "line 5: a face has 10001 corners; the limit is 10000"},
            {corners + repeated("f" + repeated(" 1", 10'000) + "\n", 1001), "limit of 10000000 triangles"}};
        for (const auto& [text, cause] : faults) {
            VERIFY_MENTIONS(errorOf(read(text)), cause);
        }
        const Scratch folder;
        VERIFY_MENTIONS(errorOf(loadMesh(folder / "lost.obj")), "lost.obj: cannot be read");
        std::filesystem::resize_file(folder.write("vast.obj", rectangle), (1U << 30) + 1);
        VERIFY_MENTIONS(errorOf(loadMesh(folder / "vast.obj")), "the limit is 1073741824");
    }
};

QTEST_APPLESS_MAIN(MeshTest)
#include "mesh.moc"
