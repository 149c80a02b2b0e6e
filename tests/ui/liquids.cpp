#include "core/liquids/table.h"
#include "tests/ui/dialogs.h"
#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/graph/card.h"
#include "ui/liquids/swatch.h"
#include "ui/parameters/parameter_panel.h"
#include "ui/parameters/value_editor.h"

#include <QClipboard>
#include <QLabel>
#include <QTemporaryDir>

using namespace seafire;

class LiquidsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_panel.resize(320, 980);
        QVERIFY(showActive(m_panel));
    }

    void init() {
        Preset preset = smallPreset();
        preset.add("liquid");
        preset.wires.push_back({{"liquid", "liquid"}, {"flow", "liquid"}});
        m_document.replace(preset);
        m_document.select({"liquid"});
    }

    void eachChoiceIsOneStep() {
        clickOn("honey");
        clickOn("honey");
        QVERIFY(valueOf("liquid") == Value("honey"));
        pressKeys(Qt::Key_Right);
        QVERIFY(valueOf("liquid") == Value("oil"));
        QCOMPARE(m_document.history().count(), 2);
        m_document.history().setIndex(0);
        QVERIFY(shown<QAbstractButton>("water").isChecked() && !shown<QAbstractButton>("oil").isChecked());
    }

    void theSheetMarksWhatIsNoMeasurementAndIsCopied() {
        QVERIFY(shown<QLabel>("marks").isHidden());
        for (const auto& [id, mark] : {std::pair("mud", "Typical"),
                                       {"glycerol", "not measured"},
                                       {"toluene", "not measured for blue"}}) {
            clickOn(id);
            QVERIFY2(shown<QLabel>("marks").isVisible() && shown<QLabel>("marks").text().contains(mark), id);
        }
        clickOn("copySheet");
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(copied.startsWith("Toluene") && copied.contains("1.4954") && copied.contains("Kedenburg"));
    }

    void aCustomLiquidStartsFromTheLastAndKeepsItsConstants() {
        QVERIFY(m_panel.row("liquid.viscosity")->isHidden());
        clickOn("honey");
        clickOn("custom");
        QVERIFY(m_panel.row("liquid.viscosity")->isVisible() && valueOf("viscosity") == Value(10.0));
        clickOn("glycerol");
        clickOn("custom");
        QVERIFY(valueOf("viscosity") == Value(10.0));
        clickOn("glycerol");
        clickOn("customise");
        QVERIFY(valueOf("liquid") == Value("custom") && valueOf("viscosity") == Value(1.412));
    }

    void twoPagesCompleteEachOther() {
        chooseNext(*this,
                   write("n.yml", "DATA:\n- type: tabulated n\n  data: |\n    0.4 1.6\n    0.7 1.6\n"));
        clickOn("import");
        QTRY_COMPARE(m_document.history().count(), 1);
        QVERIFY(m_panel.row("liquid.index")->isHidden() && m_panel.row("liquid.color")->isVisible());
        QVERIFY(valueOf("color") == Value(Numbers{1, 1, 1}));

        chooseNext(*this,
                   write("k.yml", "DATA:\n- type: tabulated k\n  data: |\n    0.5 1e-8\n    0.7 1e-8\n"));
        clickOn("import");
        QTRY_COMPARE(m_document.history().count(), 2);
        QVERIFY(says("1.6000, 1.6000, 1.6000") && says("0.206, 0.228, not measured"));
    }

    void aBadPageIsRefusedInWordsThatStayText() {
        chooseNext(*this, write("bad.yml", "DATA:\n- type: <b>formula</b>\n"));
        clickOn("import");
        QTRY_VERIFY(says("\"<b>formula</b>\" is not formula 1 to 9"));
        QCOMPARE(m_document.history().count(), 0);
    }

    void anImportedPageBringsItsNode() {
        Preset preset = smallPreset();
        const Path page = write("n.yml", "DATA:\n- type: tabulated n\n  data: 0.55 1.6\n").toStdString();
        QVERIFY(addAssetNode(preset, m_document.library(), page.parent_path(), page, {}) ==
                std::string("liquid"));
        QVERIFY(valueAt(preset, "liquid.index_page") == Value("n.yml"));
        QCOMPARE(preset.sources({"flow", "liquid"}).size(), size_t{1});
    }

    void whatHasNoEffectIsHiddenAndItsControlDimmed() {
        const auto onCard = [this] {
            const Preset& preset = m_document.preset();
            const Card card = Card::of(*preset.find("flow"), preset.wires, preset, m_document.library());
            return card.row("viscosity", false) != nullptr;
        };
        m_document.select({"flow"});
        QVERIFY(m_panel.row("flow.viscosity")->isHidden() && !onCard());
        m_document.select({});
        QVERIFY(!m_panel.editor("viscosity")->isEnabled());
        removeNode(m_document, "liquid");
        QVERIFY(m_panel.editor("viscosity")->isEnabled() && onCard());
    }

    void anUnfitValueStaysInSightToBeMended() {
        m_document.edit("break", [](Preset& preset) {
            preset.find("liquid")->values = {{"density", -1.0}, {"liquid", 3.0}};
        });
        QVERIFY(!m_panel.row("liquid.density")->isHidden() && shown<QAbstractButton>("water").isChecked());
    }

    void aControlOfTheLiquidHasTheDropsToo() {
        m_document.edit("promote", [](Preset& preset) { promote(preset, {"liquid", "liquid"}); });
        m_document.select({});
        clickOn("carbon-disulfide");
        QVERIFY(valueOf("liquid") == Value("carbon-disulfide"));
    }

    void aDropShowsItsLiquidsColourAndThickness() {
        const auto drop = [](const char* id) { return dropPicture(findLiquid(id).value(), {100, 100}); };
        const QColor water = drop("water").pixelColor(50, 80);
        const QColor honey = drop("honey").pixelColor(50, 80);
        QVERIFY(water.blue() > water.red() + 15 && honey.red() > honey.blue() + 80);
        QVERIFY(qAlpha(drop("glycerol").pixel(50, 14)) > 200 && qAlpha(drop("acetone").pixel(50, 14)) == 0);
    }

private:
    template <typename Widget>
    Widget& shown(const QString& name) {
        QCoreApplication::processEvents();
        return *m_panel.widget()->findChild<Widget*>(name);
    }

    void clickOn(const QString& name) {
        auto& button = shown<QAbstractButton>(name);
        QCoreApplication::processEvents();
        m_panel.ensureWidgetVisible(&button);
        click(button, button.rect().center());
    }

    bool says(const QString& words) {
        const QList<QLabel*> labels = m_panel.widget()->findChildren<QLabel*>();
        return std::any_of(labels.begin(), labels.end(), [&](const QLabel* label) {
            return label->isVisible() && label->textFormat() == Qt::PlainText &&
                   label->text().contains(words);
        });
    }

    [[nodiscard]] Value valueOf(const std::string& name) const {
        return valueAt(m_document.preset(), "liquid." + name);
    }

    QString write(const QString& name, const char* text) {
        QFile file(m_folder.filePath(name));
        return file.open(QFile::WriteOnly) && file.write(text) > 0 ? file.fileName() : QString();
    }

    QTemporaryDir m_folder;
    Document m_document{shippedLibrary()};
    ParameterPanel m_panel{m_document};
};

static const bool added = addSuite<LiquidsTest>("liquids");

#include "liquids.moc"
