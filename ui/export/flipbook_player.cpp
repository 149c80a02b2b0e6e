#include "ui/export/flipbook_player.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace seafire {
namespace {

/// The scrubber's notches to a frame, so that it also stops between two.
constexpr int notches = 4;

QComboBox* makeChoice(const char* name, const QString& tip, const QStringList& entries = {}) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    box->addItems(entries);
    return box;
}

} // namespace

FlipbookPlayer::FlipbookPlayer() {
    constexpr int pulseMs = 33;
    setMinimumSize(160, 120);
    setAttribute(Qt::WA_OpaquePaintEvent);
    makeTransport();
    makeOptions();
    m_pulse.setInterval(pulseMs);
    m_pulse.callOnTimeout(this, &FlipbookPlayer::tick);
    clear({});
}

void FlipbookPlayer::makeTransport() {
    m_play = new QToolButton;
    m_play->setObjectName("playFlipbook");
    m_play->setToolTip(tr("Play or pause the flipbook"));
    m_scrubber = new QSlider(Qt::Horizontal);
    m_scrubber->setObjectName("frame");
    m_scrubber->setAccessibleName(tr("Frame"));
    m_scrubber->setPageStep(notches);
    m_counter = plainLabel({}, "note");
    m_counter->setMinimumWidth(fontMetrics().horizontalAdvance("888 / 888"));
    m_counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_speed = makeChoice("speed", tr("Speed"));
    for (const double speed : {1.0, 0.25, 0.1}) {
        m_speed->addItem(tr("%1×").arg(speed), speed);
    }

    auto* row = new QHBoxLayout(m_transport);
    row->setContentsMargins({});
    row->addWidget(m_play);
    row->addWidget(m_scrubber, 1);
    row->addWidget(m_counter);
    row->addWidget(m_speed);
    connect(m_play, &QToolButton::clicked, this, [this] { setPlaying(!m_playing); });
    connect(m_scrubber, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int notch) {
        m_frame = static_cast<double>(notch) / notches;
        setPlaying(false);
    });
}

void FlipbookPlayer::makeOptions() {
    m_texture = makeChoice("texture", tr("Texture"));
    m_texture->setPlaceholderText(tr("Texture"));
    m_backdrop = makeChoice("backdrop", tr("What lies behind it"),
                            {tr("Chequerboard"), tr("Black"), tr("Grey"), tr("White")});
    m_glides = new QCheckBox(tr("Vectors"));
    m_glides->setObjectName("glides");
    m_glides->setToolTip(tr("Slide each frame along its motion vectors. Without them, frames only fade."));
    m_glides->setChecked(true);
    m_wholeFile = new QCheckBox(tr("Whole atlas"));
    m_wholeFile->setObjectName("wholeFile");

    auto* row = new QHBoxLayout(m_options);
    row->setContentsMargins({});
    row->addWidget(m_texture, 1);
    row->addWidget(m_backdrop, 1);
    connect(m_texture, &QComboBox::activated, this, &FlipbookPlayer::showClip);
    connect(m_backdrop, &QComboBox::activated, this, &FlipbookPlayer::refresh);
    for (QCheckBox* box : {m_glides, m_wholeFile}) {
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this, &FlipbookPlayer::refresh);
    }
}

void FlipbookPlayer::open(const QStringList& sidecars) {
    std::vector<BakedClip> clips;
    for (const QString& sidecar : sidecars) {
        const Result<std::vector<BakedClip>> found = clipsOf(sidecar.toStdString());
        if (!found || found->empty()) {
            clear(found ? tr("%1 names no texture").arg(sidecar) : explain(found.error(), 1));
            return;
        }
        clips.insert(clips.end(), found->begin(), found->end());
    }
    const QString chosen = m_texture->currentText();
    clear(tr("Reading…"));
    m_clips = std::move(clips);
    for (const BakedClip& each : m_clips) {
        m_texture->addItem(each.title);
    }
    m_texture->setCurrentIndex(std::max(m_texture->findText(chosen), 0));
    showClip();
    setPlaying(true);
}

