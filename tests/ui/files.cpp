#include "core/text.h"
#include "tests/ui/german_locale.h"
#include "tests/ui/workbench.h"
#include "ui/document/autosave.h"
#include "ui/document/start_browser.h"
#include "ui/document/user_files.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/parameters/value_editor.h"

#include <QDockWidget>
#include <QListWidget>
#include <QProcess>
#include <QSignalSpy>

using namespace seafire;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view track = "time;id;x;y;depth\n0;1;1,25;2;0,05\n0,5;1;2,75;2,5;0,05\n";

Preset thickened(double viscosity) {
    Preset preset = smallPreset();
    preset.find("flow")->values["viscosity"] = viscosity;
    return preset;
}

bool writePicture(const QString& file) {
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::red);
    return picture.save(file);
}

} // namespace

class FilesTest : public Workbench {
    Q_OBJECT

private slots:
    void initTestCase() { openWindow(); }
    void init() { startAfresh(); }
    void cleanupTestCase() { window.reset(); }

    void aChangeOnDiskIsTakenOnAndCanBeUndone() {
        for (const double viscosity : {0.1, 0.2}) {
            QVERIFY(savePreset(thickened(viscosity), file("tide.seafire")));
            QTRY_VERIFY(document.preset() == thickened(viscosity));
            QVERIFY(!document.modified());
        }
        document.history().undo();
        QVERIFY(document.preset() == thickened(0.1) && document.modified());
    }

    void aChangeOnDiskAsksIfThereAreUnsavedEdits() {
        QVERIFY(document.setValue("flow.viscosity", 0.5));
        QVERIFY(savePreset(thickened(0.1), file("tide.seafire")));
        QTRY_VERIFY(notice("disk").contains("“tide” changed on disk"));
        answer("disk", "Keep Mine");
        QVERIFY(document.preset() == thickened(0.5) && notice("disk").isEmpty());

        QVERIFY(savePreset(thickened(0.2), file("tide.seafire")));
        QTRY_VERIFY(!notice("disk").isEmpty());
        answer("disk", "Reload");
        QVERIFY(document.preset() == thickened(0.2) && !document.modified());
    }

    void theEditorsOwnSaveIsNoChangeOnDisk() {
        QVERIFY(document.setValue("flow.viscosity", 0.5));
        pressKeys(QKeySequence::Save);
        QVERIFY(document.setValue("flow.viscosity", 0.6));
        QTest::qWait(400);
        QVERIFY(document.preset() == thickened(0.6) && notice("disk").isEmpty());
    }

    void aDeletedFileLeavesUnsavedWork() {
        fs::remove(file("tide.seafire"));
        QTRY_VERIFY(notice("disk").contains("tide.seafire"));
        QVERIFY(document.modified());
        pressKeys(QKeySequence::Save);
        QVERIFY(loadPreset(file("tide.seafire")) == smallPreset() && notice("disk").isEmpty());
    }

    void aNewerFileIsRefusedByNameAndNeverOverwritten() {
        const std::string newer = replaced(formatPreset(smallPreset()), "\"version\": 1", "\"version\": 7");
        QVERIFY(writeAtomically(file("future.seafire"), newer));
        QString message;
        replyNext(QMessageBox::Ok, &message);
        QVERIFY(dropOn(*window, {qtFile("future.seafire")}));
        QVERIFY2(message.contains("future.seafire") && message.contains("version 7"), qPrintable(message));
        QCOMPARE(document.title(), "tide");

        QVERIFY(writeAtomically(file("tide.seafire"), newer));
        QTRY_VERIFY(notice("disk").contains("version 7"));
        replyNext(QMessageBox::Ok, &message);
        command("File/Save");
        QVERIFY2(message.contains("newer Seafire"), qPrintable(message));
        QCOMPARE(bytesOf(file("tide.seafire")), newer);
        document.replace({});
        QVERIFY(!document.modified() && notice("disk").isEmpty());
    }

