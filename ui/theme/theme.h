#pragma once

#include <QColor>
#include <QIcon>
#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <string_view>

namespace seafire {

struct NodeType;

/// The one palette. C++ reads the members, QML the properties, and theme.qss names them as @name.
/// The greys lean towards the sea and stay dim, so that the effect is the brightest thing on screen.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor abyss MEMBER abyss CONSTANT FINAL)
    Q_PROPERTY(QColor well MEMBER well CONSTANT FINAL)
    Q_PROPERTY(QColor panel MEMBER panel CONSTANT FINAL)
    Q_PROPERTY(QColor raised MEMBER raised CONSTANT FINAL)
    Q_PROPERTY(QColor line MEMBER line CONSTANT FINAL)
    Q_PROPERTY(QColor faint MEMBER faint CONSTANT FINAL)
    Q_PROPERTY(QColor muted MEMBER muted CONSTANT FINAL)
    Q_PROPERTY(QColor text MEMBER text CONSTANT FINAL)
    Q_PROPERTY(QColor accent MEMBER accent CONSTANT FINAL)
    Q_PROPERTY(QColor selection MEMBER selection CONSTANT FINAL)
    Q_PROPERTY(QColor caution MEMBER caution CONSTANT FINAL)
    Q_PROPERTY(QColor cautionWell MEMBER cautionWell CONSTANT FINAL)
    Q_PROPERTY(QColor danger MEMBER danger CONSTANT FINAL)
    Q_PROPERTY(QColor dangerWell MEMBER dangerWell CONSTANT FINAL)

public:
    static constexpr QColor abyss{0x08, 0x0a, 0x0e}; ///< Around pictures and between panels.
    static constexpr QColor well{0x0f, 0x13, 0x19};  ///< Fields, plots and the canvas.
    static constexpr QColor panel{0x18, 0x1d, 0x25};
    static constexpr QColor raised{0x23, 0x2a, 0x35}; ///< Nodes, menus and buttons.
    static constexpr QColor line{0x33, 0x3c, 0x4b};
    static constexpr QColor faint{0x66, 0x72, 0x84};
    static constexpr QColor muted{0x9a, 0xa6, 0xb7};
    static constexpr QColor text{0xe0, 0xe6, 0xee};
    static constexpr QColor accent{0x4c, 0xc2, 0xff};
    static constexpr QColor selection{0x1f, 0x4a, 0x68};
    static constexpr QColor caution{0xf0, 0xb4, 0x54};
    static constexpr QColor cautionWell{0x34, 0x2a, 0x17};
    static constexpr QColor danger{0xff, 0x80, 0x78};
    static constexpr QColor dangerWell{0x3a, 0x1b, 0x1e};

    /// Styles the whole application.
    static void install();

    /// One of theme/icons/, by its stem.
    static QIcon icon(const QString& name);
    /// For item views, which would cache a new pixmap each time that they paint a QColor.
    static QIcon swatch(const QColor& color);
    static QColor portColor(std::string_view type);
    /// The colour of what a node gives, or failing that of what it takes.
    static QColor nodeColor(const NodeType& type);
    /// One of `count` relatives of a colour, in which neighbours differ clearly.
    static QColor shade(const QColor& color, int index, int count);
};

} // namespace seafire
