#include "core/audio/mixdown.h"
#include "core/export/live.h"
#include "core/json.h"
#include "core/plan/assets.h"
#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "core/text.h"
#include "tests/sound.h"
#include "tests/support.h"

#include <glm/geometric.hpp>

using namespace seafire;
using namespace seafire::test;

namespace {

Playlist playlistOf(const std::vector<Path>& files) {
    std::vector<Playlist::Recording> recordings;
    recordings.reserve(files.size());
    for (const Path& file : files) {
        recordings.push_back({file, std::make_shared<const Spectrogram>(got(loadSpectrogram(file)))});
    }
    return {recordings, {}};
}

double tone(double hertz, double seconds) {
    return std::sin(2 * std::numbers::pi * hertz * seconds);
}

} // namespace

class PlaylistTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_folder.write("loud.wav", wavOf(22050, 1, 1, [](double t, int) { return 0.8 * tone(100, t); }));
        m_folder.write("quiet.wav", wavOf(96000, 2, 0.5, [](double t, int channel) {
                           return channel == 0 ? 0.01 * tone(1000, t) : 0;
                       }));
    }

    void recordingsFollowEachOtherAndAreCalibratedApart() {
        const Playlist playlist = playlistOf({m_folder / "loud.wav", m_folder / "quiet.wav"});
        QCOMPARE(playlist.startOf(1), 60);
        QCOMPARE(playlist.slices(), 90);
        QVERIFY(glm::distance(playlist.bandsAt(30), glm::vec4(1, 0, 0, 1)) < 0.1F);
        QVERIFY(glm::distance(playlist.bandsAt(75), glm::vec4(0, 1, 0, 1)) < 0.1F);
        QVERIFY(std::abs(playlist.recordings()[0].sound->peaks.at(30) - 0.8) < 1e-3);
    }

    void aSoundtrackStartsAtItsOffsetAndLoopsOrEnds() {
        Soundtrack sound = *got(listening({{"offset", 1.25}}).compile(Pipeline::Reference)).sound;
        QCOMPARE(sound.sliceAt(0), 75);
        QCOMPARE(sound.sliceAt(0.5), 15);
        sound.loops = false;
        QCOMPARE(sound.sliceAt(0.5), std::nullopt);
        QVERIFY(!got(listening({{"recording", ""}}).compile(Pipeline::Reference)).sound);
        QVERIFY(!got(listening({{"live", true}}).compile(Pipeline::Reference)).sound);
    }

    void anEditKeepsTheBandsUnlessItMovesTheirEdges() {
        Assets assets;
        const auto playlist = [&](const std::map<std::string, Value>& values) {
            const CompileOptions options{.folder = m_folder / "", .assets = &assets};
            return got(compile(listening(values).preset, *library(), options)).sound->playlist;
        };
        const auto first = playlist({});
        QVERIFY(playlist({{"gain", 2.0}}) == first);
        QVERIFY(playlist({{"bass_top", 50.0}})->bandsAt(30).y > 0.9F);
    }

    void theMixHasEachRecordingsPitchLevelAndSide() {
        const Stereo mix =
            got(mixDown(playlistOf({m_folder / "loud.wav", m_folder / "quiet.wav"}), 30, 1000));
        QCOMPARE(mix.size(), size_t{mixRate});
        for (int frame = 0; frame < mixRate / 2 - 10; ++frame) {
            const double seconds = static_cast<double>(frame) / mixRate;
            QVERIFY(glm::distance(mix[frame], glm::vec2(0.8 * tone(100, 0.5 + seconds))) < 1e-4F);
            QVERIFY(glm::distance(mix[mixRate / 2 + frame], glm::vec2(0.01 * tone(1000, seconds), 0)) <
                    1e-6F);
        }
    }

    void piecesOfEveryFormatJoinWithoutASeam() {
        std::vector<Path> files = {shareFolder() / "data/sounds/pond.ogg"};
        for (const char* name : {"speech_mpeg2.mp3", "unknown_length.flac", "surround_5_1.flac"}) {
            const Path sample = Path(qgetenv("SEAFIRE_SAMPLES").toStdString()) / "samples/audio" / name;
            if (std::filesystem::exists(sample)) {
                files.push_back(sample);
            }
        }
        for (const Path& file : files) {
            const Playlist playlist = playlistOf({file});
            const int count = std::min(playlist.slices(), 300);
            const Stereo whole = got(mixDown(playlist, 0, count));
            float worst = 0;
            for (int slice = 0; slice + 23 <= count; slice += 23) {
                for (int frame = slice * framesPerSlice;
                     const glm::vec2 sample : got(mixDown(playlist, slice, 23))) {
                    worst = std::max(worst, glm::distance(sample, whole.at(frame++)));
                }
            }
            QVERIFY2(worst < 1e-4F, qPrintable(QString("%1 is off by %2").arg(file.c_str()).arg(worst)));
        }
    }

    void aListIsSavedAsOneAndMovesWithItsPreset() {
        Effect effect = listening({{"recording", "loud.wav\npond.ogg\nquiet.wav"}});
        QCOMPARE(got(effect.compile(Pipeline::Reference)).sound->playlist->slices(), 90 + 36 * 60);
        rebaseFiles(effect.preset, *library(), m_folder / "", m_folder / "below");
        const Json saved = got(parseJson(formatPreset(effect.preset)))["nodes"].back()["values"]["recording"];
        QVERIFY(saved == Json::array({"../loud.wav", "pond.ogg", "../quiet.wav"}));
    }

    void aMissingRecordingIsNamed() {
        const Result<Plan> plan =
            listening({{"recording", "loud.wav\ngone.wav"}}).compile(Pipeline::Reference);
        VERIFY_MENTIONS(errorOf(plan), "gone.wav");
        QCOMPARE(plan.error().front().node, "audio");
    }

    void anExportHasControlsForTheBands() {
        const LiveEffect live = got(buildLiveEffect(listening({}), Pipeline::Tuned, 1));
        std::vector<std::string> names;
        for (const LiveControl& control : live.controls) {
            if (control.names.snake.starts_with("audio")) {
                names.push_back(control.names.snake);
            }
        }
        QCOMPARE(join(names), "audio_live, audio_bass, audio_mids, audio_treble, audio_energy");
    }

private:
    [[nodiscard]] Effect listening(std::map<std::string, Value> values) const {
        Effect effect = shipped("validation/flash");
        effect.file = m_folder / "listening.seafire";
        values.emplace("recording", "loud.wav\nquiet.wav");
        effect.preset.nodes.push_back({"audio", "signal/audio", {}, values});
        effect.preset.wires.push_back({{"audio", "bass"}, {"flash", "stimulus"}});
        return effect;
    }

    Scratch m_folder;
};

QTEST_APPLESS_MAIN(PlaylistTest)
#include "playlist.moc"
