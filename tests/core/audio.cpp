#include "core/audio/bands.h"
#include "core/media/csv.h"
#include "tests/sound.h"
#include "tests/support.h"

#include <fmt/core.h>
#include <glm/common.hpp>

using namespace seafire;
using namespace seafire::test;

namespace {

double decibels(double ratio) {
    return 20 * std::log10(ratio);
}

glm::vec4 greatestOf(const std::vector<glm::vec4>& slices) {
    glm::vec4 greatest(0);
    for (const glm::vec4& slice : slices) {
        greatest = glm::max(greatest, slice);
    }
    return greatest;
}

/// A silent frame of MPEG-1 layer III, in mono at 48 kHz.
std::string mp3Frame(int bitrateIndex, int kilobits) {
    std::string frame = {'\xff', '\xfb', static_cast<char>(bitrateIndex << 4 | 4), '\xc0'};
    frame.resize(static_cast<size_t>(3) * kilobits);
    return frame;
}

} // namespace

class AudioTest : public QObject {
    Q_OBJECT

private slots:
    void burstsLandInTheirBandsAtEveryRate() {
        for (const int rate : {22050, 32000, 44100, 48000, 96000}) {
            const std::vector<glm::vec4> slices = bandAmplitudes(read(wavOf(rate, 1, 1, threeBursts)), {});
            QCOMPARE(slices.size(), 60U);
            for (int band = 0; band < 3; ++band) {
                const glm::vec4 middle = slices[10 + 20 * band];
                QVERIFY(std::abs(decibels(middle[band] / (0.5 / std::sqrt(2)))) < 0.1);
                QVERIFY(decibels((middle[(band + 1) % 3] + middle[(band + 2) % 3]) / middle[band]) < -40);
            }
        }
    }

    void theEdgesAreInHertz() {
        const Spectrogram sound = read(wavOf(44100, 1, 1, threeBursts));
        QVERIFY(bandAmplitudes(sound, {1300, 4000})[30].x > 0.35);
        QVERIFY(bandAmplitudes(sound, {250, 800})[30].z > 0.35);
    }

    void aQuietRecordingMovesAsALoudOne() {
        const auto levelsAt = [&](double gain) {
            return levelsOf(wavOf(44100, 1, 1, [gain](double t, int) { return gain * threeBursts(t, 0); }));
        };
        for (const double gain : {1.0, 0.01}) {
            const std::vector<glm::vec4> levels = levelsAt(gain);
            for (int band = 0; band < 3; ++band) {
                QVERIFY(levels[10 + 20 * band][band] > 0.98 && levels[10 + 20 * band][(band + 1) % 3] < 0.02);
            }
        }
    }

    void silenceAndEmptyBandsAreNotAmplified() {
        QCOMPARE(greatestOf(levelsOf(wavOf(44100, 2, 1, [](double, int) { return 0; }))), glm::vec4(0));
        const auto dither = [](double t, int) { return std::sin(1e9 * t * t) / 32768; };
        QCOMPARE(greatestOf(levelsOf(wavOf(44100, 2, 1, dither))), glm::vec4(0));
        QCOMPARE(levelsOf(wavOf(44100, 1, 1, [](double, int) { return 0.2; }))[30], glm::vec4(0));

        const glm::vec4 hiss =
            greatestOf(levelsOf(wavOf(44100, 1, 1, [](double t, int) { return burst(t, 8000, 0.4, 0.6); })));
        QVERIFY(hiss.z > 0.98 && hiss.x < 0.01 && hiss.y < 0.01);
    }

    void noChannelIsLost() {
        const auto lone = [](double t, int channel) { return channel == 4 ? burst(t, 1000, 0, 1) : 0; };
        QVERIFY(std::abs(decibels(bandAmplitudes(read(wavOf(48000, 6, 1, lone)), {})[30].y * std::sqrt(2))) <
                0.1);
        const auto opposed = [](double t, int channel) { return (1 - 2 * channel) * burst(t, 1000, 0, 1); };
        QVERIFY(std::abs(decibels(bandAmplitudes(read(wavOf(48000, 2, 1, opposed)), {})[30].y)) < 0.1);
    }

