#include "ui/parameters/color_editor.h"

#include "ui/parameters/number_slider.h"
#include "ui/popup.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFrame>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpressionValidator>

#include <glm/vec2.hpp>

namespace seafire {
namespace {

constexpr double brightestOnSlider = 32;

class SwatchButton : public QAbstractButton {
public:
    explicit SwatchButton(const LinearColor& color) : m_color(color) {
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return {40, 22}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? Theme::accent : Theme::line);
        painter.setBrush(HdrColor::split(m_color).tint);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }

private:
    const LinearColor& m_color;
};

/// The first click selects the whole code, as in a number's field.
class HexField : public QLineEdit {
public:
    HexField() {
        setValidator(
            new QRegularExpressionValidator(QRegularExpression(" *#?([0-9a-fA-F]{3}){1,2} *"), this));
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
    }
};

/// A square of saturation and value above a strip of hues.
class TintPad : public QWidget {
public:
    explicit TintPad(std::function<void(const QColor&, Gesture)> picked) : m_picked(std::move(picked)) {
        setFixedSize(hues.right() + 1, hues.bottom() + 1);
        setCursor(Qt::CrossCursor);
    }

    /// Greys have no hue and black no saturation, so those stay where they were.
    void setTint(const QColor& tint) {
        if (!m_dragging) {
            m_hsv = {tint.hsvSaturationF() > 0 ? tint.hsvHueF() : m_hsv.x,
                     tint.valueF() > 0 ? tint.hsvSaturationF() : m_hsv.y, tint.valueF()};
        }
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const auto sweep = [&](const QRect& area, QPointF direction, const QList<QColor>& colors) {
            QLinearGradient gradient({}, direction);
            gradient.setCoordinateMode(QGradient::ObjectMode);
            for (int index = 0; index < colors.size(); ++index) {
                gradient.setColorAt(index / (static_cast<double>(colors.size()) - 1), colors[index]);
            }
            painter.fillRect(area, gradient);
        };
        sweep(shades, {1, 0}, {Qt::white, QColor::fromHsvF(m_hsv.x, 1, 1)});
        sweep(shades, {0, 1}, {Qt::transparent, Qt::black});
        sweep(hues, {1, 0}, {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});

        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(QPointF(m_hsv.y * shades.width(), (1 - m_hsv.z) * shades.height()), 5, 5);
            painter.drawEllipse(QPointF(m_hsv.x * hues.width(), QRectF(hues).center().y()), 5, 5);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        m_gesture = Gesture::begin();
        m_onHues = event->position().y() > shades.bottom();
        m_dragging = true;
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const glm::vec2 at = glm::clamp(
            glm::vec2(event->position().x() / shades.width(), 1 - event->position().y() / shades.height()),
            0.0F, 1.0F);
        m_hsv = m_onHues ? glm::vec3(at.x, m_hsv.y, m_hsv.z) : glm::vec3(m_hsv.x, at);
        m_picked(QColor::fromHsvF(m_hsv.x, m_hsv.y, m_hsv.z), m_gesture);
        update();
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { m_dragging = false; }

private:
    static constexpr QRect shades{0, 0, 228, 140};
    static constexpr QRect hues{0, 146, 228, 14};

    std::function<void(const QColor&, Gesture)> m_picked;
    glm::vec3 m_hsv{0};
    Gesture m_gesture;
    bool m_onHues = false;
    bool m_dragging = false;
};

} // namespace

ColorEditor::ColorEditor(const ParameterType& type) : m_type(type) {
    auto* swatch = new SwatchButton(m_color);
    swatch->setAccessibleName(tr("Pick a colour"));
    connect(swatch, &QAbstractButton::clicked, this, &ColorEditor::openPicker);
    m_swatch = swatch;

    const ParameterType intensity{.label = "Intensity",
                                  .max = type.max,
                                  .softMin = 1,
                                  .softMax = std::clamp(type.max, 2.0, brightestOnSlider),
                                  .logarithmic = true};
    m_intensity = makeSlider(intensity, "×", [this](double value, Gesture gesture) {
        propose(HdrColor{HdrColor::split(m_color).tint, value}.linear(), gesture);
    });
    m_intensity->setToolTip(tr("Intensity: how many times brighter than the swatch"));
    lineUp(*this, {m_swatch, m_intensity});
    // A colour that cannot exceed white, such as a surface's, has no use for it.
    m_intensity->setVisible(type.max > 1);
}

void ColorEditor::display(const Value& value) {
    std::copy_n(std::get<Numbers>(value).begin(), m_color.size(), m_color.begin());
    m_intensity->setValue(HdrColor::split(m_color).intensity);
    m_swatch->update();
    emit displayed();
}

void ColorEditor::propose(const LinearColor& color, Gesture gesture) {
    Numbers rounded;
    for (const double channel : color) {
        rounded.push_back(QString::number(channel, 'g', 4).toDouble());
    }
    emit edited(rounded, gesture);
}

void ColorEditor::openPicker() {
    // Held for as long as the picker is open, so that passing through a dark tint does not lose it.
    const auto proposeTint = [this, intensity = m_intensity->value()](const QColor& tint, Gesture gesture) {
        propose(HdrColor{tint, intensity}.linear(), gesture);
    };
    auto* picker = new QFrame(this);
    auto* pad = new TintPad(proposeTint);
    auto* hex = new HexField;
    hex->setToolTip(tr("The tint in sRGB, as #rrggbb"));
    connect(hex, &QLineEdit::returnPressed, this, [hex, proposeTint] {
        const QColor tint = QColor::fromString("#" + hex->text().trimmed().remove('#'));
        if (tint.isValid()) {
            proposeTint(tint, {});
        }
    });

    ParameterType channelType = m_type;
    channelType.softMax = std::max(1.0, m_intensity->value());
    std::array<NumberSlider*, 3> channels{};
    const std::array names = {tr("R"), tr("G"), tr("B")};
    for (size_t channel = 0; channel < channels.size(); ++channel) {
        channels[channel] =
            makeSlider(channelType, names[channel], [this, channel](double value, Gesture gesture) {
                LinearColor color = m_color;
                color[channel] = value;
                propose(color, gesture);
            });
        channels[channel]->setToolTip(tr("Linear light, which may exceed 1"));
    }
    auto* numbers = new QWidget;
    lineUp(*numbers, {channels[0], channels[1], channels[2]});

    auto* layout = new QVBoxLayout(picker);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(pad);
    layout->addWidget(numbers);
    layout->addWidget(hex);

    const auto refresh = [this, pad, hex, channels] {
        const QColor tint = HdrColor::split(m_color).tint;
        pad->setTint(tint);
        hex->setText(tint.name());
        for (size_t channel = 0; channel < channels.size(); ++channel) {
            channels[channel]->setValue(m_color[channel]);
        }
    };
    connect(this, &ColorEditor::displayed, picker, refresh);
    refresh();
    popUp(*picker, m_swatch->mapToGlobal(QPoint(0, m_swatch->height() + 2)));
}

} // namespace seafire
