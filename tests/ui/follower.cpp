#include "ui/sound/follower.h"

#include "tests/sound.h"
#include "tests/support.h"
#include "tests/ui/support.h"

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr double clipSeconds = 10;
constexpr int tickFrames = mixRate / 100;

/// It plays as it is told to, and keeps what it has played.
struct FakeSpeaker : Speaker {
    static constexpr int capacity = mixRate * 15 / 100;

    Stereo frames;
    int played = 0;

    [[nodiscard]] int queued() const override { return static_cast<int>(frames.size()) - played; }
    [[nodiscard]] int room() const override { return capacity - queued(); }
    [[nodiscard]] bool works() const override { return true; }
    void write(const Stereo& more) override { frames.insert(frames.end(), more.begin(), more.end()); }
};

} // namespace

/// The clip's left channel is its own time over its length, and its right is 1. So what is heard tells the
/// place and the gain.
class FollowerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Path file = m_folder.write("ramp.wav", wavOf(8000, 2, clipSeconds, [](double t, int channel) {
                                             return channel == 0 ? t / clipSeconds : 1;
                                         }));
        const Playlist::Recording clip{file, std::make_shared<const Spectrogram>(got(loadSpectrogram(file)))};
        m_playlist = std::make_shared<const Playlist>(std::vector{clip}, BandEdges());
    }

    void init() {
        m_follower = Follower(std::launch::deferred);
        m_speaker = {};
        m_seconds = 0;
        use(0, true);
    }

    void itKeepsInStepWithoutAJumpThroughLateReadings() {
        run(0.5);
        const int start = m_speaker.played;
        run(5, {.lateness = 0.03});
        QVERIFY(std::abs(place() - m_seconds) < 0.05);
        QVERIFY(largestStep(start) < 1.5 / (clipSeconds * mixRate) + 1e-6);
    }

    void aPauseAndASeekFadeAndLandInStep() {
        run(1);
        m_follower.halt();
        run(0.2, {.speed = 0});
        QCOMPARE(gain(), 0.0F);
        m_seconds = 7;
        run(0.3);
        QVERIFY(std::abs(place() - m_seconds) < 0.02);
        // A loop's end leads back with no pause between.
        m_seconds = 2;
        run(0.3);
        QVERIFY(std::abs(place() - m_seconds) < 0.02);
        QVERIFY(largestStep(0) < 0.005);
    }

    void itStartsAtTheOffsetAndLoopsOrEnds() {
        use(9, true);
        run(2);
        QVERIFY(std::abs(place() - 1) < 0.02);
        use(9, false);
        run(0.3);
        QCOMPARE(gain(), 0.0F);
    }

    void aDeviceWithAFastClockIsPulledBack() {
        run(9, {.deviceSpeed = 1.025});
        QVERIFY(std::abs(place() - m_seconds) < 0.07);
    }

    void aSlowSimulationIsSilentUntilItRecovers() {
        run(1.5, {.speed = 0.5});
        QVERIFY(m_follower.tooSlow());
        QCOMPARE(gain(), 0.0F);
        run(1.8);
        QVERIFY(!m_follower.tooSlow());
        QVERIFY(std::abs(place() - m_seconds) < 0.05);
    }

    void aStallIsSilentButNoReasonToStaySo() {
        run(1);
        run(0.6, {.speed = 0});
        QCOMPARE(gain(), 0.0F);
        run(0.3);
        QVERIFY(!m_follower.tooSlow());
        QVERIFY(std::abs(place() - m_seconds) < 0.02);
    }

    void theGainScalesIt() {
        m_follower.setGain(0.25F);
        run(0.5);
        QVERIFY(std::abs(gain() - 0.25F) < 1e-5F);
    }

private:
    struct Pace {
        double speed = 1;
        double lateness = 0; ///< Of every third reading.
        double deviceSpeed = 1;
    };

    void use(double offset, bool loops) {
        m_follower.setSoundtrack(
            std::make_shared<const Soundtrack>(Soundtrack{"audio", m_playlist, offset, loops}));
    }

    void run(double seconds) { run(seconds, Pace()); }
    void run(double seconds, const Pace& pace) {
        for (int tick = 0; tick < std::lround(seconds * mixRate / tickFrames); ++tick) {
            if (pace.speed > 0 && tick % 4 == 0) {
                m_follower.advance(m_now, m_seconds - (tick % 3 == 1 ? pace.lateness : 0));
            }
            m_follower.feed(m_speaker, m_now);
            m_speaker.played += static_cast<int>(pace.deviceSpeed * tickFrames);
            m_now += static_cast<double>(tickFrames) / mixRate;
            m_seconds += pace.speed * tickFrames / mixRate;
        }
    }

    [[nodiscard]] float gain() const { return m_speaker.frames.at(m_speaker.played).y; }
    [[nodiscard]] double place() const {
        return clipSeconds * m_speaker.frames.at(m_speaker.played).x / gain();
    }

    /// A click is a large step from one frame to the next.
    [[nodiscard]] float largestStep(int from) const {
        float largest = 0;
        for (int frame = from + 1; frame < m_speaker.played; ++frame) {
            largest = std::max(largest, std::abs(m_speaker.frames[frame].x - m_speaker.frames[frame - 1].x));
        }
        return largest;
    }

    Scratch m_folder;
    std::shared_ptr<const Playlist> m_playlist;
    Follower m_follower;
    FakeSpeaker m_speaker;
    double m_now = 100;
    double m_seconds = 0;
};

static const bool added = addSuite<FollowerTest>("follower");

#include "follower.moc"
