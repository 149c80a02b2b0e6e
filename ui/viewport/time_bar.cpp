#include "ui/viewport/time_bar.h"

#include "core/preset/validate.h"
#include "core/round_step.h"
#include "ui/document/document.h"
#include "ui/player/player.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace seafire {
namespace {

constexpr double margin = 7;
constexpr double rulerHeight = 16;
constexpr double reach = 5;
constexpr double usualSpanSeconds = 10;
/// A click on the ruler simulates all that lies before it, so a long playlist does not stretch it further.
constexpr double longestSoundSeconds = 50;

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace

TimeBar::TimeBar(Document& document, Player& player) : m_document(document), m_player(player) {
    setObjectName("timeBar");
    setAccessibleName(tr("Time"));
    setStatusTip(
        tr("Drag to scrub  ·  Shift-drag to set the loop  ·  Scroll to zoom  ·  Middle-drag to pan"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::replaced, this, [this] {
        m_grab = Grab::None;
        m_zoomed = false;
    });
    connect(&document, &Document::changed, this, &TimeBar::readKeys);
    connect(&document, &Document::selectionChanged, this, &TimeBar::readKeys);
    connect(&document, &Document::outlineChanged, this, [this] {
        updateGeometry();
        follow();
    });
    connect(&player, &Player::strokesChanged, this, &TimeBar::readStrokes);
    connect(&player, &Player::loopChanged, this, &TimeBar::follow);
    readKeys();
}

QSize TimeBar::sizeHint() const {
    return {200, m_document.outline().sound ? 56 : 32};
}

void TimeBar::readKeys() {
    m_keys.clear();
    for (const Node& node : m_document.preset().nodes) {
        const NodeType* type = m_document.library().find(node.type);
        if (type == nullptr) {
            continue;
        }
        for (const ParameterType& parameter : type->parameters) {
            if (parameter.kind == ValueKind::Curve && parameter.unit == "s") {
                for (size_t index = 0; const auto& key : std::get<Points>(shownValue(node, parameter))) {
                    m_keys.push_back({{node.id, parameter.name},
                                      index++,
                                      key[0],
                                      m_document.selection().contains(node.id)});
                }
            }
        }
    }
    std::stable_partition(m_keys.begin(), m_keys.end(), [](const Key& key) { return !key.selected; });
    follow();
}

void TimeBar::readStrokes() {
    m_strokeSpans.clear();
    for (const auto& [step, position] : m_player.strokes()) {
        if (m_strokeSpans.empty() || m_strokeSpans.back().second != step - 1) {
            m_strokeSpans.emplace_back(step - 1, step);
        }
        m_strokeSpans.back().second = step;
    }
}

void TimeBar::follow() {
    update();
    // The ruler holds still under a drag.
    if (m_grab != Grab::None) {
        return;
    }
    const double now = secondsOf(m_player.playhead());
    double last = std::max(now, secondsOf(m_player.loop().value_or(StepRange()).last));
    last = std::max(last, m_strokeSpans.empty() ? 0 : secondsOf(m_strokeSpans.back().second));
    for (const Key& key : m_keys) {
        last = std::max(last, key.seconds);
    }
    if (const Soundtrack* sound = m_document.outline().sound.get()) {
        const double length = static_cast<double>(sound->playlist->slices()) / Spectrogram::slicesPerSecond;
        last = std::max(last, std::min(length - sound->offset, longestSoundSeconds));
    }
    // It shrinks only at the start, so that a scrub back leaves the way forward in sight.
    m_whole = std::max(roundStep(std::max(last, usualSpanSeconds)), m_player.playhead() == 0 ? 0 : m_whole);

    const bool moved = std::exchange(m_playhead, m_player.playhead()) != m_player.playhead();
    if (!m_zoomed) {
        m_from = 0;
        m_span = m_whole;
    } else if (moved && (now < m_from || now > m_from + m_span)) {
        constexpr double lead = 0.1;
        m_from = std::max(0.0, now - lead * m_span);
    }
}

double TimeBar::secondsOf(int64_t step) const {
    return static_cast<double>(step) * m_document.outline().stepSeconds;
}

double TimeBar::xOf(double seconds) const {
    return margin + (seconds - m_from) / m_span * (width() - 2 * margin);
}

int64_t TimeBar::stepAt(double x) const {
    const double seconds = m_from + (x - margin) / (width() - 2 * margin) * m_span;
    return std::max<int64_t>(0, std::llround(seconds / secondsOf(1)));
}

const TimeBar::Key* TimeBar::keyAt(QPointF position) const {
    const Key* best = nullptr;
    const auto distance = [&](const Key& key) { return std::abs(xOf(key.seconds) - position.x()); };
    for (const Key& key : m_keys) {
        if (position.y() > rulerHeight && distance(key) <= reach &&
            (best == nullptr || key.selected != best->selected || distance(key) <= distance(*best))) {
            best = &key;
        }
    }
    return best;
}

std::optional<int64_t> TimeBar::loopAnchorAt(QPointF position) const {
    const std::optional<StepRange>& loop = m_player.loop();
    if (!loop || position.y() > rulerHeight) {
        return std::nullopt;
    }
    const auto near = [&](int64_t step) { return std::abs(xOf(secondsOf(step)) - position.x()) <= reach; };
    return near(loop->last)    ? std::optional(loop->first)
           : near(loop->first) ? std::optional(loop->last)
                               : std::nullopt;
}

void TimeBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        event->ignore();
        return;
    }
    const int64_t steps = event->modifiers().testFlag(Qt::ShiftModifier) ? std::llround(1 / secondsOf(1)) : 1;
    m_player.setPlaying(false);
    m_player.seek(m_player.playhead() + (event->key() == Qt::Key_Left ? -steps : steps));
}