    void anUnknownNodeSurvivesAnEditAndASave() {
        Preset preset = smallPreset();
        preset.add("studio/secret").values = {
            {"tint", Numbers{1, 2, 3}}, {"map", "a/b.png"}, {"keys", Points{{0, 1}}}};
        preset.wires.push_back({{"secret", "force"}, {"flow", "forces"}});
        preset.controls.push_back({"tint", {{"secret", "tint"}}});
        QVERIFY(savePreset(preset, file("studio.seafire")));
        QVERIFY(dropOn(*window, {qtFile("studio.seafire")}));
        document.select({"secret"});
        settle();
        QVERIFY(document.setValue("domain.flow_cells", 40.0));
        command("File/Save");
        QCOMPARE(bytesOf(file("studio.seafire")),
                 replaced(formatPreset(preset), "\"flow_cells\": 32", "\"flow_cells\": 40"));
    }

    void openingAsksAboutUnsavedWork() {
        QVERIFY(savePreset(thickened(0.1), file("other.seafire")));
        QVERIFY(document.setValue("flow.viscosity", 0.5));
        replyNext(QMessageBox::Cancel);
        QVERIFY(dropOn(*window, {qtFile("other.seafire")}));
        QVERIFY(document.preset() == thickened(0.5));
        replyNext(QMessageBox::Save);
        QVERIFY(dropOn(*window, {qtFile("other.seafire")}));
        QVERIFY(document.preset() == thickened(0.1) && loadPreset(file("tide.seafire")) == thickened(0.5));

        command("File/Open Recent/tide");
        QVERIFY(document.preset() == thickened(0.5));
        command("File/Open Recent/Clear List");
        QVERIFY(!menuEntry(*window->menuBar(), "File/Open Recent")->isEnabled());
    }

    void droppedPicturesAndTracksBecomeWiredNodes() {
        QVERIFY(writePicture(qtFile("logo.png")) && writeAtomically(file("walk.csv"), track));
        QVERIFY(!dropOn(*window, {qtFile("notes.txt")}));
        QVERIFY(dropOn(named<QDockWidget>("graph"), {qtFile("logo.png"), qtFile("walk.csv")}));
        QCOMPARE(document.history().count(), 1);
        QVERIFY(valueAt(document.preset(), "image.picture") == Value("logo.png"));
        QCOMPARE(document.preset().sources({"glow", "emitters"}).size(), size_t(1));
        QCOMPARE(document.preset().sources({"tracking", "detectors"}).size(), size_t(2));
        settle();
        QCOMPARE(describe(document.outline().problems), "");

        QString message;
        QVERIFY(writeAtomically(file("fake.png"), "no picture"));
        replyNext(QMessageBox::Ok, &message);
        QVERIFY(dropOn(named<QWidget>("stageViewport"), {qtFile("fake.png")}));
        QVERIFY2(message.contains("fake.png"), qPrintable(message));
        QCOMPARE(document.history().count(), 1);
    }

    void locatingOneMissingFileRelinksTheOthers() {
        QVERIFY(makeFolder(file("art/tracks")));
        QVERIFY(writePicture(qtFile("art/logo.png")) && writeAtomically(file("art/tracks/walk.csv"), track));
        QVERIFY(dropOn(*window, {qtFile("art/logo.png"), qtFile("art/tracks/walk.csv")}));
        settle();
        fs::rename(file("art"), file("moved"));
        command("File/Reload Nodes");
        QTRY_VERIFY(notice("missing").contains("“art/logo.png” and 1 more"));

        chooseNext(*this, qtFile("moved/logo.png"));
        answer("missing", "Locate");
        QVERIFY(valueAt(document.preset(), "image.picture") == Value("moved/logo.png"));
        QVERIFY(valueAt(document.preset(), "track.file") == Value("moved/tracks/walk.csv"));
        settle();
        QVERIFY(notice("missing").isEmpty() && document.outline().problems.empty());

        fs::remove(file("moved/logo.png"));
        QTRY_VERIFY(notice("missing").contains("moved/logo.png"));
        QVERIFY(writePicture(qtFile("moved/logo.png")));
        QTRY_VERIFY_WITH_TIMEOUT(notice("missing").isEmpty() && document.outline().problems.empty(),
                                 patienceMs);
    }

