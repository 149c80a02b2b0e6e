#include "tests/ui/workbench.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_panel.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/timeline/compare/variant_row.h"
#include "ui/viewport/stage_viewport.h"

#include <QComboBox>
#include <QDockWidget>

#include <glm/geometric.hpp>

using namespace seafire;

namespace {

/// Waves that only the mouse stirs, beside two leaves that are not wired in.
Preset smallPool() {
    Preset preset;
    for (double x = 0; const char* type : {"domain", "detector/pointer", "tracking", "liquid", "waves", "sky",
                                           "water-view", "display", "disturbance/drop", "terrain/hills"}) {
        preset.add(type).position = {std::fmod(x, 1040), 320 * std::floor(x / 1040)};
        x += 260;
    }
    preset.find("domain")->values = {{"flow_cells", 64.0}, {"dye_cells", 64.0}};
    preset.wires = {{{"domain", "domain"}, {"tracking", "domain"}},
                    {{"pointer", "detector"}, {"tracking", "detectors"}},
                    {{"tracking", "tracking"}, {"waves", "tracking"}},
                    {{"liquid", "liquid"}, {"waves", "liquid"}},
                    {{"waves", "water"}, {"water_view", "water"}},
                    {{"sky", "sky"}, {"water_view", "sky"}},
                    {{"water_view", "scene"}, {"display", "scene"}}};
    return preset;
}

} // namespace

/// The whole editor on a preset with a free surface.
class WaterTest : public Workbench {
    Q_OBJECT

private slots:
    void initTestCase() { openWindow(); }
    void cleanupTestCase() { window.reset(); }

    void init() {
        QTest::failOnWarning(QRegularExpression("\\.qml|QRhi|QOpenGL|QQuick"));
        startAfresh();
        player->setPlaying(false);
        document.replace(smallPool());
        player->setPlaying(false);
        settle();
        QVERIFY2(document.outline().problems.empty(), describe(document.outline().problems).c_str());
    }

    void theDocksShowWhatEachKindOfPresetHas() {
        QCOMPARE(dockTitles(), QStringList({"Normal", "Velocity", "Height", "Caustics"}));
        settle();
        QVERIFY(brightness(named<QDockWidget>("pressure").findChild<Viewport*>()->grabFramebuffer(),
                           {50, 50}) > 40);
        command("View/Inspect Buffer/Inspect Height");
        QCOMPARE(window->findChild<InspectorPanel*>()->subject().field, std::string("height"));

        document.replace(smallPreset());
        settle();
        QCOMPARE(dockTitles(), QStringList({"Density", "Velocity", "Divergence", "Pressure"}));
        command("View/Layout/Standard");
    }

    void theInspectorShowsASurfaceByItsHeight() {
        player->step(2);
        command("View/New Inspector");
        document.select({"waves"});
        const QList<QComboBox*> lists = window->findChild<InspectorPanel*>()->findChildren<QComboBox*>();
        const auto namesChannels = [](const QComboBox* list) {
            return list->currentText() == "Height" && list->itemText(1) == "Depth";
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::any_of(lists.begin(), lists.end(), namesChannels), patienceMs);
        command("View/Layout/Standard");
    }

    void theCameraOrbits() {
        const QImage before = picture();
        drag(stage(), {200, 100}, {300, 100}, Qt::RightButton);
        scroll(stage(), {200, 100}, 2);
        QCOMPARE(document.history().index(), 2);
        QVERIFY(numberAt(document.preset(), "water_view.yaw") < numberAt(smallPool(), "water_view.yaw") - 10);
        QVERIFY(picture() != before);
    }

    void aTouchShowsUnderTheMouse() {
        document.edit("darken", [](Preset& preset) {
            // Its handle would show under the mouse too.
            preset.remove("drop");
            preset.find("water_view")->values["yaw"] = 30.0;
            preset.find("waves")->values["coupling"] = 1.0;
            preset.find("display")->values["exposure"] = 2.0;
            preset.find("sky")->values["sun_color"] = Numbers{0, 0, 0};
            // Too dark to see into, or the touch would also show on the floor.
            preset.find("liquid")->values = {{"liquid", "custom"}, {"color", Numbers{0, 0, 0}}};
        });
        const QImage still = picture();
        const QPointF target(stage().width() * 0.58, stage().height() * 0.6);
        press(stage(), target);
        player->step(8);
        settle();
        release(stage(), target);
        const QImage touched = picture();
        glm::dvec3 sum(0);
        for (int y = 0; y < still.height(); ++y) {
            for (int x = 0; x < still.width(); ++x) {
                if (std::abs(qGray(touched.pixel(x, y)) - qGray(still.pixel(x, y))) > 3) {
                    sum += glm::dvec3(x, y, 1);
                }
            }
        }
        QVERIFY(sum.z > 20);
        QVERIFY(glm::distance(glm::dvec2(sum) / sum.z, glm::dvec2(target.x(), target.y())) < 8);
    }

    void anotherLiquidShowsAtOnceAndRestartsNothing() {
        player->step(2);
        const QImage water = picture();
        const int64_t steps = player->stepCount();
        QVERIFY(document.setValue("liquid.liquid", "honey"));
        const QColor honey = picture().pixelColor(water.rect().center());
        QVERIFY(honey != water.pixelColor(water.rect().center()));
        QCOMPARE(player->stepCount(), steps);
    }

    void cardsHaveTheirThumbnailsAndBothOutputs() {
        GraphCanvas& canvas = window->findChild<GraphPanel*>()->canvas();
        const Card& waves = *canvas.layout().card("waves");
        QVERIFY(!waves.row("water", true)->area.intersects(waves.row("flow", true)->area));
        for (const char* id : {"liquid", "waves", "drop", "hills"}) {
            document.select({id});
            command("Graph/Fit Selection");
            QTRY_VERIFY2_WITH_TIMEOUT(canvas.scene().readout(id) != nullptr &&
                                          !canvas.scene().readout(id)->figure.value<QImage>().isNull(),
                                      id, patienceMs);
        }
    }

    void aComparisonOffersTheOtherSolverAndNoPressureSolve() {
        VariantRow row(document);
        row.suggestRival();
        QCOMPARE(row.findChild<QComboBox*>("solver")->findData("multigrid"), -1);
        const Result<Variant> rival =
            row.variant({document.preset(), {}, document.sharedLibrary()}, Pipeline::Reference);
        QVERIFY(rival);
        QCOMPARE(rival->effect.preset.find("waves")->type, "shallow-water");
    }

    void aDroppedPanoramaBecomesTheSky() {
        const QImage before = picture();
        QVERIFY(writeAtomically(
            file("dusk.hdr"),
            "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n\x80\x20\x20\x81\x80\x20\x20\x81"));
        QVERIFY(dropOn(stage(), {qtFile("dusk.hdr")}));
        QTRY_VERIFY(valueAt(document.preset(), "sky.source") == Value("picture"));
        QVERIFY(picture() != before && document.outline().problems.empty());
    }

private:
    [[nodiscard]] StageViewport& stage() const { return named<StageViewport>("stageViewport"); }

    [[nodiscard]] QStringList dockTitles() const {
        QStringList titles;
        for (const char* name : {"density", "velocity", "divergence", "pressure"}) {
            titles += named<QDockWidget>(name).windowTitle();
        }
        return titles;
    }
};

static const bool added = addSuite<WaterTest>("water");

#include "water.moc"
