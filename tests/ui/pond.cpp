#include "tests/ui/scene_support.h"
#include "tests/ui/workbench.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_panel.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/parameters/parameter_panel.h"

#include <QComboBox>
#include <QSemaphore>
#include <QSlider>

using namespace seafire;
namespace fs = std::filesystem;

/// The whole editor on a pond: its files, its reports and its volumes.
class PondTest : public Workbench {
    Q_OBJECT

private slots:
    void initTestCase() {
        openWindow();
        startAfresh();
        QVERIFY(writeAtomically(file("tub.obj"), cuboidObj({1.8, 0.6, 1.8}, true)));
        QVERIFY(writeAtomically(file("trough.obj"), cuboidObj({8, 2, 4}, true)));
        QVERIFY(savePreset(pondPreset("tub.obj"), file("pond.seafire")));
        QVERIFY(document.open(file("pond.seafire")));
        settle();
        QVERIFY2(document.outline().problems.empty(), describe(document.outline().problems).c_str());
        QVERIFY(notice("mesh").isEmpty());
    }

    void init() {
        document.history().setIndex(0);
        document.select({});
        settle();
    }

    void cleanupTestCase() { window.reset(); }

    void aDroppedMeshBecomesTheContainerInOneStep() {
        drop({"trough.obj"});
        QCOMPARE(document.history().index(), 1);
        QVERIFY(value("mesh.file") == Value("trough.obj"));
        const glm::dvec3 size = tripleOf(value("box.size"));
        QVERIFY(size.x > 8 && size.x < 8.5 && size.z > 4 && size.z < 4.5 && size.y > 2);
        QVERIFY(number("box.level") > 1 && number("box.level") < 2 && number("view.distance") > 8);
        QVERIFY(document.outline().problems.empty() && document.outline().warnings.empty());
        QVERIFY2(notice("mesh").contains("“trough.obj”: 10 triangles, 8 × 2 × 4 m, 4 open edges"),
                 qPrintable(notice("mesh")));
        document.history().undo();
        QVERIFY(document.preset() == pondPreset("tub.obj"));
    }

    void aDroppedVesselIsFilledNoHigherThanItHolds() {
        // One side of this tub ends half way up.
        std::string text = cuboidObj({2, 1, 2}, true);
        text.replace(text.find("f 1 3 4 2"), std::string_view("f 1 3 4 2").size(),
                     "v -1 0.5 -1\nv 1 0.5 -1\nf 1 9 10 2");
        QVERIFY(writeAtomically(file("weir.obj"), text));
        QVERIFY(document.setValue("box.cells", 24.0));
        drop({"weir.obj"});
        QVERIFY(number("box.level") > 0.25 && number("box.level") < 0.5 &&
                document.outline().warnings.empty());
    }

    void aDroppedMeshReplacesTheSelectedOneWhereItStands() {
        document.edit("add", [](Preset& preset) {
            preset.nodes.push_back(
                {"statue", "mesh", {}, {{"file", "tub.obj"}, {"position", Numbers{9, 0, 0}}}});
        });
        Preset expected = document.preset();
        expected.find("statue")->values["file"] = "trough.obj";
        document.select({"statue"});
        drop({"trough.obj"});
        QVERIFY(document.preset() == expected);
    }

    void unlikelyUnitsAreMendedWithOneClick() {
        QVERIFY(writeAtomically(file("maya.obj"), cuboidObj({300, 100, 200}, true)));
        drop({"maya.obj"});
        QVERIFY(notice("mesh").contains("other units"));
        answer("mesh", "Centimetres");
        settle();
        QVERIFY(std::abs(tripleOf(value("box.size")).x - 3) < 0.2 && number("box.level") < 1);
        document.select({"mesh"});
        QCoreApplication::processEvents();
        QVERIFY(named<QLabel>("meshFigures").text().startsWith("3 × 1 × 2 m\n10\n"));
        QVERIFY(named<QLabel>("unitsHint").isHidden());
    }

