#include "ui/timeline/fit/fit_window.h"

#include "core/preset/overrides.h"
#include "gpu/jobs/fit.h"
#include "ui/document/open_effect.h"
#include "ui/player/player.h"
#include "ui/timeline/figures.h"
#include "ui/timeline/fit/fit_plot.h"
#include "ui/timeline/job_bar.h"
#include "ui/wording.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace seafire {

FitWindow::FitWindow(Document& document, Player& player, JobRunner& runner, QWidget* parent)
    : QDialog(parent), m_document(document), m_player(player),
      m_job(new JobBar(document, player, runner, tr("&Search"))),
      m_budget(Figures::budgetBox(player.device().software)), m_plot(new FitPlot),
      m_store(new QPushButton(tr("Store &Tiers"))), m_note(plainLabel({}, "note")) {
    setWindowTitle(tr("Fit to Budget"));
    m_job->addSetting(tr("Budget"), m_budget);
    m_store->setObjectName("store");
    m_store->setAutoDefault(false);
    m_note->setWordWrap(true);

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_note, 1);
    foot->addWidget(m_store);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_job);
    layout->addWidget(Figures::deviceLabel(player.device().renderer, player.device().software));
    layout->addWidget(m_plot, 1);
    layout->addLayout(makeTiers());
    layout->addLayout(foot);

    connect(m_job, &JobBar::startRequested, this, &FitWindow::search);
    connect(m_budget, &QDoubleSpinBox::valueChanged, this, &FitWindow::chooseForBudget);
    connect(m_plot, &FitPlot::picked, this, &FitWindow::pick);
    connect(m_store, &QPushButton::clicked, this, &FitWindow::store);
    connect(&document, &Document::changed, this, &FitWindow::showWhetherStored);
    connect(&document, &Document::replaced, this, [this] {
        m_job->cancel();
        setCandidates({});
    });
    setCandidates({});
    resize(760, 600);
}

QLayout* FitWindow::makeTiers() {
    const std::array names = {tr("Low"), tr("Medium"), tr("High")};
    auto* grid = new QGridLayout;
    for (int row = 0; TierRow & tier : m_tiers) {
        tier = {new QRadioButton(names.at(row)), new QComboBox, plainLabel()};
        tier.active->setChecked(&tier == &m_tiers.back());
        tier.choice->setAccessibleName(names.at(row));
        grid->addWidget(tier.active, row, 0);
        grid->addWidget(tier.choice, row, 1);
        grid->addWidget(tier.figures, row++, 2);
        connect(tier.active, &QRadioButton::clicked, this, &FitWindow::showChoices);
        connect(tier.choice, &QComboBox::activated, this, &FitWindow::showChoices);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    return grid;
}

void FitWindow::search() {
    Effect effect = openEffect(m_document);
    if (const Status fed = m_job->feed(effect); !fed) {
        m_job->report(fed);
        return;
    }
    const Pipeline pipeline = m_player.pipeline().value_or(m_player.device().bestPipeline());
    const auto measured = std::make_shared<std::vector<Candidate>>();
    m_job->start(
        [effect, pipeline, measured](const Device& device, const Progress& progress) {
            return measureCandidates(effect, device, {.pipeline = pipeline, .progress = progress})
                .map([&](std::vector<Candidate> found) { *measured = std::move(found); });
        },
        [this, measured] {
            setCandidates(std::move(*measured));
            if (m_candidates.empty()) {
                m_job->report(failure(problem("fit.untimed", "no choice could be timed on this device")));
            }
        });
}

void FitWindow::setCandidates(std::vector<Candidate> candidates) {
    m_candidates = std::move(candidates);
    std::stable_sort(m_candidates.begin(), m_candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.gpuMs < b.gpuMs; });
    for (const TierRow& tier : m_tiers) {
        tier.choice->clear();
        for (int index = 0; index < std::ssize(m_candidates); ++index) {
            if (m_candidates[index].keepsTheEffect()) {
                tier.choice->addItem(toQt(m_candidates[index].label), index);
            }
        }
        tier.choice->setEnabled(tier.choice->count() > 0);
        tier.active->setEnabled(tier.choice->count() > 0);
    }
    chooseForBudget();
}

void FitWindow::chooseForBudget() {
    const Result<std::vector<Candidate>> best = chooseTiers(m_candidates, m_budget->value());
    m_job->report(best || m_candidates.empty() ? Status() : failure(best.error()));
    for (size_t row = 0; row < m_tiers.size(); ++row) {
        QComboBox& choice = *m_tiers.at(row).choice;
        choice.setCurrentIndex(best ? choice.findText(toQt(best->at(row).label)) : -1);
    }
    showChoices();
}

void FitWindow::pick(int candidate) {
    for (const TierRow& tier : m_tiers) {
        if (tier.active->isChecked()) {
            tier.choice->setCurrentIndex(tier.choice->findData(candidate));
        }
    }
    showChoices();
}

std::vector<Candidate> FitWindow::chosen() const {
    std::vector<Candidate> candidates;
    for (const TierRow& tier : m_tiers) {
        if (tier.choice->currentIndex() < 0) {
            return {};
        }
        candidates.push_back(m_candidates.at(tier.choice->currentData().toInt()));
    }
    return candidates;
}

void FitWindow::showChoices() {
    std::vector<FitPlot::Mark> marks;
    for (const TierRow& tier : m_tiers) {
        tier.figures->clear();
        if (tier.choice->currentIndex() >= 0) {
            marks.push_back(
                {tier.choice->currentData().toInt(), tier.active->text(), tier.active->isChecked()});
            const Candidate& candidate = m_candidates.at(marks.back().candidate);
            const QString wording = candidate.gpuMs > m_budget->value() ? tr("%1 ms, error %2, over budget")
                                                                        : tr("%1 ms, error %2");
            tier.figures->setText(wording.arg(Figures::ms(candidate.gpuMs)).arg(candidate.error, 0, 'g', 2));
        }
    }
    m_plot->showCandidates(m_candidates, m_budget->value(), marks);
    showWhetherStored();
}

void FitWindow::showWhetherStored() {
    const std::vector<Candidate> choices = chosen();
    Preset after;
    if (!choices.empty()) {
        storeTiers(after, choices);
    }
    const bool stored = !choices.empty() && after.tiers == m_document.preset().tiers;
    m_store->setEnabled(!choices.empty() && !stored);
    m_note->setText(stored ? tr("These are the preset's tiers. Profile > Apply Tier switches to one.")
                    : m_candidates.empty()
                        ? QString()
                        : tr("To change a tier, mark it and click a point, or use its list."));
}

void FitWindow::store() {
    const std::vector<Candidate> choices = chosen();
    // The nodes that they name may have gone since the search.
    Status fits;
    for (const Candidate& choice : choices) {
        Preset trial = m_document.preset();
        fits = fits.and_then([&] { return setValues(trial, m_document.library(), choice.values); });
    }
    m_job->report(fits);
    if (fits) {
        m_document.edit(tr("store tiers"), [&](Preset& preset) { storeTiers(preset, choices); });
    }
}

void FitWindow::reject() {
    m_job->cancel();
    QDialog::reject();
}

} // namespace seafire
