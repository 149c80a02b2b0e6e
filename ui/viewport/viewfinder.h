#pragma once

#include "core/plan/projection.h"

#include <QPointF>
#include <QSizeF>

#include <glm/geometric.hpp>

namespace seafire {

/// Converts between positions in a viewport and metres in the domain.
struct Viewfinder {
    Projection projection;
    QSizeF size;

    /// Empty where the picture shows the sky.
    [[nodiscard]] std::optional<glm::dvec2> toDomain(QPointF position) const {
        if (span() == 0) {
            return std::nullopt;
        }
        return projection.pick({position.x() / size.width(), 1 - position.y() / size.height()}, aspect());
    }
    /// Empty for a point behind the camera.
    [[nodiscard]] std::optional<QPointF> toView(glm::dvec2 point) const {
        const std::optional<glm::vec2> uv = span() > 0 ? projection.project(point, aspect()) : std::nullopt;
        return uv ? std::optional(QPointF(uv->x * size.width(), (1 - uv->y) * size.height())) : std::nullopt;
    }

    /// The domain's longer side. With no domain, the camera's distance stands in.
    [[nodiscard]] double span() const {
        const double side = std::max(projection.extent.x, projection.extent.y);
        return side > 0 ? side : glm::length(projection.eye);
    }
    [[nodiscard]] float aspect() const { return static_cast<float>(size.width() / size.height()); }
};

} // namespace seafire
