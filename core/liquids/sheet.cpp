#include "core/liquids/sheet.h"

#include "core/diagnostic.h"

#include <fmt/format.h>
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace seafire {
namespace {

double strongestAbsorption(const Liquid& liquid) {
    const glm::dvec3 absorption = liquid.absorption();
    return std::max({absorption.r, absorption.g, absorption.b});
}

/// Without an exponent, which not every engine's fields accept.
std::string rounded(double number, int digits) {
    const int decimals = number == 0 ? 0 : digits - 1 - static_cast<int>(std::floor(std::log10(number)));
    std::string text = fmt::format("{:.{}f}", number, std::clamp(decimals, 0, 12));
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string channelsText(glm::dvec3 channels) {
    return fmt::format("{:.4f}, {:.4f}, {:.4f}", channels.r, channels.g, channels.b);
}

std::string colorText(glm::dvec3 linear) {
    return channelsText(linear) + "  " + hexColor(linear);
}

std::string absorptionText(const Liquid& liquid) {
    if (absorptionChannels(liquid) == 0) {
        return "not measured";
    }
    std::vector<std::string> channels;
    for (const std::optional<double>& channel : liquid.measuredAbsorption) {
        channels.push_back(channel ? rounded(*channel, 3) : "not measured");
    }
    return join(channels);
}

} // namespace

glm::dvec3 colorThrough(const Liquid& liquid, double metres) {
    const glm::dvec3 extinction = liquid.absorption() + liquid.scattering;
    const glm::dvec3 albedo = liquid.scattering / glm::max(extinction, std::numeric_limits<double>::min());
    return glm::mix(albedo, glm::dvec3(1), glm::exp(-extinction * metres));
}

double tellingDepth(const Liquid& liquid) {
    const double strongest = strongestAbsorption(liquid);
    return strongest > 0 ? std::pow(10, std::round(-std::log10(strongest) - 0.25)) : 1;
}

int absorptionChannels(const Liquid& liquid) {
    const auto& channels = liquid.measuredAbsorption;
    return 3 - static_cast<int>(std::count(channels.begin(), channels.end(), std::nullopt));
}

std::string hexColor(glm::dvec3 linear) {
    const glm::ivec3 bytes(glm::round(255.0 * glm::convertLinearToSRGB(linear, 2.4)));
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

Sheet sheetOf(const Liquid& liquid) {
    Sheet sheet;
    for (const double depth : {0.001, 0.01, 0.1, 1.0, 10.0}) {
        sheet.colors.push_back({depth, colorThrough(liquid, depth)});
    }
    const glm::dvec3 amplitude = (liquid.index - 1.0) / (liquid.index + 1.0);
    sheet.f0 = amplitude * amplitude;
    sheet.attenuationColor = glm::exp(-liquid.absorption() * tellingDepth(liquid));
    sheet.attenuationDistance =
        strongestAbsorption(liquid) > 0 ? tellingDepth(liquid) : std::numeric_limits<double>::infinity();
    sheet.capillaryLength = std::sqrt(liquid.tension / (liquid.density * gravity));
    sheet.rippleSpeed = std::sqrt(2 * gravity * sheet.capillaryLength);
    sheet.rippleWavelength = 2 * std::numbers::pi * sheet.capillaryLength;
    sheet.criticalDegrees = glm::degrees(std::asin(1 / liquid.index.g));
    return sheet;
}

std::string lengthText(double metres) {
    if (metres >= 1) {
        return rounded(metres, 3) + " m";
    }
    return metres >= 0.01 ? rounded(metres * 100, 3) + " cm" : rounded(metres * 1000, 3) + " mm";
}

std::vector<SheetLine> sheetLines(const Liquid& liquid) {
    const Sheet sheet = sheetOf(liquid);
    std::vector<SheetLine> lines = {
        {"Density", rounded(liquid.density, 5) + " kg/m³"},
        {"Viscosity", rounded(liquid.viscosity, 4) + " Pa·s"},
        {"Surface tension", rounded(liquid.tension, 3) + " N/m"},
        {"Refractive index", channelsText(liquid.index)},
        {"Abbe number", std::isfinite(liquid.abbe) ? fmt::format("{:.1f}", liquid.abbe) : "none"},
        {"F0", channelsText(sheet.f0)},
        {"Critical angle", fmt::format("{:.1f}°", sheet.criticalDegrees)},
        {"Absorption per m", absorptionText(liquid)}};
    if (liquid.elasticity > 0) {
        lines.insert(lines.begin() + 2, {{"Elasticity", rounded(liquid.elasticity, 4) + " Pa"},
                                         {"Relaxation", rounded(liquid.relaxation, 4) + " s"}});
    }
    if (liquid.scattering != glm::dvec3(0)) {
        lines.push_back({"Scattering per m", rounded(liquid.scattering.g, 3)});
    }
    const bool clear = std::isinf(sheet.attenuationDistance);
    lines.push_back({"Attenuation colour", colorText(sheet.attenuationColor)});
    lines.push_back(
        {"Attenuation distance", clear ? "infinite" : rounded(sheet.attenuationDistance, 3) + " m"});
    for (const Sheet::Tint& tint : sheet.colors) {
        lines.push_back({"Colour at " + lengthText(tint.depth), colorText(tint.color)});
    }
    lines.push_back({"Slowest ripple", fmt::format("{} m/s, {} long", rounded(sheet.rippleSpeed, 4),
                                                   lengthText(sheet.rippleWavelength))});
    lines.push_back({"Capillary length", lengthText(sheet.capillaryLength)});
    return lines;
}

std::string sheetText(const Liquid& liquid) {
    std::string text = liquid.label + (liquid.typical ? " (typical values, not measurements)\n" : "\n");
    for (const SheetLine& line : sheetLines(liquid)) {
        text += fmt::format("  {:22}{}\n", line.label, line.value);
    }
    text += "Triples are red, green and blue at 610, 550 and 465 nm. Colours are linear, then sRGB.\n";
    return text + liquid.source + "\n";
}

} // namespace seafire
