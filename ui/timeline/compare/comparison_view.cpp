#include "ui/timeline/compare/comparison_view.h"

#include "ui/theme/theme.h"
#include "ui/timeline/figures.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include <cmath>

namespace seafire {
namespace {

constexpr int barRole = Qt::UserRole;
constexpr int pictureSide = 120;
constexpr QColor fasterColor{0x6f, 0xd6, 0x9a};

/// Puts a bar behind a cost, so that the dear stages stand out.
class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (const double share = index.data(barRole).toDouble(); share > 0) {
            QRectF bar = option.rect.adjusted(0, 2, -4, -2);
            bar.setWidth(bar.width() * std::min(share, 1.0));
            painter->fillRect(bar, Theme::selection);
        }
        QStyledItemDelegate::paint(painter, option, index);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) +
               QSize(index.data(barRole).isValid() ? 30 : 12, 3);
    }
};

QString times(double ratio) {
    return QString::number(ratio, 'f', ratio < 10 ? 2 : 1);
}

void showRatio(QTreeWidgetItem& item, int column, const Ratio& ratio) {
    using Verdict = Ratio::Verdict;
    if (ratio.verdict == Verdict::Unavailable) {
        item.setText(column, "–");
        item.setForeground(column, Theme::faint);
        return;
    }
    const bool noise = ratio.verdict == Verdict::Noise;
    const bool faster = ratio.verdict == Verdict::Faster;
    const QString verdict = noise    ? ComparisonView::tr("no different")
                            : faster ? ComparisonView::tr("faster")
                                     : ComparisonView::tr("slower");
    item.setText(column, ComparisonView::tr("×%1 (%2–%3) %4")
                             .arg(times(ratio.value), times(ratio.low), times(ratio.high), verdict));
    item.setForeground(column, noise ? Theme::muted : faster ? fasterColor : Theme::danger);
}