    void aClipShorterThanTheWindowIsHeard() {
        const std::vector<glm::vec4> levels =
            levelsOf(wavOf(44100, 1, 0.005, [](double t, int) { return std::sin(6000 * t); }));
        QCOMPARE(levels.size(), 1U);
        QCOMPARE(levels[0].y, 1.0F);
    }

    void aFileIsReadToItsRealEnd() {
        // Judged by its first frame, this one would be a ninth as long.
        std::string variable = mp3Frame(14, 320);
        for (int frame = 1; frame < 100; ++frame) {
            variable += mp3Frame(1, 32);
        }
        QCOMPARE(got(loadSpectrogram(m_folder.write("variable.mp3", variable))).frames, 100 * 1152);

        // A recorder that was stopped leaves a header that promises too much.
        QCOMPARE(read(wavOf(8000, 1, 1, threeBursts).substr(0, 44 + 4 * 3000)).frames, 3000);
    }

    void faultsAreNamed() {
        const auto complaint = [&](const std::string& bytes) {
            return errorOf(loadSpectrogram(m_folder.write("bad.wav", bytes)));
        };
        VERIFY_MENTIONS(complaint("not a sound"), "cannot be read as WAV");
        VERIFY_MENTIONS(complaint(wavOf(44100, 1, 0, threeBursts)), "no samples");
        VERIFY_MENTIONS(complaint(wavOf(50, 1, 1, threeBursts)), "at 50 Hz");
        VERIFY_MENTIONS(complaint(wavOf(8000, 1, 1, [](double, int) { return NAN; })), "has a sample of");
        VERIFY_MENTIONS(errorOf(loadSpectrogram(m_folder / "absent.wav")), "No such file");
    }

    void aFaintRumbleStaysFaintWhereAFaintHissIsRaised() {
        // Both are 30 dB under the voice, and the bass may gain 18 dB of that.
        const glm::vec4 levels =
            levelsOf(wavOf(44100, 1, 1, [](double t, int) {
                return 0.5 * burst(t, 1000, 0, 1) + (burst(t, 100, 0, 1) + burst(t, 8000, 0, 1)) / 64;
            })).at(30);
        QVERIFY(std::abs(levels[0] - 0.25) < 0.01);
        QVERIFY(levels[1] > 0.99 && levels[2] > 0.99);
    }

    void samplesGiveTheirManifestsFigures() {
        const Path folder = Path(qEnvironmentVariable("SEAFIRE_SAMPLES").toStdString()) / "samples" / "audio";
        if (!std::filesystem::exists(folder)) {
            QSKIP("SEAFIRE_SAMPLES does not name the sample recordings");
        }
        const std::vector<CsvRow> rows = parseCsv(contentsOf(folder / "manifest.csv")).rows;
        QVERIFY(rows.size() > 10);
        for (size_t row = 1; row < rows.size(); ++row) {
            const std::vector<std::string>& cells = rows[row].cells;
            const auto figure = [&](const char* column) {
                const std::vector<std::string>& header = rows.front().cells;
                return CsvTable::number(
                           cells.at(std::find(header.begin(), header.end(), column) - header.begin()))
                    .value();
            };
            const Spectrogram sound = got(loadSpectrogram(folder / cells.front()));
            const std::string found =
                fmt::format("{}: {} frames, RMS {}", cells.front(), sound.frames, sound.rms);
            QVERIFY2(sound.format.sampleRate == figure("sample_rate") &&
                         sound.format.channels == figure("channels") &&
                         static_cast<double>(sound.frames) == figure("frames") &&
                         std::abs(sound.rms - figure("rms")) < 1e-5,
                     found.c_str());
        }
    }

private:
    [[nodiscard]] Spectrogram read(const std::string& bytes) const {
        return got(loadSpectrogram(m_folder.write("sound.wav", bytes)));
    }

    [[nodiscard]] std::vector<glm::vec4> levelsOf(const std::string& bytes) const {
        return calibrated(bandAmplitudes(read(bytes), {}));
    }

    Scratch m_folder;
};

QTEST_APPLESS_MAIN(AudioTest)
#include "audio.moc"
