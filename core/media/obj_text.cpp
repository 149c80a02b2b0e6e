#include "core/media/obj_text.h"

#include "core/media/obj_statements.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace seafire {
namespace {

constexpr size_t mostVertices = 20'000'000;
constexpr size_t mostTriangles = 10'000'000;
constexpr size_t mostCorners = 10'000;
constexpr double farthest = 1e15;

using Words = std::span<const std::string_view>;

template <typename Integer>
std::optional<Integer> wholeNumber(std::string_view word, int base = 10) {
    word.remove_prefix(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
    Integer number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, base);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// Nearly every number is one of these, and need not be converted to be known as good.
bool isShortDecimal(std::string_view word) {
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    size_t digits = 0;
    size_t points = 0;
    for (const char letter : word) {
        digits += letter >= '0' && letter <= '9' ? 1 : 0;
        points += letter == '.' ? 1 : 0;
    }
    return digits > 0 && digits <= 15 && points <= 1 && digits + points == word.size();
}

bool isCoordinate(std::string_view word) {
    if (isShortDecimal(word)) {
        return true;
    }
    const std::optional<double> number = objNumber(word);
    return number && std::abs(*number) <= farthest;
}

bool areThreeCoordinates(Words words) {
    return words.size() == 3 && std::all_of(words.begin(), words.end(), isCoordinate);
}

/// Statements that say nothing of a surface's shape or colour.
bool isHarmless(std::string_view keyword) {
    static const std::set<std::string_view> keywords = {
        "vt",        "vp",     "s",     "mg",   "lod",      "usemap",   "maplib",
        "bevel",     "ctech",  "stech", "vw",   "c_interp", "d_interp", "shadow_obj",
        "trace_obj", "cstype", "deg",   "bmat", "step",     "parm",     "trim",
        "hole",      "scrv",   "sp",    "end",  "con",      "curv2",    "t"};
    return keyword.starts_with('#') || keywords.contains(keyword);
}

class Normaliser {
public:
    explicit Normaliser(std::string_view text) : m_statements(text) { m_obj.text.reserve(text.size()); }

    Result<PlainObj> run() && {
        while (m_statements.next()) {
            if (const Status taken = take(m_statements.keyword(), m_statements.arguments()); !taken) {
                return failure(taken.error().front().at(linePlace(m_statements.line())));
            }
        }
        if (m_obj.faces.empty()) {
            m_obj.warnings.insert(
                m_obj.warnings.begin(),
                m_vertices == 0 ? problem("mesh.empty", "has no vertices or faces, so it is no OBJ mesh")
                                : problem("mesh.no-faces", "has vertices but no faces"));
            return failure(std::move(m_obj.warnings));
        }
        return std::move(m_obj);
    }

private:
    Status take(std::string_view keyword, Words words) {
        if (keyword == "v") {
            return takeVertex(words);
        }
        if (keyword == "f" || keyword == "fo") {
            return takeFace(words);
        }
        if (keyword == "vn") {
            // A zero keeps the place of a normal that cannot be read, and the face's own will stand in.
            static constexpr std::array<std::string_view, 3> zero = {"0", "0", "0"};
            writeNumbers("vn", areThreeCoordinates(words) ? words : zero);
            ++m_normals;
        } else if (keyword == "o" || keyword == "g") {
            (keyword == "o" ? m_part.first : m_part.second) = m_statements.name();
            m_partIsNew = true;
        } else if (keyword == "usemtl") {
            const auto [entry, added] = m_materials.try_emplace(m_statements.name(), m_obj.materials.size());
            if (added) {
                m_obj.materials.push_back(entry->first);
            }
            m_material = entry->second;
        } else if (keyword == "mtllib") {
            m_obj.libraries.push_back(m_statements.name());
        } else if (keyword == "#mrgb" && words.size() == 1) {
            takePolypaint(words.front());
        } else if (keyword == "l" || keyword == "p" || keyword == "curv") {
            warnOnce(problem("mesh.lines", "points, lines and curves have no surface and are left out"));
        } else if (keyword == "surf") {
            warnOnce(problem("mesh.free-form", "free-form surfaces are left out: export them as polygons"));
        } else if (!isHarmless(keyword)) {
            warnOnce(problem("mesh.statement", "unknown statements such as \"%1\" are left out",
                             excerptOf(keyword)));
        }
        return {};
    }

    Status takeVertex(Words words) {
        if (words.size() < 3) {
            return failure(problem("mesh.vertex", "a vertex needs 3 coordinates, but has %1", words.size()));
        }
        for (const std::string_view word : words.first(3)) {
            if (!isCoordinate(word)) {
                return failure(
                    objNumber(word)
                        ? problem("mesh.far", "the coordinate %1 is beyond the limit of %2", excerptOf(word),
                                  farthest)
                        : problem("mesh.number", "\"%1\" is not a finite number", excerptOf(word)));
            }
        }
        if (++m_vertices > mostVertices) {
            return failure(problem("mesh.vertices", "passes the limit of %1 vertices: decimate the mesh",
                                   std::to_string(mostVertices)));
        }
        // A lone fourth number is a weight, which only curves use.
        const bool colored = words.size() >= 6 && areThreeCoordinates(words.subspan(3, 3));
        if (words.size() > 4 && !colored) {
            warnOnce(problem("mesh.color", "vertex colours that are not three numbers are left out"));
        }
        m_obj.colored |= colored;
        m_obj.hasColor.push_back(colored);
        writeNumbers("v", words.first(colored ? 6 : 3));
        return {};
    }

    Status takeFace(Words corners) {
        if (corners.size() < 3) {
            warnOnce(problem("mesh.short-face", "faces of fewer than 3 corners are left out"));
            ++m_obj.shortFaces;
            return {};
        }
        if (corners.size() > mostCorners) {
            return failure(problem("mesh.corners", "a face has %1 corners; the limit is %2: triangulate it",
                                   std::to_string(corners.size()), std::to_string(mostCorners)));
        }
        m_triangles += corners.size() - 2;
        if (m_triangles > mostTriangles) {
            return failure(problem("mesh.triangles", "passes the limit of %1 triangles: decimate the mesh",
                                   std::to_string(mostTriangles)));
        }
        m_obj.text += 'f';
        for (const std::string_view corner : corners) {
            if (Status taken = takeCorner(corner); !taken) {
                return taken;
            }
        }
        m_obj.text += '\n';
        m_obj.faces.push_back({m_statements.line(), static_cast<uint32_t>(corners.size()), m_material});
        if (std::exchange(m_partIsNew, false)) {
            m_parts.insert(m_part);
            m_obj.objects = m_parts.size();
        }
        return {};
    }

    /// "vertex/texture/normal", of which the last two may be empty or absent.
    Status takeCorner(std::string_view corner) {
        const auto reaches = [](std::optional<int> index, size_t count) {
            return index && *index != 0 && *index >= -static_cast<int64_t>(count);
        };
        const std::string_view vertex = corner.substr(0, corner.find('/'));
        if (!reaches(wholeNumber<int>(vertex), m_vertices)) {
            return failure(problem("mesh.corner",
                                   "\"%1\" names no vertex: they count from 1, or back from -1, and %2 "
                                   "come before this face",
                                   excerptOf(corner), std::to_string(m_vertices)));
        }
        m_obj.text += ' ';
        m_obj.text += vertex;
        if (const size_t slash = corner.find('/', vertex.size() + 1); slash != std::string_view::npos) {
            if (const std::string_view normal = corner.substr(slash + 1);
                reaches(wholeNumber<int>(normal), m_normals)) {
                m_obj.text += "//";
                m_obj.text += normal;
            }
        }
        return {};
    }

    /// Mask, red, green and blue for each vertex, in hexadecimal.
    void takePolypaint(std::string_view digits) {
        constexpr size_t width = 8;
        for (; digits.size() >= width; digits.remove_prefix(width)) {
            const uint32_t bits = wholeNumber<uint32_t>(digits.substr(0, width), 16).value_or(~0U);
            m_obj.polypaint.push_back(glm::vec3(bits >> 16 & 0xFF, bits >> 8 & 0xFF, bits & 0xFF) / 255.0F);
        }
    }

    void writeNumbers(std::string_view keyword, Words words) {
        m_obj.text += keyword;
        for (const std::string_view word : words) {
            m_obj.text += ' ';
            // tinyobjloader stops at a comma, and makes NaN of 0e999.
            const bool plain =
                std::all_of(word.begin(), word.end(), [](char c) { return c >= '-' && c <= '9'; });
            if (plain) {
                m_obj.text += word;
            } else {
                m_obj.text += formatNumber(objNumber(word).value_or(0));
            }
        }
        m_obj.text += '\n';
    }

    void warnOnce(const Diagnostic& warning) {
        if (m_warned.insert(warning.id).second) {
            m_obj.warnings.push_back(warning.at(linePlace(m_statements.line())));
        }
    }

    using Part = std::pair<std::string, std::string>; ///< An object and a group.

    ObjStatements m_statements;
    PlainObj m_obj;
    size_t m_vertices = 0;
    size_t m_normals = 0;
    size_t m_triangles = 0;
    std::map<std::string, uint32_t> m_materials{{"", 0}};
    uint32_t m_material = 0;
    std::set<Part> m_parts;
    Part m_part;
    bool m_partIsNew = true;
    std::set<std::string> m_warned;
};

} // namespace

Result<PlainObj> normaliseObj(std::string_view text) {
    return Normaliser(text).run();
}

} // namespace seafire
