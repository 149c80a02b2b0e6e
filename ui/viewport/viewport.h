#pragma once

#include "ui/player/player.h"

#include <QQuickWidget>

namespace seafire {

/// A live picture of one buffer. While it is hidden, nothing is drawn for it.
class Viewport : public QQuickWidget {
    Q_OBJECT

public:
    /// `player` must outlive the viewport.
    Viewport(Player& player, std::string buffer);
    ~Viewport() override;

    [[nodiscard]] const std::string& buffer() const { return m_buffer; }
    void setBuffer(const std::string& buffer);
    /// A dock behind another's tab is moved off screen instead of hidden, so it has to say so itself.
    void setCovered(bool covered);

    [[nodiscard]] QSize sizeHint() const override { return {160, 120}; }

signals:
    void rendered();

protected:
    bool event(QEvent* event) override;

private:
    void request();
    void awaitFirstFrame();
    void refresh();

    Player& m_player;
    Player::View m_view;
    std::string m_buffer;
    bool m_shown = false;
    bool m_covered = false;
    QString m_excuse; ///< Why there is no picture.
};

} // namespace seafire
