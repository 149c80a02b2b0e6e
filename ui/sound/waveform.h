#pragma once

#include "core/audio/playlist.h"

#include <QImage>

namespace seafire {

/// Of the bass, the mids and the treble.
inline constexpr std::array bandColors = {QColor(0xf2, 0x8c, 0x48), QColor(0x3c, 0xc8, 0xb0),
                                          QColor(0xc4, 0xd8, 0xff)};

/// A soundtrack's peaks along the simulation's time, shared out among its bands, with each recording's name.
class Waveform {
public:
    /// Fills `area` with the times from `from` to `to`. It is drawn anew only when something has changed.
    void paint(QPainter& painter, const QRect& area, const Soundtrack& sound, double from, double to);

private:
    struct View {
        Soundtrack sound;
        QSize size;
        double pixelRatio = 1;
        double from = 0;
        double to = 0;

        bool operator==(const View&) const = default;
    };

    void drawPeaks(QPainter& painter) const;
    void drawNames(QPainter& painter) const;

    View m_view;
    QImage m_picture;
};

} // namespace seafire
