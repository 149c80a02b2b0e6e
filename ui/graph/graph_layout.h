#pragma once

#include "core/nodes/library.h"

#include <QColor>
#include <QRectF>
#include <QVariant>

namespace seafire {

/// Sizes on the canvas, in the units of Node::position.
namespace metrics {
inline constexpr double cardWidth = 220;
inline constexpr double headerHeight = 32;
inline constexpr double rowHeight = 24;
inline constexpr double footHeight = 4;
} // namespace metrics

/// One line of a card: a port, or a key value.
struct CardRow {
    enum class Kind { Input, Output, Value };

    Kind kind = Kind::Value;
    std::string name;
    QString label;
    QString help;
    QColor color; ///< Of a port's type.
    bool wired = false;
    bool many = false;
    QString value;
    QVariantList swatch; ///< A colour or a ramp, evenly sampled.
};

/// Where wires meet a port.
struct Socket {
    Address address;
    bool output = false;
    QPointF position;
    QColor color;
};

/// A node as the canvas shows it.
struct Card {
    std::string id;
    QString title;
    QString help;
    QString problem;
    QColor color;
    QRectF bounds;
    std::vector<CardRow> rows;

    /// `row` is one of this card's ports.
    [[nodiscard]] Socket socket(const CardRow& row) const;
};

/// The path of a wire. It leaves an output and enters an input horizontally.
struct Curve {
    static constexpr int segments = 48;

    QPointF from;
    QPointF to;
    std::optional<double> detour; ///< The height at which it doubles back, if it must.

    [[nodiscard]] QPointF at(double t) const;
};

struct Link {
    Wire wire;
    Curve curve;
    QColor color;
};

/// Where everything on the canvas is. Drawing and hit testing both read it, so they cannot disagree.
struct GraphLayout {
    std::vector<Card> cards; ///< Back to front.
    std::vector<Link> links;

    /// Unknown nodes and ports get cards and rows too, so that a broken file can be mended.
    static GraphLayout of(const Preset& preset, const Library& library, const Diagnostics& problems);

    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] const Card* cardAt(QPointF point) const;
    [[nodiscard]] const CardRow* rowAt(QPointF point) const;
    /// The nearest within `reach`.
    [[nodiscard]] std::optional<Socket> socketAt(QPointF point, double reach) const;
    [[nodiscard]] const Link* linkAt(QPointF point, double reach) const;
};

} // namespace seafire
