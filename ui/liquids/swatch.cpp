#include "ui/liquids/swatch.h"

#include "core/liquids/sheet.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace seafire {
namespace {

/// True fringes would be a fraction of a pixel wide.
constexpr double fringeGain = 12;

QColor shown(glm::dvec3 linear, double alpha = 1) {
    const glm::vec3 encoded(glm::convertLinearToSRGB(linear));
    return QColor::fromRgbF(encoded.r, encoded.g, encoded.b, static_cast<float>(alpha));
}

double band(double x, double middle, double halfWidth, double softness) {
    return glm::smoothstep(halfWidth + softness, halfWidth - softness, std::abs(x - middle));
}

/// Behind the drop: a lit window above a dusky table, with one bar whose edges show the fringes.
glm::dvec3 backdrop(glm::dvec3 direction) {
    const double height = direction.y - 0.3 * direction.x;
    const glm::dvec3 table =
        glm::dvec3(0.85, 1, 1.2) * glm::mix(0.07, 0.24, glm::smoothstep(-0.7, 0.1, height));
    const double window = glm::smoothstep(-0.05, 0.35, height) * (1 - 0.8 * band(height, 0.42, 0.03, 0.025));
    return glm::mix(table, glm::dvec3(1.15), window);
}

/// Before it: a soft box up on the left, and a strip light on the right.
double lamps(glm::dvec3 direction) {
    const double box = glm::smoothstep(0.86, 0.92, glm::dot(direction, glm::dvec3(-0.68, 0.55, 0.48)));
    const double strip = glm::smoothstep(0.8, 0.95, glm::dot(direction, glm::dvec3(0.88, 0.1, -0.46)));
    return 0.35 + 0.3 * direction.y + 45 * box + 5 * strip;
}

/// A solid of revolution in a picture one unit high, with y up: a ball that tapers into a thread.
class Drop {
public:
    explicit Drop(const Liquid& liquid)
        : m_liquid(liquid),
          m_radius(glm::mix(0.24, 0.31, glm::smoothstep(1e-3, 3e-3, sheetOf(liquid).capillaryLength))),
          m_thread(glm::smoothstep(-2.6, 1.0, std::log10(liquid.viscosity))),
          m_depth(std::clamp(3 * tellingDepth(liquid), 0.02, 3.0)) {}

    [[nodiscard]] std::optional<glm::dvec3> lightAt(glm::dvec2 point) const {
        constexpr double step = 1e-4;
        const double squared = squaredRadiusAt(point.y);
        if (point.x * point.x >= squared) {
            return std::nullopt;
        }
        const double thickness = std::sqrt(squared - point.x * point.x);
        const double rise = (squaredRadiusAt(point.y + step) - squaredRadiusAt(point.y - step)) / (4 * step);
        const glm::dvec3 normal = glm::normalize(glm::dvec3(point.x, -rise, thickness));
        const glm::dvec3 ray(0, 0, -1);

        const double metres = m_depth * glm::mix(0.6, 1.0, thickness / m_radius);
        const glm::dvec3 direct = glm::exp(-(m_liquid.absorption() + m_liquid.scattering) * metres);
        const double diffuse = 0.75 + 0.6 * glm::dot(normal, glm::dvec3(-0.5, 0.6, 0.6));
        glm::dvec3 light = (colorThrough(m_liquid, metres) - direct) * diffuse;
        for (int channel = 0; channel < 3; ++channel) {
            const double index =
                std::max(1.0, glm::mix(m_liquid.index.g, m_liquid.index[channel], fringeGain));
            // A ball turns a ray as far on the way out as on the way in.
            const glm::dvec3 leaving = -glm::reflect(ray, glm::refract(ray, normal, 1 / index));
            light[channel] += direct[channel] * backdrop(leaving)[channel];
        }
        const double f0 = std::pow((m_liquid.index.g - 1) / (m_liquid.index.g + 1), 2);
        const double fresnel = glm::mix(f0, 1.0, std::pow(1 - normal.z, 4));
        return glm::mix(light, glm::dvec3(lamps(glm::reflect(ray, normal))), fresnel);
    }

private:
    [[nodiscard]] double squaredRadiusAt(double y) const {
        const double above = (y - 0.04) / m_radius - 1;
        if (above < 0) {
            return m_radius * m_radius * (1 - above * above);
        }
        // Both profiles leave the ball's equator with its slope and curvature.
        const double tip = 1.9;
        const double tear = above < tip ? std::pow(1 - std::pow(above / tip, 2), 1.8) : 0;
        const double strand = glm::mix(0.09, 1.0, std::exp(-0.55 * above * above * (1 + 0.5 * above)));
        return std::pow(m_radius * glm::mix(tear, strand, m_thread), 2);
    }

    const Liquid& m_liquid;
    double m_radius;
    double m_thread; ///< From 0 for a thin liquid to 1 for a thick one.
    double m_depth;  ///< The metres of liquid whose colour the middle has.
};

} // namespace

QImage dropPicture(const Liquid& liquid, QSize pixels) {
    constexpr std::array<glm::dvec2, 4> samples = {
        {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}}};
    const Drop drop(liquid);
    const glm::dvec2 foot(pixels.width() / 2.0, pixels.height());
    QImage picture(pixels, QImage::Format_ARGB32);
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            glm::dvec4 sum(0);
            for (const glm::dvec2& offset : samples) {
                const glm::dvec2 point = (glm::dvec2(x, y) + offset - foot) / glm::dvec2(foot.y, -foot.y);
                if (const std::optional<glm::dvec3> light = drop.lightAt(point)) {
                    sum += glm::dvec4(glm::min(*light, 1.0), 1);
                }
            }
            const double fade = glm::smoothstep(0.0, 0.12, (y + 0.5) / foot.y);
            picture.setPixelColor(
                x, y, shown(glm::dvec3(sum) / std::max(sum.a, 1.0), fade * sum.a / samples.size()));
        }
    }
    return picture;
}

void paintDepthStrip(QPainter& painter, const QRectF& area, const Liquid& liquid) {
    constexpr int stops = 32;
    const double corner = std::min(4.0, area.height() / 2);
    QLinearGradient gradient(area.topLeft(), area.topRight());
    if (absorptionChannels(liquid) == 0) {
        gradient = QLinearGradient(0, 0, 4, 4);
        gradient.setSpread(QGradient::RepeatSpread);
        gradient.setStops({{0, Theme::line},
                           {0.35, Theme::line},
                           {0.5, Theme::faint},
                           {0.85, Theme::faint},
                           {1, Theme::line}});
    } else {
        for (int stop = 0; stop <= stops; ++stop) {
            const double along = static_cast<double>(stop) / stops;
            const double depth = shallowestShown * std::pow(deepestShown / shallowestShown, along);
            gradient.setColorAt(along, shown(colorThrough(liquid, depth)));
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(area, corner, corner);
    painter.restore();
}

} // namespace seafire
