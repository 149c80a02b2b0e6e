#include "core/preset/preset_file.h"
#include "tests/support.h"
#include "tests/ui/canvas_support.h"

#include <QClipboard>

using namespace seafire;

/// The clipboard, frames and tidying.
class ArrangingTest : public CanvasSuite {
    Q_OBJECT

private slots:
    void aPasteRenamesNodesAndKeepsTheirInnerWires() {
        box("flow", "glow");
        pressKeys(QKeySequence::Copy);
        moveTo(panel, {300, 420});
        const QPointF point = canvas().toPoint({300, 420});
        pressKeys(QKeySequence::Paste);
        QVERIFY(document.selection() == Selection({"flow2", "glow2"}));
        QCOMPARE(feeding("glow2", "flow"), QString("flow2.flow"));
        QCOMPARE(feeding("flow2", "tracking"), QString());
        QCOMPARE(numberAt(preset(), "flow2.pressure_iterations"), 4.0);
        QVERIFY(QLineF(card("flow2").bounds.topLeft(), point).length() < 1);

        pressKeys(QKeySequence::Paste);
        QVERIFY(card("flow3").bounds.topLeft() != card("flow2").bounds.topLeft());
        QCOMPARE(document.history().count(), 2);
    }

    void aCutGoesToAnotherWindowAndItsFilesStayTheSame() {
        const test::Scratch folder;
        Preset source;
        source.add("mask/image").values["picture"] = std::string("art/logo.png");
        document.replace(source, folder / "a/one.seafire");
        pressKeys(QKeySequence::SelectAll);
        pressKeys(QKeySequence::Cut);
        QVERIFY(preset().nodes.empty());

        Document other(shippedLibrary());
        other.replace({}, folder / "b/c/two.seafire");
        GraphPanel window(other);
        QVERIFY(showActive(window));
        window.setFocus();
        pressKeys(QKeySequence::Paste);
        QVERIFY(valueAt(other.preset(), "image.picture") == Value(std::string("../../a/art/logo.png")));
    }

    void pastingOtherTextSaysWhyNot() {
        QGuiApplication::clipboard()->setText("{\"shopping\": [\"milk\"]}");
        pressKeys(QKeySequence::Paste);
        QCOMPARE(document.history().count(), 0);
        QVERIFY(canvas().refusal());
        VERIFY_MENTIONS(canvas().remark(), "not a Seafire preset");
    }

    void aDuplicateIsFedLikeItsOriginal() {
        QGuiApplication::clipboard()->setText("kept");
        click(panel, header("glow"));
        pressKeys(Qt::CTRL | Qt::Key_D);
        QVERIFY(document.selection() == Selection{"glow2"});
        QCOMPARE(feeding("glow2", "flow"), QString("flow.flow"));
        QCOMPARE(feeding("look", "glow"), QString("glow.glow"));
        QCOMPARE(QGuiApplication::clipboard()->text(), QString("kept"));
    }

