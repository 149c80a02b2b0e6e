#include "ui/timeline/job_bar.h"

#include "core/preset/overrides.h"
#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/player/player.h"
#include "ui/viewport/recording.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace seafire {

JobBar::JobBar(const Document& document, const Player& player, JobRunner& runner, const QString& verb)
    : m_document(document), m_player(player), m_runner(runner), m_verb(verb), m_settings(new QWidget),
      m_input(new QComboBox), m_button(new QPushButton), m_progress(new QProgressBar),
      m_problem(plainLabel({}, "problem")) {
    constexpr int pollMs = 200;
    m_input->setObjectName("input");
    m_input->addItems({tr("The preset's detectors"), tr("Detectors and my strokes"), tr("A CSV track…")});
    m_input->setToolTip(tr("What stirs the liquid. Every run gets the same."));
    m_button->setObjectName("run");
    // Or Return, after typing a setting, would start or cancel a run.
    m_button->setAutoDefault(false);
    m_progress->setAlignment(Qt::AlignCenter);
    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    m_problem->hide();
    (new QHBoxLayout(m_settings))->setContentsMargins({});
    addSetting(tr("Input"), m_input);

    auto* row = new QHBoxLayout;
    row->addWidget(m_settings);
    row->addWidget(m_button);
    row->addWidget(m_progress, 1);
    row->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_problem);

    m_poll.setInterval(pollMs);
    m_poll.callOnTimeout(this, [this] {
        // There is no telling how long the shaders take to compile.
        m_progress->setFormat(m_runner.progress() > 0 ? tr("%p%") : tr("Preparing…"));
        m_progress->setValue(qRound(100 * m_runner.progress()));
    });
    connect(m_button, &QPushButton::clicked, this, [this] { m_running ? cancel() : emit startRequested(); });
    connect(m_input, &QComboBox::activated, this, &JobBar::chooseInput);
    connect(&runner, &JobRunner::busyChanged, this, &JobBar::showState);
    showState();
}

void JobBar::addSetting(const QString& label, QWidget* editor) {
    editor->setAccessibleName(label);
    m_settings->layout()->addWidget(plainLabel(label, "note"));
    m_settings->layout()->addWidget(editor);
}

void JobBar::chooseInput(int input) {
    if (input != TrackFile) {
        return;
    }
    const QString chosen = QFileDialog::getOpenFileName(
        this, tr("Choose a Track"), toQt(m_document.folder().string()), tr("Tracks (*.csv)"));
    if (!chosen.isEmpty()) {
        m_track = chosen.toStdString();
        m_input->setItemText(TrackFile, tr("Track %1…").arg(toQt(m_track.filename().string())));
    } else if (m_track.empty()) {
        m_input->setCurrentIndex(Detectors);
    }
}

Status JobBar::feed(Effect& effect) const {
    if (Diagnostics problems = validate(effect.preset, *effect.library); !problems.empty()) {
        return failure(std::move(problems), effect.file.string());
    }
    if (m_input->currentIndex() == TrackFile) {
        return useTrack(effect.preset, *effect.library, m_track);
    }
    if (m_input->currentIndex() == Detectors) {
        return {};
    }
    // A run is short, so the strokes start at once.
    Transport::Strokes strokes;
    for (const auto& [step, position] : m_player.strokes()) {
        strokes[step - m_player.strokes().begin()->first + 1] = position;
    }
    if (strokes.empty()) {
        return failure(problem("strokes.none", "there are no strokes; drag in the viewport while it plays"));
    }
    if (addStrokeTracks(effect.preset, *effect.library, strokes, m_document.outline().stepSeconds).empty()) {
        return failure({problem("strokes.unused", "no Pointer node is wired in to play the strokes")},
                       effect.file.string());
    }
    return {};
}

void JobBar::start(JobRunner::Job job, std::function<void()> succeeded) {
    report({});
    m_running = true;
    m_progress->setValue(0);
    m_poll.start();
    m_runner.start(std::move(job), [this, succeeded = std::move(succeeded)](const Status& outcome) {
        m_running = false;
        m_poll.stop();
        emit runningChanged(false);
        if (outcome) {
            succeeded();
        } else if (outcome.error().front().id != "job.cancelled") {
            report(outcome);
        }
    });
    emit runningChanged(true);
}

void JobBar::cancel() {
    if (m_running) {
        m_runner.cancel();
        m_button->setText(tr("Cancelling…"));
    }
}

void JobBar::report(const Status& status) {
    constexpr size_t mostLines = 3;
    m_problem->setText(status ? QString() : explain(status.error(), mostLines));
    m_problem->setVisible(!status);
}

void JobBar::showState() {
    m_button->setText(m_running ? tr("Cancel") : m_verb);
    m_button->setEnabled(m_running || !m_runner.busy());
    m_button->setToolTip(m_button->isEnabled() ? tr("The effect is paused while this runs")
                                               : tr("Another measurement is running"));
    m_settings->setEnabled(!m_running);
    m_progress->setVisible(m_running);
}

} // namespace seafire
