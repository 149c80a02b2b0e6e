#include "ui/export/export_window.h"

#include "core/export/particles/field_files.h"
#include "core/export/settings.h"
#include "core/text.h"
#include "gpu/jobs/export.h"
#include "ui/document/open_effect.h"
#include "ui/export/contents_view.h"
#include "ui/export/destination.h"
#include "ui/export/flipbook_player.h"
#include "ui/export/settings_sheet.h"
#include "ui/theme/theme.h"
#include "ui/timeline/figures.h"
#include "ui/viewport/viewport.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QToolButton>

namespace seafire {
namespace {

constexpr size_t mostLines = 3;

/// What an export would give.
struct Forecast {
    uintmax_t bytes = 0;
    std::vector<Coverage> coverage;
};

Result<Forecast> forecastOf(const Effect& effect, const Target& target, bool software) {
    return estimateExportBytes(effect, target, software).and_then([&](uintmax_t bytes) {
        return coverageOf(effect, target).map([&](std::vector<Coverage> coverage) {
            return Forecast{bytes, std::move(coverage)};
        });
    });
}

/// Fields come last, since they do not move.
QStringList sidecarsOf(const Exported& exported) {
    std::vector<Path> files = exported.written.files;
    std::stable_partition(files.begin(), files.end(),
                          [](const Path& file) { return !file.string().ends_with(fieldExtension); });
    QStringList sidecars;
    for (const Path& file : files) {
        if (isSidecar(file)) {
            sidecars += toQt(file.string());
        }
    }
    return sidecars;
}

/// Without the name of the preset, which is the open one.
QString explainHere(Diagnostics diagnostics, const Effect& effect) {
    for (Diagnostic& diagnostic : diagnostics) {
        diagnostic.file = diagnostic.file == effect.file.string() ? "" : diagnostic.file;
    }
    return explain(diagnostics, mostLines);
}

QLabel* makeParagraph(const char* name, const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setOrHide(QLabel& label, const QString& text) {
    label.setText(text);
    label.setHidden(text.isEmpty());
}

} // namespace

ExportWindow::ExportWindow(Document& document, Player& player, QWidget* parent)
    : QDialog(parent), m_document(document), m_player(player), m_targets(new QButtonGroup(this)),
      m_untried(makeParagraph("untried", "caution")), m_settings(new SettingsSheet(document)),
      m_live(new Viewport(player, "composite")), m_written(new FlipbookPlayer), m_contents(new ContentsView),
      m_refusal(makeParagraph("refusal", "problem")), m_outcome(makeParagraph("outcome", "note")),
      m_folder(new QLineEdit), m_browse(new QPushButton(tr("&Browse…"))), m_estimate(plainLabel({}, "note")),
      m_progress(new QProgressBar), m_run(new QPushButton), m_runner(player) {
    constexpr int editPauseMs = 150;
    constexpr int pollMs = 100;
    constexpr QSize roomy(1240, 820);
    constexpr QSize frame(16, 64);
    setWindowTitle(tr("Export"));
    auto* right = new QVBoxLayout;
    right->addLayout(makePictures(), 5);
    right->addWidget(m_contents, 2);
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(m_settings);
    body->addLayout(right, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addLayout(makeHeader());
    layout->addLayout(body, 1);
    layout->addWidget(m_refusal);
    layout->addWidget(m_outcome);
    layout->addLayout(makeFooter());
    m_refusal->hide();
    // Or Return, after typing a setting, would start an export.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }

    // The Edit menu's shortcuts end at its own window.
    const auto offer = [this](QAction* action, const QList<QKeySequence>& keys) {
        action->setShortcuts(keys);
        addAction(action);
    };
    offer(document.history().createUndoAction(this), {QKeySequence::Undo});
    offer(document.history().createRedoAction(this),
          {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    m_forecaster.setMaxThreadCount(1);
    m_forecastTimer.setSingleShot(true);
    m_forecastTimer.setInterval(editPauseMs);
    m_forecastTimer.callOnTimeout(this, &ExportWindow::forecast);
    m_poll.setInterval(pollMs);
    m_poll.callOnTimeout(this, [this] {
        m_progress->setFormat(m_runner.progress() > 0 ? tr("%p%") : tr("Preparing…"));
        m_progress->setValue(qRound(100 * m_runner.progress()));
    });
    connect(&m_runner, &JobRunner::busyChanged, this, &ExportWindow::showState);
    connect(&document, &Document::changed, this, &ExportWindow::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        m_target = {};
        m_folder->clear();
    });
    showState();
    resize(roomy.boundedTo(screen()->availableSize() - frame));
    m_run->setFocus();
}

QLayout* ExportWindow::makeHeader() {
    auto* choices = new QFrame;
    choices->setProperty("role", "segments");
    auto* segments = new QHBoxLayout(choices);
    segments->setContentsMargins(2, 2, 2, 2);
    segments->setSpacing(2);
    for (int index = 0; const Target& target : exportTargets()) {
        auto* button = new QPushButton(labelOf(target.name));
        button->setObjectName(toQt(target.name));
        button->setCheckable(true);
        segments->addWidget(button);
        m_targets->addButton(button, index++);
    }
    connect(m_targets, &QButtonGroup::idClicked, this, [this](int index) {
        const std::string name(exportTargets()[index].name);
        if (name != exportTargetOf(m_document).name) {
            m_document.edit(tr("change export target"),
                            [&](Preset& preset) { ensureExportNode(preset).values["target"] = name; });
        }
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(choices);
    row->addWidget(m_untried, 1);
    return row;
}

QLayout* ExportWindow::makePictures() {
    auto* play = new QToolButton;
    play->setToolTip(tr("Play or pause the live effect"));
    const auto showPlaying = [play](bool playing) { play->setIcon(Theme::icon(playing ? "pause" : "play")); };
    showPlaying(m_player.playing());
    connect(&m_player, &Player::playingChanged, play, showPlaying);
    connect(&m_runner, &JobRunner::busyChanged, play, [this, play] { play->setEnabled(!m_runner.busy()); });
    connect(play, &QToolButton::clicked, this, [this] { m_player.setPlaying(!m_player.playing()); });
    QLabel* facts = plainLabel({}, "note");
    facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    facts->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_written, &FlipbookPlayer::described, facts, &QLabel::setText);
    auto* caption = new QHBoxLayout;
    caption->addWidget(plainLabel(tr("Written files"), "strong"));
    caption->addWidget(facts, 1);

    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setHorizontalSpacing(10);
    grid->addWidget(plainLabel(tr("Live effect"), "strong"), 0, 0);
    grid->addWidget(m_live, 1, 0);
    grid->addWidget(play, 2, 0, Qt::AlignLeft);
    grid->addLayout(caption, 0, 1);
    grid->addWidget(m_written, 1, 1);
    grid->addWidget(m_written->transport(), 2, 1);
    grid->addWidget(m_written->options(), 3, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

QLayout* ExportWindow::makeFooter() {
    m_folder->setObjectName("folder");
    m_folder->setPlaceholderText(tr("Where the files go"));
    m_folder->setToolTip(
        tr("Remembered for you, for this preset and target. It is not saved in the preset."));
    m_folder->setMinimumHeight(m_browse->sizeHint().height());
    QLabel* label = plainLabel(tr("&Folder"), "note");
    label->setBuddy(m_folder);
    m_estimate->setObjectName("estimate");
    m_estimate->setAlignment(Qt::AlignCenter);
    m_estimate->setToolTip(tr("An estimate: how well pictures compress depends on the effect"));
    m_progress->setAlignment(Qt::AlignCenter);
    for (QWidget* status : std::initializer_list<QWidget*>{m_estimate, m_progress}) {
        status->setFixedWidth(170);
    }
    m_run->setObjectName("run");
    m_run->setProperty("role", "primary");
    m_run->setMinimumWidth(110);
    auto* close = new QPushButton(tr("Close"));
    connect(m_browse, &QPushButton::clicked, this, &ExportWindow::browse);
    connect(close, &QPushButton::clicked, this, &ExportWindow::reject);
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (!m_runner.busy()) {
            start();
            return;
        }
        m_runner.cancel();
        m_run->setText(tr("Cancelling…"));
    });

    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_folder, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_browse, m_estimate, m_progress, m_run, close}) {
        row->addWidget(widget);
    }
    return row;
}

void ExportWindow::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    followDocument();
}

void ExportWindow::followDocument() {
    if (!isVisible()) {
        return;
    }
    const Target& target = exportTargetOf(m_document);
    m_targets->button(static_cast<int>(&target - exportTargets().data()))->setChecked(true);
    QStringList cautions;
    if (target.isPackage() && !target.runsParticles &&
        showsParticles(m_document.preset(), m_document.library())) {
        cautions << tr("Particles run live only in Godot: this package holds a recording.");
    }
    if (!target.triedInEngine) {
        cautions << tr("This package has not been run in %1. It is checked only against stand-ins written "
                       "from the engine's documentation.")
                        .arg(labelOf(target.name));
    }
    m_untried->setText(cautions.join(' '));
    if (std::exchange(m_target, target.name) != target.name) {
        recallDestination();
    }
    m_forecastTimer.start();
}

void ExportWindow::recallDestination() {
    const Destination last = Destination::recall(m_document.path(), m_target);
    if (!last.folder.isEmpty()) {
        m_folder->setText(last.folder);
    }
    tell({});
    m_contents->showFiles({}, {});
    if (const QFileInfo first(last.sidecars.value(0)); first.exists()) {
        m_written->open(last.sidecars);
        tell(tr("The player shows the last export, from %1.")
                 .arg(QLocale().toString(first.lastModified(), QLocale::ShortFormat)));
    } else {
        m_written->clear(tr("After an export, what was baked plays here, read back from disk."));
    }
}

void ExportWindow::forecast() {
    m_forecaster.clear();
    m_forecaster.start([this, serial = ++m_forecasts, effect = openEffect(m_document),
                        &target = exportTargetOf(m_document), software = m_player.device().software] {
        const auto show = [this, serial, effect, &target, forecast = forecastOf(effect, target, software)] {
            if (serial != m_forecasts) {
                return;
            }
            setOrHide(*m_refusal, forecast ? QString() : explainHere(forecast.error(), effect));
            m_estimate->setText(forecast ? tr("About %1").arg(Figures::bytes(forecast->bytes)) : QString());
            m_contents->showCoverage(effect, forecast ? forecast->coverage : std::vector<Coverage>());
            if (forecast) {
                const std::string buffer(trimmed(ExportSettings(effect).text("buffer")));
                const Layers layers = layersOf(effect, target);
                m_live->setBuffer(layers.ofParticles() && !layers.flipbook ? "composite" : buffer);
            }
            showState();
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

Path ExportWindow::folder() const {
    const QString typed = m_folder->text().trimmed();
    const QString whole = typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
    // Nothing belongs beside a shipped preset.
    const Path start = m_document.needsPath() ? Path(QDir::currentPath().toStdString()) : m_document.folder();
    return (start / whole.toStdString()).lexically_normal();
}

bool ExportWindow::browse() {
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export To"), toQt(folder().string()));
    if (!chosen.isEmpty()) {
        m_folder->setText(chosen);
    }
    return !chosen.isEmpty();
}

void ExportWindow::start() {
    // A setting that is still being typed counts.
    m_run->setFocus();
    if (m_folder->text().trimmed().isEmpty() && !browse()) {
        return;
    }
    const Effect effect = openEffect(m_document);
    const ExportJob job{std::string(m_target), folder(),
                        m_player.pipeline().value_or(m_player.device().bestPipeline())};
    const auto exported = std::make_shared<std::optional<Exported>>();
    tell({});
    m_runner.start(
        [effect, job, exported](const Device& device, const Progress& progress) {
            return exportEffect(effect, &device, job, progress).map([&](Exported done) {
                *exported = std::move(done);
            });
        },
        [this, effect, job, exported, preset = m_document.path()](const Status& outcome) {
            // A cancel that came too late has still replaced the files.
            if (const std::optional<Exported>& done = *exported) {
                const QStringList sidecars = sidecarsOf(*done);
                Destination{toQt(job.folder.string()), sidecars}.remember(preset, job.target);
                showExported(*done, job.folder, sidecars);
            } else if (outcome.error().front().id == "job.cancelled") {
                tell(tr("Cancelled. The folder is as it was."));
            } else {
                tell(tr("Nothing was exported: %1").arg(explainHere(outcome.error(), effect)), "problem");
            }
        });
}

void ExportWindow::showExported(const Exported& exported, const Path& folder, const QStringList& sidecars) {
    const Written& written = exported.written;
    const QString summary = tr("Wrote %1 files, %2, to %3")
                                .arg(written.files.size())
                                .arg(Figures::bytes(written.bytes), toQt(folder.string()));
    tell((summary + "\n" + explain(written.notes, mostLines)).trimmed(),
         written.notes.empty() ? "success" : "warning");
    m_outcome->setToolTip(written.notes.size() > mostLines
                              ? plainTip(explain(written.notes, written.notes.size()))
                              : QString());
    m_contents->showFiles(folder, written.files);
    if (sidecars.isEmpty()) {
        m_written->clear(tr("This export has no flipbook to play."));
    } else {
        m_written->open(sidecars);
    }
}

void ExportWindow::showState() {
    const bool busy = m_runner.busy();
    m_run->setText(busy ? tr("Cancel") : tr("&Export"));
    m_run->setEnabled(busy || m_refusal->isHidden());
    m_estimate->setVisible(!busy);
    m_progress->setVisible(busy);
    for (QWidget* setting : std::initializer_list<QWidget*>{m_settings, m_folder, m_browse,
                                                            m_targets->button(0)->parentWidget()}) {
        setting->setEnabled(!busy);
    }
    if (busy != m_poll.isActive()) {
        m_progress->reset();
        busy ? m_poll.start() : m_poll.stop();
    }
}

void ExportWindow::tell(const QString& message, const char* role) {
    m_outcome->setProperty("role", role);
    m_outcome->style()->unpolish(m_outcome);
    m_outcome->style()->polish(m_outcome);
    m_outcome->setToolTip({});
    setOrHide(*m_outcome, message);
}

void ExportWindow::reject() {
    m_runner.cancel();
    QDialog::reject();
}

} // namespace seafire
