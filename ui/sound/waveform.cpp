#include "ui/sound/waveform.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QPainter>

#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace seafire {
namespace {

struct Column {
    float peak = 0; ///< As a share of its recording's.
    glm::vec3 bands{0};
};

Column columnOver(const Soundtrack& sound, double from, double to) {
    constexpr int mostSamples = 256;
    const int samples = static_cast<int>(
        std::clamp<double>(std::ceil((to - from) * Spectrogram::slicesPerSecond), 1, mostSamples));
    Column column;
    for (int sample = 0; sample < samples; ++sample) {
        if (const std::optional<int> slice = sound.sliceAt(from + (to - from) * sample / samples)) {
            const Playlist::Place place = sound.playlist->placeOf(*slice);
            const Spectrogram& recording = *sound.playlist->recordings()[place.recording].sound;
            const glm::vec3 bands(sound.playlist->bandsAt(*slice));
            column.peak =
                std::max<float>(column.peak, recording.peaks[place.slice] / (recording.peak + 1e-9));
            column.bands += bands * glm::sqrt(bands);
        }
    }
    return column;
}

} // namespace

void Waveform::paint(QPainter& painter, const QRect& area, const Soundtrack& sound, double from, double to) {
    const View view{sound, area.size(), painter.device()->devicePixelRatio(), from, to};
    if (area.isEmpty()) {
        return;
    }
    if (std::exchange(m_view, view) != view) {
        m_picture = QImage(view.size * view.pixelRatio, QImage::Format_ARGB32_Premultiplied);
        m_picture.fill(Qt::transparent);
        QPainter own(&m_picture);
        own.setRenderHint(QPainter::Antialiasing);
        drawPeaks(own);
        own.scale(view.pixelRatio, view.pixelRatio);
        own.setFont(painter.font());
        drawNames(own);
    }
    painter.drawImage(area, m_picture);
}

void Waveform::drawPeaks(QPainter& painter) const {
    const double perPixel = (m_view.to - m_view.from) / m_picture.width();
    for (int x = 0; x < m_picture.width(); ++x) {
        const Column column =
            columnOver(m_view.sound, m_view.from + x * perPixel, m_view.from + (x + 1) * perPixel);
        const float whole = glm::dot(column.bands, glm::vec3(1));
        // The root keeps rain in sight beside its one loud drip.
        const double height = std::sqrt(column.peak) * m_picture.height();
        double share = 1;
        for (int band = 2; band >= 0 && whole > 0; --band) {
            painter.fillRect(QRectF(x, (m_picture.height() - share * height) / 2, 1, share * height),
                             bandColors.at(band).darker(125));
            share = std::max(share - column.bands[band] / whole, 0.0);
        }
    }
}

void Waveform::drawNames(QPainter& painter) const {
    constexpr double leastPixels = 24;
    const Playlist& playlist = *m_view.sound.playlist;
    const double perSlice = m_view.size.width() / (m_view.to - m_view.from) / Spectrogram::slicesPerSecond;
    const double first = (m_view.from + m_view.sound.offset) * Spectrogram::slicesPerSecond;
    if (playlist.slices() * perSlice < leastPixels) {
        return;
    }
    const double laps = m_view.sound.loops ? std::floor(first / playlist.slices()) : 0;
    double left = (laps * playlist.slices() - first) * perSlice;
    const size_t count = playlist.recordings().size();
    for (size_t index = 0; left < m_view.size.width() && (m_view.sound.loops || index < count); ++index) {
        const Playlist::Recording& recording = playlist.recordings()[index % count];
        const double right = left + recording.sound->power.size.y * perSlice;
        const double from = std::max(left, 0.0);
        if (right - from >= leastPixels) {
            const QString name = painter.fontMetrics().elidedText(
                toQt(recording.file.stem().string()), Qt::ElideRight,
                static_cast<int>(std::min<double>(right, m_view.size.width()) - from) - 8);
            const QRectF tag(std::round(from), 0, painter.fontMetrics().horizontalAdvance(name) + 8, 12);
            QColor veil = Theme::well;
            veil.setAlpha(200);
            painter.fillRect(tag, veil);
            painter.fillRect(QRectF(std::round(left), 0, 1, m_view.size.height()), Theme::faint);
            painter.setPen(Theme::muted);
            painter.drawText(tag, Qt::AlignCenter, name);
        }
        left = right;
    }
}

} // namespace seafire
