#include "ui/timeline/fit/fit_plot.h"

#include "ui/timeline/plot_style.h"
#include "ui/wording.h"

namespace seafire {
namespace {

constexpr double dotRadius = 3.5;
constexpr double ringRadius = 8;

/// Ticks at 1, 2 and 5 of each decade, since costs seldom span more than two.
class CostTicker : public QCPAxisTicker {
protected:
    QVector<double> createTickVector(double /*tickStep*/, const QCPRange& range) override {
        QVector<double> ticks;
        for (int power = qFloor(std::log10(range.lower)); power <= qCeil(std::log10(range.upper)); ++power) {
            for (const double digit : {1, 2, 5}) {
                ticks += digit * std::pow(10, power);
            }
        }
        return ticks;
    }
};

} // namespace

FitPlot::FitPlot() : m_plot(new QCustomPlot) {
    setMouseTracking(true);
    setMinimumSize(320, 200);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setBackground(Theme::panel);
    m_plot->axisRect()->setBackground(Theme::well);
    m_plot->axisRect()->setMinimumMargins({0, 6, 2, 0});
    styleAxis(*m_plot->xAxis, font());
    styleAxis(*m_plot->yAxis, font());
    m_plot->xAxis->setRange(1, 10);
    m_plot->xAxis->setScaleType(QCPAxis::stLogarithmic);
    m_plot->xAxis->setTicker(QSharedPointer<CostTicker>::create());
    m_plot->xAxis->setLabel(tr("GPU time for a step, ms"));
    m_plot->yAxis->setLabel(tr("Velocity error from a converged solve"));
    m_plot->addGraph()->setPen(QPen(Theme::accent, 1.5));
    m_plot->graph()->setLineStyle(QCPGraph::lsStepLeft);
    new PlotPainter(*m_plot->axisRect(), "axes", [this](QPainter& painter) {
        painter.setFont(font());
        paintBudget(painter);
        paintCandidates(painter);
        paintMarks(painter);
    });
}

void FitPlot::showCandidates(std::vector<Candidate> candidates, double budgetMs, std::vector<Mark> marks) {
    constexpr double margin = 1.25;
    constexpr double leastMs = 1e-4;
    m_candidates = std::move(candidates);
    m_marks = std::move(marks);
    m_budgetMs = budgetMs;
    QCPRange costs =
        m_candidates.empty() ? QCPRange(budgetMs / 4, budgetMs * 4) : QCPRange(budgetMs, budgetMs);
    double worst = m_candidates.empty() ? 1 : 1e-6;
    for (const Candidate& candidate : m_candidates) {
        costs.expand(std::max(candidate.gpuMs, leastMs));
        worst = std::max(worst, candidate.error);
    }
    m_plot->xAxis->setRange(costs.lower / margin, costs.upper * margin);
    m_plot->yAxis->setRange(0, worst * margin);
    m_plot->graph()->data()->clear();
    for (const Candidate& candidate : paretoFront(m_candidates)) {
        m_plot->graph()->addData(candidate.gpuMs, candidate.error);
    }
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

QPointF FitPlot::placeOf(const Candidate& candidate) const {
    return {m_plot->xAxis->coordToPixel(candidate.gpuMs), m_plot->yAxis->coordToPixel(candidate.error)};
}

void FitPlot::paintBudget(QPainter& painter) const {
    constexpr int tintAlpha = 10;
    QRectF over = m_plot->axisRect()->rect();
    over.setLeft(qRound(m_plot->xAxis->coordToPixel(m_budgetMs)));
    QColor tint = Theme::caution;
    tint.setAlpha(tintAlpha);
    painter.fillRect(over, tint);
    painter.setPen(QPen(Theme::caution, 1, Qt::DashLine));
    painter.drawLine(over.topLeft(), over.bottomLeft());

    const QRectF all = m_plot->axisRect()->rect();
    const QRectF within(all.topLeft(), over.bottomLeft());
    const bool right = over.width() > within.width();
    paintCaption(painter, (right ? over : within).adjusted(2, 2, -2, 0),
                 Qt::AlignTop | (right ? Qt::AlignLeft : Qt::AlignRight), tr("budget %1 ms").arg(m_budgetMs),
                 Theme::caution);
    if (m_candidates.empty()) {
        paintCaption(painter, all, Qt::AlignCenter, tr("Search to measure grid sizes and solver settings"),
                     Theme::muted);
    } else {
        paintCaption(painter, all.adjusted(2, 0, 0, -2), Qt::AlignBottom | Qt::AlignLeft,
                     tr("The line joins the best. A cross would change the effect's size or speed."),
                     Theme::muted);
    }
}

void FitPlot::paintCandidates(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Candidate& candidate : m_candidates) {
        const QPointF place = placeOf(candidate);
        if (candidate.keepsTheEffect()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(Theme::text);
            painter.drawEllipse(place, dotRadius, dotRadius);
        } else {
            painter.setPen(QPen(Theme::faint, 1.5));
            for (const QPointF arm : {QPointF(dotRadius, dotRadius), QPointF(dotRadius, -dotRadius)}) {
                painter.drawLine(place - arm, place + arm);
            }
        }
    }
}

void FitPlot::paintMarks(QPainter& painter) const {
    // Tiers that share a point share a label.
    std::map<int, std::pair<QStringList, bool>> labels;
    for (const Mark& mark : m_marks) {
        labels[mark.candidate].first += mark.name;
        labels[mark.candidate].second |= mark.active;
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [candidate, label] : labels) {
        const QPointF place = placeOf(m_candidates[candidate]);
        const QColor color = label.second ? Theme::accent : Theme::muted;
        const QString text = label.first.join(", ");
        painter.setPen(QPen(color, 2));
        painter.drawEllipse(place, ringRadius, ringRadius);
        // Below the front, where no point can lie.
        const double length = painter.fontMetrics().horizontalAdvance(text) + ringRadius;
        const QPointF corner(std::max<double>(place.x() - length, m_plot->axisRect()->left()),
                             place.y() + ringRadius + 2);
        paintCaption(painter, QRectF(corner, QSizeF(length, length)), Qt::AlignTop | Qt::AlignLeft, text,
                     color);
    }
}

std::optional<int> FitPlot::candidateAt(QPointF position) const {
    std::optional<int> nearest;
    double reach = 1.5 * ringRadius;
    for (int index = 0; index < std::ssize(m_candidates); ++index) {
        if (const double distance = QLineF(position, placeOf(m_candidates[index])).length();
            distance < reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

void FitPlot::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> index = candidateAt(event->position());
    if (index && event->button() == Qt::LeftButton && m_candidates[*index].keepsTheEffect()) {
        emit picked(*index);
    }
}

void FitPlot::mouseMoveEvent(QMouseEvent* event) {
    QString tip;
    if (const std::optional<int> index = candidateAt(event->position())) {
        const Candidate& candidate = m_candidates[*index];
        tip = plainTip(tr("%1 ms, error %2\nIt lies or spreads %3% differently")
                           .arg(Figures::ms(candidate.gpuMs))
                           .arg(candidate.error, 0, 'g', 2)
                           .arg(100 * candidate.drift, 0, 'f', 0),
                       toQt(candidate.label));
    }
    QToolTip::showText(event->globalPosition().toPoint(), tip, this);
}

} // namespace seafire