const BakedClip& FlipbookPlayer::clip() const {
    return m_clips.at(m_texture->currentIndex());
}

void FlipbookPlayer::showClip() {
    ++m_shown;
    m_asked.reset();
    m_frame = m_frame < clip().frames ? m_frame : 0;
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setRange(0, clip().loop ? clip().frames * notches - 1 : (clip().frames - 1) * notches);
    emit described(clip().facts);
    refresh();
}

void FlipbookPlayer::clear(const QString& excuse) {
    m_clips.clear();
    ++m_shown;
    m_asked.reset();
    m_picture = {};
    m_excuse = excuse;
    m_texture->clear();
    m_scrubber->setValue(0);
    m_frame = 0;
    m_counter->clear();
    emit described({});
    setPlaying(false);
    update();
}

void FlipbookPlayer::setPlaying(bool playing) {
    m_playing = playing;
    m_play->setIcon(Theme::icon(playing ? "pause" : "play"));
    m_sinceTick.start();
    if (playing && isVisible()) {
        m_pulse.start();
    } else {
        m_pulse.stop();
    }
    refresh();
}

void FlipbookPlayer::tick() {
    const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
    m_sinceTick.start();
    if (!m_picture.isNull() && m_transport->isEnabled()) {
        m_frame = std::fmod(m_frame + std::abs(seconds * clip().rate) * m_speed->currentData().toDouble(),
                            clip().frames);
        refresh();
    }
}

void FlipbookPlayer::refresh() {
    m_options->setEnabled(!m_clips.empty());
    if (m_clips.empty()) {
        m_transport->setEnabled(false);
        return;
    }
    m_wholeFile->setEnabled(clip().hasAtlas);
    const bool whole = m_wholeFile->isEnabled() && m_wholeFile->isChecked();
    const bool moves = clip().animated && !whole;
    m_transport->setEnabled(moves);
    m_glides->setEnabled(moves && clip().hasVectors);
    m_backdrop->setEnabled(clip().hasBackdrop);
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setValue(static_cast<int>(m_frame * notches));
    m_counter->setText(tr("%1 / %2").arg(static_cast<int>(m_frame)).arg(clip().frames - 1));

    // The newest request wins: whatever changes meanwhile is asked for when the picture arrives.
    const FlipbookShot shot{
        clip().texture,        m_frame, static_cast<Backdrop>(m_backdrop->currentIndex()),
        m_glides->isChecked(), whole,   size() * (m_playing && moves ? 1 : devicePixelRatioF())};
    if (m_rendering || !isVisible() || std::exchange(m_asked, shot) == shot) {
        return;
    }
    m_rendering = true;
    m_worker.start([this, shot, shown = m_shown, render = clip().render] {
        const auto deliver = [this, shown, picture = render(shot)] {
            m_rendering = false;
            if (shown == m_shown) {
                take(picture);
            }
            refresh();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void FlipbookPlayer::take(const Result<QImage>& picture) {
    m_picture = picture.value_or(QImage());
    m_excuse = picture ? QString() : explain(picture.error(), 1);
    update();
}

void FlipbookPlayer::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = 24;
    QPainter painter(this);
    painter.fillRect(rect(), Theme::abyss);
    if (m_picture.isNull()) {
        painter.setPen(Theme::faint);
        painter.drawText(rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_excuse);
        return;
    }
    const QSize shown = m_picture.size().scaled(size(), Qt::KeepAspectRatio);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect(QPoint(width() - shown.width(), height() - shown.height()) / 2, shown),
                      m_picture);
}

void FlipbookPlayer::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void FlipbookPlayer::showEvent(QShowEvent* /*event*/) {
    setPlaying(m_playing);
}

void FlipbookPlayer::hideEvent(QHideEvent* /*event*/) {
    m_pulse.stop();
}

} // namespace seafire