    void anUnreadableFileChangesNothing_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("mesh") << "broken.obj";
        QTest::newRow("recording") << "broken.wav";
    }

    void anUnreadableFileChangesNothing() {
        QFETCH(QString, name);
        QVERIFY(writeAtomically(file(name.toStdString()), "v 0 0 0\nf 1 2 3\n"));
        QString message;
        replyNext(QMessageBox::Ok, &message);
        drop({"trough.obj", name});
        QTRY_VERIFY(!message.isEmpty());
        QVERIFY2(message.contains(name + ": "), qPrintable(message));
        QCOMPARE(document.history().index(), 0);
    }

    void droppedRecordingsBecomeThePlaylist() {
        for (const char* name : {"one.ogg", "two.ogg"}) {
            fs::copy_file(shareFolder() / "data/sounds/pond.ogg", file(name));
        }
        drop({"one.ogg"});
        QVERIFY(value("audio.recording") == Value("one.ogg"));
        drop({"two.ogg", "one.ogg"});
        QVERIFY(value("audio.recording") == Value("two.ogg\none.ogg"));
        QCOMPARE(document.history().index(), 2);
    }

    void aSlowFileStopsNeitherThePictureNorTheWork() {
        // A job that lasts for as long as the test likes stands for the file.
        const auto gate = std::make_shared<QSemaphore>();
        QSemaphoreReleaser opener(*gate);
        player->loader().post({{}, {"city.obj"}, [gate](Assets&) -> Loader::Delivery {
                                   gate->acquire();
                                   return [] {};
                               }});
        QVERIFY(dropOn(*window, {qtFile("trough.obj")}));
        QCoreApplication::processEvents();
        QVERIFY(document.setValue("view.fog", 0.01));
        const int64_t before = player->stepCount();
        player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(player->stepCount() >= before + 3, patienceMs);
        player->setPlaying(false);
        QTRY_VERIFY(named<QLabel>("loading").isVisible());
        QVERIFY(named<QLabel>("loading").text().contains("city.obj") && !player->settled());

        opener.cancel()->release();
        settle();
        QVERIFY(!named<QLabel>("loading").isVisible());
        QVERIFY(value("mesh.file") == Value("trough.obj") && number("view.fog") == 0.01);
    }

    void aChangedMeshIsReadAgainAndItsWarningIsWorn() {
        QVERIFY(writeAtomically(file("draft.obj"), cuboidObj({1.8, 0.6, 1.8}, true)));
        QVERIFY(document.setValue("mesh.file", std::string("draft.obj")));
        settle();
        QVERIFY(writeAtomically(file("draft.obj"),
                                "mtllib lost.mtl\nusemtl clay\n" + cuboidObj({1.5, 0.6, 1.8}, true)));
        QTRY_VERIFY_WITH_TIMEOUT(notice("mesh").contains("1.5 × 0.6 × 1.8 m"), patienceMs);
        const Card& card = *window->findChild<GraphPanel*>()->canvas().layout().card("mesh");
        QVERIFY2(card.warning.contains("lost.mtl") && card.problem.isEmpty(), qPrintable(card.warning));
        QVERIFY(named<QLabel>("warnings").text().contains("lost.mtl") &&
                !named<QLabel>("problems").isVisible());

        QVERIFY(writeAtomically(file("lost.mtl"), "newmtl clay\nKd 1 0 0\n"));
        QTRY_VERIFY_WITH_TIMEOUT(document.outline().warnings.empty(), patienceMs);
    }

    void aVolumeIsInspectedSliceBySlice() {
        command("View/New Inspector");
        auto& panel = *window->findChild<InspectorPanel*>();
        const auto look = [&] {
            settle();
            QTRY_VERIFY(panel.settled());
        };
        player->reset();
        player->step(2);
        look();
        // Every stage has something to show, though some write only lists.
        auto& stages = *panel.findChild<QComboBox*>("stage");
        std::string last;
        for (int index = 0; index < stages.count(); ++index) {
            if (const std::string stage = stages.itemData(index).toString().toStdString(); !stage.empty()) {
                stages.setCurrentIndex(index);
                emit stages.activated(index);
                look();
                QVERIFY2(panel.analysis() && panel.analysis()->reading->subject.stage == stage,
                         stage.c_str());
                last = stage;
            }
        }

        panel.setSubject({last, "flip.fullness"});
        look();
        emit panel.findChild<QComboBox*>("sliceAxis")->activated(1);
        auto& layer = *panel.findChild<QSlider*>("sliceLayer");
        QCOMPARE(layer.maximum(), 5);
        // The cells are 1/6 m, and the level 0.3 m.
        for (const auto& [y, wet] : {std::pair(1, true), {4, false}}) {
            layer.setValue(y);
            look();
            QVERIFY(panel.analysis()->cells.size == glm::ivec2(12));
            QCOMPARE(panel.analysis()->cells.at(6, 6) > 0.2, wet);
        }
        command("View/Layout/Standard");
    }

    void filesStayReachableFromAnotherFolder() {
        document.edit("add",
                      [](Preset& preset) { preset.add("signal/audio").values["recording"] = "pond.ogg"; });
        QVERIFY(makeFolder(file("elsewhere")) && document.save(file("elsewhere/copy.seafire")));
        QVERIFY(value("mesh.file") == Value("../tub.obj") && value("audio.recording") == Value("pond.ogg"));
        QVERIFY(notice("missing").isEmpty());
    }

private:
    [[nodiscard]] Value value(const std::string& address) const {
        return valueAt(document.preset(), address);
    }
    [[nodiscard]] double number(const std::string& address) const {
        return numberAt(document.preset(), address);
    }

    void drop(QStringList names) const {
        std::ranges::transform(names, names.begin(), [this](const QString& name) { return qtFile(name); });
        QVERIFY(dropOn(*window, names));
        settle();
        // A notice shows with the next layout.
        QCoreApplication::processEvents();
    }
};

static const bool added = addSuite<PondTest>("pond");

#include "pond.moc"
