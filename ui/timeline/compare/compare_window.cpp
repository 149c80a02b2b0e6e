#include "ui/timeline/compare/compare_window.h"

#include "ui/document/open_effect.h"
#include "ui/player/player.h"
#include "ui/timeline/capture_files.h"
#include "ui/timeline/compare/comparison_view.h"
#include "ui/timeline/compare/variant_row.h"
#include "ui/timeline/job_bar.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace seafire {
namespace {

/// All variants are in the GPU's memory together.
constexpr size_t mostVariants = 12;
constexpr size_t rowsInSight = 5;
constexpr int rowSpacing = 3;

} // namespace

CompareWindow::CompareWindow(Document& document, Player& player, JobRunner& runner, QWidget* parent)
    : QDialog(parent), m_document(document), m_player(player), m_list(new QScrollArea),
      m_rowLayout(new QVBoxLayout), m_dropped(plainLabel({}, "caution")), m_steps(new QSpinBox),
      m_job(new JobBar(document, player, runner, tr("&Run"))), m_view(new ComparisonView),
      m_add(new QPushButton(tr("&Add Variant"))), m_export(new QPushButton(tr("&Save or Export…"))) {
    setWindowTitle(tr("Compare Variants"));
    m_dropped->setObjectName("dropped");
    m_dropped->setWordWrap(true);
    m_steps->setObjectName("steps");
    m_steps->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_steps->setRange(10, 6000);
    m_steps->setValue(player.device().software ? 60 : ProfileJob().steps);
    m_steps->setToolTip(tr("How many steps of each variant are timed, after a fifth as many to warm up"));
    m_job->addSetting(tr("Steps"), m_steps);

    m_rowLayout->setContentsMargins({});
    m_rowLayout->setSpacing(rowSpacing);
    m_rowLayout->addWidget(VariantRow::makeHeader());
    auto* rows = new QWidget;
    rows->setLayout(m_rowLayout);
    m_list->setWidget(rows);
    m_list->setWidgetResizable(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(m_dropped);
    layout->addLayout(makeCommands());
    layout->addSpacing(4);
    layout->addWidget(m_view, 1);

    connect(m_job, &JobBar::startRequested, this, &CompareWindow::run);
    connect(&document, &Document::changed, this, [this] {
        for (VariantRow* row : m_rows) {
            row->listChoices();
        }
        showDropped();
    });
    addRow(new VariantRow(document));
    addRow(new VariantRow(document)).suggestRival();
    resize(1120, 660);
}

QLayout* CompareWindow::makeCommands() {
    auto* load = new QPushButton(tr("&Load Captures…"));
    load->setObjectName("load");
    m_add->setObjectName("add");
    m_export->setMenu(new QMenu(this));
    CaptureFiles::addTo(*m_export->menu(), *this, [this] { return m_view->capture(); });
    connect(m_add, &QPushButton::clicked, this, [this] { addRow(new VariantRow(m_document)); });
    connect(load, &QPushButton::clicked, this, &CompareWindow::loadCaptures);
    for (QWidget* editor : std::initializer_list<QWidget*>{m_list, m_add, load}) {
        connect(m_job, &JobBar::runningChanged, editor, &QWidget::setDisabled);
    }

    auto* row = new QHBoxLayout;
    row->addWidget(m_job, 1);
    for (QPushButton* button : {m_add, load, m_export}) {
        button->setAutoDefault(false);
        row->addWidget(button, 0, Qt::AlignTop);
    }
    return row;
}

VariantRow& CompareWindow::addRow(VariantRow* row) {
    m_rows.push_back(row);
    m_rowLayout->addWidget(row);
    connect(row, &VariantRow::edited, this, &CompareWindow::showResults);
    connect(row, &VariantRow::removeRequested, this, [this, row] {
        std::erase(m_rows, row);
        row->hide();
        row->deleteLater();
        showResults();
    });
    showResults();
    return *row;
}

void CompareWindow::loadCaptures() {
    m_job->report({});
    for (const QString& file :
         QFileDialog::getOpenFileNames(this, tr("Load Captures"), {}, CaptureFiles::captureFilter())) {
        Result<Capture> capture = loadCapture(file.toStdString());
        if (!capture) {
            m_job->report(failure(capture.error()));
            continue;
        }
        for (ProfileRun& run : *capture) {
            addRow(new VariantRow(std::move(run), QFileInfo(file).fileName()));
        }
    }
}

void CompareWindow::run() {
    ProfileJob job{.warmUpSteps = m_steps->value() / 5, .steps = m_steps->value()};
    std::vector<VariantRow*> measured;
    for (size_t index = 0; index < m_rows.size(); ++index) {
        if (m_rows[index]->captured()) {
            continue;
        }
        Result<Variant> variant = m_rows[index]->variant(
            openEffect(m_document), m_player.pipeline().value_or(m_player.device().bestPipeline()));
        const Status fed = variant.and_then([this](Variant& made) { return m_job->feed(made.effect); });
        if (!fed) {
            m_job->report(failure(fed.error(), runLetter(index).toStdString()));
            return;
        }
        job.variants.push_back(std::move(*variant));
        measured.push_back(m_rows[index]);
    }
    if (measured.empty() || measured.size() > mostVariants) {
        m_job->report(failure(problem("compare.count", "a run takes from 1 to %1 variants, and there are %2",
                                      mostVariants, measured.size())));
        return;
    }

    const auto capture = std::make_shared<Capture>();
    m_job->start(
        [job, capture](const Device& device, const Progress& progress) mutable {
            job.progress = progress;
            return profile(job, device).map([&](Capture runs) { *capture = std::move(runs); });
        },
        [this, measured, capture] {
            for (size_t index = 0; index < measured.size(); ++index) {
                measured[index]->setRun(std::move(capture->at(index)));
            }
            showResults();
        });
}

void CompareWindow::showResults() {
    Capture capture;
    QStringList letters;
    int height = m_rowLayout->itemAt(0)->sizeHint().height();
    for (size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index]->setIndex(index);
        m_rows[index]->ensurePolished();
        height += index < rowsInSight ? m_rows[index]->sizeHint().height() + rowSpacing : 0;
        if (const std::optional<ProfileRun>& run = m_rows[index]->run()) {
            capture.push_back(*run);
            letters += runLetter(index);
        }
    }
    m_list->setFixedHeight(height + rowSpacing);
    m_export->setEnabled(!capture.empty());
    m_view->showRuns(std::move(capture), letters);
    showDropped();
}

void CompareWindow::showDropped() {
    QStringList lines;
    for (size_t index = 0; index < m_rows.size(); ++index) {
        QStringList places;
        for (const Diagnostic& loss : m_rows[index]->dropped()) {
            places += toQt(loss.place);
        }
        places.removeDuplicates();
        if (!places.isEmpty()) {
            lines += tr("%1 runs without %2, which its solver cannot take over.")
                         .arg(runLetter(index), places.join(", "));
        }
    }
    m_dropped->setText(lines.join('\n'));
    m_dropped->setVisible(!lines.isEmpty());
}

void CompareWindow::reject() {
    m_job->cancel();
    QDialog::reject();
}

} // namespace seafire
