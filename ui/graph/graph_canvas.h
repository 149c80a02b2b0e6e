#pragma once

#include "ui/graph/record_model.h"
#include "ui/graph/shapes.h"

#include <QTimer>

namespace seafire {

class Document;
class Drag;

/// What a drag shows before it has changed the document.
struct Preview {
    std::optional<Link> loose;  ///< A wire on its way to a port.
    std::optional<Wire> lifted; ///< The wire that it would replace.
    QRectF box;
    QString remark;
    bool refusal = false;
    QPointF remarkAt;
};

/// The node canvas: it lays the document out, keeps the view and takes the input. graph_view.qml draws it.
/// "Points" are in the canvas units of Node::position, and "positions" in this item's pixels.
class GraphCanvas : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QAbstractListModel* cards READ cards CONSTANT FINAL)
    Q_PROPERTY(seafire::WireLayer* wireLayer MEMBER m_wireLayer FINAL)
    Q_PROPERTY(seafire::WireLayer* looseLayer MEMBER m_looseLayer FINAL)
    Q_PROPERTY(double headerHeight MEMBER headerHeight CONSTANT FINAL)
    Q_PROPERTY(double rowHeight MEMBER rowHeight CONSTANT FINAL)
    Q_PROPERTY(double zoom READ zoom NOTIFY viewChanged FINAL)
    Q_PROPERTY(QPointF origin READ origin NOTIFY viewChanged FINAL)
    Q_PROPERTY(QSizeF extent READ size NOTIFY viewChanged FINAL)
    Q_PROPERTY(QRectF box READ box NOTIFY previewChanged FINAL)
    Q_PROPERTY(QString remark READ remark NOTIFY previewChanged FINAL)
    Q_PROPERTY(bool refusal READ refusal NOTIFY previewChanged FINAL)
    Q_PROPERTY(QPointF remarkAt READ remarkAt NOTIFY previewChanged FINAL)

public:
    static constexpr double headerHeight = metrics::headerHeight;
    static constexpr double rowHeight = metrics::rowHeight;

    explicit GraphCanvas(QQuickItem* parent = nullptr);
    ~GraphCanvas() override;

    /// Called once, before the canvas is shown.
    void attach(Document& document);
    [[nodiscard]] Document& document() const { return *m_document; }
    [[nodiscard]] const GraphLayout& layout() const { return m_layout; }
    [[nodiscard]] QAbstractListModel* cards() const { return m_cards; }

    [[nodiscard]] double zoom() const { return m_zoom; }
    [[nodiscard]] QPointF origin() const { return m_origin; }
    [[nodiscard]] QPointF toPoint(QPointF position) const { return (position - m_origin) / m_zoom; }
    [[nodiscard]] QPointF toPosition(QPointF point) const { return point * m_zoom + m_origin; }
    void pan(QPointF pixels);
    /// Fits the graph, and keeps it fitted through resizes until the user drags or zooms.
    void frameAll();

    [[nodiscard]] std::optional<Socket> socketAt(QPointF point) const;
    /// A tool tip, or nothing.
    [[nodiscard]] QString helpAt(QPointF position) const;
    /// Makes sure that the node or wire at a position is selected. False if there is neither.
    bool selectAt(QPointF position);
    /// Deletes the selected wire, or else the selected nodes.
    void deleteSelection();

    /// A refusal stays a moment after its drag has ended.
    void setPreview(Preview preview);
    [[nodiscard]] QRectF box() const { return m_preview.box; }
    [[nodiscard]] QString remark() const { return m_preview.remark; }
    [[nodiscard]] bool refusal() const { return m_preview.refusal; }
    [[nodiscard]] QPointF remarkAt() const { return toPosition(m_preview.remarkAt); }

signals:
    void viewChanged();
    void previewChanged();
    void menuRequested(QPointF position);
    void editorRequested(const seafire::Address& parameter, QPointF position);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    std::unique_ptr<Drag> beginLeftDrag(QPointF position, bool extend);
    void endDrag();
    void setView(double zoom, QPointF origin);
    void relayOut();
    void showCards();
    void showWires();

    Document* m_document = nullptr;
    GraphLayout m_layout;
    RecordModel* m_cards;
    std::map<std::string, RecordModel*> m_rows;
    WireLayer* m_wireLayer = nullptr;
    WireLayer* m_looseLayer = nullptr; ///< Above the cards, for the wire that is being dragged.

    double m_zoom = 1;
    QPointF m_origin;
    bool m_framed = true;

    std::unique_ptr<Drag> m_drag;
    QPointF m_pressedAt;
    bool m_dragged = false;
    std::optional<Wire> m_selectedWire;
    Preview m_preview;
    QTimer m_remarkTimer;
};

} // namespace seafire
