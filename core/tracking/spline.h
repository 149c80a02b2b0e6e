#pragma once

#include "core/preset/value.h"

#include <glm/vec2.hpp>

namespace seafire {

/// A smooth closed curve through points, travelled at even speed.
class Spline {
public:
    static constexpr size_t samplesPerSpan = 32;

    explicit Spline(const Points& points);

    /// From the first point round to the first again.
    [[nodiscard]] const std::vector<glm::dvec2>& samples() const { return m_samples; }
    [[nodiscard]] double length() const { return m_distances.back(); }
    /// `distance` is along the curve from the first point, and may be negative or go round many times.
    [[nodiscard]] glm::dvec2 position(double distance) const;
    /// A unit vector along the curve.
    [[nodiscard]] glm::dvec2 heading(double distance) const;

private:
    std::vector<glm::dvec2> m_samples;
    std::vector<double> m_distances;
    /// For evenly spaced distances, the last sample before each. Hundreds of objects would be slow to search.
    std::vector<size_t> m_milestones;
};

} // namespace seafire
