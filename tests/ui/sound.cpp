#include "tests/sound.h"

#include "core/preset/validate.h"
#include "tests/support.h"
#include "tests/ui/dialogs.h"
#include "tests/ui/stage_rig.h"
#include "ui/document/assets.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/parameters/parameter_row.h"
#include "ui/parameters/value_editor.h"
#include "ui/sound/playback.h"
#include "ui/sound/waveform.h"
#include "ui/viewport/time_bar.h"
#include "ui/wording.h"

#include <QSignalSpy>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

using namespace seafire;

namespace {

/// It always has room, and keeps the largest sample of its last block.
struct Ear : Speaker {
    explicit Ear(std::optional<float>& heard) : peak(heard) {}
    ~Ear() override { peak.reset(); }

    std::optional<float>& peak;

    [[nodiscard]] int queued() const override { return 0; }
    [[nodiscard]] int room() const override { return mixRate / 50; }
    [[nodiscard]] bool works() const override { return true; }
    void write(const Stereo& frames) override { peak = std::ranges::max(frames, {}, &glm::vec2::x).x; }
};

/// The band whose hue most of a picture's coloured pixels have, or -1.
int bandIn(const QImage& picture) {
    std::array<int, bandColors.size()> counts{};
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor color = picture.pixelColor(x, y);
            for (size_t band = 0; band < counts.size(); ++band) {
                counts[band] +=
                    color.value() > 150 && std::abs(color.hue() - bandColors[band].hue()) < 6 ? 1 : 0;
            }
        }
    }
    const auto most = std::ranges::max_element(counts);
    return *most > 8 ? static_cast<int>(most - counts.begin()) : -1;
}

} // namespace

