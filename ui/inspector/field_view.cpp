#include "ui/inspector/field_view.h"

#include "ui/inspector/figures.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <glm/common.hpp>

namespace seafire {
namespace {

constexpr double mostZoom = 1024;
constexpr double leastCellPixels = 56; ///< For a cell to show its number.
constexpr QColor shadow(0, 0, 0, 150);

std::optional<glm::ivec2> cellUnder(QPointF uv, const Analysis& analysis) {
    return cellAt({uv.x(), uv.y()}, analysis.cells.size);
}

bool isLight(const Picture& picture, glm::ivec2 cell) {
    constexpr int middle = 140;
    const glm::ivec2 at = glm::clamp(cell, glm::ivec2(0), picture.size - 1);
    return qGray(picture.at(at.x, at.y, 0), picture.at(at.x, at.y, 1), picture.at(at.x, at.y, 2)) > middle;
}

/// Light over dark, so that it shows on any colour.
template <typename Draw>
void outlined(QPainter& painter, const QColor& color, double width, const Draw& draw) {
    painter.setPen(QPen(shadow, width + 1.5));
    draw();
    painter.setPen(QPen(color, width));
    draw();
}

void addArrowHead(QList<QLineF>& lines, const QLineF& shaft, double length) {
    constexpr double degrees = 152;
    for (const double turn : {degrees, -degrees}) {
        lines += QLineF::fromPolar(length, shaft.angle() + turn).translated(shaft.p2());
    }
}

void paintBadge(QPainter& painter, const QRect& within, Qt::Alignment corner, const QString& text,
                const QColor& color) {
    const QMargins padding(5, 2, 5, 2);
    const QRect room = within - padding - QMargins(4, 4, 4, 4);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width());
    const QRect box = painter.boundingRect(room, static_cast<int>(corner), shown);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(Theme::abyss.red(), Theme::abyss.green(), Theme::abyss.blue(), 215));
    painter.drawRoundedRect(box + padding, 3, 3);
    painter.setPen(color);
    painter.drawText(room, static_cast<int>(corner), shown);
}

} // namespace

FieldView::FieldView() {
    setMinimumSize(120, 60);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setStatusTip(
        tr("Click to probe a cell  ·  Arrow keys move the probe  ·  Drag to pan  ·  Scroll to zoom"));
    QFont small = font();
    small.setPixelSize(11);
    setFont(small);
}

void FieldView::setAnalysis(SharedAnalysis analysis) {
    m_analysis = std::move(analysis);
    update();
}

void FieldView::setExcuse(const QString& excuse) {
    m_excuse = excuse;
    setAnalysis({});
}

void FieldView::setFraming(const Framing& framing) {
    m_framing = framing;
    update();
}

void FieldView::setFlowStyle(FlowStyle style) {
    m_flowStyle = style;
    update();
}

void FieldView::setFaultsRinged(bool ringed) {
    m_faultsRinged = ringed;
    update();
}

QRectF FieldView::fieldRect() const {
    const FieldFacts& facts = m_analysis->reading->facts;
    const glm::vec2 shape =
        facts.extent.x > 0 && !facts.isVolume() ? facts.extent : glm::vec2(m_analysis->cells.size);
    const QSizeF shown = QSizeF(shape.x, shape.y).scaled(size(), Qt::KeepAspectRatio) * m_framing.zoom;
    return {QPointF(width() / 2.0 - m_framing.centre.x() * shown.width(),
                    height() / 2.0 - (1 - m_framing.centre.y()) * shown.height()),
            shown};
}

QPointF FieldView::toUv(QPointF position) const {
    const QRectF field = fieldRect();
    return {(position.x() - field.left()) / field.width(), (field.bottom() - position.y()) / field.height()};
}

QPointF FieldView::toWidget(glm::dvec2 cells) const {
    const QRectF field = fieldRect();
    const glm::dvec2 uv = cells / glm::dvec2(m_analysis->cells.size);
    return {field.left() + uv.x * field.width(), field.bottom() - uv.y * field.height()};
}

QRectF FieldView::cellRect(glm::ivec2 cell) const {
    return QRectF(toWidget(cell), toWidget(cell + 1)).normalized();
}

FlowWindow FieldView::flowWindow(double spacingPixels) const {
    const glm::dvec2 cells = m_analysis->cells.size;
    const auto toCells = [&](QPointF position) {
        const QPointF uv = toUv(position);
        return glm::clamp(glm::dvec2(uv.x(), uv.y()), 0.0, 1.0) * cells;
    };
    return {toCells(QPointF(0, height())), toCells(QPointF(width(), 0)),
            spacingPixels * cells.x / fieldRect().width(), m_analysis->topSpeed};
}

