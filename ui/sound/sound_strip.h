#pragma once

#include "ui/sound/playback.h"

#include <QWidget>

class QSlider;

namespace seafire {

class SpectrumView;

/// The transport bar's spectrum, mute button and volume. It shows while the preset has a soundtrack.
class SoundStrip : public QWidget {
    Q_OBJECT

public:
    SoundStrip(const Document& document, const Player& player, QWidget& parent);

    [[nodiscard]] QAction* mute() const { return m_mute; }

private:
    void refresh();

    const Document& m_document;
    Playback m_playback;
    SpectrumView* m_spectrum;
    QAction* m_mute;
    QSlider* m_volume;
};

} // namespace seafire
