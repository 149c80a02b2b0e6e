#include "ui/sound/playback.h"

#include "ui/document/document.h"
#include "ui/document/user_files.h"
#include "ui/player/player.h"

namespace seafire {
namespace {

constexpr int fullVolume = 100;
constexpr int usualVolume = 80;
constexpr int feedingMs = 15;
constexpr double lingerSeconds = 1;
constexpr double retrySeconds = 5;

} // namespace

Playback::Playback(const Document& document, const Player& player, SpeakerSource source)
    : m_document(document), m_player(player), m_source(std::move(source)),
      m_muted(userSettings().value("sound/muted").toBool()),
      m_volume(std::clamp(userSettings().value("sound/volume", usualVolume).toInt(), 0, fullVolume)) {
    m_clock.start();
    m_feeding.setInterval(feedingMs);
    m_feeding.callOnTimeout(this, &Playback::feed);
    connect(&document, &Document::outlineChanged, this, &Playback::follow);
    connect(&player, &Player::advanced, this, &Playback::follow);
    connect(&player, &Player::playingChanged, this, &Playback::follow);
}

void Playback::setMuted(bool muted) {
    m_muted = muted;
    userSettings().setValue("sound/muted", m_muted);
    emit changed();
}

void Playback::setVolume(int volume) {
    m_volume = std::clamp(volume, 0, fullVolume);
    userSettings().setValue("sound/volume", m_volume);
    emit changed();
}

double Playback::now() const {
    return static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
}

bool Playback::wanted() const {
    return m_document.outline().sound && m_player.playing() && !m_muted;
}

void Playback::follow() {
    m_follower.setSoundtrack(m_document.outline().sound);
    // Step 0 is reported before its kernels have been built.
    if (m_player.playing() && !m_player.seeking() && m_player.stepCount() > 0) {
        m_follower.advance(now(), m_player.seconds());
    } else {
        m_follower.halt();
    }
    if (wanted()) {
        open();
        setObstacle(!m_speaker             ? Obstacle::NoDevice
                    : m_follower.tooSlow() ? Obstacle::TooSlow
                                           : Obstacle::None);
    }
}

void Playback::open() {
    m_lastWanted = now();
    if (m_speaker || now() < m_nextAttempt) {
        return;
    }
    m_speaker = m_source();
    if (m_speaker) {
        m_feeding.start();
    } else {
        m_nextAttempt = now() + retrySeconds;
    }
}

void Playback::feed() {
    if (!m_speaker->works() || (!wanted() && now() - m_lastWanted > lingerSeconds)) {
        m_feeding.stop();
        m_speaker.reset();
        return;
    }
    // Loudness follows about the square root of the amplitude.
    const float loudness = m_muted ? 0 : static_cast<float>(m_volume) / fullVolume;
    m_follower.setGain(loudness * loudness);
    m_follower.feed(*m_speaker, now());
}

void Playback::setObstacle(Obstacle obstacle) {
    if (std::exchange(m_obstacle, obstacle) != obstacle) {
        emit changed();
    }
}

} // namespace seafire
