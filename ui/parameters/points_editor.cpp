#include "ui/document/document.h"
#include "ui/parameters/editors.h"
#include "ui/parameters/list_editor.h"
#include "ui/parameters/number_slider.h"

namespace seafire {
namespace {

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
        arrange(150, {{m_axes[0], m_axes[1]}});
        connect(&document, &Document::outlineChanged, this, [this] { update(); });
    }

private:
    [[nodiscard]] QRectF domain() const {
        const glm::vec2 extent = m_document.outline().projection.extent;
        return extent.x > 0 ? QRectF(0, 0, extent.x, extent.y) : QRectF(-1, -1, 2, 2);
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
        return {std::clamp(roundedTo(metres.x(), 3), m_type.min, m_type.max),
                std::clamp(roundedTo(metres.y(), 3), m_type.min, m_type.max)};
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
        drawPad(painter);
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

ValueEditor* makePointsEditor(const ParameterType& type, const Document& document) {
    return new PointsEditor(type, document);
}

} // namespace seafire
