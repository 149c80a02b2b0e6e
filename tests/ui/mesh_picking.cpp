#include "tests/ui/scene_support.h"
#include "tests/ui/stage_rig.h"

#include <QTemporaryDir>

using namespace seafire;

/// Runs once for each QT_SCALE_FACTOR. It judges by the pixels on screen, and never by the viewport's own
/// sums.
class MeshPickingTest : public QObject, private StageRig {
    Q_OBJECT

private slots:
    void initTestCase() { window->resize(441, 293); }

    void aClickSelectsAMeshUpToItsEdge_data() {
        QTest::addColumn<double>("metres");
        QTest::addColumn<double>("distance");
        QTest::addColumn<double>("fieldOfView");
        QTest::newRow("1 mm") << 0.001 << 0.05 << 5.0;
        QTest::newRow("1 m") << 1.0 << 5.0 << 35.0;
        QTest::newRow("1 km") << 1000.0 << 5000.0 << 35.0;
    }

    void aClickSelectsAMeshUpToItsEdge() {
        QFETCH(double, metres);
        QFETCH(double, distance);
        QFETCH(double, fieldOfView);
        const QTemporaryDir folder;
        const std::string file = folder.filePath("cube.obj").toStdString();
        QVERIFY(writeAtomically(file, cuboidObj({1, 1, 1})));
        Preset preset = sceneryPreset(file);
        preset.find("mesh")->values.insert({{"scale", Numbers(3, metres)},
                                            {"position", Numbers{0.8 * metres, 0, 0}},
                                            {"color", Numbers{1, 0, 0}},
                                            {"roughness", 1.0}});
        preset.find("view")->values = {{"floor", "none"},
                                       {"yaw", 30.0},
                                       {"pitch", 10.0},
                                       {"distance", distance},
                                       {"field_of_view", fieldOfView},
                                       {"target_height", metres / 2}};
        start(preset);

        const QImage shown = picture();
        const int row = shown.height() / 2;
        std::vector<int> reds;
        for (int x = 0; x < shown.width(); ++x) {
            if (const QRgb pixel = shown.pixel(x, row); qRed(pixel) > qBlue(pixel)) {
                reds.push_back(x);
            }
        }
        QVERIFY(reds.size() > 40);
        const double ratio = view().devicePixelRatioF();
        // The test's mouse moves in whole pixels of the window, so the tool is asked about those of the
        // device.
        const auto nodeAt = [&](double x) {
            return view().scene().nodeAt(QPointF(x, row + 0.5) / ratio).value_or("");
        };
        QCOMPARE(nodeAt(reds.front() + 1), "mesh");
        QCOMPARE(nodeAt(reds.front() - 1), std::string());
        QCOMPARE(nodeAt(reds.back()), "mesh");
        QCOMPARE(nodeAt(reds.back() + 2), std::string());

        click(view(), QPointF(reds.back(), row) / ratio + QPointF(3, 0));
        QVERIFY(document.selection().empty());
        click(view(), QPointF(reds.back(), row) / ratio - QPointF(2, 0));
        QVERIFY(document.selection() == Selection{"mesh"});
    }

    void theNearestMeshWinsUnlessItIsSeenThrough() {
        const QTemporaryDir folder;
        const std::string file = folder.filePath("cube.obj").toStdString();
        QVERIFY(writeAtomically(file, cuboidObj({1, 1, 1})));
        Preset preset = sceneryPreset(file);
        preset.nodes.push_back({"shell", "mesh", {}, {{"file", file}, {"scale", Numbers(3, 2.0)}}});
        preset.wires.push_back({{"shell", "mesh"}, {"view", "scenery"}});
        start(preset);
        const QPointF middle = QRectF(view().rect()).center();
        QCOMPARE(view().scene().nodeAt(middle).value_or(""), "shell");
        QVERIFY(document.setValue("shell.finish", std::string("hidden")));
        settle();
        QCOMPARE(view().scene().nodeAt(middle).value_or(""), "mesh");
    }
};

static const bool added = addSuite<MeshPickingTest>("mesh_picking");

#include "mesh_picking.moc"
