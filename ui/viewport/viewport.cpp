#include "ui/viewport/viewport.h"

#include "ui/theme/theme.h"
#include "ui/viewport/frame_item.h"
#include "ui/wording.h"

namespace seafire {

Viewport::Viewport(Player& player, std::string buffer)
    : m_player(player), m_view(player.openView()), m_buffer(std::move(buffer)) {
    setResizeMode(SizeRootObjectToView);
    setClearColor(Theme::abyss);
    setMinimumSize(64, 48);
    setFocusPolicy(Qt::ClickFocus);
    // Moving to another window can rebuild the scene.
    connect(this, &QQuickWidget::statusChanged, this, &Viewport::refresh);
    connect(&player, &Player::drawn, this, [this](int view, bool available, const Diagnostics& causes) {
        if (view == m_view.id) {
            m_excuse = available || !causes.empty() ? explain(causes, 1) : tr("Nothing to show");
            refresh();
        }
    });
    connect(&player, &Player::opening, this, &Viewport::awaitFirstFrame);
    setSource(QUrl("qrc:/Seafire/viewport/frame_view.qml"));
    awaitFirstFrame();
}

Viewport::~Viewport() {
    disconnect(this, &QQuickWidget::statusChanged, this, &Viewport::refresh);
    m_player.closeView(m_view.id);
}

void Viewport::setBuffer(const std::string& buffer) {
    m_buffer = buffer;
    request();
}

void Viewport::setCovered(bool covered) {
    m_covered = covered;
    request();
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
    m_player.setView(m_view.id, m_buffer, {room.width(), room.height()});
}

void Viewport::awaitFirstFrame() {
    m_excuse = tr("Compiling…");
    refresh();
}

void Viewport::refresh() {
    if (auto* item = qobject_cast<FrameItem*>(rootObject())) {
        connect(quickWindow(), &QQuickWindow::afterRendering, this, &Viewport::rendered,
                Qt::UniqueConnection);
        item->setExchange(m_view.exchange);
        item->setExcuse(m_excuse);
    }
}

} // namespace seafire