void TimeBar::mousePressEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (event->buttons() != event->button()) {
        return;
    }
    m_lastX = position.x();
    const std::optional<int64_t> anchor = loopAnchorAt(position);
    if (event->button() != Qt::LeftButton) {
        m_grab = Grab::Pan;
    } else if (anchor || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_grab = Grab::Loop;
        m_loopAnchor = anchor.value_or(stepAt(position.x()));
    } else if (const Key* key = keyAt(position)) {
        m_key = *key;
        m_gesture = Gesture::begin();
        m_grab = m_key.selected ? Grab::Key : Grab::None;
        if (!m_key.selected) {
            m_document.select({m_key.curve.node});
        }
    } else {
        m_grab = Grab::Playhead;
        m_resumes = m_player.playing();
        m_player.setPlaying(false);
        dragTo(position);
    }
}

void TimeBar::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (m_grab != Grab::None) {
        dragTo(position);
        return;
    }
    const Key* key = keyAt(position);
    const bool slides = loopAnchorAt(position) || (key != nullptr && key->selected);
    setCursor(slides ? Qt::SizeHorCursor : key != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(key != nullptr
                   ? plainTip(tr("Key at %1 s").arg(shortNumber(key->seconds)), toQt(key->curve.node))
                   : QString());
}

void TimeBar::dragTo(QPointF position) {
    const int64_t step = stepAt(position.x());
    if (m_grab == Grab::Playhead && step != m_player.playhead()) {
        m_player.seek(step);
    } else if (m_grab == Grab::Loop && step != m_loopAnchor) {
        m_player.setLoop(StepRange{std::min(step, m_loopAnchor), std::max(step, m_loopAnchor)});
    } else if (m_grab == Grab::Key) {
        constexpr double perSecond = 1e4;
        moveKey(std::round(secondsOf(step) * perSecond) / perSecond);
    } else if (m_grab == Grab::Pan && m_zoomed) {
        const double moved = position.x() - std::exchange(m_lastX, position.x());
        m_from = std::max(0.0, m_from - moved / (width() - 2 * margin) * m_span);
    }
    update();
}

void TimeBar::moveKey(double seconds) {
    const Result<const ParameterType*> parameter =
        findParameter(m_document.preset(), m_document.library(), m_key.curve);
    if (!parameter) {
        return;
    }
    const auto change = [&](Preset& preset) {
        Node& node = *preset.find(m_key.curve.node);
        Points keys = std::get<Points>(shownValue(node, **parameter));
        if (const size_t index = m_key.index; index < keys.size()) {
            const double earliest = index > 0 ? keys[index - 1][0] : (*parameter)->min;
            const double latest = index + 1 < keys.size() ? keys[index + 1][0] : (*parameter)->max;
            keys[index][0] = std::max(earliest, std::min(seconds, latest));
            node.values[m_key.curve.member] = keys;
        }
    };
    m_document.edit(tr("move key"), change, m_gesture);
}

void TimeBar::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        if (std::exchange(m_grab, Grab::None) == Grab::Playhead && m_resumes) {
            m_player.setPlaying(true);
        }
        follow();
    }
}

