#include "tests/ui/stage_rig.h"
#include "ui/viewport/time_bar.h"

#include <QAction>
#include <QLabel>
#include <QStatusBar>

using namespace seafire;

namespace {

Preset keyedPreset() {
    Preset preset = withEmitter(flatPreset());
    preset.add("signal/keyframes").values["keys"] = Points{{0, 0.2}, {1, 0.8}, {3, 0.2}};
    preset.wires.push_back({{"keyframes", "value"}, {"circle", "radius"}});
    return preset;
}

} // namespace

class TransportTest : public QObject, private StageRig {
    Q_OBJECT

private slots:
    void init() {
        start(keyedPreset());
        // The ruler returns to its usual ten seconds with the next picture.
        QTRY_VERIFY(bar().xOf(10) > bar().width() - 10);
    }

    void scrubbingGivesTheBitsThatPlayingGave() {
        run(20);
        stir({1, 1}, {3, 1});
        std::map<int64_t, QImage> played = {{30, picture()}};
        for (const int64_t step : {45, 72, 90}) {
            run(step - player->stepCount());
            played[step] = picture();
        }
        QVERIFY(played[30] != played[45]);
        QCOMPARE(player->strokes().size(), size_t(10));

        scroll(bar(), onRuler(0), 7);
        press(bar(), onRuler(90));
        for (const int64_t step : {45, 90, 30, 72}) {
            moveTo(bar(), onRuler(step));
            QCOMPARE(picture(), played[step]);
            QCOMPARE(player->stepCount(), step);
        }
        release(bar(), onRuler(72));
        scroll(bar(), onRuler(0), -20);

        pressKeys(Qt::Key_Period);
        QVERIFY(picture() != played[72]);
        pressKeys(Qt::Key_Comma);
        QCOMPARE(picture(), played[72]);

        pressKeys(Qt::CTRL | Qt::Key_Home);
        settle();
        QCOMPARE(player->stepCount(), 0);
        run(45);
        QCOMPARE(picture(), played[45]);
    }

    void aScrubAfterAnEditShowsTheEditedPast() {
        run(40);
        QVERIFY(document.setValue("shape.stimulus", 0.5));
        player->seek(35);
        const QImage sought = picture();
        player->reset();
        run(35);
        QCOMPARE(picture(), sought);
    }

    void aLongSeekShowsProgressAndGivesWay() {
        player->seek(1000000);
        QTRY_VERIFY(player->stepCount() > 0);
        QCOMPARE(player->playhead(), 1000000);
        QVERIFY2(named<QLabel>("clock").text().startsWith("Seeking step 1000000"),
                 qPrintable(named<QLabel>("clock").text()));
        player->seek(2);
        settle();
        QCOMPARE(player->stepCount(), 2);
        QVERIFY(!player->seeking());
        QTRY_VERIFY(named<QLabel>("clock").text().endsWith("step 2"));
    }

