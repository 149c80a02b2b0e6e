#include "ui/sound/follower.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

/// Sound and picture may be this far apart before anyone notices.
constexpr double toleranceSeconds = 0.05;
/// Readings are up to this early or late, since each waits for a picture.
constexpr double jitterSeconds = 0.1;
/// A simulation that gives no reading for this long is busy with something else.
constexpr double stallSeconds = 0.3;
constexpr float fadeSeconds = 0.01F;

} // namespace

void Follower::setSoundtrack(std::shared_ptr<const Soundtrack> sound) {
    if (sound && (!m_sound || m_sound->playlist != sound->playlist)) {
        m_reel.emplace(sound->playlist, m_decoding);
        m_voice = m_leaving = {};
    }
    m_sound = std::move(sound);
}

void Follower::advance(double now, double seconds) {
    constexpr double smoothing = 0.1;
    if (m_last && seconds == m_last->seconds) {
        return;
    }
    const double lead = seconds - now;
    if (!m_last || seconds < m_last->seconds) {
        m_lead = lead;
        m_judged = {now, seconds};
    }
    m_lead = std::abs(lead - m_lead) > jitterSeconds ? lead : std::lerp(m_lead, lead, smoothing);
    m_last = {now, seconds};
    judgeSpeed(*m_last);
}

/// It takes two verdicts in a row to change the answer, so that one hitch does not silence the sound.
void Follower::judgeSpeed(const Reading& reading) {
    constexpr double spanSeconds = 0.5;
    constexpr double nearlyRealTime = 0.9;
    constexpr int mostDoubts = 2;
    if (const double span = reading.now - m_judged.now; span >= spanSeconds) {
        const bool slow = reading.seconds - m_judged.seconds < nearlyRealTime * span;
        m_doubts = std::clamp(m_doubts + (slow ? 1 : -1), 0, mostDoubts);
        m_tooSlow = m_tooSlow ? m_doubts > 0 : m_doubts == mostDoubts;
        m_judged = reading;
    }
}

void Follower::feed(Speaker& speaker, double now) {
    const bool audible = m_sound && m_last && !m_tooSlow && now - m_last->now < stallSeconds;
    if (audible) {
        // What is written now is heard after all that is queued.
        const int64_t due =
            std::llround(std::max(now + m_lead + m_sound->offset, 0.0) * mixRate) + speaker.queued();
        if (m_voice.gain == 0) {
            m_voice.frame = due;
        } else if (static_cast<double>(std::abs(due - m_voice.frame)) > toleranceSeconds * mixRate) {
            m_leaving = std::exchange(m_voice, {due, 0});
        }
        m_reel.value().windTo(m_voice.frame);
    }
    Stereo frames(speaker.room());
    for (glm::vec2& frame : frames) {
        frame = play(m_voice, audible ? m_gain : 0) + play(m_leaving, 0);
    }
    speaker.write(frames);
}

glm::vec2 Follower::play(Voice& voice, float gain) const {
    constexpr float fadePerFrame = 1 / (fadeSeconds * mixRate);
    const int64_t frame = voice.frame++;
    const bool within = m_sound && m_reel && (m_sound->loops || frame < m_reel->length());
    const std::optional<glm::vec2> sample = within ? m_reel->at(frame) : std::nullopt;
    voice.gain = sample ? std::clamp(gain, voice.gain - fadePerFrame, voice.gain + fadePerFrame) : 0;
    return voice.gain * sample.value_or(glm::vec2(0));
}

} // namespace seafire