void TimeBar::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerUnit = 0.998;
    constexpr int fewestSteps = 10;
    const double share = (event->position().x() - margin) / (width() - 2 * margin);
    const double span =
        std::max(m_span * std::pow(zoomPerUnit, event->angleDelta().y()), secondsOf(fewestSteps));
    m_from = std::max(0.0, m_from + share * (m_span - span));
    m_span = span;
    m_zoomed = span < m_whole;
    follow();
}

void TimeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? Theme::accent : Theme::well);
    painter.setBrush(Theme::well);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(Qt::NoPen);

    if (const std::optional<StepRange>& loop = m_player.loop()) {
        const double from = std::round(xOf(secondsOf(loop->first)));
        const double to = std::round(xOf(secondsOf(loop->last)));
        painter.fillRect(QRectF(from, 1, to - from, height() - 2), faded(Theme::selection, 70));
        painter.fillRect(QRectF(from, 1, to - from, rulerHeight - 1), Theme::selection);
        painter.fillRect(QRectF(from - 1, 1, 3, rulerHeight - 1), Theme::accent);
        painter.fillRect(QRectF(to - 1, 1, 3, rulerHeight - 1), Theme::accent);
    }
    paintRuler(painter);
    paintLane(painter);

    const double x = std::round(xOf(secondsOf(m_player.playhead()))) + 0.5;
    painter.setPen(Theme::text);
    painter.setBrush(Theme::text);
    painter.drawLine(QPointF(x, 1), QPointF(x, height() - 1));
    painter.drawPolygon(QPolygonF({{x - 3.5, 1}, {x + 3.5, 1}, {x, 5.5}}));
}

void TimeBar::paintRuler(QPainter& painter) const {
    constexpr double labelPixels = 52;
    constexpr int ticksPerLabel = 5;
    const double tick = roundStep(m_span * labelPixels / width()) / ticksPerLabel;
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    for (auto index = static_cast<int64_t>(m_from / tick);
         static_cast<double>(index) * tick <= m_from + m_span; ++index) {
        const double seconds = static_cast<double>(index) * tick;
        const double x = std::round(xOf(seconds));
        const bool labelled = index % ticksPerLabel == 0;
        const double top = labelled ? 4 : rulerHeight - 2;
        painter.fillRect(QRectF(x, top, 1, rulerHeight - top), Theme::faint);
        const QString label = tr("%1 s").arg(seconds);
        if (labelled && x + 4 + painter.fontMetrics().horizontalAdvance(label) < width()) {
            painter.setPen(Theme::muted);
            painter.drawText(QPointF(x + 4, rulerHeight - 4), label);
        }
    }
    painter.fillRect(QRectF(1, rulerHeight, width() - 2, 1), Theme::raised);
}

void TimeBar::paintLane(QPainter& painter) {
    const double middle = (rulerHeight + height()) / 2;
    const auto band = [&](int64_t from, int64_t to, double thickness) {
        const double left = xOf(secondsOf(from));
        return QRectF(left, middle - thickness / 2, std::max(xOf(secondsOf(to)) - left, 2.0), thickness);
    };
    if (const std::optional<Seek>& seek = m_player.seeking(); seek && seek->reached < seek->target) {
        const double thickness = height() - rulerHeight - 3;
        painter.fillRect(band(0, seek->target, thickness), Theme::raised);
        painter.fillRect(band(0, seek->reached, thickness), faded(Theme::accent, 130));
    }
    if (const Soundtrack* sound = m_document.outline().sound.get()) {
        const QRectF lane = QRectF(rect()).adjusted(margin, rulerHeight + 2, -margin, -2);
        m_waveform.paint(painter, lane.toRect(), *sound, m_from, m_from + m_span);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::portColor("detector"));
    for (const auto& [from, to] : m_strokeSpans) {
        painter.drawRoundedRect(band(from, to, 4), 2, 2);
    }
    painter.setPen(Theme::well);
    for (const Key& key : m_keys) {
        const double x = std::round(xOf(key.seconds)) + 0.5;
        const double half = key.selected ? 6 : 4.5;
        painter.setBrush(key.selected ? Theme::accent : Theme::faint);
        painter.drawPolygon(
            QPolygonF({{x - half, middle}, {x, middle - half}, {x + half, middle}, {x, middle + half}}));
    }
}

} // namespace seafire
