#include "core/text.h"
#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_panel.h"

#include <QApplication>

using namespace seafire;

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY2(m_panel.errors().isEmpty(), qPrintable(m_panel.errors().value(0).toString()));
        m_panel.resize(1300, 500);
        QVERIFY(showActive(m_panel));
    }

    void init() {
        QTest::failOnWarning(QRegularExpression("\\.qml"));
        m_document.replace(smallPreset());
        m_panel.setFocus();
    }

    void theWholeGraphIsFramed() {
        for (const Card& card : canvas().layout().cards) {
            QVERIFY(canvas().contains(canvas().toPosition(card.bounds.topLeft())));
            QVERIFY(canvas().contains(canvas().toPosition(card.bounds.bottomRight())));
        }
    }

    void aRightClickAndAFewLettersAddANodeThere() {
        const QPointF point = canvas().toPoint(blank);
        click(m_panel, blank, Qt::RightButton);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        typeText("buoy\n");

        const Node* node = m_document.preset().find("buoyancy");
        QVERIFY(node != nullptr);
        QVERIFY(QLineF(point, {node->position[0], node->position[1]}).length() < 1);
        QVERIFY(m_document.selection() == Selection{"buoyancy"});
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void theKeyboardAloneAddsAndDeletes() {
        pressKeys(Qt::SHIFT | Qt::Key_A);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        typeText("wind\n");
        QVERIFY(m_document.preset().find("wind") != nullptr);
        pressKeys(Qt::Key_Delete);
        QVERIFY(m_document.preset() == smallPreset());
    }

    void aLongDragMovesANodeInOneStep() {
        const QPointF from = header("glow");
        const QPointF to = from + QPointF(30, 200);
        drag(m_panel, from, to, Qt::LeftButton, 200);
        QVERIFY(QLineF(header("glow"), to).length() < 2);
        QCOMPARE(m_document.history().count(), 1);
        m_document.history().undo();
        QVERIFY(m_document.preset() == smallPreset());
    }

    void draggingBetweenPortsWiresThem() {
        m_document.addNode("force/wind", {240, 240});
        drag(m_panel, row("wind", "force"), row("flow", "forces"));
        QVERIFY(m_document.preset().sources({"flow", "forces"}) == std::vector<Address>({{"wind", "force"}}));
    }

    void aWireOfTheWrongTypeIsRefusedWithTheReason() {
        drag(m_panel, row("pointer", "detector"), row("flow", "forces"));
        QCOMPARE(m_document.history().count(), 0);
        QVERIFY(canvas().refusal());
        QVERIFY2(canvas().remark().contains("takes force"), qPrintable(canvas().remark()));
    }

    void aWireDraggedOffItsInputGoes() {
        drag(m_panel, row("tracking", "detectors"), blank);
        QVERIFY(m_document.preset().sources({"tracking", "detectors"}).empty());
    }

    void deleteRemovesAClickedWire() {
        const Link link = canvas().layout().links.back();
        click(m_panel, canvas().toPosition(link.curve.at(0.5)));
        pressKeys(Qt::Key_Delete);
        QVERIFY(m_document.preset().sources(link.wire.to).empty());
        QCOMPARE(m_document.preset().nodes.size(), smallPreset().nodes.size());
    }

    void deleteRemovesBoxedNodesWithTheirWires() {
        drag(m_panel, header("domain") - QPointF(20, 40), header("pointer"));
        const Selection boxed = {"domain", "pointer"};
        QVERIFY(m_document.selection() == boxed);
        pressKeys(Qt::Key_Delete);
        QCOMPARE(m_document.preset().nodes.size(), smallPreset().nodes.size() - 2);
        QCOMPARE(m_document.preset().wires.size(), smallPreset().wires.size() - 2);
        m_document.history().undo();
        QVERIFY(m_document.preset() == smallPreset());
    }

    void aKeyValueIsEditedOnItsNode() {
        doubleClick(m_panel, row("flow", "viscosity") + QPointF(100, 0));
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        typeText("0.25\n");
        QCOMPARE(numberAt(m_document.preset(), "flow.viscosity"), 0.25);
        QCOMPARE(canvas().layout().rowAt(canvas().toPoint(row("flow", "viscosity") + QPointF(100, 0)))->value,
                 QString("0.25 m²/s"));
        pressKeys(Qt::Key_Escape);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void zoomingHoldsThePointUnderTheMouse() {
        const QPointF framed = header("flow");
        const double zoom = canvas().zoom();
        scroll(m_panel, framed, 3);
        QVERIFY(canvas().zoom() > zoom);
        QVERIFY(QLineF(header("flow"), framed).length() < 1);

        drag(m_panel, blank, blank + QPointF(50, 0), Qt::MiddleButton);
        QVERIFY(QLineF(header("flow"), framed + QPointF(50, 0)).length() < 1);
        pressKeys(Qt::Key_F);
        QCOMPARE(header("flow"), framed);
    }

    void anUnknownNodeKeepsItsWires() {
        Preset preset = smallPreset();
        preset.find("glow")->type = "studio/shimmer";
        m_document.replace(preset);
        QCOMPARE(card("glow").title, QString("studio/shimmer"));
        QCOMPARE(canvas().layout().links.size(), preset.wires.size());
    }

private:
    static constexpr QPointF blank{600, 440};

    [[nodiscard]] GraphCanvas& canvas() const { return m_panel.canvas(); }

    [[nodiscard]] const Card& card(const std::string& id) const {
        const std::vector<Card>& cards = canvas().layout().cards;
        return *std::find_if(cards.begin(), cards.end(), [&](const Card& other) { return other.id == id; });
    }

    [[nodiscard]] QPointF header(const std::string& id) const {
        return canvas().toPosition(card(id).bounds.topLeft() +
                                   QPointF(metrics::cardWidth, metrics::headerHeight) / 2);
    }

    /// Where a row meets the edge of its card, which for a port is its socket.
    [[nodiscard]] QPointF row(const std::string& id, const std::string& name) const {
        return canvas().toPosition(card(id).socket(*findNamed(card(id).rows, name)).position);
    }

    Document m_document{shippedLibrary()};
    GraphPanel m_panel{m_document};
};

static const bool added = addSuite<CanvasTest>("canvas");

#include "canvas.moc"
