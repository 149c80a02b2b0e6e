#include "ui/sound/spectrum_view.h"

#include "ui/document/document.h"
#include "ui/player/player.h"
#include "ui/sound/waveform.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace seafire {
namespace {

constexpr int barsPerOctave = 3;
constexpr int bars = Spectrogram::bins / Spectrogram::binsPerOctave * barsPerOctave;
constexpr int barPitch = 4;
constexpr int margin = 4;
/// From the recording's mean power, so that a quiet one shows as much as a loud one.
constexpr double lowestDecibels = -48;
constexpr double highestDecibels = 6;

double hertzAt(double bar) {
    return Spectrogram::lowestHz * std::exp2(bar / barsPerOctave);
}

} // namespace

SpectrumView::SpectrumView(const Document& document, const Player& player)
    : m_document(document), m_player(player) {
    setObjectName("spectrum");
    setAccessibleName(tr("Spectrum"));
    setStatusTip(tr("The spectrum at the playhead, from 20 Hz to 20 kHz: bass, mids and treble"));
    setFixedWidth(bars * barPitch - 1 + 2 * margin);
}

void SpectrumView::setNote(const QString& note) {
    m_note = note;
    setAccessibleDescription(note);
    update();
}

void SpectrumView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::well);
    painter.drawRoundedRect(rect(), 4, 4);
    paintBars(painter);

    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    painter.setPen(Theme::caution);
    painter.drawText(rect().adjusted(margin, 2, -margin, 0), Qt::AlignTop | Qt::AlignHCenter, m_note);
}

void SpectrumView::paintBars(QPainter& painter) const {
    const Outline& outline = m_document.outline();
    const std::optional<int> slice =
        outline.sound ? outline.sound->sliceAt(static_cast<double>(m_player.playhead()) * outline.stepSeconds)
                      : std::nullopt;
    if (!slice) {
        return;
    }
    const Playlist& playlist = *outline.sound->playlist;
    const Playlist::Place place = playlist.placeOf(*slice);
    const Spectrogram& sound = *playlist.recordings()[place.recording].sound;
    const double meanPower = std::max(sound.rms * sound.rms * sound.format.channels, 1e-12);
    const int room = height() - 2 * margin - (m_note.isEmpty() ? 0 : 11);
    for (int bar = 0; bar < bars; ++bar) {
        const double decibels =
            10 *
            std::log10(sound.powerBetween(place.slice, hertzAt(bar), hertzAt(bar + 1)) / meanPower + 1e-12);
        const double share =
            std::clamp((decibels - lowestDecibels) / (highestDecibels - lowestDecibels), 0.0, 1.0);
        const double tall = std::max(share * room, 1.0);
        const double hertz = hertzAt(bar + 0.5);
        const int band = hertz < playlist.edges().bassTop ? 0 : hertz < playlist.edges().trebleBottom ? 1 : 2;
        painter.fillRect(QRectF(margin + bar * barPitch, height() - margin - tall, barPitch - 1, tall),
                         bandColors.at(band).darker(static_cast<int>(std::lerp(190, 90, share))));
    }
}

} // namespace seafire
