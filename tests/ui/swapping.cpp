#include "tests/ui/canvas_support.h"
#include "tests/ui/scene_support.h"
#include "tests/ui/workbench.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/timeline/compare/compare_window.h"
#include "ui/timeline/compare/comparison_view.h"
#include "ui/timeline/fit/fit_window.h"

#include <QComboBox>
#include <QSpinBox>

using namespace seafire;

/// One particle solver in another's place: in the graph, and in the profiler's windows.
class SwappingTest : public Workbench, private CanvasUser {
    Q_OBJECT

private slots:
    void initTestCase() {
        openWindow();
        startAfresh();
        use(*window->findChild<GraphPanel*>());
        QVERIFY(writeAtomically(file("tub.obj"), cuboidObj({1.8, 0.6, 1.8}, true)));
        Preset preset = pondPreset("tub.obj");
        preset.name = "block";
        preset.find("box")->values = {{"cells", 10.0},
                                      {"fill", "block"},
                                      {"block_corner", Numbers{0.3, 0, 0.3}},
                                      {"block_size", Numbers{0.6, 0.6, 1.2}}};
        preset.find("flip")->values = {{"iterations", 8.0}, {"gravity", 5.0}};
        QVERIFY(savePreset(preset, file("block.seafire")));
    }

    void init() {
        QVERIFY(showActive(*window) && document.open(file("block.seafire")));
        settle();
    }

    void cleanupTestCase() { window.reset(); }

    void aReplacedSolverStartsAfreshAndUndoBringsAllBack() {
        const Preset before = document.preset();
        const QImage byFlip = pictureAfter(6);
        rest();
        click(*window->findChild<GraphPanel*>(), header("flip"), Qt::RightButton);
        chooseFromMenu("Replace With…");
        QCOMPARE(offered().size(), 1);
        pick("pbf");
        QCOMPARE(document.preset().find("flip")->type, "pbf");
        QVERIFY2(canvas().remark().contains("flip.iterations"), qPrintable(canvas().remark()));
        QCOMPARE(document.history().count(), 1);
        settle();
        QCOMPARE(describe(document.outline().problems), "");
        QCOMPARE(player->stepCount(), 0);
        QVERIFY(window->findChild<ParameterPanel*>()->row("flip.tolerance") == nullptr);

        const QImage swapped = pictureAfter(6);
        player->reset();
        QVERIFY(swapped == pictureAfter(6) && swapped != byFlip);

        document.history().undo();
        QVERIFY(document.preset() == before);
        document.select({});
        QVERIFY(pictureAfter(6) == byFlip);
    }

    void aReplacedForceLeavesTheLiquidRunning() {
        document.edit("add", [](Preset& preset) {
            preset.nodes.push_back({"push", "force/wind", {260, 300}});
            preset.wires.push_back({{"push", "force"}, {"flip", "forces"}});
        });
        player->step(2);
        document.select({"push"});
        settle();
        command("Graph/Replace With");
        pick("radial");
        settle();
        QCOMPARE(document.preset().find("push")->type, "force/radial");
        QCOMPARE(player->stepCount(), 2);
        QCOMPARE(canvas().remark(), "");

        document.select({"box"});
        command("Graph/Replace With");
        QVERIFY(canvas().remark().contains("No other node"));
    }

    void aNewNozzleAndDrainStartWithinATableTopBox() {
        QVERIFY(document.open(findPreset("honey-pour").value()));
        const Numbers size = std::get<Numbers>(document.preset().find("box")->values.at("size"));
        for (const char* type : {"particles/emitter", "particles/drain"}) {
            const std::string id = document.addNode(type, {0, 1200});
            const auto& values = document.preset().find(id)->values;
            const double height = std::get<Numbers>(values.at("position"))[1];
            QVERIFY(height > 0 && height < size[1]);
            QVERIFY(std::get<double>(values.at("radius")) < size[0] / 10);
        }
    }

    void theSolversAreCompared() {
        command("Profile/Compare");
        auto& compare = *window->findChild<CompareWindow*>();
        QVERIFY(field<QLabel>(compare, "dropped").text().startsWith("B runs without flip.iterations"));
        field<QSpinBox>(compare, "steps").setValue(10);
        field<QSpinBox>(compare, "iterations", 1).setValue(3);
        field<QSpinBox>(compare, "cells", 0).setValue(8);
        run(compare);

        const Capture& runs = field<ComparisonView>(compare).capture();
        QCOMPARE(runs.size(), size_t(2));
        const std::string solver = document.library().find("pbf")->label;
        QCOMPARE(runs[1].label, "block, " + solver + ", 3 iterations");
        QCOMPARE(runs[0].label, "block, 8 cells");
        QVERIFY(runs[0].memoryBytes < document.outline().stepBytes);
        QVERIFY(runs[0].residual && !runs[1].residual && !runs[1].divergenceRms);
        QCOMPARE(compare.findChildren<QLabel*>("picture").size(), 2);
        compare.close();
    }

    void particlesAreFittedByTheirCells() {
        // Each grid has kernels of its own to compile, and the least Box leaves only three.
        QVERIFY(document.setValue("box.cells", 8.0));
        command("Profile/Fit");
        auto& fit = *window->findChild<FitWindow*>();
        field<QDoubleSpinBox>(fit, "budget").setValue(999);
        run(fit);
        field<QPushButton>(fit, "store").click();
        QCOMPARE(document.preset().tiers.size(), size_t(3));
        QVERIFY(document.preset().tiers.back().values.contains("box.cells"));
        fit.close();
    }

private:
    template <typename Widget>
    static Widget& field(QWidget& dialog, const QString& name = {}, int index = 0) {
        return *dialog.findChildren<Widget*>(name).at(index);
    }

    static void run(QWidget& dialog) {
        auto& button = field<QPushButton>(dialog, "run");
        button.click();
        QTRY_VERIFY_WITH_TIMEOUT(!button.text().startsWith("Cancel"), 3 * patienceMs);
        QCOMPARE(field<QLabel>(dialog, "problem").text(), "");
    }

    QImage pictureAfter(int steps) {
        settle();
        player->step(steps);
        return picture();
    }
};

static const bool added = addSuite<SwappingTest>("swapping");

#include "swapping.moc"