    void workOutlivesAKilledEditor() {
        QVERIFY(writePicture(qtFile("noise.png")));
        const auto copies = [] { return filesUnder(autosaveFolder(), ".seafire").size(); };
        QTRY_COMPARE(copies(), size_t(0));
        QProcess editor;
        editor.start(SEAFIRE_EDITOR_PROGRAM, {qtFile("tide.seafire"), "--set", "viscosity=0.25", "--set",
                                              "look.noise_texture=noise.png"});
        QTRY_COMPARE_WITH_TIMEOUT(copies(), size_t(1), patienceMs);
        QVERIFY(Autosave::orphans().empty());
        editor.kill();
        QVERIFY(editor.waitForFinished() && editor.exitStatus() == QProcess::CrashExit);

        document.replace({});
        openWindow();
        QVERIFY2(notice("recovery").contains("“tide”"), qPrintable(notice("recovery")));
        answer("recovery", "Restore");
        Preset expected = thickened(0.25);
        expected.find("look")->values["noise_texture"] = "noise.png";
        QVERIFY(document.preset() == expected && document.modified());
        QVERIFY(loadPreset(file("tide.seafire")) == smallPreset());
        QCOMPARE(copies(), size_t(1));
        command("File/Save");
        QVERIFY(loadPreset(file("tide.seafire")) == expected);
        QTRY_COMPARE(copies(), size_t(0));
    }

    void theBrowserSearchesAndOpens() {
        const auto start = [this](const QString& typed) {
            QVERIFY(showActive(*window));
            answerNext<StartBrowser>(*this, [typed](StartBrowser& browser) {
                QVERIFY(showActive(browser));
                typeText(typed);
                pressKeys(Qt::Key_Return);
            });
            pressKeys(QKeySequence::New);
        };
        start("empty");
        QVERIFY(document.preset() == Preset());
        start("tide");
        QVERIFY(document.path() == file("tide.seafire"));
        start("");
        QVERIFY(document.preset() == starterPreset() && document.path().empty());
    }

    void aThumbnailIsRenderedOnceForEachContent() {
        Preset preset = smallPreset();
        preset.find("pointer")->type = "detector/walker";
        Thumbnails thumbnails(shippedLibrary(), true);
        const QSignalSpy pictures(&thumbnails, &Thumbnails::finished);
        thumbnails.request(1, {}, {});
        thumbnails.request(2, preset, {});
        QCOMPARE(pictures.size(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(pictures.size(), 2, patienceMs);
        QVERIFY(pictures[0][1].value<QImage>().isNull());
        const auto rendered = pictures[1][1].value<QImage>();
        QCOMPARE(rendered.size(), Thumbnails::size);
        double brightest = 0;
        for (int place = 0; place < 15 * 8; ++place) {
            brightest =
                std::max(brightest, brightness(rendered, QPoint(25 + place % 15 * 25, 25 + place / 15 * 25)));
        }
        QVERIFY(brightest > 100);

        thumbnails.request(3, preset, {});
        QCOMPARE(pictures.size(), 3);
        QCOMPARE(pictures[2][1].value<QImage>(), rendered);
        preset.find("glow")->values["brightness"] = 9.0;
        thumbnails.request(4, preset, {});
        QCOMPARE(pictures.size(), 3);
    }

    void aDecimalCommaLocaleChangesNoByte() {
        QVERIFY(writeAtomically(file("walk.csv"), track));
        const auto work = [this](const QString& name) {
            static_cast<void>(document.open(file("tide.seafire")));
            dropOn(*window, {qtFile("walk.csv")});
            showActive(*window);
            window->findChild<ParameterPanel*>()->focusRow("track.radius");
            typeText("0,35\n");
            chooseNext(*this, qtFile(name));
            command("File/Save As");
            player->step(20);
            return picture();
        };
        const QImage plain = work("plain.seafire");

        const GermanLocale locale;
        QVERIFY(GermanLocale::active());
        const QImage german = work("german.seafire");
        QCOMPARE(numberAt(document.preset(), "track.radius"), 0.35);
        QCOMPARE(describe(document.outline().problems), "");
        QCOMPARE(bytesOf(file("german.seafire")), bytesOf(file("plain.seafire")));
        QCOMPARE(german, plain);
        player->reset();
        QVERIFY(picture() != plain);
    }
};

static const bool added = addSuite<FilesTest>("files");

#include "files.moc"
