#include "core/tracking/spline.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/spline.hpp>

#include <algorithm>

namespace seafire {

Spline::Spline(const Points& points) {
    const auto point = [&](size_t index) {
        return glm::dvec2(points[index % points.size()][0], points[index % points.size()][1]);
    };
    for (size_t i = 0; i <= points.size() * samplesPerSpan; ++i) {
        const size_t span = i / samplesPerSpan + points.size();
        const double t = static_cast<double>(i % samplesPerSpan) / samplesPerSpan;
        const glm::dvec2 sample =
            glm::catmullRom(point(span - 1), point(span), point(span + 1), point(span + 2), t);
        m_distances.push_back(i == 0 ? 0 : m_distances.back() + glm::distance(sample, m_samples.back()));
        m_samples.push_back(sample);
    }
    const size_t count = 4 * m_samples.size();
    for (size_t sample = 0; m_milestones.size() < count; m_milestones.push_back(sample)) {
        const double mark = length() * static_cast<double>(m_milestones.size()) / static_cast<double>(count);
        while (m_distances[sample + 1] < mark) {
            ++sample;
        }
    }
}

glm::dvec2 Spline::position(double distance) const {
    const double along = length() > 0 ? glm::mod(distance, length()) : 0;
    if (!(along > 0 && along < length())) {
        return m_samples.front();
    }
    const auto milestone = static_cast<size_t>(along / length() * static_cast<double>(m_milestones.size()));
    size_t next = m_milestones[std::min(milestone, m_milestones.size() - 1)] + 1;
    while (m_distances[next] <= along) {
        ++next;
    }
    return glm::mix(m_samples[next - 1], m_samples[next],
                    (along - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1]));
}

glm::dvec2 Spline::heading(double distance) const {
    const double span = length() / 200;
    const glm::dvec2 chord = position(distance + span) - position(distance - span);
    return glm::length(chord) > 1e-12 ? glm::normalize(chord) : glm::dvec2(1, 0);
}

} // namespace seafire
