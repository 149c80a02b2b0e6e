#include "core/preset/preset_file.h"
#include "tests/ui/stage_rig.h"
#include "ui/viewport/comparison.h"

#include <QAction>
#include <QScreen>
#include <QTemporaryDir>

using namespace seafire;

namespace {

int stripedPixels(const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor color = picture.pixelColor(x, y);
            count += color.red() == 255 && color.green() == 0 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class ViewTest : public QObject, private StageRig {
    Q_OBJECT

private slots:
    void init() { start(flatPreset()); }

    void cleanup() {
        named<QAction>("swapSides").setChecked(false);
        for (const char* name : {"wipe", "clipping", "fullScreen"}) {
            if (named<QAction>(name).isChecked()) {
                named<QAction>(name).trigger();
            }
        }
        named<QAction>("resetExposure").trigger();
    }

    void exposureBelongsToTheViewAndNotToThePreset() {
        stirAcross();
        const QImage plain = picture();
        const int programs = player->compiledPrograms();
        click(named<QWidget>("viewExposure"), {20, 10});
        typeText("2\n");
        const QImage raised = picture();
        QVERIFY(raised != plain);
        QVERIFY(!document.modified());
        QCOMPARE(player->compiledPrograms(), programs);

        pressKeys(Qt::ALT | Qt::Key_0);
        QCOMPARE(picture(), plain);
        QVERIFY(document.setValue("display.exposure", 2.0));
        QVERIFY(largestDifference(picture(), raised) <= 1);
    }

    void theClippingWarningMarksOnlyWhatIsTooBright() {
        start(withEmitter(flatPreset()));
        run(5);
        const QImage plain = picture();
        pressKeys(Qt::Key_F6);
        QCOMPARE(picture(), plain);

        QVERIFY(document.setValue("display.bloom", 0.0));
        QVERIFY(document.setValue("display.exposure", 8.0));
        const QImage marked = picture();
        const QRect disc = QRectF(at({1.5, 2.5}), at({2.5, 1.5})).toRect();
        QVERIFY(stripedPixels(marked) > 200);
        QCOMPARE(stripedPixels(marked.copy(disc)), stripedPixels(marked));
        pressKeys(Qt::Key_F6);
        QCOMPARE(stripedPixels(picture()), 0);
    }

    void fullScreenComesAndGoesWithTheSamePicture() {
        stirAcross();
        const QImage before = picture();
        for (const Qt::Key way : {Qt::Key_Escape, Qt::Key_F11}) {
            pressKeys(Qt::Key_F11);
            QVERIFY(view().window()->isFullScreen() && showActive(*view().window()));
            QTRY_COMPARE(view().size(), view().screen()->size());
            QVERIFY(brightness(picture(), at({2.5, 2})) > 20);
            pressKeys(way);
            QVERIFY(view().window() == window.get() && showActive(*window));
            QCOMPARE(picture(), before);
        }
    }

    void theWipeShowsEachVersionAsItWouldRunAlone() {
        const Preset b = document.preset();
        stirAcross();
        const QImage aloneB = picture();
        QVERIFY(document.setValue("flow.viscosity", 0.1));
        QVERIFY(document.setValue("pointer.color", Numbers{1, 0.2, 0}));
        const Preset a = document.preset();
        player->reset();
        stirAcross();
        const QImage aloneA = picture();
        QVERIFY(left(aloneA) != left(aloneB) && right(aloneA) != right(aloneB));

        start(b);
        pressKeys(Qt::Key_F7);
        document.edit("tune", [&](Preset& preset) { preset = a; });
        stirAcross();
        QCOMPARE(left(picture()), left(aloneA));
        QCOMPARE(right(picture()), right(aloneB));

        player->seek(3);
        settle();
        player->seek(10);
        pressKeys(Qt::Key_F8);
        QCOMPARE(left(picture()), left(aloneB));
        QCOMPARE(right(picture()), right(aloneA));

        const double middle = view().divider();
        drag(view(), {middle, 100}, {view().width() - 2.0, 100});
        QCOMPARE(right(picture()), right(aloneB));
        drag(view(), {view().divider(), 100}, {middle, 100});

        named<QAction>("revertToB").trigger();
        QVERIFY(document.preset() == b);
        document.history().undo();
        QVERIFY(document.preset() == a);
        pressKeys(Qt::Key_F7);
        QCOMPARE(picture(), aloneA);
    }

    void holdingCarriesOnFromThePresent() {
        stirAcross();
        // A replay from rest would not repeat this edit half-way.
        QVERIFY(document.setValue("pointer.radius", 0.05));
        const QImage alone = picture();
        pressKeys(Qt::SHIFT | Qt::Key_F7);
        QCOMPARE(right(picture()), right(alone));
    }

    void aFileAsBCatchesUpOnItsOwnClock() {
        const QTemporaryDir folder;
        const Path file = folder.filePath("fine.seafire").toStdString();
        Preset fine = withEmitter(flatPreset());
        fine.find("circle")->values["radius"] = 1.0;
        fine.add("clock").values["step_s"] = 1.0 / 120;
        QVERIFY(savePreset(fine, file));
        start(fine);
        run(20);
        const QImage alone = picture();

        start(flatPreset());
        run(10);
        auto& comparison = *view().findChild<Comparison*>();
        QVERIFY(comparison.load(file));
        QCOMPARE(right(picture()), right(alone));
        QCOMPARE(player->stepCount(), 10);

        fine.add("studio/unheard-of");
        QVERIFY(savePreset(fine, file));
        const Status refused = comparison.load(file);
        QVERIFY(!refused && describe(refused.error()).find("unheard-of") != std::string::npos);
        QVERIFY(!comparison.load(file.parent_path() / "missing.seafire"));
        QCOMPARE(right(picture()), right(alone));

        document.replace(flatPreset());
        QVERIFY(!named<QAction>("wipe").isChecked() && !named<QAction>("revertToB").isEnabled());
    }

private:
    void stirAcross() const { stir({0.5, 2}, {3.5, 2}); }

    /// Clear of the divider and its captions.
    static QImage left(const QImage& picture) {
        return picture.copy(20, 40, picture.width() / 2 - 30, picture.height() - 40);
    }
    static QImage right(const QImage& picture) {
        return left(picture.transformed(QTransform::fromScale(-1, 1)));
    }
};

static const bool added = addSuite<ViewTest>("view");

#include "view.moc"
