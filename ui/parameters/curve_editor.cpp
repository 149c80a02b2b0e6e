#include "core/preset/curve.h"
#include "core/preset/validate.h"
#include "core/round_step.h"
#include "ui/document/document.h"
#include "ui/parameters/editors.h"
#include "ui/parameters/list_editor.h"
#include "ui/parameters/number_slider.h"
#include "ui/wording.h"

#include <QGuiApplication>
#include <QToolButton>

namespace seafire {
namespace {

constexpr double rulerHeight = 17;
constexpr double scaleWidth = 38;

/// The values that one axis of the plot spans.
struct Axis {
    double least = 0;
    double most = 1;

    [[nodiscard]] double span() const { return most - least; }
    /// Enough to tell neighbouring pixels apart.
    [[nodiscard]] int decimals() const { return 2 - static_cast<int>(std::floor(std::log10(span()))); }

    /// 1, 2 or 5 times a power of ten, such that about `count` fit.
    [[nodiscard]] double tickStep(double count) const { return roundStep(span() / std::max(count, 2.0)); }

    [[nodiscard]] std::vector<double> ticks(double step) const {
        std::vector<double> values;
        for (auto index = static_cast<int64_t>(std::ceil(least / step));
             static_cast<double>(index) * step <= most; ++index) {
            values.push_back(static_cast<double>(index) * step);
        }
        return values;
    }
};

class CurveEditor : public ListEditor<Points> {
    Q_DECLARE_TR_FUNCTIONS(CurveEditor)

public:
    CurveEditor(const ParameterType& type, const Address& address, const Document& document)
        : m_type(type), m_node(address.node), m_document(document), m_timed(type.unit == "s") {
        ParameterType value = type;
        value.unit.clear();
        m_sliders[0] = makeSlider(type, m_timed ? tr("at") : tr("in"), [this](double x, Gesture gesture) {
            replaceCurrent({x, current()[1]}, gesture);
        });
        m_sliders[1] =
            makeSlider(value, m_timed ? tr("value") : tr("out"), [this](double y, Gesture gesture) {
                replaceCurrent({current()[0], y}, gesture);
            });
        auto* addKey = new QToolButton;
        addKey->setIcon(Theme::icon("key"));
        addKey->setToolTip(tr("Add a key at the playhead"));
        connect(addKey, &QToolButton::clicked, this, &CurveEditor::addKeyAtPlayhead);
        arrange(140, {{m_sliders[0], m_sliders[1], addKey}});
        addKey->setVisible(m_timed);
        setStatusTip(
            tr("Drag a key, with Ctrl to snap  ·  Double-click to add one  ·  Right-click to remove one") +
            (m_timed ? tr("  ·  Drag along the ruler to seek") : QString()));
    }

    void showTime(double seconds) override {
        if (m_timed && std::exchange(m_seconds, seconds) != seconds) {
            update();
        }
    }

private:
    /// Another parameter of the node. A user's node need not have it.
    template <typename T>
    [[nodiscard]] T sibling(const std::string& name) const {
        const auto type = findParameter(m_document.preset(), m_document.library(), {m_node, name});
        const T* value =
            type ? std::get_if<T>(&shownValue(*m_document.preset().find(m_node), **type)) : nullptr;
        return value != nullptr ? *value : T();
    }

    [[nodiscard]] Interpolation interpolation() const {
        return parseInterpolation(sibling<std::string>("interpolation"));
    }
    [[nodiscard]] bool loops() const { return sibling<bool>("loop") && items().back()[0] > 0; }
    [[nodiscard]] double onCurve(double x) const {
        return loops() && x > items().back()[0] ? std::fmod(x, items().back()[0]) : x;
    }

    void addKeyAtPlayhead() {
        const double x = roundedTo(onCurve(m_seconds.value_or(0)), 3);
        const size_t index = keysBefore(x);
        if (index < items().size() && items()[index][0] == x) {
            setCurrent(index);
        } else {
            insert({x, roundedTo(sampleCurve(items(), x, interpolation()), m_y.decimals())}, index);
        }
    }

    /// With a margin, into which a key can be dragged to widen the view.
    void fitView() {
        constexpr double margin = 0.12;
        m_x = {std::min(0.0, items().front()[0]), std::max(m_timed ? 0.1 : 1.0, items().back()[0])};
        m_y = m_timed ? Axis{items().front()[1], items().front()[1]} : Axis();
        for (const Item& key : items()) {
            m_y = {std::min(m_y.least, key[1]), std::max(m_y.most, key[1])};
        }
        const double size = std::max(std::abs(m_y.least), std::abs(m_y.most));
        const bool level = m_y.span() <= size * 1e-6 || m_y.span() < 1e-15;
        const double room = !level ? m_y.span() * margin : size < 1e-15 ? 1 : size;
        m_y = {m_y.least - room, m_y.most + room};
        m_x.most += m_timed ? m_x.span() * margin : 0;
    }

    [[nodiscard]] QRectF plot() const {
        return pad().adjusted(scaleWidth, rulerHeight, -handleRadius - 5, -2);
    }
    [[nodiscard]] double xStep() const { return m_x.tickStep(plot().width() / 40); }
    [[nodiscard]] double yStep() const { return m_y.tickStep(plot().height() / 20); }
    [[nodiscard]] double xAt(double pixel) const {
        return m_x.least + m_x.span() * (pixel - plot().left()) / plot().width();
    }

