#include "core/liquids/custom.h"

#include "core/find_file.h"
#include "core/liquids/sheet.h"
#include "core/liquids/table.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace seafire {
namespace {

/// The Fraunhofer lines that define the Abbe number, in nanometres.
constexpr double lineC = 656.27;
constexpr double lineD = 587.56;
constexpr double lineF = 486.13;

/// n = A + B / λ², which holds well for a clear liquid across the visible.
struct Cauchy {
    double nanometres = 0;
    double index = 0;
    double slope = 0;

    static double span(double from, double to) { return 1 / (to * to) - 1 / (from * from); }
    [[nodiscard]] double at(double wavelength) const { return index + slope * span(nanometres, wavelength); }
};

/// Through the ends of what the page has of the visible.
std::optional<Cauchy> fitVisible(const OpticsPage& page) {
    if (!page.n) {
        return std::nullopt;
    }
    const double from = std::max(400.0, page.n->micrometres[0] * 1000);
    const double to = std::min(700.0, page.n->micrometres[1] * 1000);
    // Rounding could put an end just outside the range.
    const auto inside = [&](double end, double inwards) {
        return page.index(end) ? page.index(end) : page.index(end + inwards * 1e-6);
    };
    const std::optional<double> blue = inside(from, 1);
    const std::optional<double> red = inside(to, -1);
    if (!blue || !red) {
        return std::nullopt;
    }
    return Cauchy{from, *blue, to > from ? (*red - *blue) / Cauchy::span(from, to) : 0};
}

Diagnostic lacks(const std::optional<Spectrum>& spectrum, std::string_view quantity) {
    if (!spectrum) {
        return problem("optics.lacks", "the page has no %1", quantity);
    }
    return problem("optics.invisible", "the page has no %1 for visible light: its range is %2 to %3 µm",
                   quantity, spectrum->micrometres[0], spectrum->micrometres[1]);
}

/// Replaces the line of `source` that starts with `topic`, or adds one.
void cite(Liquid& liquid, const std::string& topic, const std::string& text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(liquid.source, '\n')) {
        if (!line.empty() && !line.starts_with(topic)) {
            lines.emplace_back(line);
        }
    }
    lines.push_back(topic + ": " + text);
    liquid.source = join(lines, "\n");
}

std::string citationOf(const OpticsPage& page) {
    return page.references.empty() ? "a page that names no source" : page.references;
}

Liquid fromConstants(const Node& node, const NodeType& type) {
    const auto number = [&](const char* name) { return std::get<double>(type.valueOf(node, name)); };
    Liquid liquid{"custom", "Custom", number("density"), number("viscosity"), number("tension")};
    liquid.elasticity = number("elasticity");
    liquid.relaxation = number("relaxation");
    liquid.abbe = number("abbe");
    const double index = number("index");
    const Cauchy law{lineD, index, (index - 1) / liquid.abbe / Cauchy::span(lineC, lineF)};
    const auto& color = std::get<Numbers>(type.valueOf(node, "color"));
    for (int channel = 0; channel < 3; ++channel) {
        constexpr double darkest = 1e-6; // Black would absorb infinitely.
        liquid.index[channel] = law.at(channelNanometres.at(channel));
        liquid.measuredAbsorption.at(channel) =
            std::log(1 / std::max(color[channel], darkest)) / number("color_depth");
    }
    liquid.scattering = glm::dvec3(number("scattering"));
    liquid.source = "Constants: set in the preset";
    return liquid;
}

} // namespace

Status takeIndex(Liquid& liquid, const OpticsPage& page) {
    const std::optional<Cauchy> law = fitVisible(page);
    if (!law) {
        return failure(lacks(page.n, "refractive index"));
    }
    const auto at = [&](double nanometres) { return page.index(nanometres).value_or(law->at(nanometres)); };
    glm::dvec3 index{};
    std::vector<std::string> beyond;
    for (int channel = 0; const double nanometres : channelNanometres) {
        if (at(nanometres) < 1) {
            return failure(problem("optics.metal",
                                   "the index at %1 nm is %2, but a clear liquid's is above 1", nanometres,
                                   fmt::format("{:.4g}", at(nanometres))));
        }
        index[channel++] = at(nanometres);
        if (!page.index(nanometres)) {
            beyond.push_back(formatNumber(nanometres));
        }
    }
    const double spread = at(lineF) - at(lineC);
    liquid.index = index;
    liquid.abbe = spread > 0 ? (at(lineD) - 1) / spread : std::numeric_limits<double>::infinity();
    cite(liquid, "Index",
         citationOf(page) + (beyond.empty() ? "" : "; extrapolated to " + join(beyond) + " nm"));
    return {};
}

