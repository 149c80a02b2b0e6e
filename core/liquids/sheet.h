#pragma once

#include "core/liquids/liquid.h"

#include <vector>

namespace seafire {

/// What white becomes behind `metres` of the liquid, in linear light. A cloudy liquid adds what it scatters.
glm::dvec3 colorThrough(const Liquid& liquid, double metres);

/// A round depth at which the liquid plainly shows its colour, or a metre if it is clear.
double tellingDepth(const Liquid& liquid);

/// For how many of the three channels absorption is known.
int absorptionChannels(const Liquid& liquid);

/// Such as "#15a9c8", in sRGB.
std::string hexColor(glm::dvec3 linear);

/// What follows from a liquid's constants, in the terms of an engine's material.
struct Sheet {
    struct Tint {
        double depth = 0;
        glm::dvec3 color{};
    };

    std::vector<Tint> colors; ///< From a millimetre to ten metres.
    glm::dvec3 f0{};          ///< Reflectance from straight above.
    /// As in KHR_materials_volume: absorption turns white into this colour over this distance, which is
    /// infinite for a clear liquid.
    glm::dvec3 attenuationColor{1};
    double attenuationDistance = 0;
    double rippleSpeed = 0; ///< Of the slowest ripple on deep liquid.
    double rippleWavelength = 0;
    double capillaryLength = 0;
    double criticalDegrees = 0;
};

Sheet sheetOf(const Liquid& liquid);

/// One line of a sheet as people read it.
struct SheetLine {
    std::string label;
    std::string value;
};

std::vector<SheetLine> sheetLines(const Liquid& liquid);
/// The lines in two columns, under the liquid's name and above its sources.
std::string sheetText(const Liquid& liquid);

/// Three digits, in m, cm or mm.
std::string lengthText(double metres);

} // namespace seafire
