#pragma once

#include "ui/scene/scene_tool.h"
#include "ui/viewport/brush_tool.h"
#include "ui/viewport/handle_tool.h"
#include "ui/viewport/viewport.h"

#include <QDeadlineTimer>

namespace seafire {

/// The viewport that answers the mouse. The left button drags the divider or a handle, paints, or else stirs
/// the liquid. The others and the wheel move the camera by editing the preset's view node.
class StageViewport : public Viewport {
    Q_OBJECT

public:
    StageViewport(Document& document, Player& player);
    ~StageViewport() override;

    [[nodiscard]] Viewfinder finder() const;
    [[nodiscard]] bool canOrbit() const { return cameraNode() != nullptr; }
    HandleTool& handles() { return m_handles; }
    BrushTool& brush() { return m_brush; }
    SceneTool& scene() { return m_scene; }
    /// Turns the camera to the selected bodies, or else to all that there is.
    void frame();

    /// Shows the player's compared version beside the document, under a name. Without one, stops.
    void setWipe(const std::optional<QString>& name);
    /// Puts B on the left.
    void setSwapped(bool swapped);
    [[nodiscard]] double divider() const { return std::round(m_split * width()); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// What the left button is doing. A press on a faint outline selects, unless it goes on to stir.
    enum class Grab { None, Divider, Handle, Grip, Brush, Outline, Stir };

    Grab grabAt(const QMouseEvent& event);
    void dragTo(const QMouseEvent& event);
    [[nodiscard]] bool overDivider(QPointF position) const;
    void hover(std::optional<QPointF> position);
    void stir(QPointF position, bool down);
    void select(const std::string& node, bool adds);
    void pan(QPointF pixels);
    void fitScene();
    [[nodiscard]] Viewfinder groundFinder() const;
    void dress();
    void paintOverlay(QPainter& painter) const;
    [[nodiscard]] const Node* cameraNode() const;
    void moveCamera(const std::string& parameter, const std::function<double(double)>& change,
                    Gesture gesture);

    Document& m_document;
    Player& m_player;
    HandleTool m_handles;
    BrushTool m_brush;
    SceneTool m_scene;
    Grab m_grab = Grab::None;
    QPointF m_pressPosition;
    QPointF m_lastPosition;

    std::optional<QString> m_wipe;
    bool m_swapped = false;
    double m_split = 0.5;

    Gesture m_orbit;
    Gesture m_zoom;
    QDeadlineTimer m_zoomEnd;
};

} // namespace seafire
