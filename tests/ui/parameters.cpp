#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/parameters/number_slider.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/parameters/value_editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QToolButton>
#include <QToolTip>

using namespace seafire;

class ParametersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_panel.resize(340, 900);
        QVERIFY(showActive(m_panel));
    }

    void init() { m_document.replace(smallPreset()); }

    void everyParameterHasAnEditorThatFitsTheNarrowestPanel() {
        for (const NodeType& type : m_document.library().nodes) {
            const std::string id = m_document.addNode(type.name, {});
            for (const ParameterType& parameter : type.parameters) {
                QVERIFY2(m_panel.editor(id + "." + parameter.name) != nullptr, parameter.name.c_str());
            }
            QVERIFY2(m_panel.widget()->minimumSizeHint().width() < m_panel.minimumWidth(), type.name.c_str());
        }
    }

    void aLongDragOfASliderIsOneStep() {
        NumberSlider& slider = shown<NumberSlider>("flow.viscosity");
        drag(slider, {5, 10}, {105, 10}, Qt::LeftButton, 200);
        // On a linear scale the same drag would end above 1.
        QVERIFY(numberAt(m_document.preset(), "flow.viscosity") > 1e-3);
        QVERIFY(numberAt(m_document.preset(), "flow.viscosity") < 1);
        QCOMPARE(m_document.history().count(), 1);
        m_document.history().undo();
        QCOMPARE(slider.value(), 1e-6);
    }

    void aDragStartsFromAValueBeyondTheSlider() {
        QVERIFY(m_document.setValue("glow.brightness", 500.0));
        drag(shown<NumberSlider>("glow.brightness"), {60, 10}, {50, 10});
        QVERIFY(numberAt(m_document.preset(), "glow.brightness") > 400);
        QVERIFY(numberAt(m_document.preset(), "glow.brightness") < 500);
    }

    void aSliderThatRestartsWaitsForTheRelease() {
        const QSignalSpy effects(&m_document, &Document::effectChanged);
        drag(shown<NumberSlider>("domain.flow_cells"), {5, 10}, {65, 10});
        QCOMPARE(effects.size(), 1);
        QVERIFY(numberAt(m_document.preset(), "domain.flow_cells") > 32);
    }

    void typedValues_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("point") << "2.5" << 2.5 << "";
        QTest::newRow("comma and unit") << "2,5 m/s" << 2.5 << "";
        QTest::newRow("words") << "fast" << 8.0 << "not a number";
        QTest::newRow("out of range") << "1e9" << 8.0 << "1000";
    }

    void typedValues() {
        QFETCH(QString, text);
        QFETCH(double, value);
        QFETCH(QString, complaint);
        click(shown<NumberSlider>("tracking.max_speed"), {20, 10});
        typeText(text + "\n");
        QCOMPARE(numberAt(m_document.preset(), "tracking.max_speed"), value);
        QVERIFY2(QToolTip::text().contains(complaint), qPrintable(QToolTip::text()));
    }

    void aVectorChangesOneAxisAtATime() {
        click(*shown<ValueEditor>("domain.size").findChildren<NumberSlider*>().back(), {20, 10});
        typeText("2\n");
        QVERIFY(valueAt(m_document.preset(), "domain.size") == Value(Numbers{4, 2}));
    }

    void aVectorOfThreeKeepsItsOtherAxes() {
        m_document.edit("add", [](Preset& preset) { preset.add("box"); });
        const QList<NumberSlider*> sliders = shown<ValueEditor>("box.size").findChildren<NumberSlider*>();
        QCOMPARE(sliders.size(), 3);
        click(*sliders.back(), {20, 10});
        typeText("5\n");
        QVERIFY(valueAt(m_document.preset(), "box.size") == Value(Numbers{2, 1, 5}));
    }

    void aChoiceAndAToggle() {
        shown<QComboBox>("flow.pressure_solver").setFocus();
        pressKeys(Qt::Key_Down);
        QVERIFY(valueAt(m_document.preset(), "flow.pressure_solver") == Value("chebyshev"));

        m_document.addNode("detector/track", {});
        const bool looped = std::get<bool>(valueAt(m_document.preset(), "track.loop"));
        click(shown<QCheckBox>("track.loop"), {6, 11});
        QVERIFY(valueAt(m_document.preset(), "track.loop") == Value(!looped));
    }

    void aFileNameIsTyped() {
        click(shown<QLineEdit>("look.noise_texture"), {20, 10});
        typeText("noise.png\n");
        QVERIFY(valueAt(m_document.preset(), "look.noise_texture") == Value("noise.png"));
    }

    void aPickedTintKeepsTheIntensity() {
        QVERIFY(m_document.setValue("glow.color", Numbers{0, 0, 4}));
        click(shown<QAbstractButton>("glow.color"), {10, 10});
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QLineEdit* hex = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        click(*hex, {150, 10});
        QTRY_COMPARE(hex->selectedText(), "#0000ff");
        typeText("#ff0000\n");
        QVERIFY(valueAt(m_document.preset(), "glow.color") == Value(Numbers{4, 0, 0}));
        pressKeys(Qt::Key_Escape);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void aRampStopIsAddedMovedAndRemoved() {
        const auto ramp = [&] { return std::get<Ramp>(valueAt(m_document.preset(), "look.shear_ramp")); };
        const Ramp before = ramp();
        auto& editor = shown<ValueEditor>("look.shear_ramp");
        const QPointF middle(editor.width() / 2.0, 33);
        doubleClick(editor, middle);
        QCOMPARE(ramp().size(), before.size() + 1);

        drag(editor, middle, {editor.width() / 4.0, 33});
        QVERIFY(std::abs(ramp()[1].at - 0.25) < 0.03);
        pressKeys(Qt::Key_Delete);
        QVERIFY(ramp() == before);
    }

    void aPathPointIsAddedAndMoved() {
        m_document.addNode("detector/walker", {});
        const auto points = [&] { return std::get<Points>(valueAt(m_document.preset(), "walker.points")); };
        const size_t count = points().size();
        auto& editor = shown<ValueEditor>("walker.points");
        editor.repaint();
        const QPointF middle(editor.width() / 2.0, 75);
        doubleClick(editor, middle);
        QCOMPARE(points().size(), count + 1);

        const Points added = points();
        drag(editor, middle, middle - QPointF(0, 20));
        const Points moved = points();
        const auto [was, is] = std::mismatch(added.begin(), added.end(), moved.begin());
        QVERIFY(was != added.end());
        QVERIFY((*is)[1] > (*was)[1]);
    }

    void aControlSetsAllItsTargetsAndResetsThem() {
        Preset preset = smallPreset();
        preset.controls = {{"decay", {{"glow", "k_weak"}, {"glow", "k_strong"}}}};
        m_document.replace(preset);
        QCoreApplication::processEvents();
        click(*m_panel.editor("decay"), {20, 10});
        typeText("3\n");
        QCOMPARE(numberAt(m_document.preset(), "glow.k_weak"), 3.0);
        QCOMPARE(numberAt(m_document.preset(), "glow.k_strong"), 3.0);

        QCoreApplication::processEvents();
        click(*m_panel.widget()->findChild<QToolButton*>("revert"), {8, 8});
        QVERIFY(m_document.preset() == preset);
    }

    void aValueOfTheWrongShapeShowsTheDefault() {
        Preset preset = smallPreset();
        preset.find("flow")->values["viscosity"] = std::string("thick");
        m_document.replace(preset);
        QCOMPARE(shown<NumberSlider>("flow.viscosity").value(), 1e-6);
    }

private:
    /// Selects a parameter's node, scrolls to its editor, and gives that or the first such widget in it.
    template <typename Widget>
    Widget& shown(const std::string& address) {
        m_document.select({address.substr(0, address.find('.'))});
        QCoreApplication::processEvents();
        ValueEditor* editor = m_panel.editor(address);
        m_panel.ensureWidgetVisible(editor);
        auto* whole = qobject_cast<Widget*>(editor);
        return whole != nullptr ? *whole : *editor->findChild<Widget*>();
    }

    Document m_document{shippedLibrary()};
    ParameterPanel m_panel{m_document};
};

static const bool added = addSuite<ParametersTest>("parameters");

#include "parameters.moc"
