#include "core/inspect/flow_lines.h"

#include "core/media/measure.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

/// Slower than this share of the top speed counts as rest.
constexpr double restingShare = 0.004;

bool moves(double speed, const FlowWindow& window) {
    return std::isfinite(speed) && speed > restingShare * window.topSpeed;
}

FlowWindow clipped(FlowWindow window, glm::ivec2 cells) {
    window.low = glm::clamp(window.low, glm::dvec2(0), glm::dvec2(cells));
    window.high = glm::clamp(window.high, window.low, glm::dvec2(cells));
    return window;
}

/// Divides the window into plots, each of which one line may cross.
class Tracer {
public:
    Tracer(const Image& velocity, const FlowWindow& window)
        : m_velocity(velocity), m_window(window),
          m_owners(glm::ivec2((window.high - window.low) / window.spacing) + 1, 1) {}

    std::vector<FlowLine> traceAll() {
        constexpr size_t leastPoints = 10;
        std::vector<FlowLine> lines;
        for (int y = 0; y < m_owners.size.y; ++y) {
            for (int x = 0; x < m_owners.size.x; ++x) {
                FlowLine line = traceThrough(m_window.low + (glm::dvec2(x, y) + 0.5) * m_window.spacing);
                if (line.size() >= leastPoints) {
                    lines.push_back(std::move(line));
                } else {
                    std::replace(m_owners.samples.begin(), m_owners.samples.end(), m_line, 0);
                }
            }
        }
        return lines;
    }

private:
    static constexpr int stridesPerPlot = 3;

    FlowLine traceThrough(glm::dvec2 seed) {
        ++m_line;
        FlowLine line = trace(seed, -1);
        std::reverse(line.begin(), line.end());
        const bool closed = line.size() > 1 && line.front() == line.back();
        if (const FlowLine onward = closed ? FlowLine() : trace(seed, 1); !onward.empty()) {
            line.insert(line.end(), onward.begin() + 1, onward.end());
        }
        return line;
    }

    /// By the midpoint rule, so that a line round a vortex closes instead of spiralling out.
    FlowLine trace(glm::dvec2 point, double sign) {
        constexpr size_t mostPoints = 20 * stridesPerPlot;
        const double stride = sign * m_window.spacing / stridesPerPlot;
        FlowLine line;
        while (line.size() < mostPoints && claim(point)) {
            line.push_back(point);
            const glm::dvec2 first = headingAt(point);
            const glm::dvec2 middle = headingAt(point + 0.5 * stride * first);
            if (glm::dot(first, middle) <= 0) {
                break;
            }
            point += stride * middle;
            if (line.size() > stridesPerPlot && glm::distance(point, line.front()) < std::abs(stride)) {
                line.push_back(line.front());
                break;
            }
        }
        return line;
    }

    /// A unit vector, or zero at rest.
    [[nodiscard]] glm::dvec2 headingAt(glm::dvec2 point) const {
        const glm::dvec2 uv = point / glm::dvec2(m_velocity.size);
        const glm::dvec2 velocity(sampleAt(m_velocity, uv, 0), sampleAt(m_velocity, uv, 1));
        const double speed = glm::length(velocity);
        return moves(speed, m_window) ? velocity / speed : glm::dvec2(0);
    }

    bool claim(glm::dvec2 point) {
        if (point != glm::clamp(point, m_window.low, m_window.high)) {
            return false;
        }
        const glm::ivec2 plot((point - m_window.low) / m_window.spacing);
        int& owner = m_owners.at(plot.x, plot.y);
        owner = owner == 0 ? m_line : owner;
        return owner == m_line;
    }

    const Image& m_velocity;
    FlowWindow m_window;
    Raster<int> m_owners;
    int m_line = 0;
};

} // namespace

std::vector<FlowLine> arrowsOf(const Image& velocity, const FlowWindow& window) {
    const FlowWindow seen = clipped(window, velocity.size);
    // Whole strides from the field's corner, so that arrows stay on their cells while the view pans.
    const int stride = static_cast<int>(std::ceil(window.spacing));
    const glm::ivec2 first = glm::ivec2(seen.low) / stride * stride + stride / 2;
    std::vector<FlowLine> arrows;
    for (int y = first.y; y < seen.high.y; y += stride) {
        for (int x = first.x; x < seen.high.x; x += stride) {
            const glm::dvec2 value(velocity.at(x, y, 0), velocity.at(x, y, 1));
            if (const double speed = glm::length(value); moves(speed, window)) {
                const glm::dvec2 centre(x + 0.5, y + 0.5);
                const glm::dvec2 half = 0.5 * stride * std::sqrt(speed / window.topSpeed) * value / speed;
                arrows.push_back({centre - half, centre + half});
            }
        }
    }
    return arrows;
}

std::vector<FlowLine> streamlinesOf(const Image& velocity, const FlowWindow& window) {
    return Tracer(velocity, clipped(window, velocity.size)).traceAll();
}

} // namespace seafire
