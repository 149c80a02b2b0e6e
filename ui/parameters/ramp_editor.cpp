#include "core/preset/ramp.h"
#include "ui/parameters/color_editor.h"
#include "ui/parameters/editors.h"
#include "ui/parameters/list_editor.h"
#include "ui/parameters/number_slider.h"
#include "ui/wording.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>

namespace seafire {
namespace {

constexpr int placeDecimals = 3;

Ramp reversed(const Ramp& ramp) {
    Ramp result(ramp.rbegin(), ramp.rend());
    for (size_t index = 0; index < result.size(); ++index) {
        result[index].at = roundedTo(1 - result[index].at, 12);
        // A blend belongs to a span, and the span now starts at its other stop.
        result[index].oklab = index + 1 < result.size() ? result[index + 1].oklab : ramp.back().oklab;
    }
    return result;
}

Ramp spacedEvenly(Ramp ramp) {
    for (size_t index = 0; ramp.size() > 1 && index < ramp.size(); ++index) {
        ramp[index].at =
            roundedTo(static_cast<double>(index) / static_cast<double>(ramp.size() - 1), placeDecimals);
    }
    return ramp;
}

Ramp blendedAlike(Ramp ramp, bool oklab) {
    for (RampStop& stop : ramp) {
        stop.oklab = oklab;
    }
    return ramp;
}

class RampEditor : public ListEditor<Ramp> {
    Q_DECLARE_TR_FUNCTIONS(RampEditor)

public:
    explicit RampEditor(const ParameterType& type) : m_color(new ColorEditor(type)) {
        const ParameterType place{.label = "Position", .max = 1, .softMax = 1};
        m_place = makeSlider(place, tr("at"), [this](double at, Gesture gesture) {
            replaceCurrent({std::clamp(at, 0.0, 1.0), current().color, current().oklab}, gesture);
        });
        connect(m_color, &ValueEditor::misread, this, &ValueEditor::misread);
        connect(m_color, &ValueEditor::edited, this, [this](const Value& value, Gesture gesture) {
            const auto& rgb = std::get<Numbers>(value);
            replaceCurrent({current().at, {rgb[0], rgb[1], rgb[2]}, current().oklab}, gesture);
        });

        m_blend->addItems({tr("Blend in linear light"), tr("Blend in OKLab")});
        m_blend->setToolTip(plainTip(tr("How this stop runs into the next. Linear light mixes as lamps do; "
                                        "OKLab looks even to the eye.")));
        m_blend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_blend->setFocusPolicy(Qt::StrongFocus);
        connect(m_blend, &QComboBox::activated, this, [this](int index) {
            replaceCurrent({current().at, current().color, index == 1}, {});
        });
        arrange(40, {{m_place, m_color}, {m_blend, makeToolsButton()}});
    }

private:
    QWidget* makeToolsButton() {
        auto* button = new QPushButton(tr("All stops"));
        button->setProperty("role", "compact");
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* menu = new QMenu(button);
        menu->addAction(tr("&Reverse"), this, [this] { emit edited(reversed(items()), {}); });
        menu->addAction(tr("Space &Evenly"), this, [this] { emit edited(spacedEvenly(items()), {}); });
        menu->addAction(tr("Blend in &Linear Light"), this,
                        [this] { emit edited(blendedAlike(items(), false), {}); });
        menu->addAction(tr("Blend in &OKLab"), this,
                        [this] { emit edited(blendedAlike(items(), true), {}); });
        button->setMenu(menu);
        return button;
    }

    [[nodiscard]] QRectF bar() const {
        return pad().adjusted(handleRadius + 1, 0, -handleRadius - 1, -handleRadius - 2);
    }

    [[nodiscard]] double placeOf(QPointF position) const {
        return roundedTo(std::clamp((position.x() - bar().left()) / bar().width(), 0.0, 1.0), placeDecimals);
    }

    [[nodiscard]] size_t stopsBefore(double at) const {
        return std::count_if(items().begin(), items().end(),
                             [&](const RampStop& stop) { return stop.at < at; });
    }

    [[nodiscard]] QPointF handleOf(const RampStop& stop) const override {
        return {bar().left() + stop.at * bar().width(), bar().bottom()};
    }

    [[nodiscard]] RampStop movedTo(RampStop stop, QPointF position) const override {
        stop.at = placeOf(position);
        return stop;
    }

    /// In the colour and blend of its span, so that adding it changes nothing yet.
    [[nodiscard]] std::pair<RampStop, size_t> addedAt(QPointF position) const override {
        const double at = placeOf(position);
        const size_t index = stopsBefore(at);
        RampStop stop{at, sampleRamp(items(), at), items()[std::max<size_t>(index, 1) - 1].oklab};
        for (double& channel : stop.color) {
            channel = QByteArray::number(channel, 'g', 4).toDouble();
        }
        return {stop, index};
    }

    [[nodiscard]] size_t placeAfterMove(const RampStop& stop, size_t index) const override {
        return stop.at == current().at ? index : stopsBefore(stop.at) - (current().at < stop.at ? 1 : 0);
    }

    void showCurrent() override {
        m_place->setValue(current().at);
        m_color->display(Numbers(current().color.begin(), current().color.end()));
        m_blend->setCurrentIndex(current().oklab ? 1 : 0);
        m_blend->setEnabled(&current() != &items().back());
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        // Qt blends gradients in sRGB, so the true blend is sampled into one.
        const int samples = std::max(2, static_cast<int>(bar().width()));
        QLinearGradient gradient(bar().topLeft(), bar().topRight());
        QPolygonF intensities;
        for (int index = 0; index <= samples; ++index) {
            const double at = static_cast<double>(index) / samples;
            const HdrColor color = HdrColor::split(sampleRamp(items(), at));
            gradient.setColorAt(at, color.tint);
            intensities.append({bar().left() + at * bar().width(), color.intensity});
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Theme::line);
        painter.setBrush(gradient);
        painter.drawRoundedRect(pad().adjusted(0.5, 0.5, -0.5, bar().bottom() - pad().bottom() - 0.5), 4, 4);
        drawIntensity(painter, intensities);
        for (const RampStop& stop : items()) {
            drawHandle(painter, stop, HdrColor::split(stop.color).tint);
        }
    }

    /// What exceeds white cannot be shown as colour, so it is plotted over the bar, in stops of exposure.
    void drawIntensity(QPainter& painter, QPolygonF intensities) const {
        const double peak = intensities.boundingRect().bottom();
        if (peak < 1.01) {
            return;
        }
        const QRectF room = bar().adjusted(0, 5, 0, -8);
        for (QPointF& point : intensities) {
            point.setY(room.bottom() - room.height() * std::log(point.y()) / std::log(std::max(peak, 4.0)));
        }
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3), QPen(Qt::white, 1)}) {
            painter.setPen(pen);
            painter.drawPolyline(intensities);
        }
    }

    ColorEditor* m_color;
    NumberSlider* m_place = nullptr;
    QComboBox* m_blend = new QComboBox;
};

} // namespace

ValueEditor* makeRampEditor(const ParameterType& type) {
    return new RampEditor(type);
}

} // namespace seafire