class SoundTest : public QObject, private StageRig {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (const auto& [name, pitch] : {std::pair{"hum", 100}, {"voice", 1000}, {"hiss", 8000}}) {
            const auto tone = [hertz = pitch](double t, int) { return 0.5 * test::burst(t, hertz, 0, 3); };
            m_folder.write(std::string(name) + ".wav", test::wavOf(22050, 1, 3, tone));
        }
        m_panel.resize(340, 800);
    }

    void init() {
        Preset preset = withEmitter(flatPreset());
        preset.add("signal/audio").values = {{"recording", file("hum") + "\n" + file("hiss")},
                                             {"loop", false}};
        preset.wires.push_back({{"audio", "bass"}, {"shape", "stimulus"}});
        start(preset);
    }

    void theBarShowsEachRecordingWhereItPlays() {
        const auto bandAt = [&](double seconds) {
            auto& bar = named<TimeBar>("timeBar");
            return bandIn(bar.grab(QRect(static_cast<int>(bar.xOf(seconds)), 30, 4, 20)).toImage());
        };
        auto& spectrum = named<QWidget>("spectrum");
        QTRY_COMPARE(bandAt(1.5), 0);
        QCOMPARE(bandAt(4.5), 2);
        QCOMPARE(bandAt(7), -1);
        run(10);
        QCOMPARE(bandIn(spectrum.grab().toImage()), 0);

        QVERIFY(document.setValue("audio.offset", 3.0));
        settle();
        QCOMPARE(bandAt(1.5), 2);
        QCOMPARE(bandIn(spectrum.grab().toImage()), 2);

        QVERIFY(spectrum.isVisible());
        removeNode(document, "audio");
        settle();
        QVERIFY(!spectrum.isVisible() && !named<QAction>("mute").isEnabled());
    }

    void itSoundsOnlyWhilePlayingAndThenFreesTheDevice() {
        // Long steps keep any renderer up with the clock.
        document.edit("slow", [](Preset& preset) {
            preset.find("audio")->values["loop"] = true;
            std::erase_if(preset.nodes, [](const Node& node) { return node.type == "clock"; });
            preset.add("clock").values["step_s"] = 0.1;
        });
        std::optional<float> peak;
        Playback playback(document, *player, [&] { return std::make_unique<Ear>(peak); });
        playback.setVolume(50);
        run(1);
        QVERIFY(!peak);
        player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(peak.value_or(0) - 0.5 * 0.25) < 0.01, patienceMs);
        playback.setMuted(true);
        QTRY_VERIFY(peak.value_or(0) == 0);
        playback.setMuted(false);
        QTRY_VERIFY_WITH_TIMEOUT(peak > 0.1F, patienceMs);
        player->setPlaying(false);
        QTRY_VERIFY(!peak);
        QCOMPARE(Playback(document, *player).volume(), 50);
    }

    void withNoDeviceItPlaysOnAndSaysSo() {
        const Playback playback(document, *player, [] { return nullptr; });
        player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(player->stepCount() > 5, patienceMs);
        QVERIFY(playback.obstacle() == Playback::Obstacle::NoDevice);
    }

    void theMuteButtonAndTheSliderAreRemembered() {
        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        named<QSlider>("volume").setValue(30);
        const Playback next(document, *player);
        QVERIFY(next.muted() && named<QAction>("mute").isChecked());
        QCOMPARE(next.volume(), 30);
        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
    }

    void thePlaylistIsEditedAndStartedAtARecording() {
        QVERIFY(showActive(m_panel));
        auto& list = *row("audio.recording").findChild<QTreeWidget*>();
        list.setFocus();
        chooseNext(*this, toQt(file("voice")));
        pressKeys(Qt::Key_Insert);
        QTRY_COMPARE(playlist(), "hum hiss voice");
        QVERIFY(showActive(m_panel));
        list.setFocus();
        pressKeys(Qt::ALT | Qt::Key_Up);
        QCOMPARE(playlist(), "hum voice hiss");

        settle();
        QCOMPARE(list.topLevelItem(1)->text(1), "0:03");
        const QSignalSpy seeks(&m_panel, &ParameterPanel::seekRequested);
        pressKeys(Qt::Key_Return);
        QCOMPARE(numberAt(document.preset(), "audio.offset"), 3.0);
        QCOMPARE(seeks.size(), 1);

        pressKeys(Qt::Key_Delete);
        QCOMPARE(playlist(), "hum hiss");
        document.history().undo();
        QCOMPARE(list.topLevelItemCount(), 3);
        m_panel.hide();
    }

    void relinkingOneRecordingKeepsTheOthers() {
        Preset preset = document.preset();
        preset.find("audio")->values["recording"] = "hum.wav\nold/voice.wav\nhiss.wav";
        QCOMPARE(missingAssets(preset, document.library(), m_folder / "").size(), size_t{1});
        relink(preset, document.library(), m_folder / "", "old/voice.wav", file("voice"));
        QVERIFY(valueAt(preset, "audio.recording") == Value("hum.wav\nvoice.wav\nhiss.wav"));
    }

    void aRowsMenuDrivesItWithABand() {
        QVERIFY(showActive(m_panel));
        const auto drive = [&](const std::string& name, const QString& band) {
            click(*row(name).findChild<QToolButton*>("more"), {8, 8});
            QWidget* menu = QApplication::activePopupWidget();
            QAction* entry = menuEntry(*menu, "Drive With/Audio/" + band);
            menu->close();
            entry->trigger();
        };
        const auto sourceOf = [&](const Address& input) {
            return document.preset().sources(input).at(0).text();
        };
        QVERIFY(document.setValue("glow.brightness", 3.0));
        drive("glow.brightness", "Treble");
        QCOMPARE(sourceOf({"remap", "input"}), "audio.treble");
        QCOMPARE(numberAt(document.preset(), "remap.to_low"), 3.0);

        removeNode(document, "audio");
        drive("look.noise_strength", "Mids");
        QCOMPARE(sourceOf({"look", "noise_strength"}), "audio.mids");
        // Its own band would make a cycle.
        drive("audio.gain", "Bass");
        QVERIFY(validate(document.preset(), document.library()).empty());
        m_panel.hide();
    }

private:
    [[nodiscard]] std::string file(const std::string& stem) const { return m_folder / (stem + ".wav"); }

    [[nodiscard]] std::string playlist() const {
        std::vector<std::string> stems;
        for (const AssetUse& use : assetsOf(document.preset(), document.library())) {
            stems.push_back(Path(use.file).stem());
        }
        return join(stems, " ");
    }

    ParameterRow& row(const std::string& name) {
        document.select({Address::parse(name).value().node});
        QCoreApplication::processEvents();
        m_panel.ensureWidgetVisible(m_panel.row(name));
        return *m_panel.row(name);
    }

    test::Scratch m_folder;
    ParameterPanel m_panel{document};
};

static const bool added = addSuite<SoundTest>("sound");

#include "sound.moc"