void FieldView::lookAt(QPointF centre, double zoom) {
    emit framingWanted({{std::clamp(centre.x(), 0.0, 1.0), std::clamp(centre.y(), 0.0, 1.0)},
                        zoom,
                        m_framing.probe,
                        m_framing.slice});
}

void FieldView::zoomBy(double factor, QPointF anchor) {
    if (m_analysis) {
        const double zoom = std::clamp(m_framing.zoom * factor, 1.0, mostZoom);
        const QPointF held = toUv(anchor);
        lookAt(zoom > 1 ? held + (m_framing.centre - held) * m_framing.zoom / zoom : Framing().centre, zoom);
    }
}

void FieldView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        m_grab = {event->position(), m_framing.centre};
    }
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
    m_hover = event->position();
    update();
    if (m_grab && m_analysis) {
        const QPointF from = m_grab->position;
        const QPointF centre = m_grab->centre;
        m_grab->moved = m_grab->moved ||
                        (event->position() - from).manhattanLength() >= QApplication::startDragDistance();
        if (m_grab->moved) {
            lookAt(centre + toUv(from) - toUv(event->position()), m_framing.zoom);
        }
    }
}

void FieldView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Grab> grab = std::exchange(m_grab, std::nullopt);
    if (grab && !grab->moved && m_analysis && event->button() == Qt::LeftButton) {
        const QPointF uv = toUv(event->position());
        emit framingWanted({m_framing.centre, m_framing.zoom,
                            cellUnder(uv, *m_analysis) ? std::optional(uv) : std::nullopt, m_framing.slice});
    }
}

void FieldView::wheelEvent(QWheelEvent* event) {
    constexpr double unitsPerDoubling = 240;
    zoomBy(std::exp2(event->angleDelta().y() / unitsPerDoubling), event->position());
}

void FieldView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, glm::ivec2> moves = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Down, {0, -1}}, {Qt::Key_Up, {0, 1}}};
    const auto move = moves.find(event->key());
    if (move == moves.end() || !m_analysis) {
        QWidget::keyPressEvent(event);
        return;
    }
    const glm::ivec2 cells = m_analysis->cells.size;
    const glm::ivec2 from =
        cellUnder(m_framing.probe.value_or(m_framing.centre), *m_analysis).value_or(cells);
    const glm::dvec2 uv =
        (glm::dvec2(glm::clamp(from + move->second, glm::ivec2(0), cells - 1)) + 0.5) / glm::dvec2(cells);
    emit framingWanted({m_framing.centre, m_framing.zoom, QPointF(uv.x, uv.y), m_framing.slice});
}

void FieldView::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    update();
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::abyss);
    if (!m_analysis) {
        painter.setPen(Theme::muted);
        painter.drawText(rect() - QMargins(8, 8, 8, 8), Qt::AlignCenter | Qt::TextWordWrap, m_excuse);
        return;
    }
    paintCells(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFlow(painter);
    paintNumbers(painter);
    paintMarks(painter);
    paintCaptions(painter);
}

void FieldView::paintCells(QPainter& painter) const {
    const Picture& picture = m_analysis->picture;
    const QImage image(picture.samples.data(), picture.size.x, picture.size.y, QImage::Format_RGBX8888);
    const FlowWindow seen = flowWindow(1);
    const glm::ivec2 low = glm::floor(seen.low);
    const glm::ivec2 span = glm::ivec2(glm::ceil(seen.high)) - low;
    const QPointF origin = toWidget(low);
    const QSizeF cell = cellRect(low).size();

    painter.save();
    // Cells stay sharp squares once they are larger than pixels.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, cell.width() * devicePixelRatioF() < 1);
    painter.translate(origin);
    painter.scale(cell.width(), -cell.height());
    painter.drawImage(QRectF(0, 0, span.x, span.y), image, QRectF(low.x, low.y, span.x, span.y));
    painter.restore();
    painter.setPen(Theme::raised);
    painter.drawRect(fieldRect() & QRectF(rect()).adjusted(-1, -1, 0, 0));
}

void FieldView::paintNumbers(QPainter& painter) const {
    if (cellRect({0, 0}).width() < leastCellPixels || m_analysis->component == Component::Color) {
        return;
    }
    const bool underArrow = m_flowStyle == FlowStyle::Arrows && m_analysis->reading->facts.isVelocity();
    const int place = static_cast<int>(Qt::AlignHCenter | (underArrow ? Qt::AlignBottom : Qt::AlignVCenter));
    const FlowWindow seen = flowWindow(1);
    for (int y = static_cast<int>(seen.low.y); y < seen.high.y; ++y) {
        for (int x = static_cast<int>(seen.low.x); x < seen.high.x; ++x) {
            painter.setPen(isLight(m_analysis->picture, {x, y}) ? Theme::abyss : Theme::text);
            painter.drawText(cellRect({x, y}).adjusted(0, 0, 0, -2), place,
                             figure(valueOf(m_analysis->cells, {x, y}, m_analysis->component), 3));
        }
    }
}

