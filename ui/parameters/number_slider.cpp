#include "ui/parameters/number_slider.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace seafire {
namespace {

constexpr double dragThresholdPixels = 3;
constexpr double fineFactor = 0.1;
constexpr double nudgeFraction = 0.01;
/// A narrow slider would be too twitchy if its own width spanned the range.
constexpr int leastTravelPixels = 160;

/// Rounded to three digits of `scale`.
double tidy(double value, double scale) {
    return roundedTo(value, 2 - static_cast<int>(std::floor(std::log10(scale))));
}

bool startsNumber(int key) {
    return (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus;
}

} // namespace

double roundedTo(double value, int decimals) {
    return QByteArray::number(value, 'f', std::clamp(decimals, 0, 20)).toDouble() + 0.0;
}

NumberSlider::NumberSlider(ParameterType type, QString prefix)
    : m_type(std::move(type)), m_prefix(std::move(prefix)) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::SizeHorCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(translated(m_type.label));
}

void NumberSlider::setValue(double value) {
    // The bar grows to hold a value beyond its ends, which the next drag would otherwise throw away.
    if (value >= m_type.min && value <= m_type.max && (value > 0 || !m_type.logarithmic)) {
        m_type.softMin = std::min(m_type.softMin, value);
        m_type.softMax = std::max(m_type.softMax, value);
    }
    if (std::exchange(m_value, value) != value) {
        update();
    }
}

void NumberSlider::setSpan(double least, double most) {
    if (!m_dragged) {
        m_type.softMin = least;
        m_type.softMax = most;
        update();
    }
}

bool NumberSlider::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        const int key = press->key();
        const bool own = startsNumber(key) || key == Qt::Key_Left || key == Qt::Key_Right ||
                         (key == Qt::Key_Escape && m_field != nullptr);
        event->setAccepted(own && !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
    }
    return QWidget::event(event);
}

double NumberSlider::fractionOf(double value) const {
    const double least = m_type.softMin;
    const double most = m_type.softMax;
    value = std::clamp(value, least, most);
    return m_type.logarithmic ? std::log(value / least) / std::log(most / least)
                              : (value - least) / (most - least);
}

double NumberSlider::valueAt(double fraction) const {
    const double least = m_type.softMin;
    const double most = m_type.softMax;
    const double exact =
        m_type.logarithmic ? least * std::pow(most / least, fraction) : std::lerp(least, most, fraction);
    const double rounded = m_type.kind == ValueKind::Integer
                               ? std::round(exact)
                               : tidy(exact, m_type.logarithmic ? exact : (most - least) / 2);
    return std::clamp(rounded, m_type.min, m_type.max);
}

void NumberSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.fillPath(outline, Theme::well);

    const double value = m_dragged ? valueAt(*m_dragged) : m_value;
    const double zero = fractionOf(0) * width();
    QPainterPath bar;
    bar.addRect(QRectF(zero, 0, fractionOf(value) * width() - zero, height()).normalized());
    painter.fillPath(outline & bar,
                     underMouse() || m_dragged ? Theme::selection.lighter(120) : Theme::selection);
    painter.strokePath(outline, hasFocus() ? Theme::accent : underMouse() ? Theme::line : Theme::raised);

    // The number comes first, and the unit gets whatever room is left.
    QRect room = rect().adjusted(6, 0, -6, 0);
    const auto write = [&](const QString& text, const QColor& color, Qt::Alignment side) {
        const int advance = fontMetrics().horizontalAdvance(text);
        if (!text.isEmpty() && (advance <= room.width() || color == Theme::text)) {
            painter.setPen(color);
            painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter), text);
            room.setLeft(room.left() + advance + 4);
        }
    };
    if (fontMetrics().horizontalAdvance(m_prefix + ' ' + shortNumber(value)) <= room.width() + 4) {
        write(m_prefix, Theme::muted, Qt::AlignLeft);
    }
    write(shortNumber(value), Theme::text, Qt::AlignLeft);
    write(unitOf(m_type), Theme::muted, Qt::AlignRight);
}

void NumberSlider::mousePressEvent(QMouseEvent* event) {
    m_lastX = event->position().x();
    m_gesture = Gesture::begin();
}

void NumberSlider::mouseMoveEvent(QMouseEvent* event) {
    const double pixels = event->position().x() - m_lastX;
    if (!event->buttons().testFlag(Qt::LeftButton) ||
        (!m_dragged && std::abs(pixels) < dragThresholdPixels)) {
        return;
    }
    const double gain = event->modifiers().testFlag(Qt::ShiftModifier) ? fineFactor : 1;
    const double moved = pixels * gain / std::max(width(), leastTravelPixels);
    m_lastX = event->position().x();
    m_dragged = std::clamp(m_dragged.value_or(fractionOf(m_value)) + moved, 0.0, 1.0);
    update();
    // Restarting at every pixel of a drag would show nothing but an empty sea.
    if (!m_type.restarts) {
        emit edited(valueAt(*m_dragged), m_gesture);
    }
}

void NumberSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const std::optional<double> fraction = std::exchange(m_dragged, std::nullopt)) {
        emit edited(valueAt(*fraction), m_gesture);
        update();
    } else {
        beginTyping(toQt(formatNumber(m_value)));
        m_field->selectAll();
    }
}

void NumberSlider::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_field != nullptr) {
        // These are the keys that the field had no use for.
        if (confirms || key == Qt::Key_Escape) {
            endTyping(confirms);
        }
    } else if (confirms) {
        beginTyping(toQt(formatNumber(m_value)));
        m_field->selectAll();
    } else if (startsNumber(key)) {
        beginTyping(event->text());
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_gesture = event->isAutoRepeat() ? m_gesture : Gesture::begin();
        nudge(key == Qt::Key_Left ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void NumberSlider::nudge(int direction) {
    const double value = m_type.kind == ValueKind::Integer
                             ? std::clamp(m_value + direction, m_type.min, m_type.max)
                             : valueAt(std::clamp(fractionOf(m_value) + direction * nudgeFraction, 0.0, 1.0));
    emit edited(value, m_gesture);
}

void NumberSlider::beginTyping(const QString& text) {
    endTyping(false);
    m_field = new QLineEdit(text, this);
    m_field->setGeometry(rect());
    m_field->show();
    m_field->setFocus();
    // Return arrives in keyPressEvent(); this is for clicking or tabbing away.
    connect(qApp, &QApplication::focusChanged, m_field, [this](const QWidget* from) {
        if (from == m_field) {
            endTyping(true);
        }
    });
}

void NumberSlider::endTyping(bool accept) {
    QLineEdit* field = std::exchange(m_field, nullptr);
    if (field == nullptr) {
        return;
    }
    if (field->hasFocus()) {
        setFocus();
    }
    field->hide();
    field->deleteLater();
    const std::optional<double> typed = parseTyped(field->text(), unitOf(m_type));
    if (accept && !typed) {
        emit misread(tr("“%1” is not a number").arg(field->text()));
    } else if (accept && typed && *typed != m_value) {
        emit edited(*typed, {});
    }
}

} // namespace seafire