    void aFrameIsAddedAndDescribedInOneStep() {
        box("flow", "glow");
        pressKeys(Qt::CTRL | Qt::Key_G);
        QVERIFY(awaitPopup<QFrame>() != nullptr);
        typeText("<b>Sea\tWhere the water moves,\nand lights up.");
        pressKeys(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
        QCOMPARE(frame().title, QString("<b>Sea"));
        QCOMPARE(frame().comment, QString("Where the water moves,\nand lights up."));
        QVERIFY(frame().bounds.contains(card("flow").bounds | card("glow").bounds));
        QVERIFY(frame().head().bottom() < card("flow").bounds.top());
        QCOMPARE(document.history().count(), 1);

        doubleClick(panel, frameTitle());
        QVERIFY(awaitPopup<QFrame>() != nullptr);
        typeText("Solvers\n");
        QCOMPARE(preset().frames.front().title, std::string("Solvers"));
    }

    void aFrameMovesWithItsNodes() {
        frameSolvers();
        const QPointF inside = header("glow");
        const QPointF outside = header("look");
        drag(panel, frameTitle(), frameTitle() + QPointF(10, 150));
        QVERIFY(QLineF(header("glow"), inside + QPointF(10, 150)).length() < 2);
        QVERIFY(frame().bounds.contains(card("flow").bounds));
        QCOMPARE(header("look"), outside);
    }

    void aFrameResizesByItsRimAndNeverVanishes() {
        frameSolvers();
        const QRectF before = frame().bounds;
        const QPointF corner = canvas().toPosition(before.bottomRight());
        drag(panel, corner, corner + QPointF(10, 90));
        QCOMPARE(frame().bounds.topLeft(), before.topLeft());
        QVERIFY(QLineF(canvas().toPosition(frame().bounds.bottomRight()), corner + QPointF(10, 90)).length() <
                2);
        drag(panel, corner + QPointF(10, 90), {60, 20});
        QCOMPARE(frame().bounds.size(), FrameBox::leastSize);
        QVERIFY(preset().nodes == smallPreset().nodes);
    }

    void aFrameIsCopiedWithItsNodesAndDeletedWithout() {
        frameSolvers();
        click(panel, frameTitle());
        pressKeys(Qt::CTRL | Qt::Key_D);
        QCOMPARE(preset().frames.size(), 2);
        QVERIFY(canvas().layout().withContents({{}, {1}}).nodes == Selection({"flow2", "glow2"}));
        document.history().undo();

        rest();
        click(panel, frameTitle());
        pressKeys(Qt::Key_Delete);
        QVERIFY(preset() == smallPreset());
    }

    void tidyUntanglesAHeap() {
        Preset heap = test::shipped("fire").preset;
        heap.frames.clear();
        for (Node& node : heap.nodes) {
            node.position = {0, 0};
        }
        document.replace(heap);
        pressKeys(Qt::Key_T);
        rest();
        QCOMPARE(overlap(), QString());
        for (const Link& link : canvas().layout().links) {
            QVERIFY2(link.curve.from.x() < link.curve.to.x(), link.wire.to.text().c_str());
        }
        QCOMPARE(card("domain").bounds.top(), card("display").bounds.top());
        const QRectF bounds = canvas().layout().bounds();
        QVERIFY(bounds.width() > 2.5 * bounds.height());
        QVERIFY(canvas().contains(canvas().toPosition(bounds.bottomRight())));

        pressKeys(Qt::Key_T);
        QCOMPARE(document.history().count(), 1);
    }

    void tidyKeepsAFramesNodesInIt() {
        frameSolvers();
        pressKeys(Qt::Key_Escape);
        pressKeys(Qt::Key_T);
        QCOMPARE(overlap(), QString());
        QVERIFY(canvas().layout().withContents({{}, {0}}).nodes == Selection({"flow", "glow"}));
    }

    void tidyingASelectionLeavesTheRest() {
        drag(panel, header("glow"), header("glow") + QPointF(0, 200));
        const QRectF look = card("look").bounds;
        box("flow", "glow");
        pressKeys(Qt::Key_T);
        QCOMPARE(card("glow").bounds.top(), card("flow").bounds.top());
        QCOMPARE(card("look").bounds, look);
    }

    void noShippedCardCoversAnother() {
        for (const ShippedPreset& shipped : shippedPresets()) {
            QVERIFY(document.open(shipped.path));
            QVERIFY2(overlap().isEmpty(),
                     qPrintable(QString::fromStdString(shipped.name) + ": " + overlap()));
        }
    }

private:
    void box(const std::string& first, const std::string& last) {
        drag(panel, header(first) - QPointF(0, 40), header(last));
    }

    void frameSolvers() {
        box("flow", "glow");
        pressKeys(Qt::CTRL | Qt::Key_G);
        pressKeys(Qt::Key_Return);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    [[nodiscard]] const FrameBox& frame() const { return canvas().layout().frames.at(0); }
    [[nodiscard]] QPointF frameTitle() const { return canvas().toPosition(frame().head().center()); }

    /// Names a card that covers another, or that lies across a frame's rim or title.
    [[nodiscard]] QString overlap() const {
        for (const Card& a : canvas().layout().cards) {
            const auto covers = [&](const Card& b) { return &a != &b && a.bounds.intersects(b.bounds); };
            const auto crosses = [&](const FrameBox& frame) {
                return frame.head().intersects(a.bounds) ||
                       (frame.bounds.intersects(a.bounds) && !frame.bounds.contains(a.bounds));
            };
            if (std::ranges::any_of(canvas().layout().cards, covers) ||
                std::ranges::any_of(canvas().layout().frames, crosses)) {
                return QString::fromStdString(a.id);
            }
        }
        return {};
    }
};

static const bool added = addSuite<ArrangingTest>("arranging");

#include "arranging.moc"
