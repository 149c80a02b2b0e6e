#include "core/preset/validate.h"
#include "tests/ui/canvas_support.h"

using namespace seafire;

class WiringTest : public CanvasSuite {
    Q_OBJECT

private slots:
    void draggingBetweenPortsWiresThem() {
        addBelow("force/wind");
        press(panel, output("wind"));
        moveTo(panel, input("flow", "forces"));
        QCOMPARE(canvas().sought(), QString("force"));
        release(panel, input("flow", "forces"));
        QCOMPARE(feeding("flow", "forces"), QString("wind.force"));
        QVERIFY(canvas().sought().isEmpty());
    }

    void aRefusedWireSaysWhy() {
        addBelow("signal/remap");
        addBelow("signal/maths", 520);
        QVERIFY(document.addWire({{"remap", "value"}, {"maths", "a"}}));
        const Preset before = preset();
        const auto refusal = [&](QPointF from, QPointF to) {
            drag(panel, from, to);
            return canvas().refusal() && preset() == before ? canvas().remark() : QString("not refused");
        };
        QCOMPARE(refusal(output("pointer"), input("flow", "forces")),
                 QString("flow.forces: takes force, but pointer.detector gives detector"));
        QCOMPARE(refusal(output("pointer"), header("glow")), QString("Nothing on Glow takes detector"));
        QCOMPARE(refusal(output("pointer"), output("flow")),
                 QString("A wire runs from an output to an input"));
        QVERIFY(refusal(output("maths"), header("remap")).contains("cycle"));
    }

    void aWireDraggedOffItsInputGoes() {
        drag(panel, input("tracking", "detectors"), blank);
        QCOMPARE(feeding("tracking", "detectors"), QString());
    }

    void deleteRemovesAClickedWire() {
        click(panel, wireInto("tracking", "detectors"));
        pressKeys(Qt::Key_Delete);
        QCOMPARE(feeding("tracking", "detectors"), QString());
        QCOMPARE(preset().nodes.size(), smallPreset().nodes.size());
    }

    void aWireDroppedOnNothingOffersWhatFitsAndWiresIt() {
        const QPointF place(500, 440);
        drag(panel, input("flow", "forces"), place);
        const QStringList labels = offered();
        QVERIFY(labels.contains("Vortex") && labels.contains("GLSL force"));
        QVERIFY(!labels.contains("Circle") && !labels.contains("Oscillator"));
        pick("wind");
        QCOMPARE(feeding("flow", "forces"), QString("wind.force"));
        QVERIFY(QLineF(output("wind"), place).length() < 2);
        QCOMPARE(document.history().count(), 1);
    }

    void aDismissedSearchLeavesNothing() {
        drag(panel, output("flow"), blank);
        QCOMPARE(offered(), QStringList({"Glow", "Reroute"}));
        pressKeys(Qt::Key_Escape);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
        QCOMPARE(document.history().count(), 0);
    }

    void aSignalDroppedOnNothingCanDriveANewNode() {
        addBelow("signal/oscillator", 0);
        drag(panel, output("oscillator"), {500, 440});
        pick("remap");
        QCOMPARE(feeding("remap", "input"), QString("oscillator.value"));
        drag(panel, output("remap"), {900, 440});
        pick("wind");
        pick("gust size");
        QCOMPARE(feeding("wind", "gust_size"), QString("remap.value"));
    }

    void aSignalWiresToAKeyParameter() {
        addBelow("signal/oscillator");
        QVERIFY(card("flow").row("pressure_solver", false)->type.empty());
        drag(panel, output("oscillator"), input("flow", "confinement"));
        QCOMPARE(feeding("flow", "confinement"), QString("oscillator.value"));
        QCOMPARE(card("flow").row("confinement", false)->value, QString("oscillator"));
    }

