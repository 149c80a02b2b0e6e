#pragma once

#include "ui/document/gesture.h"
#include "ui/viewport/gizmo.h"
#include "ui/viewport/viewfinder.h"

#include <QObject>

class QPainter;

namespace seafire {

class Document;

/// Shows the document's gizmos in a viewport, and turns drags of them into edits.
class HandleTool : public QObject {
    Q_OBJECT

public:
    struct Hit {
        size_t gizmo = 0;
        std::optional<size_t> handle; ///< Otherwise it is the outline.
        size_t segment = 0;
    };

    explicit HandleTool(Document& document);

    void setMeters(const Meters& meters);
    [[nodiscard]] bool shown() const { return m_shown; }
    void setShown(bool shown);
    [[nodiscard]] const std::vector<Gizmo>& gizmos() const { return m_gizmos; }
    [[nodiscard]] bool anyActive() const;

    /// Handles come first, then active outlines, then the others.
    [[nodiscard]] std::optional<Hit> hitAt(const Viewfinder& finder, QPointF position) const;
    /// Without a position the mouse is elsewhere or busy, and the faint outlines are hidden.
    void hover(const Viewfinder& finder, std::optional<QPointF> position);
    [[nodiscard]] Qt::CursorShape cursor() const;

    /// Whether there is something to drag at a position.
    bool beginDrag(const Viewfinder& finder, QPointF position);
    void drag(const Viewfinder& finder, QPointF position, bool constrained);
    void endDrag();
    void cancelDrag();
    /// Adds a point to the active path at a position, or removes the one there. False if there is no path.
    bool togglePoint(const Viewfinder& finder, QPointF position);

    [[nodiscard]] bool paints() const { return anyActive() || (m_mouse && !m_gizmos.empty()); }
    void paint(QPainter& painter, const Viewfinder& finder) const;

signals:
    void changed();
    /// Why an edit was not made.
    void refused(const QString& reason);

private:
    struct Drag {
        HandleDrag edit;
        std::optional<Value> written; ///< What the node held at the press, if not its default.
        QPointF grip;                 ///< From the mouse to the handle, so that a press moves nothing.
        Gesture gesture;
    };

    void rebuild();
    void write(const Drag& drag, const std::optional<Value>& value);
    [[nodiscard]] const ParameterType* parameterOf(const Gizmo& gizmo, const std::string& name) const;
    void paintGizmo(QPainter& painter, const Viewfinder& finder, size_t index) const;
    [[nodiscard]] QString caption() const;

    Document& m_document;
    Meters m_meters;
    bool m_shown = true;
    std::vector<Gizmo> m_gizmos;
    std::optional<QPointF> m_mouse;
    std::optional<Hit> m_hovered;
    std::optional<Drag> m_drag;
};

} // namespace seafire