    void playingStaysInTheLoop() {
        QTest::mousePress(window->windowHandle(), Qt::LeftButton, Qt::ShiftModifier,
                          bar().mapTo(window.get(), onRuler(120)).toPoint());
        moveTo(bar(), onRuler(240));
        release(bar(), onRuler(240));
        QVERIFY(named<QAction>("loop").isChecked());
        drag(bar(), onRuler(120), onRuler(6));
        drag(bar(), onRuler(240), onRuler(21));
        const StepRange loop = player->loop().value_or(StepRange());
        QVERIFY(std::abs(loop.first - 6) <= 1 && std::abs(loop.last - 21) <= 1);

        int laps = 0;
        int64_t last = 0;
        int64_t highest = 0;
        const QObject listener;
        connect(player.get(), &Player::advanced, &listener, [&] {
            laps += std::exchange(last, player->stepCount()) > player->stepCount() ? 1 : 0;
            highest = std::max(highest, last);
        });
        pressKeys(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(laps >= 2, patienceMs);
        QVERIFY(highest <= loop.last);
        named<QAction>("loop").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(highest > loop.last, patienceMs);
    }

    void aKeyIsSelectedAndThenDragged() {
        const auto keys = [this] { return std::get<Points>(valueAt(document.preset(), "keyframes.keys")); };
        drag(bar(), inLane(1), inLane(2));
        QVERIFY(document.selection() == Selection{"keyframes"});
        QCOMPARE(document.history().count(), 0);

        drag(bar(), inLane(1), inLane(2));
        QCOMPARE(document.history().count(), 1);
        QVERIFY(std::abs(keys()[1][0] - 2) < 0.03);
        QCOMPARE(keys()[1][1], 0.8);
        drag(bar(), inLane(2), inLane(6));
        QCOMPARE(keys()[1][0], 3.0);
        QCOMPARE(player->playhead(), 0);
    }

    void aRecordedTrackReplaysTheLiveStroke() {
        Preset preset = flatPreset();
        preset.find("pointer")->values = {
            {"radius", 0.3}, {"force", 2.0}, {"color", Numbers{1, 0.1, 0}}, {"depth", 0.05}};
        start(preset);
        run(40);
        const QImage unstirred = picture();

        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QVERIFY(player->playing());
        player->setPlaying(false);
        player->reset();
        run(5);
        stir({1, 1}, {3, 2});
        run(3);
        stir({3, 3}, {1, 2.5});
        run(12);
        const QImage live = picture();
        QVERIFY(largestDifference(live, unstirred) > 100);

        pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QVERIFY(document.selection() == Selection{"track"});
        QCOMPARE(document.history().count(), 1);
        QVERIFY(player->playing() && player->loop().value_or(StepRange()).last >= 40);
        player->setPlaying(false);
        player->seek(40);
        QVERIFY2(largestDifference(picture(), live) <= 2,
                 qPrintable(QString::number(largestDifference(picture(), live))));
        QVERIFY(player->strokes().empty());

        // The control that coloured the pointer colours its recording.
        QVERIFY(document.setValue("color", Numbers{0, 1, 0}));
        QVERIFY(valueAt(document.preset(), "track.color") == Value(Numbers{0, 1, 0}));
    }

    void strokesCanBeForgottenAndNothingIsRecordedWithout() {
        run(10);
        const QImage unstirred = picture();
        player->reset();
        stir({1, 1}, {3, 1});
        QVERIFY(picture() != unstirred);
        named<QAction>("clearStrokes").trigger();
        QCOMPARE(picture(), unstirred);

        named<QAction>("record").trigger();
        named<QAction>("record").trigger();
        QCOMPARE(document.history().count(), 0);
        QVERIFY(window->statusBar()->currentMessage().startsWith("Nothing was recorded"));
    }

    void thumbnailsAndMetersFollowTheSimulation() {
        QMap<QString, QImage> thumbnails;
        Meters meters;
        const QObject listener;
        connect(player.get(), &Player::thumbnailReady, &listener,
                [&](const QString& node, const QImage& image) { thumbnails[node] = image; });
        connect(player.get(), &Player::metered, &listener, [&](const Meters& values) { meters = values; });
        QVERIFY(document.setValue("circle.center", Numbers{1, 3}));
        player->setThumbnails({"circle", "keyframes", "no such node"});
        QTRY_VERIFY_WITH_TIMEOUT(player->idle(), patienceMs);
        QCOMPARE(thumbnails.keys(), QStringList{"circle"});
        QCOMPARE(thumbnails["circle"].size(), QSize(120, 120));
        QVERIFY(thumbnails["circle"].pixelColor(30, 30).value() > 150);
        QVERIFY(thumbnails["circle"].pixelColor(30, 45).value() < 50);

        run(60);
        QTRY_VERIFY_WITH_TIMEOUT(player->idle(), patienceMs);
        QVERIFY(thumbnails["circle"].pixelColor(30, 45).value() > 150);
        QVERIFY(std::abs(meters["keyframes"].x - 0.8) < 1e-3);
        player->setThumbnails({});
    }

private:
    [[nodiscard]] TimeBar& bar() const { return named<TimeBar>("timeBar"); }
    [[nodiscard]] QPointF onRuler(int64_t step) const {
        return {bar().xOf(static_cast<double>(step) / 60), 8};
    }
    [[nodiscard]] QPointF inLane(double seconds) const { return {bar().xOf(seconds), 24}; }
};

static const bool added = addSuite<TransportTest>("transport");

#include "transport.moc"
