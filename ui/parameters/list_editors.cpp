#include "ui/parameters/list_editors.h"

#include "ui/document/document.h"
#include "ui/parameters/color_editor.h"
#include "ui/parameters/number_slider.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace seafire {
namespace {

constexpr double handleRadius = 5;
constexpr double handleReach = 9;

double toThousandths(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

template <typename List>
class ListEditor : public ValueEditor {
public:
    [[nodiscard]] bool wide() const override { return true; }

    void display(const Value& value) override {
        m_items = std::get<List>(value);
        setCurrent(m_current);
    }

protected:
    using Item = typename List::value_type;

    void arrange(int padHeight, std::initializer_list<QWidget*> details) {
        m_padHeight = padHeight;
        auto* row = new QWidget;
        lineUp(*row, details);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, padHeight + 3, 0, 2);
        layout->addWidget(row);
        setFocusPolicy(Qt::ClickFocus);
        setStatusTip(
            tr("Drag a handle to move it  ·  Double-click to add one  ·  Right-click to remove one"));
    }

    [[nodiscard]] QRectF pad() const { return QRectF(0, 0, width(), m_padHeight); }
    [[nodiscard]] const List& items() const { return m_items; }
    [[nodiscard]] const Item& current() const { return m_items[m_current]; }
    [[nodiscard]] bool dragging() const { return m_dragging; }

    void replaceCurrent(const Item& item, Gesture gesture) {
        List items = m_items;
        items.erase(items.begin() + m_current);
        propose(std::move(items), item, placeAfterMove(item, m_current), gesture);
    }

    void drawHandle(QPainter& painter, const Item& item, const QColor& fill) const {
        painter.setBrush(fill);
        painter.setPen(&item == &current() ? QPen(Theme::text, 2) : QPen(Theme::faint, 1));
        painter.drawEllipse(handleOf(item), handleRadius, handleRadius);
    }

    [[nodiscard]] virtual QPointF handleOf(const Item& item) const = 0;
    [[nodiscard]] virtual Item movedTo(Item item, QPointF position) const = 0;
    /// A new item at a position, and its index.
    [[nodiscard]] virtual std::pair<Item, size_t> addedAt(QPointF position) const = 0;
    /// The index that the item now at `index` should have once it is `item`.
    [[nodiscard]] virtual size_t placeAfterMove(const Item& /*item*/, size_t index) const { return index; }
    virtual void showCurrent() = 0;

    void mousePressEvent(QMouseEvent* event) override {
        const std::optional<size_t> handle = handleAt(event->position());
        if (!handle) {
            return;
        }
        setCurrent(*handle);
        m_gesture = Gesture::begin();
        m_grip = handleOf(current()) - event->position();
        m_dragging = event->button() == Qt::LeftButton;
        if (event->button() == Qt::RightButton) {
            removeCurrent();
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (m_dragging) {
            replaceCurrent(movedTo(current(), event->position() + m_grip), m_gesture);
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        m_dragging = false;
        update();
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && pad().contains(event->position()) &&
            !handleAt(event->position())) {
            const auto [item, index] = addedAt(event->position());
            propose(m_items, item, index, {});
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (hasFocus() && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)) {
            removeCurrent();
        } else {
            ValueEditor::keyPressEvent(event);
        }
    }

private:
    [[nodiscard]] std::optional<size_t> handleAt(QPointF position) const {
        std::optional<size_t> nearest;
        double reach = handleReach;
        for (size_t index = 0; index < m_items.size(); ++index) {
            if (const double away = QLineF(position, handleOf(m_items[index])).length(); away <= reach) {
                reach = away;
                nearest = index;
            }
        }
        return nearest;
    }

    void setCurrent(size_t index) {
        m_current = std::min(index, m_items.size() - 1);
        showCurrent();
        update();
    }

    void propose(List items, const Item& item, size_t index, Gesture gesture) {
        items.insert(items.begin() + index, item);
        emit edited(items, gesture);
        if (m_items == items) {
            setCurrent(index);
        }
    }

    void removeCurrent() {
        if (m_items.size() > 1) {
            List items = m_items;
            items.erase(items.begin() + m_current);
            emit edited(items, {});
        }
    }

    List m_items;
    size_t m_current = 0;
    int m_padHeight = 0;
    Gesture m_gesture;
    QPointF m_grip;
    bool m_dragging = false;
};

class RampEditor : public ListEditor<Ramp> {
public:
    explicit RampEditor(const ParameterType& type) : m_color(new ColorEditor(type)) {
        const ParameterType place{.label = "Position", .max = 1, .softMax = 1};
        m_place = makeSlider(place, tr("at"), [this](double at, Gesture gesture) {
            replaceCurrent({std::clamp(at, 0.0, 1.0), current().color}, gesture);
        });
        connect(m_color, &ValueEditor::misread, this, &ValueEditor::misread);
        connect(m_color, &ValueEditor::edited, this, [this](const Value& value, Gesture gesture) {
            const auto& rgb = std::get<Numbers>(value);
            replaceCurrent({current().at, {rgb[0], rgb[1], rgb[2]}}, gesture);
        });
        arrange(30, {m_place, m_color});
    }

private:
    [[nodiscard]] QRectF bar() const {
        return pad().adjusted(handleRadius + 1, 0, -handleRadius - 1, -handleRadius - 2);
    }

    [[nodiscard]] double placeOf(QPointF position) const {
        return toThousandths(std::clamp((position.x() - bar().left()) / bar().width(), 0.0, 1.0));
    }

    [[nodiscard]] size_t stopsBefore(double at) const {
        return std::count_if(items().begin(), items().end(),
                             [&](const RampStop& stop) { return stop.at < at; });
    }

    [[nodiscard]] QPointF handleOf(const RampStop& stop) const override {
        return {bar().left() + stop.at * bar().width(), bar().bottom()};
    }

    [[nodiscard]] RampStop movedTo(RampStop stop, QPointF position) const override {
        return {placeOf(position), stop.color};
    }

    [[nodiscard]] std::pair<RampStop, size_t> addedAt(QPointF position) const override {
        const double at = placeOf(position);
        return {{at, colorAt(items(), at)}, stopsBefore(at)};
    }

    [[nodiscard]] size_t placeAfterMove(const RampStop& stop, size_t index) const override {
        return stop.at == current().at ? index : stopsBefore(stop.at) - (current().at < stop.at ? 1 : 0);
    }

    void showCurrent() override {
        m_place->setValue(current().at);
        m_color->display(Numbers(current().color.begin(), current().color.end()));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        // Qt blends gradients in sRGB, so the true blend is sampled into one.
        constexpr int samples = 96;
        QLinearGradient gradient(bar().topLeft(), bar().topRight());
        for (int index = 0; index <= samples; ++index) {
            const double at = static_cast<double>(index) / samples;
            gradient.setColorAt(at, HdrColor::split(colorAt(items(), at)).tint);
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Theme::line);
        painter.setBrush(gradient);
        painter.drawRoundedRect(pad().adjusted(0.5, 0.5, -0.5, bar().bottom() - pad().bottom() - 0.5), 4, 4);
        for (const RampStop& stop : items()) {
            drawHandle(painter, stop, HdrColor::split(stop.color).tint);
        }
    }

    ColorEditor* m_color;
    NumberSlider* m_place = nullptr;
};

class PointsEditor : public ListEditor<Points> {
public:
    PointsEditor(const ParameterType& type, const Document& document) : m_type(type), m_document(document) {
        for (size_t axis = 0; axis < m_axes.size(); ++axis) {
            m_axes[axis] =
                makeSlider(type, axis == 0 ? "x" : "y", [this, axis](double value, Gesture gesture) {
                    Item point = current();
                    point[axis] = value;
                    replaceCurrent(point, gesture);
                });
        }
        arrange(150, {m_axes[0], m_axes[1]});
        connect(&document, &Document::outlineChanged, this, [this] { update(); });
    }

private:
    [[nodiscard]] QRectF domain() const {
        const glm::vec2 extent = m_document.outline().projection.extent;
        return {0, 0, extent.x, extent.y};
    }

    /// Fits the domain and the points into the pad, with y up.
    void fitView() {
        constexpr double margin = 20;
        QPolygonF corners(domain());
        for (const Item& point : items()) {
            corners.append({point[0], point[1]});
        }
        const QRectF world = corners.boundingRect();
        const double scale =
            std::min((pad().width() - margin) / world.width(), (pad().height() - margin) / world.height());
        m_view = QTransform::fromTranslate(pad().center().x(), pad().center().y())
                     .scale(scale, -scale)
                     .translate(-world.center().x(), -world.center().y());
    }

    [[nodiscard]] QPointF handleOf(const Item& point) const override {
        return m_view.map(QPointF(point[0], point[1]));
    }

    [[nodiscard]] Item movedTo(Item /*point*/, QPointF position) const override {
        const QPointF metres = m_view.inverted().map(position);
        return {std::clamp(toThousandths(metres.x()), m_type.min, m_type.max),
                std::clamp(toThousandths(metres.y()), m_type.min, m_type.max)};
    }

    /// Into the side of the loop that it lengthens least.
    [[nodiscard]] std::pair<Item, size_t> addedAt(QPointF position) const override {
        std::vector<double> detours;
        for (size_t index = 0; index < items().size(); ++index) {
            const QPointF from = handleOf(items()[index]);
            const QPointF to = handleOf(items()[(index + 1) % items().size()]);
            detours.push_back(QLineF(from, position).length() + QLineF(position, to).length() -
                              QLineF(from, to).length());
        }
        return {movedTo({}, position),
                std::min_element(detours.begin(), detours.end()) - detours.begin() + 1};
    }

    void showCurrent() override {
        m_axes[0]->setValue(current()[0]);
        m_axes[1]->setValue(current()[1]);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        // A view that followed the dragged point would run away from the mouse.
        if (!dragging()) {
            fitView();
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(pad());
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::well);
        painter.drawRoundedRect(pad(), 4, 4);
        painter.setPen(Theme::line);
        painter.setBrush(Theme::abyss);
        painter.drawRect(m_view.mapRect(domain()));

        QPolygonF loop;
        for (const Item& point : items()) {
            loop.append(handleOf(point));
        }
        painter.setPen(QPen(Theme::selection.lighter(140), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(loop);
        for (const Item& point : items()) {
            drawHandle(painter, point, &point == &items().front() ? Theme::accent : Theme::selection);
        }
    }

    ParameterType m_type;
    const Document& m_document;
    std::array<NumberSlider*, 2> m_axes{};
    QTransform m_view;
};

} // namespace

ValueEditor* makeRampEditor(const ParameterType& type) {
    return new RampEditor(type);
}

ValueEditor* makePointsEditor(const ParameterType& type, const Document& document) {
    return new PointsEditor(type, document);
}

} // namespace seafire
