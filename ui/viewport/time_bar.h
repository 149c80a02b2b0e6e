#pragma once

#include "core/preset/preset.h"
#include "ui/document/gesture.h"
#include "ui/sound/waveform.h"

#include <QWidget>

namespace seafire {

class Document;
class Player;

/// A ruler of simulated time, with the playhead, the loop, the keys of keyframe nodes, the strokes and the
/// soundtrack.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar(Document& document, Player& player);

    [[nodiscard]] double xOf(double seconds) const;
    /// Catches up with the player.
    void follow();

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Key {
        Address curve;
        size_t index = 0;
        double seconds = 0;
        bool selected = false;
    };
    enum class Grab { None, Playhead, Key, Loop, Pan };

    void readKeys();
    void readStrokes();
    [[nodiscard]] double secondsOf(int64_t step) const;
    [[nodiscard]] int64_t stepAt(double x) const;
    [[nodiscard]] const Key* keyAt(QPointF position) const;
    /// The far end of the loop, if a position is on one of its ends.
    [[nodiscard]] std::optional<int64_t> loopAnchorAt(QPointF position) const;
    void dragTo(QPointF position);
    void moveKey(double seconds);
    void paintRuler(QPainter& painter) const;
    void paintLane(QPainter& painter);

    Document& m_document;
    Player& m_player;
    std::vector<Key> m_keys; ///< The selected ones last.
    std::vector<std::pair<int64_t, int64_t>> m_strokeSpans;
    Waveform m_waveform;

    double m_from = 0;
    double m_span = 10;
    double m_whole = 10; ///< The span that shows all there is.
    bool m_zoomed = false;
    int64_t m_playhead = 0;

    Grab m_grab = Grab::None;
    bool m_resumes = false;
    int64_t m_loopAnchor = 0;
    Key m_key;
    Gesture m_gesture;
    double m_lastX = 0;
};

} // namespace seafire
