#include "ui/viewport/transport_bar.h"

#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/player/player.h"
#include "ui/sound/sound_strip.h"
#include "ui/theme/theme.h"
#include "ui/viewport/commands.h"
#include "ui/viewport/recording.h"
#include "ui/viewport/time_bar.h"
#include "ui/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace seafire {

TransportBar::TransportBar(Document& document, Player& player)
    : m_document(document), m_player(player), m_time(new TimeBar(document, player)),
      m_sound(new SoundStrip(document, player, *this)) {
    addPlayback();
    addAction(makeSeparator(*this));
    addLoop();
    addRecording();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(1);
    for (QAction* action : actions()) {
        if (!action->icon().isNull()) {
            row->addWidget(buttonFor(action));
        }
    }
    row->addSpacing(4);
    row->addWidget(m_time, 1);
    row->addWidget(m_sound);
    addActions({makeSeparator(*this), m_sound->mute()});
}

void TransportBar::addPlayback() {
    const auto add = [this](const CommandText& text, const std::function<void()>& act) {
        QAction* action = makeCommand(*this, text);
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        return action;
    };
    add({"goToStart", "start", tr("&Go to Start"), Qt::CTRL | Qt::Key_Home,
         tr("Go to the start of the loop, or to step 0. Strokes replay.")},
        [this] {
            const int64_t first = m_player.loop().value_or(StepRange()).first;
            m_player.seek(m_player.playhead() > first ? first : 0);
        });
    add({"stepBack", "step-back", tr("Step &Back"), Qt::Key_Comma, tr("Go back one step")}, [this] {
        m_player.setPlaying(false);
        m_player.seek(m_player.playhead() - 1);
    });
    QAction* play = add({"play", "play", {}, Qt::Key_Space, tr("Play or pause")},
                        [this] { m_player.setPlaying(!m_player.playing()); });
    add({"step", "step", tr("&Step"), Qt::Key_Period, tr("Run one step")}, [this] { m_player.step(); });
    add({"reset", "reset", tr("&Reset"), Qt::CTRL | Qt::Key_R,
         tr("Start again from rest, and forget the strokes")},
        [this] { m_player.reset(); });

    const auto showPlaying = [play](bool playing) {
        play->setIcon(Theme::icon(playing ? "pause" : "play"));
        play->setText(playing ? tr("&Pause") : tr("&Play"));
    };
    connect(&m_player, &Player::playingChanged, this, showPlaying);
    showPlaying(m_player.playing());
}

void TransportBar::addLoop() {
    QAction* loop = makeCommand(*this, {"loop", "loop", tr("&Loop"), Qt::CTRL | Qt::SHIFT | Qt::Key_Space,
                                        tr("Play a range again and again. Shift-drag the ruler to set it.")});
    loop->setCheckable(true);
    addAction(loop);
    connect(loop, &QAction::triggered, this, [this](bool on) {
        constexpr double shortestSeconds = 2;
        const StepRange soFar{0, std::max(m_player.playhead(), stepsIn(shortestSeconds))};
        m_player.setLoop(on ? std::optional(m_lastLoop.value_or(soFar)) : std::nullopt);
    });
    connect(&m_player, &Player::loopChanged, this, [this, loop] {
        loop->setChecked(m_player.loop().has_value());
        m_lastLoop = m_player.loop() ? m_player.loop() : m_lastLoop;
    });
}

void TransportBar::addRecording() {
    m_record =
        makeCommand(*this, {"record", "record", tr("Re&cord Strokes"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                            tr("Record strokes from rest into a Track node, then loop them")});
    m_record->setCheckable(true);
    m_keep = makeCommand(*this, {"keepStrokes", {}, tr("&Keep Strokes as a Track"), Qt::CTRL | Qt::Key_K});
    m_clear = makeCommand(*this, {"clearStrokes", {}, tr("&Forget Strokes")});
    addActions({m_record, m_keep, m_clear});

    connect(m_record, &QAction::triggered, this, &TransportBar::setRecording);
    connect(m_record, &QAction::toggled, this, &TransportBar::recordingChanged);
    connect(m_keep, &QAction::triggered, this, &TransportBar::keepStrokes);
    connect(m_clear, &QAction::triggered, this, [this] {
        // What is on screen was stirred by them, so the present is played again.
        const int64_t step = m_player.playhead();
        m_player.reset();
        m_player.seek(step);
    });
    connect(&m_player, &Player::strokesChanged, this, &TransportBar::showAvailable);
    connect(&m_document, &Document::outlineChanged, this, &TransportBar::showAvailable);
    connect(&m_player, &Player::opening, this, [this] {
        m_record->setChecked(false);
        m_lastLoop.reset();
    });
    showAvailable();
}

void TransportBar::showAvailable() {
    const bool stirrable = m_document.outline().stirrable;
    m_record->setEnabled(stirrable || recording());
    m_keep->setEnabled(stirrable && !m_player.strokes().empty());
    m_clear->setEnabled(!m_player.strokes().empty());
}

bool TransportBar::recording() const {
    return m_record->isChecked();
}

void TransportBar::follow() {
    m_time->follow();
    m_sound->update();
}

int64_t TransportBar::stepsIn(double seconds) const {
    return std::llround(seconds / m_document.outline().stepSeconds);
}

void TransportBar::setRecording(bool on) {
    if (!on) {
        keepStrokes();
        return;
    }
    m_player.setLoop({});
    m_player.reset();
    m_player.setPlaying(true);
}

void TransportBar::keepStrokes() {
    constexpr double longestWaitSeconds = 2;
    constexpr double leadSeconds = 0.5;
    constexpr double shortestTailSeconds = 0.5;
    constexpr double longestTailSeconds = 3;

    m_record->setChecked(false);
    showAvailable();
    if (!m_keep->isEnabled()) {
        emit announced(tr("Nothing was recorded. Drag in the picture while it plays."));
        return;
    }
    if (const Diagnostics problems = validate(m_document.preset(), m_document.library()); !problems.empty()) {
        emit announced(tr("Mend the graph, then keep the strokes: %1").arg(explain(problems.front())));
        return;
    }
    // Every edit replays the loop from rest, so a long wait for the first stroke is cut.
    const int64_t first = m_player.strokes().begin()->first;
    const int64_t cut = first > stepsIn(longestWaitSeconds) ? first - stepsIn(leadSeconds) : 0;
    Transport::Strokes strokes;
    for (const auto& [step, position] : m_player.strokes()) {
        strokes[step - cut] = position;
    }
    const int64_t last = strokes.rbegin()->first;
    const int64_t end = std::clamp(m_player.playhead() - cut, last + stepsIn(shortestTailSeconds),
                                   last + stepsIn(longestTailSeconds));

    std::vector<std::string> tracks;
    m_document.edit(tr("record strokes"), [&](Preset& preset) {
        tracks = addStrokeTracks(preset, m_document.library(), strokes, m_document.outline().stepSeconds);
    });
    if (tracks.empty()) {
        emit announced(tr("Wire a Pointer node into Tracking, then keep the strokes."));
        return;
    }
    m_document.select({tracks.begin(), tracks.end()});
    m_player.reset();
    m_player.setLoop(StepRange{0, end});
    m_player.setPlaying(true);
    emit announced(tr("The strokes are now in %1, and play in a loop.").arg(toQt(tracks.front())));
}

} // namespace seafire
