#include "ui/viewport/viewport.h"

#include "ui/theme/theme.h"
#include "ui/viewport/frame_item.h"
#include "ui/wording.h"

#include <QQmlEngine>

namespace seafire {

Viewport::Viewport(Player& player, std::string buffer, const QString& scene)
    : m_player(player), m_feeds{{Side::A, {player.openView(), tr("Compiling…")}}},
      m_buffer(std::move(buffer)) {
    setResizeMode(SizeRootObjectToView);
    setClearColor(Theme::abyss);
    setMinimumSize(64, 48);
    setFocusPolicy(Qt::ClickFocus);
    // Moving to another window can rebuild the scene.
    connect(this, &QQuickWidget::statusChanged, this, &Viewport::refresh);
    connect(&player, &Player::drawn, this, [this](int view, bool available, const Diagnostics& causes) {
        for (auto& [side, feed] : m_feeds) {
            if (view == feed.view.id) {
                feed.excuse = available || !causes.empty() ? explain(causes, 1) : tr("Nothing to show");
                refresh();
            }
        }
    });
    connect(&player, &Player::opening, this, [this] {
        m_feeds[Side::A].excuse = tr("Compiling…");
        refresh();
    });
    engine()->addImportPath(":/");
    setSource(QUrl("qrc:/Seafire/viewport/" + scene));
}

Viewport::~Viewport() {
    disconnect(this, &QQuickWidget::statusChanged, nullptr, nullptr);
    for (const auto& [side, feed] : m_feeds) {
        m_player.closeView(feed.view.id);
    }
}

void Viewport::setBuffer(const std::string& buffer) {
    m_buffer = buffer;
    request();
    emit bufferChanged();
}

void Viewport::setCovered(bool covered) {
    m_covered = covered;
    request();
}

void Viewport::showCompared(bool shown) {
    if (const auto old = m_feeds.extract(Side::B)) {
        m_player.closeView(old.mapped().view.id);
    }
    if (shown) {
        m_feeds[Side::B] = {m_player.openView(Side::B), tr("Compiling…")};
        request();
        refresh();
    }
}

bool Viewport::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide) {
        m_shown = type == QEvent::Show;
    }
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::Resize ||
        type == QEvent::ScreenChangeInternal) {
        request();
    }
    return QQuickWidget::event(event);
}

void Viewport::request() {
    const QSize room = m_shown && !m_covered ? size() * devicePixelRatioF() : QSize(0, 0);
    for (const auto& [side, feed] : m_feeds) {
        m_player.setView(feed.view.id, m_buffer, {room.width(), room.height()});
    }
}

void Viewport::refresh() {
    auto* root = qobject_cast<FrameItem*>(rootObject());
    if (root == nullptr) {
        return;
    }
    connect(quickWindow(), &QQuickWindow::afterRendering, this, &Viewport::rendered, Qt::UniqueConnection);
    for (const auto& [side, feed] : m_feeds) {
        FrameItem* item = side == Side::A ? root : root->findChild<FrameItem*>("frameB");
        item->setExchange(feed.view.exchange);
        item->setExcuse(feed.excuse);
    }
}

} // namespace seafire
