#pragma once

#include "core/preset/rewire.h"

#include <QColor>
#include <QPolygonF>
#include <QRectF>
#include <QVariant>

namespace seafire {

/// Sizes on the canvas, in the units of Node::position.
namespace metrics {
inline constexpr double cardWidth = 220;
inline constexpr double headerHeight = 32;
inline constexpr double rowHeight = 24;
inline constexpr double footHeight = 4;
inline constexpr double gap = 40; ///< Between a card and the next along a wire.
inline constexpr QSizeF knotSize(28, 24);
} // namespace metrics

/// One line of a card: a port, or a value, which has a port if a signal can drive it.
struct CardRow {
    enum class Kind { Input, Output, Value };

    Kind kind = Kind::Value;
    std::string name;
    QString label;
    QString help;
    QRectF area;      ///< In its card. An input and an output may share a line.
    std::string type; ///< What its port carries; empty if it has none.
    QColor color;     ///< Of that type.
    bool wired = false;
    bool many = false;
    QString value;
    QVariantList swatch; ///< A colour or a ramp, evenly sampled.
    QPolygonF plot;      ///< A curve, in the unit square.
};

/// Where wires meet a port.
struct Socket : WireEnd {
    QPointF position;
    QColor color;
};

/// A node as the canvas shows it.
struct Card {
    std::string id;
    QString title;
    QString help;
    QString problem;
    QString warning; ///< A problem hides it.
    QColor color;
    QRectF bounds;
    QRectF preview; ///< The place of its thumbnail or meter in the card; empty if it has neither.
    std::vector<CardRow> rows;
    bool knot = false; ///< A reroute.
    bool bypassed = false;
    bool unknown = false;

    /// `wires` are those that touch the node. Their ports get rows even if the library does not know them,
    /// so that a broken file can be mended.
    static Card of(const Node& node, const std::vector<Wire>& wires, const Preset& preset,
                   const Library& library);

    /// What hangs below it.
    [[nodiscard]] const QString& message() const { return problem.isEmpty() ? warning : problem; }
    [[nodiscard]] const CardRow* row(const std::string& name, bool output) const;
    /// `row` is one of this card's.
    [[nodiscard]] Socket socket(const CardRow& row) const;
};

/// Values at even steps as a line in the unit square, from their least at the bottom to their greatest.
QPolygonF plotOf(const std::vector<double>& values);

} // namespace seafire
