#pragma once

#include "ui/graph/scene.h"

#include <QTimer>

namespace seafire {

class Document;
class Drag;

/// A wire that was let go of before it reached a port.
struct DroppedWire {
    WireEnd anchor;
    std::optional<Wire> lifted; ///< The wire that it replaces.
    std::string node;           ///< The node under it, if any.
    QPointF point;
    Link loose;
};

/// The node canvas: it lays the document out, keeps the view and takes the mouse. graph_view.qml draws it.
/// "Points" are in the canvas units of Node::position, and "positions" in this item's pixels.
class GraphCanvas : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(seafire::Scene* scene MEMBER m_scene FINAL)
    Q_PROPERTY(double zoom READ zoom NOTIFY viewChanged FINAL)
    Q_PROPERTY(QPointF origin READ origin NOTIFY viewChanged FINAL)
    Q_PROPERTY(QSizeF extent READ size NOTIFY viewChanged FINAL)
    Q_PROPERTY(QRectF box READ box NOTIFY previewChanged FINAL)
    Q_PROPERTY(QString sought READ sought NOTIFY soughtChanged FINAL)
    Q_PROPERTY(QString remark READ remark NOTIFY previewChanged FINAL)
    Q_PROPERTY(bool refusal READ refusal NOTIFY previewChanged FINAL)
    Q_PROPERTY(QPointF remarkAt READ remarkAt NOTIFY previewChanged FINAL)

public:
    explicit GraphCanvas(QQuickItem* parent = nullptr);
    ~GraphCanvas() override;

    /// Called once, before the canvas is shown.
    void attach(Document& document);
    [[nodiscard]] Document& document() const { return *m_document; }
    [[nodiscard]] const GraphLayout& layout() const { return m_layout; }
    [[nodiscard]] Scene& scene() const { return *m_scene; }

    [[nodiscard]] double zoom() const { return m_camera.lens().zoom; }
    [[nodiscard]] QPointF origin() const { return m_camera.lens().origin; }
    [[nodiscard]] QPointF toPoint(QPointF position) const { return m_camera.lens().toPoint(position); }
    [[nodiscard]] QPointF toPosition(QPointF point) const { return m_camera.lens().toPosition(point); }
    [[nodiscard]] bool gliding() const { return m_camera.gliding(); }
    void pan(QPointF pixels);
    void zoomBy(double factor, QPointF position);
    /// Fits the graph, and keeps it fitted through resizes until the user drags or zooms.
    void fitAll();
    /// Fits the graph if nothing is selected.
    void fitSelection();
    /// Pans as little as it takes to bring a box into view.
    void reveal(const QRectF& box);
    void showMinimap(bool shown);
    /// Whether cards show a changed value only once the edits pause.
    void setValuesWait(bool wait) { m_valuesWait = wait; }
    /// A Quick item cannot tell that its widget is hidden.
    [[nodiscard]] bool onScreen() const { return m_onScreen; }
    void setOnScreen(bool onScreen) {
        m_onScreen = onScreen;
        emit onScreenChanged();
    }

    /// Nodes are selected in the document, for all panels. Frames and wires are selected only here.
    [[nodiscard]] const Part& selected() const { return m_selected; }
    [[nodiscard]] const std::optional<Wire>& selectedWire() const { return m_selectedWire; }
    void select(Part part, std::optional<Wire> wire = {});
    /// Makes sure that the node, wire or frame at a position is selected. False if there is none.
    bool selectAt(QPointF position);

    [[nodiscard]] std::optional<Socket> socketAt(QPointF point) const;
    /// A tool tip, or nothing.
    [[nodiscard]] QString helpAt(QPointF position) const;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF position) const;

    /// Undoes the drag that is under way. False if there is none.
    bool cancelDrag();
    void setPreview(Preview preview);
    /// Says for a moment why something was not done.
    void refuse(const QString& reason, QPointF point);
    [[nodiscard]] QRectF box() const { return m_preview.box; }
    [[nodiscard]] QString sought() const { return m_preview.sought; }
    [[nodiscard]] QString remark() const { return m_preview.remark; }
    [[nodiscard]] bool refusal() const { return m_preview.refusal; }
    [[nodiscard]] QPointF remarkAt() const { return toPosition(m_preview.remarkAt); }

signals:
    void viewChanged();
    void previewChanged();
    void soughtChanged();
    void selectedChanged();
    void onScreenChanged();
    void menuRequested(QPointF position);
    void editorRequested(const seafire::Address& parameter, QPointF position);
    void frameEditorRequested(size_t frame);
    void wireDropped(const seafire::DroppedWire& wire);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    /// What is under the mouse. At most one of these is set.
    struct Hit {
        bool minimap = false;
        std::optional<Socket> socket;
        const Card* card = nullptr;
        const Link* link = nullptr;
        const FrameBox* frame = nullptr;
        Qt::Edges rim; ///< Of the frame; none on its title.
    };

    [[nodiscard]] Hit hitAt(QPointF position) const;
    [[nodiscard]] Lens lensFitting(const QRectF& box) const;
    std::unique_ptr<Drag> beginLeftDrag(QPointF position, bool extend);
    void panAtEdge();
    void endDrag();
    void followDocument();
    void layOut();
    void relayOut();
    void redrawSoon();

    Document* m_document = nullptr;
    Preset m_laidOut;
    Diagnostics m_problems;
    Diagnostics m_warnings;
    GraphLayout m_layout;
    Scene* m_scene = nullptr;
    bool m_redrawDue = false;
    QTimer m_lateRedraw;
    bool m_valuesWait = false;

    Camera m_camera;
    bool m_fitted = true;
    bool m_wantsMinimap = true;
    bool m_onScreen = false;

    Part m_selected;
    std::optional<Wire> m_selectedWire;
    std::unique_ptr<Drag> m_drag;
    QPointF m_pressedAt;
    QPointF m_mouse;
    bool m_dragged = false;
    QTimer m_edgeTimer;
    Preview m_preview;
    QTimer m_remarkTimer;
};

} // namespace seafire
