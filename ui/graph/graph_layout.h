#pragma once

#include "core/preset/clipboard.h"
#include "ui/graph/card.h"

namespace seafire {

/// The path of a wire. It leaves an output and enters an input horizontally.
struct Curve {
    QPointF from;
    QPointF to;
    std::optional<double> detour; ///< The height at which it doubles back, if it must.

    [[nodiscard]] QPointF at(double t) const;
    /// Enough points for it to look smooth at a zoom.
    [[nodiscard]] QPolygonF points(double zoom = 1) const;
    /// A box that holds all of it.
    [[nodiscard]] QRectF bounds() const;
};

struct Link {
    Wire wire;
    Curve curve;
    QColor color;
};

/// A frame as the canvas shows it.
struct FrameBox {
    static constexpr QSizeF leastSize{120, 70};
    static constexpr double titleHeight = 36;
    static constexpr double inset = 14;
    static constexpr int commentPixels = 15;

    size_t index = 0; ///< In Preset::frames.
    QString title;
    QString comment;
    QRectF bounds;
    double headHeight = 0; ///< Of the title and comment, by which it is picked up.

    static FrameBox of(const Frame& frame, size_t index = 0);
    /// How far below a frame's top its nodes should start.
    static double headroom(const Frame& frame);

    [[nodiscard]] QRectF head() const { return {bounds.topLeft(), QSizeF(bounds.width(), headHeight)}; }
};

/// Where everything on the canvas is. Drawing and hit testing both read it, so they cannot disagree.
class GraphLayout {
public:
    std::vector<FrameBox> frames; ///< Back to front.
    std::vector<Card> cards;      ///< Back to front.
    std::vector<Link> links;

    static GraphLayout of(const Preset& preset, const Library& library, const Diagnostics& problems = {},
                          const Diagnostics& warnings = {});
    /// Follows a preset that differs from the one laid out only in positions and frames.
    void place(const Preset& preset);

    [[nodiscard]] QRectF bounds() const { return m_bounds; }
    [[nodiscard]] QRectF bounds(const Part& part) const;
    [[nodiscard]] Part everything() const;
    /// With the nodes and frames that its frames hold.
    [[nodiscard]] Part withContents(Part part) const;

    [[nodiscard]] const Card* card(const std::string& id) const;
    [[nodiscard]] const Link* link(const Wire& wire) const;
    [[nodiscard]] const Card* cardAt(QPointF point) const;
    [[nodiscard]] const CardRow* rowAt(QPointF point) const;
    [[nodiscard]] const FrameBox* frameHeadAt(QPointF point) const;
    /// The nearest within `reach`.
    [[nodiscard]] std::optional<Socket> socketAt(QPointF point, double reach) const;
    [[nodiscard]] const Link* linkAt(QPointF point, double reach) const;
    /// The frame whose rim is within `reach`, and which of its edges are.
    [[nodiscard]] std::pair<const FrameBox*, Qt::Edges> frameRimAt(QPointF point, double reach) const;

private:
    std::map<std::string, size_t> m_cardIndex;
    QRectF m_bounds;
};

inline std::array<double, 2> toPair(QPointF point) {
    return {std::round(point.x()), std::round(point.y())};
}

inline void setBounds(Frame& frame, const QRectF& bounds) {
    frame.position = toPair(bounds.topLeft());
    frame.size = toPair({bounds.width(), bounds.height()});
}

} // namespace seafire
