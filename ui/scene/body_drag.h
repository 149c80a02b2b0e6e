#pragma once

#include "ui/scene/grips.h"

namespace seafire {

/// All as it was at the press, so that a drag never feeds on its own rounding.
struct BodyDrag {
    using Values = std::map<std::string, Value>;

    Body body;
    Grip grip;
    SceneCamera camera;
    QPointF press;

    /// The parameters that bring the grip under a position, or nothing where it cannot follow. When
    /// `snapped`, lengths keep to a round step that suits the zoom, turns to 15° and factors to tenths.
    [[nodiscard]] std::optional<Values> valuesAt(QPointF position, bool snapped) const;

private:
    [[nodiscard]] std::optional<double> alongLine(QPointF position) const;
    [[nodiscard]] std::optional<double> turnAt(QPointF position) const;
    [[nodiscard]] double rounded(double metres, bool snapped) const;
    [[nodiscard]] Values moved(glm::dvec3 shift, bool snapped) const;
    [[nodiscard]] Values turned(double degrees, bool snapped) const;
    [[nodiscard]] Values grown(double factor, bool snapped) const;
    [[nodiscard]] Values resized(double outwards, bool snapped) const;
    void keepPivot(Values& values, const glm::dmat3& change) const;
};

} // namespace seafire