QWidget* makePicture(const Picture& picture, const QString& caption, const char* name) {
    const QImage image(picture.samples.data(), picture.size.x, picture.size.y, QImage::Format_RGBX8888);
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setPixmap(QPixmap::fromImage(
        image.transformed(QTransform::fromScale(1, -1))
            .scaled(pictureSide, pictureSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(label);
    layout->addWidget(plainLabel(caption, "note"));
    return box;
}

QLabel* wrapped(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

} // namespace

ComparisonView::ComparisonView()
    : m_hint(wrapped(tr("Run the variants, or load captures, to see them side by side."), "note")),
      m_results(new QWidget), m_clock(new QComboBox), m_table(new QTreeWidget), m_cards(new QScrollArea) {
    m_hint->setAlignment(Qt::AlignCenter);
    m_clock->setObjectName("clock");
    m_clock->addItems({tr("GPU time"), tr("CPU time")});
    m_table->setObjectName("comparison");
    m_table->setRootIsDecorated(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setItemDelegate(new BarDelegate(m_table));
    m_table->header()->setSectionsMovable(false);
    m_cards->setWidgetResizable(true);
    m_cards->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_cards->setFixedWidth(2 * pictureSide + 44);

    auto* grid = new QGridLayout(m_results);
    grid->setContentsMargins({});
    grid->addWidget(m_clock, 0, 0);
    grid->addWidget(wrapped(tr("Median ms. Brackets hold the ratios that the middle halves allow."), "note"),
                    0, 1);
    grid->addWidget(m_table, 1, 0, 1, 2);
    grid->addWidget(m_cards, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_hint);
    layout->addWidget(m_results);
    m_results->hide();
    connect(m_clock, &QComboBox::currentIndexChanged, this, &ComparisonView::fillTable);
}

void ComparisonView::showRuns(Capture capture, QStringList letters) {
    m_capture = std::move(capture);
    m_letters = std::move(letters);
    m_hint->setVisible(m_capture.empty());
    m_results->setVisible(!m_capture.empty());
    fillTable();
    auto* cards = new QWidget;
    auto* layout = new QVBoxLayout(cards);
    layout->setContentsMargins(0, 0, 2, 0);
    for (size_t index = 0; index < m_capture.size(); ++index) {
        layout->addWidget(makeCard(index));
    }
    layout->addStretch();
    m_cards->setWidget(cards);
}

void ComparisonView::fillTable() {
    m_table->clear();
    if (m_capture.empty()) {
        return;
    }
    QStringList titles = {tr("Stage"), m_letters.front()};
    for (const QString& letter : m_letters.mid(1)) {
        titles << letter << tr("%1 against %2").arg(letter, m_letters.front());
    }
    m_table->setColumnCount(static_cast<int>(titles.size()));
    m_table->setHeaderLabels(titles);

    std::vector<ComparedRow> rows = compareStages(m_capture);
    std::rotate(rows.begin(), rows.end() - 1, rows.end());
    double dearestMs = 0;
    for (const auto& cost : m_clock->currentIndex() == 0 ? rows.front().gpu : rows.front().cpu) {
        dearestMs = std::fmax(dearestMs, cost.value_or(Percentiles()).median);
    }
    for (const ComparedRow& row : rows) {
        fillRow(row, &row == &rows.front(), dearestMs);
    }
    constexpr int widestName = 200;
    m_table->header()->resizeSections(QHeaderView::ResizeToContents);
    m_table->setColumnWidth(0, std::min(m_table->columnWidth(0), widestName));
}

void ComparisonView::fillRow(const ComparedRow& compared, bool whole, double dearestMs) {
    const auto& costs = m_clock->currentIndex() == 0 ? compared.gpu : compared.cpu;
    auto* item = new QTreeWidgetItem(m_table, {whole ? tr("Whole step") : Figures::stage(compared.name)});
    item->setToolTip(0, plainTip(item->text(0)));
    for (int column = 1; const std::optional<Percentiles>& found : costs) {
        const Percentiles cost = found.value_or(Percentiles());
        if (std::isnan(cost.median)) {
            item->setText(column, found ? Figures::ms(untimed) : tr("not run"));
            item->setForeground(column, Theme::faint);
        } else {
            item->setText(column, Figures::ms(cost.median));
            item->setToolTip(
                column, tr("Median %1 ms; half of the steps took from %2 to %3")
                            .arg(Figures::ms(cost.median), Figures::ms(cost.p25), Figures::ms(cost.p75)));
            item->setData(column, barRole, cost.median / dearestMs);
        }
        if (column++ > 1) {
            showRatio(*item, column++, ratioOf(cost, costs.front().value_or(Percentiles())));
        }
    }
    QFont font = m_table->font();
    font.setWeight(whole ? QFont::DemiBold : QFont::Normal);
    for (int column = 0; column < m_table->columnCount(); ++column) {
        item->setFont(column, font);
    }
}

QWidget* ComparisonView::makeCard(size_t index) const {
    const ProfileRun& run = m_capture[index];
    const ProfileRun& baseline = m_capture.front();
    QStringList facts = {
        tr("%1, %2 dispatches, %3")
            .arg(toQt(run.pipeline), QString::number(run.dispatches()), Figures::bytes(run.memoryBytes)),
        run.residual ? tr("Residual %1").arg(*run.residual, 0, 'g', 2) : tr("No residual was measured")};
    if (const std::optional<double> error = velocityError(run.velocity, baseline.velocity);
        error && index > 0) {
        facts +=
            tr("Velocity is %1% away from that of %2").arg(100 * *error, 0, 'f', 1).arg(m_letters.front());
    }

    auto* card = new QFrame;
    card->setProperty("role", "tray");
    auto* layout = new QVBoxLayout(card);
    layout->setSpacing(3);
    layout->addWidget(wrapped(m_letters[static_cast<qsizetype>(index)] + "  " + toQt(run.label), "strong"));
    layout->addWidget(Figures::deviceLabel(run.device, run.software));
    QLabel* accuracy = wrapped(facts.join('\n'), "");
    accuracy->setObjectName("accuracy");
    layout->addWidget(accuracy);
    auto* pictures = new QHBoxLayout;
    if (!run.picture.samples.empty()) {
        pictures->addWidget(makePicture(run.picture, tr("Picture"), "picture"));
    }
    if (const Picture difference = differencePicture(run.picture, baseline.picture);
        index > 0 && !difference.samples.empty()) {
        pictures->addWidget(makePicture(difference, tr("Difference ×4"), "difference"));
    }
    layout->addLayout(pictures);
    return card;
}

} // namespace seafire
