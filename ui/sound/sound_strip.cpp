#include "ui/sound/sound_strip.h"

#include "ui/document/document.h"
#include "ui/sound/spectrum_view.h"
#include "ui/theme/theme.h"
#include "ui/viewport/commands.h"

#include <QAction>
#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace seafire {

SoundStrip::SoundStrip(const Document& document, const Player& player, QWidget& parent)
    : QWidget(&parent), m_document(document), m_playback(document, player),
      m_spectrum(new SpectrumView(document, player)),
      m_mute(makeCommand(*this, {"mute", "sound", tr("&Mute"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                                 tr("Mute the sound. The liquid still hears it.")})),
      m_volume(new QSlider(Qt::Horizontal)) {
    constexpr int sliderWidth = 52;
    m_mute->setCheckable(true);
    m_volume->setObjectName("volume");
    m_volume->setAccessibleName(tr("Volume"));
    m_volume->setToolTip(tr("Volume"));
    m_volume->setRange(0, 100);
    m_volume->setFixedWidth(sliderWidth);
    m_volume->setFocusPolicy(Qt::TabFocus);

    auto* controls = new QVBoxLayout;
    controls->setSpacing(2);
    controls->addWidget(buttonFor(m_mute), 0, Qt::AlignCenter);
    controls->addWidget(m_volume);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 0, 2, 0);
    row->setSpacing(6);
    row->addWidget(m_spectrum);
    row->addLayout(controls);

    connect(m_mute, &QAction::triggered, &m_playback, &Playback::setMuted);
    connect(m_volume, &QSlider::valueChanged, &m_playback, &Playback::setVolume);
    connect(&m_playback, &Playback::changed, this, &SoundStrip::refresh);
    connect(&document, &Document::outlineChanged, this, &SoundStrip::refresh);
    refresh();
}

void SoundStrip::refresh() {
    const bool sounds = m_document.outline().sound != nullptr;
    const Playback::Obstacle obstacle = m_playback.muted() ? Playback::Obstacle::None : m_playback.obstacle();
    const bool heard = !m_playback.muted() && obstacle == Playback::Obstacle::None;
    setVisible(sounds);
    m_mute->setEnabled(sounds);
    m_mute->setChecked(m_playback.muted());
    m_mute->setIcon(Theme::icon(heard ? "sound" : "mute"));
    const QSignalBlocker quiet(m_volume);
    m_volume->setValue(m_playback.volume());
    m_spectrum->setNote(obstacle == Playback::Obstacle::NoDevice  ? tr("No sound device")
                        : obstacle == Playback::Obstacle::TooSlow ? tr("Too slow for sound")
                                                                  : QString());
}

} // namespace seafire