void FieldView::paintFlow(QPainter& painter) const {
    constexpr double arrowSpacing = 16;
    constexpr double lineSpacing = 9;
    constexpr double headLength = 4.5;
    if (m_flowStyle == FlowStyle::None || !m_analysis->reading->facts.isVelocity()) {
        return;
    }
    // A large view gets wider spacing instead of ever more lines.
    const double spread = std::max(1.0, std::sqrt(width() * height()) / 600);
    const bool arrows = m_flowStyle == FlowStyle::Arrows;
    QList<QLineF> onDark;
    QList<QLineF> onLight;
    for (const FlowLine& line : arrows ? arrowsOf(m_analysis->flow, flowWindow(arrowSpacing * spread))
                                       : streamlinesOf(m_analysis->flow, flowWindow(lineSpacing * spread))) {
        for (size_t index = 1; index < line.size(); ++index) {
            const QLineF piece(toWidget(line[index - 1]), toWidget(line[index]));
            QList<QLineF>& strokes =
                isLight(m_analysis->picture, (line[index - 1] + line[index]) / 2.0) ? onLight : onDark;
            strokes += piece;
            if (index == line.size() / 2) {
                addArrowHead(strokes, piece, arrows ? std::min(headLength, piece.length() / 2) : headLength);
            }
        }
    }
    // Streamlines cover so much that they must let colours and numbers through.
    painter.setOpacity(arrows ? 0.9 : (cellRect({0, 0}).width() < leastCellPixels ? 0.6 : 0.3));
    painter.setPen(QPen(Qt::white, 0));
    painter.drawLines(onDark);
    painter.setPen(QPen(Qt::black, 0));
    painter.drawLines(onLight);
    painter.setOpacity(1);
}

void FieldView::paintMarks(QPainter& painter) const {
    constexpr double ringRadius = 7;
    constexpr size_t mostRings = 16;
    painter.setBrush(Qt::NoBrush);
    // One bad cell may be smaller than a pixel. Many need no pointing out.
    if (const auto& landmarks = m_analysis->faults.landmarks;
        m_faultsRinged && landmarks.size() <= mostRings) {
        for (const glm::ivec2 cell : landmarks) {
            if (const QRectF box = cellRect(cell); box.width() < ringRadius) {
                outlined(painter, toQt(nanColor), 1.5,
                         [&] { painter.drawEllipse(box.center(), ringRadius, ringRadius); });
            }
        }
    }
    if (const auto cell = m_framing.probe ? cellUnder(*m_framing.probe, *m_analysis) : std::nullopt) {
        const QRectF box = cellRect(*cell);
        const double grow = std::max(0.0, (ringRadius + 2 - box.width()) / 2);
        outlined(painter, Theme::text, 1.5,
                 [&] { painter.drawRect(box.adjusted(-grow, -grow, grow, grow)); });
    }
}

void FieldView::paintCaptions(QPainter& painter) const {
    const Reading& reading = *m_analysis->reading;
    const QString when =
        reading.ahead ? tr("Step %1, the next one").arg(reading.step) : tr("Step %1").arg(reading.step);
    const glm::ivec3 cells = reading.facts.volume();
    const QString depth = reading.facts.isVolume() ? tr(" × %1").arg(cells.z) : QString();
    paintBadge(painter, rect(), Qt::AlignTop | Qt::AlignLeft,
               tr("%1  ·  %2 × %3").arg(when).arg(cells.x).arg(cells.y) + depth,
               reading.ahead ? Theme::caution : Theme::muted);
    if (m_analysis->faults.count > 0) {
        paintBadge(painter, rect(), Qt::AlignTop | Qt::AlignRight,
                   tr("%1 not finite").arg(m_analysis->faults.count), Theme::danger);
    }
    if (const auto cell = m_hover ? cellUnder(toUv(*m_hover), *m_analysis) : std::nullopt) {
        paintBadge(painter, rect(), Qt::AlignBottom | Qt::AlignLeft,
                   tr("(%1)  %2").arg(indicesOf(*m_analysis, *cell), valuesAt(*m_analysis, *cell, 4)),
                   Theme::text);
    }
}

} // namespace seafire
