#pragma once

#include "ui/document/gesture.h"
#include "ui/scene/body_drag.h"

#include <QObject>

class QPainter;

namespace seafire {

class Document;

/// Shows the document's bodies in a viewport, picks them, and turns drags of their grips into edits.
class SceneTool : public QObject {
    Q_OBJECT

public:
    explicit SceneTool(Document& document);

    void setMeters(const Meters& meters);
    void setShown(bool shown);
    /// The size of the picture of the world. Empty while the viewport shows another buffer.
    void setRoom(QSizeF room);

    /// Empty while there is no picture of the world.
    [[nodiscard]] const std::optional<SceneCamera>& camera() const { return m_camera; }
    [[nodiscard]] const std::vector<Body>& bodies() const { return m_bodies; }
    [[nodiscard]] bool anyActive() const;

    /// Without a position the mouse is elsewhere or busy, and the faint outlines are hidden.
    void hover(std::optional<QPointF> position);
    [[nodiscard]] std::optional<Qt::CursorShape> cursor() const;
    /// The node whose outline is at a position, or else whose mesh is.
    [[nodiscard]] std::optional<std::string> nodeAt(QPointF position) const;

    /// Whether there is a grip at a position.
    bool beginDrag(QPointF position);
    void drag(QPointF position, bool snapped);
    void endDrag();
    void cancelDrag();

    [[nodiscard]] bool paints() const { return anyActive() || (m_shown && m_camera && m_mouse); }
    void paint(QPainter& painter) const;

signals:
    void changed();

private:
    struct Hover {
        std::string node;
        std::optional<Grip> grip; ///< Otherwise it is the outline.
    };

    struct Drag {
        BodyDrag edit;
        BodyDrag::Values written; ///< All that the node held at the press.
        Gesture gesture;
    };

    void rebuild();
    [[nodiscard]] std::optional<Hover> hitAt(QPointF position) const;
    void write(const Drag& drag, const BodyDrag::Values& changes);
    [[nodiscard]] QString caption() const;

    Document& m_document;
    Meters m_meters;
    bool m_shown = true;
    QSizeF m_room;
    std::optional<SceneCamera> m_camera;
    std::vector<Body> m_bodies;
    std::optional<QPointF> m_mouse;
    std::optional<Hover> m_hovered;
    std::optional<Drag> m_drag;
};

} // namespace seafire