    [[nodiscard]] size_t keysBefore(double x) const {
        return std::count_if(items().begin(), items().end(), [&](const Item& key) { return key[0] < x; });
    }

    [[nodiscard]] QPointF handleOf(const Item& key) const override {
        return {plot().left() + plot().width() * (key[0] - m_x.least) / m_x.span(),
                plot().bottom() - plot().height() * (key[1] - m_y.least) / m_y.span()};
    }

    [[nodiscard]] Item movedTo(Item /*key*/, QPointF position) const override {
        double x = xAt(position.x());
        double y = m_y.least + m_y.span() * (plot().bottom() - position.y()) / plot().height();
        if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) {
            x = std::round(2 * x / xStep()) * xStep() / 2;
            y = std::round(2 * y / yStep()) * yStep() / 2;
        }
        x = std::clamp(x, m_x.least, m_timed ? m_type.max : m_x.most);
        return {std::clamp(roundedTo(x, m_x.decimals()), m_type.min, m_type.max),
                std::clamp(roundedTo(y, m_y.decimals()), m_type.min, m_type.max)};
    }

    [[nodiscard]] std::pair<Item, size_t> addedAt(QPointF position) const override {
        const Item key = movedTo({}, position);
        return {key, keysBefore(key[0])};
    }

    [[nodiscard]] size_t placeAfterMove(const Item& key, size_t index) const override {
        return key[0] == current()[0] ? index : keysBefore(key[0]) - (current()[0] < key[0] ? 1 : 0);
    }

    void showCurrent() override {
        // A view that followed the dragged key would run away from the mouse.
        if (!dragging()) {
            fitView();
        }
        m_sliders[0]->setSpan(m_x.least, m_x.most);
        m_sliders[1]->setSpan(m_y.least, m_y.most);
        m_sliders[0]->setValue(current()[0]);
        m_sliders[1]->setValue(current()[1]);
    }

    [[nodiscard]] bool onRuler(const QMouseEvent& event) const {
        return m_seconds && event.button() == Qt::LeftButton && event.position().y() < plot().top();
    }

    void mousePressEvent(QMouseEvent* event) override {
        m_scrubbing = onRuler(*event);
        if (m_scrubbing) {
            mouseMoveEvent(event);
        } else {
            ListEditor::mousePressEvent(event);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (m_scrubbing) {
            emit seekRequested(std::clamp(xAt(event->position().x()), 0.0, m_x.most));
        } else {
            ListEditor::mouseMoveEvent(event);
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        m_scrubbing = false;
        ListEditor::mouseReleaseEvent(event);
        showCurrent();
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (!onRuler(*event)) {
            ListEditor::mouseDoubleClickEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawPad(painter);
        drawGrid(painter);
        drawCurve(painter);
        if (m_seconds) {
            const double x = std::min(handleOf({onCurve(*m_seconds), 0}).x(), plot().right());
            const double top = plot().top();
            painter.setPen(Theme::caution);
            painter.setBrush(Theme::caution);
            painter.drawLine(QLineF(x, top, x, pad().bottom()));
            painter.drawPolygon(QPolygonF({{x - 3.5, top - 4}, {x + 3.5, top - 4}, {x, top}}));
        }
        for (const Item& key : items()) {
            drawHandle(painter, key, Theme::selection);
        }
    }

    void drawGrid(QPainter& painter) const {
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        const auto rule = [&](double value, const QLineF& line, const QRectF& label, Qt::Alignment side) {
            painter.setPen(value == 0 ? Theme::line : Theme::raised);
            painter.drawLine(line);
            painter.setPen(Theme::muted);
            painter.drawText(label, static_cast<int>(side | Qt::AlignVCenter), shortNumber(value));
        };
        for (const double value : m_x.ticks(xStep())) {
            const double x = std::floor(handleOf({value, 0}).x()) + 0.5;
            rule(value, {x, plot().top(), x, plot().bottom()}, {x - 20, 0, 40, rulerHeight - 2},
                 Qt::AlignHCenter);
        }
        for (const double value : m_y.ticks(yStep())) {
            const double y = std::floor(handleOf({0, value}).y()) + 0.5;
            rule(value, {plot().left(), y, plot().right(), y},
                 {0, std::min(y - 7, pad().bottom() - 14), scaleWidth - 7, 14}, Qt::AlignRight);
        }
    }

    void drawCurve(QPainter& painter) const {
        const Interpolation kind = interpolation();
        const double end = items().back()[0];
        const bool looping = loops();
        QPolygonF keyed;
        QPolygonF beyond;
        for (int pixel = 0; pixel <= plot().width(); ++pixel) {
            const double x = xAt(plot().left() + pixel);
            const double y = sampleCurve(items(), looping && x > end ? std::fmod(x, end) : x, kind);
            (x > end ? beyond : keyed).append(handleOf({x, y}));
        }
        painter.setPen(QPen(Theme::accent, 1.5));
        painter.drawPolyline(keyed);
        painter.setPen(QPen(Theme::faint, 1, Qt::DashLine));
        painter.drawPolyline(beyond);
    }

    ParameterType m_type;
    std::string m_node;
    const Document& m_document;
    bool m_timed;
    std::optional<double> m_seconds;
    std::array<NumberSlider*, 2> m_sliders{};
    Axis m_x;
    Axis m_y;
    bool m_scrubbing = false;
};

} // namespace

ValueEditor* makeCurveEditor(const ParameterType& type, const Address& address, const Document& document) {
    return new CurveEditor(type, address, document);
}

} // namespace seafire
