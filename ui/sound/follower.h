#pragma once

#include "ui/sound/reel.h"
#include "ui/sound/speaker.h"

namespace seafire {

/// Keeps a soundtrack in step with a simulation, which leads. The pitch never changes: where the two part,
/// the sound fades across to the right place. It has no clock of its own, and `now` is in seconds from any
/// start.
class Follower {
public:
    explicit Follower(std::launch decoding = std::launch::async) : m_decoding(decoding) {}

    /// Null for none.
    void setSoundtrack(std::shared_ptr<const Soundtrack> sound);
    void setGain(float gain) { m_gain = gain; }

    /// The simulation is playing, and has reached `seconds`.
    void advance(double now, double seconds);
    /// It is paused, or on its way to another step.
    void halt() { m_last.reset(); }
    /// Fills the speaker's queue, with silence where nothing should be heard.
    void feed(Speaker& speaker, double now);

    /// Whether the simulation is too slow to follow. The sound would only stutter, so there is none.
    [[nodiscard]] bool tooSlow() const { return m_tooSlow; }

private:
    struct Reading {
        double now = 0;
        double seconds = 0;
    };
    struct Voice {
        int64_t frame = 0; ///< From the playlist's first start, through every loop.
        float gain = 0;
    };

    void judgeSpeed(const Reading& reading);
    glm::vec2 play(Voice& voice, float gain) const;

    std::launch m_decoding;
    std::shared_ptr<const Soundtrack> m_sound;
    std::optional<Reel> m_reel;
    float m_gain = 1;
    Voice m_voice;
    Voice m_leaving; ///< The place before the last jump, as it fades.

    std::optional<Reading> m_last;
    Reading m_judged;
    double m_lead = 0; ///< Simulated time less `now`, smoothed over the jitter of the readings.
    int m_doubts = 0;
    bool m_tooSlow = false;
};

} // namespace seafire
