#include "core/plan/compiler.h"
#include "core/preset/ramp.h"
#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/text.h"
#include "tests/ui/dialogs.h"
#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/parameters/code_view.h"
#include "ui/parameters/number_slider.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/parameters/value_editor.h"

#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>
#include <QTextBlock>
#include <QToolButton>

using namespace seafire;

/// The larger editors, and what a row's menu does.
class EditorsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_panel.resize(340, 900); }

    void init() {
        QVERIFY(showActive(m_panel));
        m_document.replace(smallPreset());
    }

    void aRowExplainsItselfAndMarksARestart() {
        QVERIFY(row("domain.flow_cells").findChild<QLabel*>("restarts") != nullptr);
        QVERIFY(row("flow.viscosity").findChild<QLabel*>("restarts") == nullptr);
        const QString tip = row("flow.viscosity").editor()->toolTip();
        QVERIFY2(tip.contains("Default: 1e-6 m²/s") && tip.contains("flow.viscosity"), qPrintable(tip));
    }

    void theKeyboardTypesResetsAndMovesOn() {
        row("glow.brightness").setFocus();
        typeText("2,5\n");
        QCOMPARE(numberAt(preset(), "glow.brightness"), 2.5);
        pressKeys(Qt::Key_Backspace);
        QVERIFY(preset() == smallPreset());
        pressKeys(Qt::Key_Tab);
        QVERIFY(m_panel.isAncestorOf(QApplication::focusWidget()));
        QVERIFY(!row("glow.brightness").isAncestorOf(QApplication::focusWidget()));
    }

    void aStopKeepsItsBlendAndExceedsWhite() {
        QVERIFY(m_document.setValue("look.shear_ramp", Ramp{{0, {1, 0, 0}}, {1, {0, 0, 1}}}));
        const auto ramp = [&] { return value<Ramp>("look.shear_ramp"); };
        ValueEditor& editor = *row("look.shear_ramp").editor();
        editor.findChild<QComboBox*>()->setFocus();
        pressKeys(Qt::Key_Down);
        QVERIFY(ramp()[0].oklab);
        drag(editor, {6, 33}, {40, 33});
        QVERIFY(ramp()[0].oklab && ramp()[0].at > 0.1);

        const Ramp before = ramp();
        pressKeys(Qt::Key_Insert);
        QVERIFY(ramp()[1].oklab);
        QVERIFY(std::abs(ramp()[1].color[1] - sampleRamp(before, ramp()[1].at)[1]) < 1e-4);
        QVERIFY(ramp()[1].color[1] > 0.01); // Linear light has no green between red and blue.

        pressKeys(Qt::Key_Left);
        editor.findChildren<NumberSlider*>().back()->setFocus();
        typeText("20\n");
        QVERIFY(ramp()[0] == (RampStop{before[0].at, {20, 0, 0}, true}));
    }

    void aReversedRampIsItsMirror() {
        const Ramp before = {{0.1, {4, 0, 0}, true}, {0.4, {0, 1, 0}, false}, {1, {0, 0, 1}}};
        QVERIFY(m_document.setValue("look.shear_ramp", before));
        menuEntry(*row("look.shear_ramp").findChild<QMenu*>(), "Reverse")->trigger();
        for (const double at : {0.05, 0.25, 0.7}) {
            QVERIFY(std::abs(sampleRamp(value<Ramp>("look.shear_ramp"), 1 - at)[1] -
                             sampleRamp(before, at)[1]) < 1e-9);
        }
    }

    void aKeyIsAddedDraggedPastAnotherAndRemoved() {
        m_document.addNode("signal/keyframes", {});
        const auto keys = [&] { return value<Points>("keyframes.keys"); };
        const Points before = keys();
        ValueEditor& editor = *row("keyframes.keys").editor();
        doubleClick(editor, {90, 60});
        QCOMPARE(keys().size(), size_t(4));
        const double added = keys()[1][1];
        const int steps = m_document.history().count();
        drag(editor, {90, 60}, {220, 60}, Qt::LeftButton, 50);
        QCOMPARE(m_document.history().count(), steps + 1);
        QVERIFY(keys()[1] == before[1] && keys()[2][0] > 1 && keys()[2][1] == added);
        click(editor, {220, 60}, Qt::RightButton);
        QVERIFY(keys() == before);
    }

    void thePlayheadLoopsTakesKeysAndSeeks() {
        m_document.addNode("signal/keyframes", {});
        ValueEditor& editor = *row("keyframes.keys").editor();
        const QImage atZero = editor.grab().toImage();
        m_panel.showTime(0.5);
        const QImage later = editor.grab().toImage();
        QVERIFY(later != atZero);
        m_panel.showTime(2.5);
        QCOMPARE(editor.grab().toImage(), later);
        editor.findChild<QToolButton*>()->click();
        QVERIFY(value<Points>("keyframes.keys")[1] == (std::array{0.5, 0.5}));

        const QSignalSpy seeks(&m_panel, &ParameterPanel::seekRequested);
        drag(editor, {60, 6}, {200, 6});
        QVERIFY(seeks.front()[0].toDouble() < 0.5 && seeks.back()[0].toDouble() > 1);
    }

    void aCurveIsDrawnAsItsNodeInterpolates() {
        m_document.addNode("signal/remap", {});
        ValueEditor& editor = *row("remap.curve").editor();
        const QImage linear = editor.grab().toImage();
        m_panel.showTime(0.3);
        QCOMPARE(editor.grab().toImage(), linear);
        QVERIFY(m_document.setValue("remap.interpolation", std::string("step")));
        QVERIFY(editor.grab().toImage() != linear);
    }

    void codeIsIndentedColouredAndAppliedAsOneStep() {
        m_document.addNode("custom/number", {});
        CodeView& view = *row("number.code").findChild<CodeView*>();
        view.setFocus();
        pressKeys(QKeySequence::SelectAll);
        typeText("float evaluate() {\nreturn p_a; // return\n");
        QTRY_VERIFY(value<std::string>("number.code").ends_with("// return\n    "));
        typeText("}");
        pressKeys(Qt::CTRL | Qt::Key_S);
        QCOMPARE(value<std::string>("number.code"), "float evaluate() {\n    return p_a; // return\n}");
        QCOMPARE(m_document.history().count(), 2);
        // A keyword, a parameter and a comment, in which the keyword is only a word.
        QCOMPARE(view.document()->findBlockByNumber(1).layout()->formats().size(), 3);

        m_document.history().undo();
        QVERIFY(view.toPlainText().contains("fract(t_rate)"));
    }

    void recordingsAreSummarisedAndCleared() {
        m_document.addNode("mask/painted", {});
        m_document.addNode("detector/track", {});
        const std::array<std::array<const char*, 3>, 2> cases = {
            {{"painted.strokes", "paint 0.1 1 1 2 2\nerase 0.1 1 1", "2 strokes"},
             {"track.rows", "time,id,x,y,depth\n0,1,1,1,0\n2.5,1,2,2,0\n", "1 path, 2.5 s"}}};
        for (const auto& [name, text, summary] : cases) {
            QVERIFY(m_document.setValue(name, std::string(text)));
            ValueEditor& editor = *row(name).editor();
            QCOMPARE(editor.findChild<QLabel*>()->text(), summary);
            click(*editor.findChild<QPushButton*>(), {8, 8});
            QCOMPARE(value<std::string>(name), "");
            QVERIFY(!editor.findChild<QPushButton*>()->isEnabled());
        }
    }

    void aParameterBecomesAControlThatIsRenamedMovedAndRemoved() {
        const auto names = [&] { return join(namesOf(preset().controls)); };
        QVERIFY(choose("glow.brightness", "Promote to Control"));
        QVERIFY(row("glow.brightness").findChild<QLabel*>("control")->isVisible());
        QCOMPARE(names(), "viscosity, k_strong, color, brightness");

        row("brightness").setFocus();
        pressKeys(Qt::Key_F2);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        typeText("Viscosity\n");
        QVERIFY(QApplication::activePopupWidget()->findChild<QLabel*>()->text().contains("already named"));
        pressKeys(QKeySequence::SelectAll);
        typeText("Wake light\n");
        QCOMPARE(names(), "viscosity, k_strong, color, wake_light");

        row("wake_light").setFocus();
        pressKeys(Qt::CTRL | Qt::Key_Up);
        pressKeys(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(names(), "viscosity, wake_light, k_strong, color");
        const QPoint from = row("viscosity").mapTo(&m_panel, QPoint(20, 10));
        drag(m_panel, from, row("color").mapTo(&m_panel, QPoint(20, 10)));
        QCOMPARE(names(), "wake_light, k_strong, color, viscosity");
        QVERIFY(choose("k_strong", "Remove Control"));
        QCOMPARE(names(), "wake_light, color, viscosity");
    }

    void aParameterJoinsAndLeavesAControl() {
        QVERIFY(m_document.setValue("k_strong", 3.0));
        QVERIFY(!choose("glow.k_weak", "Add to Control/Colour"));
        QVERIFY(choose("glow.k_weak", "Add to Control/Decay k, strong"));
        QCOMPARE(numberAt(preset(), "glow.k_weak"), 3.0);
        QCOMPARE(preset().controls[1].targets.size(), size_t(2));
        QVERIFY(choose("glow.k_weak", "Remove from Controls"));
        QVERIFY(preset().controls == smallPreset().controls);
    }

    void aBrokenControlCanBeRemoved() {
        m_document.edit("break", [](Preset& edited) {
            edited.controls.push_back({"ghost", {{"gone", "x"}}});
        });
        click(*row("ghost").findChild<QPushButton*>(), {8, 8});
        QVERIFY(preset() == smallPreset());
    }

    void theNameAndTheDescriptionAreOneStepEach() {
        QCoreApplication::processEvents();
        click(*m_panel.widget()->findChild<QWidget*>("presetName"), {20, 10});
        typeText("<b>Tide");
        pressKeys(Qt::Key_Tab);
        pressKeys(QKeySequence::SelectAll);
        typeText("At night.");
        QCOMPARE(preset().name, "<b>Tide");
        QCOMPARE(preset().description, "At night.");
        QCOMPARE(m_document.history().count(), 2);
    }

    void aDrivenRowNamesItsSignalUntilItIsDetached() {
        QVERIFY(!choose("domain.flow_cells", "Drive With"));
        QVERIFY(m_document.setValue("glow.brightness", 3.0));
        QVERIFY(choose("glow.brightness", "Drive With/Keyframes"));
        QVERIFY(m_document.selection() == Selection{"keyframes"});
        QCOMPARE(value<Points>("keyframes.keys").front()[1], 3.0);

        ParameterRow& driven = row("glow.brightness");
        auto& driver = *driven.findChild<QPushButton*>("driver");
        QVERIFY(driver.isVisible() && !driven.editor()->isVisible());
        QCOMPARE(driver.text(), "Keyframes");
        m_panel.showMeters({{"keyframes", glm::vec3(3.25F)}});
        QCOMPARE(driver.findChild<QLabel*>()->text(), "3.25");
        m_document.edit("bypass", [](Preset& edited) { edited.find("keyframes")->bypassed = true; });
        QVERIFY(driven.editor()->isVisible());
        m_document.history().undo();
        click(driver, {8, 8});
        QVERIFY(m_document.selection() == Selection{"keyframes"});

        QVERIFY(choose("glow.brightness", "Detach Signal"));
        QVERIFY(row("glow.brightness").editor()->isVisible());
        QVERIFY(preset().wires == smallPreset().wires);
    }

    void aDrivenControlDrivesAllItsTargets() {
        QVERIFY(choose("color", "Drive With/Oscillator"));
        QVERIFY(preset().sources({"glow", "color"}) == (std::vector<Address>{{"ramp", "color"}}));
        QVERIFY(preset().sources({"ramp", "input"}) == (std::vector<Address>{{"oscillator", "value"}}));
        QVERIFY(compile(preset(), m_document.library()));
    }

    void everyParameterThatTakesASignalTakesEachGenerator() {
        const Library& library = m_document.library();
        for (const NodeType& type : library.nodes) {
            for (const ParameterType& parameter : type.parameters) {
                for (const char* generator : {"signal/keyframes", "signal/oscillator", "signal/noise"}) {
                    if (!parameter.signalPort()) {
                        continue;
                    }
                    Preset graph;
                    const Address address{graph.add(type.name).id, parameter.name};
                    const Node node = *graph.find(attachDriver(graph, library, address, generator));
                    QVERIFY2(validate(graph, library).empty(), describe(validate(graph, library)).c_str());
                    QVERIFY2(driverOf(graph, library, address) != nullptr, address.text().c_str());
                    QVERIFY2(!node.values.contains("low") || node.values.at("low") != node.values.at("high"),
                             address.text().c_str());
                }
            }
        }
    }

private:
    [[nodiscard]] const Preset& preset() const { return m_document.preset(); }

    template <typename T>
    [[nodiscard]] T value(const std::string& address) const {
        return std::get<T>(valueAt(preset(), address));
    }

    /// Shows the row of a control or a "node.parameter".
    ParameterRow& row(const std::string& name) {
        m_document.select({Address::parse(name).value_or(Address()).node});
        QCoreApplication::processEvents();
        m_panel.ensureWidgetVisible(m_panel.row(name));
        return *m_panel.row(name);
    }

    /// Picks from a row's menu. False if there is no such entry to pick.
    bool choose(const std::string& name, const QString& path) {
        click(*row(name).findChild<QToolButton*>("more"), {8, 8});
        QWidget* menu = QApplication::activePopupWidget();
        QAction* entry = menuEntry(*menu, path);
        const bool offered = entry != nullptr && entry->isEnabled();
        menu->close();
        if (offered) {
            entry->trigger();
        }
        return offered;
    }

    Document m_document{shippedLibrary()};
    ParameterPanel m_panel{m_document};
};

static const bool added = addSuite<EditorsTest>("editors");

#include "editors.moc"
