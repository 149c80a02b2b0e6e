#include "tests/ui/canvas_support.h"
#include "ui/theme/theme.h"

#include <QSignalSpy>

using namespace seafire;

/// Adding, selecting and moving nodes, what cards show, and the view.
class CanvasTest : public CanvasSuite {
    Q_OBJECT

private slots:
    void theWholeGraphIsInView() {
        QVERIFY(canvas().boundingRect().contains(inPixels(canvas().layout().bounds())));
    }

    void aRightClickAndAFewLettersAddANodeThere() {
        const QPointF point = canvas().toPoint({600, 440});
        click(panel, {600, 440}, Qt::RightButton);
        QCOMPARE(offered().size(), std::ssize(document.library().nodes));
        pick("buoy");

        QVERIFY(QLineF(point, card("buoyancy").bounds.topLeft()).length() < 1);
        QVERIFY(document.selection() == Selection{"buoyancy"});
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void aWholeNameBeatsALongerOne() {
        pressKeys(Qt::SHIFT | Qt::Key_A);
        pick("noise");
        QCOMPARE(preset().nodes.back().type, std::string("signal/noise"));
        pressKeys(Qt::Key_Delete);
        QVERIFY(preset() == smallPreset());
    }

    void aLongDragMovesANodeInOneStep() {
        const QPointF from = header("glow");
        const QPointF to = from + QPointF(30, 200);
        drag(panel, from, to, Qt::LeftButton, 200);
        QVERIFY(QLineF(header("glow"), to).length() < 2);
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QVERIFY(preset() == smallPreset());
    }

    void escapeTakesBackADrag() {
        press(panel, header("glow"));
        moveTo(panel, blank);
        QVERIFY(preset() != smallPreset());
        pressKeys(Qt::Key_Escape);
        release(panel, blank);
        QVERIFY(preset() == smallPreset());
        QCOMPARE(document.history().count(), 0);
    }

    void aDragAtTheEdgePansTheView() {
        const QPointF edge(panel.width() - 1, 500);
        const double before = canvas().origin().x();
        press(panel, header("glow"));
        moveTo(panel, edge);
        QTRY_VERIFY(canvas().origin().x() < before - 5);
        QVERIFY(QLineF(header("glow"), edge).length() < 2);
        release(panel, edge);
    }

    void deleteRemovesBoxedNodesWithTheirWires() {
        drag(panel, header("domain") - QPointF(20, 40), header("pointer"));
        QVERIFY(document.selection() == Selection({"domain", "pointer"}));
        pressKeys(Qt::Key_Delete);
        QCOMPARE(preset().nodes.size(), smallPreset().nodes.size() - 2);
        QCOMPARE(preset().wires.size(), smallPreset().wires.size() - 2);
        document.history().undo();
        QVERIFY(preset() == smallPreset());
    }

    void aShiftClickAddsToTheSelectionOrTakesFromIt() {
        const auto shiftClick = [&](const std::string& id) {
            QTest::mouseClick(panel.windowHandle(), Qt::LeftButton, Qt::ShiftModifier, header(id).toPoint());
        };
        click(panel, header("flow"));
        shiftClick("glow");
        QVERIFY(document.selection() == Selection({"flow", "glow"}));
        shiftClick("flow");
        QVERIFY(document.selection() == Selection{"glow"});
    }

    void arrowsSelectExtendAndMove() {
        pressKeys(Qt::Key_Right);
        QCOMPARE(document.selection().size(), 1);
        click(panel, header("tracking"));
        pressKeys(Qt::Key_Right);
        pressKeys(Qt::SHIFT | Qt::Key_Right);
        pressKeys(Qt::SHIFT | Qt::Key_Right);
        QVERIFY(document.selection() == Selection({"flow", "glow", "look"}));

        const QPointF before = card("look").bounds.topLeft();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left}) {
            pressKeys(Qt::CTRL | key);
        }
        QCOMPARE(card("look").bounds.topLeft(), before + QPointF(-20, 40));
        QCOMPARE(document.history().count(), 1);
    }

    void findGoesToANode() {
        pressKeys(QKeySequence::Find);
        pick("landsc");
        rest();
        QVERIFY(document.selection() == Selection{"landscape"});
        QVERIFY(QLineF(inPixels(card("landscape").bounds).center(), panel.rect().center()).length() < 30);
    }

    void theContextMenuOpensByMouseAndByKey() {
        click(panel, header("glow"), Qt::RightButton);
        chooseFromMenu("Bypass");
        QVERIFY(preset().find("glow")->bypassed);
        pressKeys(Qt::Key_Menu);
        chooseFromMenu("End Bypass");
        QVERIFY(preset() == smallPreset());
    }

    void aBypassedCardIsDimmed() {
        click(panel, header("glow"));
        const int lit = colorAt(header("glow") + QPointF(30, 0)).green();
        pressKeys(Qt::Key_B);
        QVERIFY(preset().find("glow")->bypassed);
        QVERIFY(colorAt(header("glow") + QPointF(30, 0)).green() < lit * 0.7);
    }

    void aKeyValueIsEditedOnItsNode() {
        doubleClick(panel, value("flow", "viscosity"));
        QVERIFY(awaitPopup<QFrame>() != nullptr);
        typeText("0.25\n");
        QCOMPARE(numberAt(preset(), "flow.viscosity"), 0.25);
        QCOMPARE(card("flow").row("viscosity", false)->value, QString("0.25 m²/s"));
        pressKeys(Qt::Key_Escape);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void anyValueIsEditedByKeys() {
        addBelow("force/wind");
        pressKeys(Qt::Key_Return);
        pick("gusts");
        typeText("0.75\n");
        pressKeys(Qt::Key_Escape);
        QCOMPARE(numberAt(preset(), "wind.gusts"), 0.75);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void curvesAndTextShowAndOpenTheirEditors() {
        addBelow("signal/keyframes");
        addBelow("custom/force", 520);
        QVERIFY(document.setValue("keyframes.keys", Points{{0, 1}, {1, 5}, {2, 1}}));
        QVERIFY(document.setValue("force.code", std::string("a\nb\nc\nd\n")));
        const QPolygonF plot = card("keyframes").row("keys", false)->plot;
        QCOMPARE(plot.front(), QPointF(0, 1));
        QCOMPARE(plot[plot.size() / 2], QPointF(0.5, 0));
        QCOMPARE(card("force").row("code", false)->value, QString("4 lines"));

        QSignalSpy asked(&document, &Document::editRequested);
        doubleClick(panel, value("force", "code"));
        QCOMPARE(asked.count(), 1);
        QCOMPARE(asked.front().front().value<Address>().text(), std::string("force.code"));
    }

    void anErrorHangsUnderItsNode() {
        document.setOutline({{problem("test", "is <b>broken</b>").on("look")}});
        QCOMPARE(card("look").problem, QString("is <b>broken</b>"));
        const QPointF under = canvas().toPosition(card("look").bounds.bottomRight() + QPointF(-8, 16));
        QCOMPARE(colorAt(under), Theme::dangerWell);
        document.setOutline({});
        QVERIFY(colorAt(under) != Theme::dangerWell);
    }

    void anUnknownNodeKeepsItsWiresUntilTheLibraryLearnsIt() {
        Preset changed = smallPreset();
        changed.find("glow")->type = "studio/shimmer";
        document.replace(changed);
        QVERIFY(card("glow").unknown);
        QVERIFY(card("glow").problem.contains("No node of this type"));
        QCOMPARE(card("glow").title, QString("studio/shimmer"));
        QCOMPARE(canvas().layout().links.size(), changed.wires.size());

        auto library = std::make_shared<Library>(document.library());
        NodeType shimmer = *library->find("glow");
        shimmer.name = "studio/shimmer";
        shimmer.label = "Shimmer";
        library->nodes.push_back(shimmer);
        document.setLibrary(library);
        QVERIFY(!card("glow").unknown);
        QCOMPARE(card("glow").title, QString("Shimmer"));
    }

    void zoomGlidesAndHoldsThePointUnderTheMouse() {
        const QPointF fitted = header("flow").toPoint();
        const QPointF held = canvas().toPoint(fitted);
        const double before = canvas().zoom();
        double drift = 0;
        const auto watching = connect(&canvas(), &GraphCanvas::viewChanged, [&] {
            drift = std::max(drift, QLineF(canvas().toPosition(held), fitted).length());
        });
        scroll(panel, fitted, 3);
        QVERIFY(canvas().gliding());
        QCOMPARE(canvas().zoom(), before);
        rest();
        disconnect(watching);
        QVERIFY(canvas().zoom() > 1.5 * before);
        QVERIFY(drift < 0.01);

        drag(panel, blank, blank + QPointF(50, 0), Qt::MiddleButton);
        QVERIFY(QLineF(canvas().toPosition(held), fitted + QPointF(50, 0)).length() < 1);
        pressKeys(Qt::Key_Home);
        rest();
        QCOMPARE(canvas().toPosition(held), fitted);
    }

    void keysZoomAndFitTheSelection() {
        const double before = canvas().zoom();
        pressKeys(Qt::Key_Minus);
        rest();
        QVERIFY(canvas().zoom() < before);
        click(panel, header("domain"));
        pressKeys(Qt::Key_F);
        rest();
        QCOMPARE(canvas().zoom(), 1.0);
        QVERIFY(QLineF(inPixels(card("domain").bounds).center(), panel.rect().center()).length() < 30);
    }

    void theMinimapShowsWhenNeededAndMovesTheView() {
        rest();
        QVERIFY(canvas().scene().minimap().isEmpty());
        scroll(panel, header("domain"), 6);
        rest();
        QVERIFY(!canvas().contains(header("landscape")));
        const QPointF target = canvas().scene().minimapLens().toPosition(card("landscape").bounds.center());
        QVERIFY(canvas().scene().minimap().contains(target));
        click(panel, target);
        QVERIFY(QLineF(inPixels(card("landscape").bounds).center(), panel.rect().center()).length() < 30);

        pressKeys(Qt::Key_M);
        rest();
        QVERIFY(canvas().scene().minimap().isEmpty());
        pressKeys(Qt::Key_M);
    }

private:
    [[nodiscard]] QRectF inPixels(const QRectF& box) const {
        return {canvas().toPosition(box.topLeft()), canvas().toPosition(box.bottomRight())};
    }

    QColor colorAt(QPointF position) {
        rest();
        return panel.grabFramebuffer().pixelColor(position.toPoint());
    }
};

static const bool added = addSuite<CanvasTest>("canvas");

#include "canvas.moc"
