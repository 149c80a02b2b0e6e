#include "core/media/measure.h"
#include "gpu/checks/sound_rig.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

class RecordingsTest : public QObject {
    Q_OBJECT

private slots:
    /// Their levels are 13 dB apart, and the preset is the same for all.
    void streetRainAndMusicEachMoveThePondInTheirOwnWay() {
        try {
            compareRecordings();
        } catch (const CheckAborted& aborted) {
            QFAIL(describe(aborted.causes).c_str());
        }
    }

private:
    static void compareRecordings() {
        constexpr int looks = 6;
        constexpr double betweenLooks = 0.5;
        const Path folder = Path(qgetenv("SEAFIRE_SAMPLES").toStdString()) / "samples/audio";
        if (!std::filesystem::exists(folder)) {
            QSKIP("SEAFIRE_SAMPLES does not name the sample recordings");
        }
        const std::unique_ptr<HeadlessContext> context = got(HeadlessContext::create());
        const Bench bench(*context, library(), context->device().bestPipeline());

        std::vector<Image> films;
        for (const char* name : {"street_city.ogg", "rain_night_courtyard.ogg", "music_vibe_ace.ogg"}) {
            Effect pond = coarsePond(bench, {{"audio.recording", (folder / name).string()}});
            pond.preset.add("clock").values["step_s"] = 1.0 / 30;
            Simulation simulation = bench.start(pond);
            const PondSurface surface(simulation);
            Image film({0, 1}, 1);
            double rise = 0;
            for (int look = 1; look <= looks; ++look) {
                advanceTo(simulation, look * betweenLooks);
                const std::vector<float> rises = firstChannels(surface.rise(), 1).samples;
                film.samples.insert(film.samples.end(), rises.begin(), rises.end());
                rise += surface.rmsRise() / surface.tank().depth / looks;
            }
            film.size.x = static_cast<int>(film.samples.size());
            qInfo("%s moves the surface by %.1f%% of the depth", name, 100 * rise);
            QVERIFY(rise > 0.03 && rise < 0.5);

            for (const Image& other : films) {
                // This is 0 for the same motion, and about 1 for motions that have nothing in common.
                const double apart =
                    relativeDifference(film, other) * rmsOf(other) / std::hypot(rmsOf(film), rmsOf(other));
                qInfo("and is %.2f from an earlier one", apart);
                QVERIFY(apart > 0.5);
            }
            films.push_back(std::move(film));
        }
    }
};

QTEST_APPLESS_MAIN(RecordingsTest)
#include "recordings.moc"
