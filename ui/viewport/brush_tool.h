#pragma once

#include "core/media/strokes.h"
#include "core/preset/preset.h"
#include "ui/document/gesture.h"
#include "ui/viewport/viewfinder.h"

#include <QObject>

class QPainter;

namespace seafire {

class Document;

/// Paints the strokes of the selected node, if it has a parameter for them.
class BrushTool : public QObject {
    Q_OBJECT

public:
    enum class Mode { Off, Paint, Erase };

    static constexpr double smallest = 0.001;
    static constexpr double largest = 100;

    explicit BrushTool(Document& document);

    [[nodiscard]] bool available() const { return m_target.has_value(); }
    /// Whether a drag paints, and so does not stir.
    [[nodiscard]] bool armed() const { return available() && m_mode != Mode::Off; }
    [[nodiscard]] Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// The brush's width in metres.
    [[nodiscard]] double size() const { return m_size; }
    void setSize(double metres);

    void hover(std::optional<QPointF> position);
    /// `inverted` erases with the brush, and paints with the eraser.
    void begin(const Viewfinder& finder, QPointF position, bool inverted);
    void drag(const Viewfinder& finder, QPointF position);
    void end(const Viewfinder& finder, QPointF position);
    void cancel();

    void paint(QPainter& painter, const Viewfinder& finder) const;

signals:
    void changed();
    /// Why nothing was painted.
    void refused(const QString& reason);

private:
    struct Drag {
        Address target;
        std::optional<Value> written; ///< What the node held at the press, if not its default.
        std::string before;
        Stroke stroke;
        Gesture gesture;
    };

    void follow();
    void extend(const Viewfinder& finder, QPointF position, double spacing);
    void write(const Drag& drag, const std::optional<Value>& value);

    Document& m_document;
    std::optional<Address> m_target;
    std::string m_text;
    std::vector<Stroke> m_strokes;
    Mode m_mode = Mode::Paint;
    double m_size = 0.2;
    std::optional<QPointF> m_mouse;
    std::optional<Drag> m_drag;
};

} // namespace seafire
