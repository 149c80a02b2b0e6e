#pragma once

#include "ui/document/gesture.h"
#include "ui/viewport/viewport.h"

#include <QDeadlineTimer>

namespace seafire {

/// The viewport that answers the mouse: the left button stirs the liquid, and the others and the wheel move
/// the camera by editing the preset's Landscape node.
class StageViewport : public Viewport {
    Q_OBJECT

public:
    StageViewport(Document& document, Player& player);

    /// The point of the domain, in metres, that is shown at a position in the widget.
    [[nodiscard]] std::optional<glm::vec2> pick(QPointF position) const;
    [[nodiscard]] bool canOrbit() const { return landscape() != nullptr; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void stir(QPointF position, bool down);
    [[nodiscard]] const Node* landscape() const;
    void moveCamera(const std::string& parameter, const std::function<double(double)>& change,
                    Gesture gesture);

    Document& m_document;
    Player& m_player;
    QPointF m_lastPosition;
    Gesture m_orbit;
    Gesture m_zoom;
    QDeadlineTimer m_zoomEnd;
};

} // namespace seafire