    void aWireDroppedOnABodyOffersAllThatTakeIt() {
        addBelow("signal/oscillator");
        addBelow("force/wind", 780);
        QVERIFY(card("wind").row("gusts", false) == nullptr);
        drag(panel, output("oscillator"), header("wind"));
        QCOMPARE(offered(), QStringList({"Gusts", "Gust size"}));
        pick("gusts");
        QCOMPARE(feeding("wind", "gusts"), QString("oscillator.value"));

        // A driven parameter has a port for as long as it is driven.
        drag(panel, input("wind", "gusts"), blank + QPointF(0, 50));
        QVERIFY(card("wind").row("gusts", false) == nullptr);
    }

    void aBodyWithOneFittingPortTakesTheWireAtOnce() {
        addBelow("detector/walker", 0);
        drag(panel, output("walker"), header("tracking"));
        QCOMPARE(feeding("tracking", "detectors"), QString("pointer.detector walker.detector"));
    }

    void keysWireAndUnwire() {
        addBelow("force/wind");
        pressKeys(Qt::Key_W);
        QCOMPARE(offered(), QStringList({"Forces", "Kick"}));
        pick("flow kick");
        QCOMPARE(feeding("flow", "kick"), QString("wind.force"));
        pressKeys(Qt::SHIFT | Qt::Key_W);
        pick("kick");
        pressKeys(Qt::Key_Delete);
        QCOMPARE(feeding("flow", "kick"), QString());
        QVERIFY(preset().find("wind") != nullptr);
    }

    void aNodeDroppedOnAWireGoesIntoIt() {
        wireCircleToWind();
        addBelow("mask/combine", 1040);
        const Preset before = preset();
        drag(panel, header("combine"), wireInto("wind", "region"));
        QCOMPARE(feeding("combine", "a"), QString("circle.mask"));
        QCOMPARE(feeding("wind", "region"), QString("combine.mask"));
        QVERIFY(card("circle").bounds.right() < card("combine").bounds.left());
        QVERIFY(card("combine").bounds.right() < card("wind").bounds.left());
        document.history().undo();
        QVERIFY(preset() == before);
    }

    void aNodeThatDoesNotFitOnlyMoves() {
        wireCircleToWind();
        addBelow("signal/remap", 1040);
        const std::vector<Wire> before = preset().wires;
        drag(panel, header("remap"), wireInto("wind", "region"));
        QVERIFY(preset().wires == before);
    }

    void aWiresMenuInsertsANodeAndDeletingCanJoinItAgain() {
        wireCircleToWind();
        click(panel, wireInto("wind", "region"), Qt::RightButton);
        chooseFromMenu("Insert Node…");
        QCOMPARE(offered(), QStringList({"Reroute", "Combine"}));
        pick("comb");
        QCOMPARE(feeding("wind", "region"), QString("combine.mask"));
        pressKeys(Qt::CTRL | Qt::Key_Delete);
        QCOMPARE(feeding("wind", "region"), QString("circle.mask"));
    }

    void aRerouteIsAKnotOfItsWiresType() {
        wireCircleToWind();
        const QPointF place = wireInto("wind", "region");
        doubleClick(panel, place);
        QCOMPARE(feeding("wind", "region"), QString("reroute.output"));
        QCOMPARE(card("reroute").bounds.size(), metrics::knotSize);
        QCOMPARE(card("reroute").color, card("circle").color);

        drag(panel, place, place + QPointF(0, 60));
        QVERIFY(QLineF(header("reroute"), place + QPointF(0, 60)).length() < 2);
        drag(panel, output("reroute"), input("flow", "forces"));
        QVERIFY(canvas().remark().contains("gives mask"));
        drag(panel, output("reroute"), input("flow", "obstacles"));
        QVERIFY(validate(preset(), document.library()).empty());

        pressKeys(Qt::Key_Delete);
        QCOMPARE(feeding("wind", "region"), QString("circle.mask"));
        QCOMPARE(feeding("flow", "obstacles"), QString("circle.mask"));
    }

private:
    void wireCircleToWind() {
        addBelow("mask/circle", 0);
        addBelow("force/wind", 360);
        QVERIFY(document.addWire({{"circle", "mask"}, {"wind", "region"}}));
    }
};

static const bool added = addSuite<WiringTest>("wiring");

#include "wiring.moc"
