#pragma once

#include "ui/player/player.h"

#include <QQuickWidget>

namespace seafire {

/// A live picture of one buffer. While it is hidden, nothing is drawn for it.
class Viewport : public QQuickWidget {
    Q_OBJECT

public:
    /// `player` must outlive the viewport. `scene` is a QML file in this folder, whose root is a FrameItem.
    Viewport(Player& player, std::string buffer, const QString& scene = "frame_view.qml");
    ~Viewport() override;

    [[nodiscard]] const std::string& buffer() const { return m_buffer; }
    void setBuffer(const std::string& buffer);
    /// A dock behind another's tab is moved off screen instead of hidden, so it has to say so itself.
    void setCovered(bool covered);

    [[nodiscard]] QSize sizeHint() const override { return {160, 120}; }

signals:
    void rendered();
    void bufferChanged();

protected:
    bool event(QEvent* event) override;
    /// Feeds the scene's "frameB" with the same buffer of the compared version, starting afresh.
    void showCompared(bool shown);

private:
    struct Feed {
        Player::View view;
        QString excuse; ///< Why there is no picture.
    };

    void request();
    void refresh();

    Player& m_player;
    std::map<Side, Feed> m_feeds;
    std::string m_buffer;
    bool m_shown = false;
    bool m_covered = false;
};

} // namespace seafire