Status takeAbsorption(Liquid& liquid, const OpticsPage& page) {
    if (std::none_of(channelNanometres.begin(), channelNanometres.end(),
                     [&](double nanometres) { return page.absorption(nanometres).has_value(); })) {
        return failure(lacks(page.k, "absorption"));
    }
    for (size_t channel = 0; channel < 3; ++channel) {
        // Noise takes the k of a very clear liquid below zero.
        const std::optional<double> measured = page.absorption(channelNanometres.at(channel));
        liquid.measuredAbsorption.at(channel) = measured && *measured < 0 ? 0 : measured;
    }
    cite(liquid, "Absorption", citationOf(page));
    return {};
}

Result<Liquid> liquidFromPage(const Path& path) {
    return loadOpticsPage(path).and_then([&](const OpticsPage& page) -> Result<Liquid> {
        Liquid liquid{"custom", path.stem().string()};
        liquid.measuredAbsorption = {};
        cite(liquid, "Mechanics", "water's, since a page has none");
        cite(liquid, "Index", "water's, since the page has none for visible light");
        const Status index = takeIndex(liquid, page);
        cite(liquid, "Absorption", "not measured");
        const Status absorption = takeAbsorption(liquid, page);
        if (!index && (!absorption || fitVisible(page))) {
            return failure(page.n ? index.error() : absorption.error(), path.string());
        }
        return liquid;
    });
}

Result<Liquid> liquidOfNode(const Node& node, const NodeType& type, const Path& folder, OpticsCache& pages) {
    const auto text = [&](const char* name) { return std::get<std::string>(type.valueOf(node, name)); };
    if (text("liquid") != "custom") {
        return findLiquid(text("liquid"));
    }
    Liquid liquid = fromConstants(node, type);
    for (const auto& [name, take] :
         {std::pair("index_page", &takeIndex), {"absorption_page", &takeAbsorption}}) {
        if (text(name).empty()) {
            continue;
        }
        const Path path = findFile(folder, text(name));
        const auto page = pages.load(path);
        if (const Status taken = page ? take(liquid, **page) : failure(page.error()); !taken) {
            Diagnostic cause = taken.error().front();
            cause.node = node.id;
            return failure({cause}, path.string());
        }
    }
    return liquid;
}

std::map<std::string, Value> customValues(const Liquid& liquid, const NodeType& type) {
    const auto within = [&](const char* name, double value) {
        const ParameterType& parameter = *findNamed(type.parameters, name);
        const double bounded = std::clamp(value, parameter.min, parameter.max);
        return parseNumber(fmt::format("{:.6g}", bounded)).value_or(bounded);
    };
    const auto [red, green, blue] = channelNanometres;
    const Cauchy law{green, liquid.index.g, (liquid.index.r - liquid.index.g) / Cauchy::span(green, red)};
    const double depth = within("color_depth", tellingDepth(liquid));
    Numbers color;
    for (int channel = 0; channel < 3; ++channel) {
        color.push_back(within("color", std::exp(-liquid.absorption()[channel] * depth)));
    }
    std::map<std::string, Value> values = {{"liquid", "custom"}, {"color", color}};
    for (const auto& [name, value] : {std::pair("density", liquid.density),
                                      {"viscosity", liquid.viscosity},
                                      {"tension", liquid.tension},
                                      {"elasticity", liquid.elasticity},
                                      {"relaxation", liquid.relaxation},
                                      {"index", law.at(lineD)},
                                      {"abbe", liquid.abbe},
                                      {"color_depth", depth},
                                      {"scattering", liquid.scattering.g}}) {
        values[name] = within(name, value);
    }
    return values;
}

} // namespace seafire
