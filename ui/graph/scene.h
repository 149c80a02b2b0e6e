#pragma once

#include "ui/graph/camera.h"
#include "ui/graph/graph_layout.h"
#include "ui/graph/record_model.h"
#include "ui/graph/shapes.h"

namespace seafire {

/// What a drag shows before it has changed the document.
struct Preview {
    std::optional<Link> loose;  ///< A wire on its way to a port.
    std::optional<Wire> lifted; ///< The wire that it would replace.
    std::optional<Wire> marked; ///< The wire that a node would go into.
    QString sought;             ///< The type that the loose wire carries. Ports of other types are dimmed.
    QRectF box;
    QString remark;
    bool refusal = false;
    QPointF remarkAt;
    std::set<std::string> carried; ///< The cards that a drag moves as one.
    QPointF carriedBy;             ///< How far it has moved them.
};

/// The part of a card that follows the running simulation, and its rows.
class Readout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene makes one for each card")
    Q_PROPERTY(QAbstractListModel* rows READ rowModel CONSTANT FINAL)
    Q_PROPERTY(QVariant figure MEMBER figure NOTIFY changed FINAL)
    Q_PROPERTY(QString reading MEMBER reading NOTIFY changed FINAL)
    Q_PROPERTY(QString cost MEMBER cost NOTIFY costChanged FINAL)

public:
    explicit Readout(QObject* parent);

    [[nodiscard]] QAbstractListModel* rowModel() const { return rows; }

    RecordModel* rows;
    bool rowsStale = true;
    QVariant figure; ///< A thumbnail, or a signal's history: see Figure.
    QString reading;
    QString cost;
    QString costHelp;

signals:
    void changed();
    void costChanged();
};

/// Turns a layout into what graph_view.qml draws. Only what is in or near the view is drawn, and cards too
/// small to read have no rows, so a drag costs much the same in a graph of any size.
class Scene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QAbstractListModel* cards READ cards CONSTANT FINAL)
    Q_PROPERTY(QAbstractListModel* frames READ frames CONSTANT FINAL)
    Q_PROPERTY(seafire::ShapeLayer* wireLayer MEMBER m_wireLayer FINAL)
    Q_PROPERTY(seafire::ShapeLayer* looseLayer MEMBER m_looseLayer FINAL)
    Q_PROPERTY(seafire::ShapeLayer* mapLayer MEMBER m_mapLayer FINAL)
    Q_PROPERTY(QRectF minimap READ minimap NOTIFY minimapChanged FINAL)
    Q_PROPERTY(QPointF handOrigin MEMBER m_handOrigin NOTIFY handMoved FINAL)
    Q_PROPERTY(double detailZoom MEMBER detailZoom CONSTANT FINAL)
    Q_PROPERTY(double headerHeight MEMBER headerHeight CONSTANT FINAL)
    Q_PROPERTY(double frameTitleHeight MEMBER frameTitleHeight CONSTANT FINAL)
    Q_PROPERTY(double frameInset MEMBER frameInset CONSTANT FINAL)
    Q_PROPERTY(int commentPixels MEMBER commentPixels CONSTANT FINAL)

public:
    static constexpr double detailZoom = 0.22;
    static constexpr double headerHeight = metrics::headerHeight;
    static constexpr double frameTitleHeight = FrameBox::titleHeight;
    static constexpr double frameInset = FrameBox::inset;
    static constexpr int commentPixels = FrameBox::commentPixels;

    struct State {
        const GraphLayout& layout;
        const Part& selected;
        const std::optional<Wire>& selectedWire;
        const Preview& preview;
        Lens lens;
        QRectF room; ///< The canvas, in pixels.
        bool wantsMinimap = true;
        bool dragging = false;
    };

    explicit Scene(QObject* parent = nullptr);

    /// During a drag it gives only one card its rows at a time, and returns false while some lack them.
    bool show(const State& state);
    /// The cards' rows may have changed, and not only their places.
    void outdateRows();
    /// Forgets all that the simulation told.
    void clearReadouts();

    [[nodiscard]] QAbstractListModel* cards() const { return m_cards; }
    [[nodiscard]] QAbstractListModel* frames() const { return m_frames; }
    /// Null if there is no such card.
    [[nodiscard]] Readout* readout(const std::string& node) const;
    /// The nodes whose thumbnails or meters can be seen.
    [[nodiscard]] const std::set<std::string>& watched() const { return m_watched; }

    /// Its place in pixels. It is empty while the whole graph is in view.
    [[nodiscard]] QRectF minimap() const { return m_minimap; }
    [[nodiscard]] const Lens& minimapLens() const { return m_mapLens; }

signals:
    void handMoved();
    void minimapChanged();
    void watchedChanged();

private:
    void showCards(const State& state);
    bool showRows(const State& state, size_t mostCards);
    void showFrames(const State& state);
    void showWires(const State& state);
    void showMinimap(const State& state);

    RecordModel* m_cards;
    RecordModel* m_frames;
    std::map<std::string, Readout*> m_readouts;
    std::set<std::string> m_watched;
    /// The parts of the graph whose cards are drawn: those at rest, and those carried, where they were picked
    /// up.
    std::array<QRectF, 2> m_drawn;
    QPointF m_handOrigin;
    ShapeLayer* m_wireLayer = nullptr;
    ShapeLayer* m_looseLayer = nullptr; ///< Above the cards, for the wire that is being dragged.
    ShapeLayer* m_mapLayer = nullptr;
    QRectF m_minimap;
    Lens m_mapLens;
};

} // namespace seafire
