#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <optional>
#include <string>

namespace seafire {

/// Standard gravity in m/s².
constexpr double gravity = 9.80665;

/// The wavelengths that stand for red, green and blue.
constexpr std::array<double, 3> channelNanometres = {610, 550, 465};

/// A liquid's constants at 20 °C, in SI units. By default it is water.
struct Liquid {
    std::string id = "water";
    std::string label = "Water";
    double density = 998.2;
    double viscosity = 1.002e-3; ///< Dynamic.
    double tension = 0.0728;
    double elasticity = 0; ///< The shear modulus of a slime, in Pa. A liquid that never springs back has 0.
    double relaxation = 1; ///< The seconds in which a slime forgets all but 1/e of its stress.
    glm::dvec3 index{1.33273, 1.33468, 1.33867};
    /// Per metre. A channel that nobody measured is empty, and renders clear.
    std::array<std::optional<double>, 3> measuredAbsorption = {0.249, 0.0448, 0.0262};
    glm::dvec3 scattering{0}; ///< Per metre, of a cloudy liquid.
    double abbe = 55.7;
    bool typical = false; ///< Its values stand for a kind of liquid, and are no measurement.
    std::string source;

    [[nodiscard]] double kinematicViscosity() const { return viscosity / density; }
    [[nodiscard]] glm::dvec3 absorption() const {
        return {measuredAbsorption[0].value_or(0), measuredAbsorption[1].value_or(0),
                measuredAbsorption[2].value_or(0)};
    }

    bool operator==(const Liquid&) const = default;
};

} // namespace seafire
