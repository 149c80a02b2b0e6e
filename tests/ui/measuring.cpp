#include "tests/ui/made_up_costs.h"
#include "tests/ui/workbench.h"
#include "ui/timeline/compare/compare_window.h"
#include "ui/timeline/compare/comparison_view.h"
#include "ui/timeline/fit/fit_plot.h"
#include "ui/timeline/fit/fit_window.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

using namespace seafire;

/// The windows that compare variants and fit tiers to a budget.
class MeasuringTest : public Workbench {
    Q_OBJECT

    template <typename Window>
    Window& open(const QString& entry) {
        command(entry);
        m_dialog = window->findChild<Window*>();
        showActive(*m_dialog);
        return *window->findChild<Window*>();
    }

    template <typename Widget>
    Widget& field(const QString& name = {}, int index = 0) const {
        return *m_dialog->findChildren<Widget*>(name).at(index);
    }

    void push(const QString& name) const { click(field<QPushButton>(name), {8, 8}); }
    [[nodiscard]] bool running() const { return field<QPushButton>("run").text().startsWith("Cancel"); }
    [[nodiscard]] QString complaint() const { return field<QLabel>("problem").text(); }
    [[nodiscard]] const Capture& shown() const { return field<ComparisonView>().capture(); }

    void stir() {
        for (int index = 0; index < 8; ++index) {
            player->setPointer({.position = {1.5 + 0.1 * index, 2}, .down = true});
            player->step(1);
            settle();
        }
        player->setPointer({});
    }

private slots:
    void init() {
        openWindow();
        startAfresh();
        settle();
    }

    void variantsRunOnTheSameStrokesWhileThePlayerWaits() {
        stir();
        open<CompareWindow>("Profile/Compare");
        push("add");
        field<QComboBox>("input").setCurrentIndex(1);
        field<QSpinBox>("steps").setValue(20);
        field<QSpinBox>("iterations", 1).setValue(2);
        player->setPlaying(true);
        push("run");
        QVERIFY(running() && !player->playing());
        QTRY_VERIFY_WITH_TIMEOUT(!running(), 2 * patienceMs);
        QVERIFY(player->playing());
        player->setPlaying(false);

        QCOMPARE(complaint(), "");
        QCOMPARE(shown().size(), size_t(3));
        QCOMPARE(shown()[1].label, "tide, multigrid, 2 cycles");
        QVERIFY(shown()[1].residual.value_or(1) < shown()[0].residual.value_or(0));
        QVERIFY(shown()[2].velocity == shown()[0].velocity && shown()[1].velocity != shown()[0].velocity);
        QCOMPARE(m_dialog->findChildren<QLabel*>("difference").size(), 2);

        chooseNext(*this, qtFile("three"));
        menuEntry(field<QMenu>(), "Save Capture")->trigger();
        QCOMPARE(loadCapture(file("three.seafire-capture")).value().size(), size_t(3));
        field<QSpinBox>("cells", 2).setValue(16);
        QCOMPARE(shown().size(), size_t(2));
    }

    void tiersPipelinesOtherPresetsAndTracksAreCompared() {
        document.edit("tier", [](Preset& preset) {
            preset.tiers = {{"low", {{"domain.flow_cells", 16.0}}}};
        });
        Preset other = smallPreset();
        other.name = "other";
        other.find("flow")->values["pressure_iterations"] = 40.0;
        QVERIFY(savePreset(other, file("other.seafire")));
        QVERIFY(writeAtomically(file("walk.csv"), "time,id,x,y,depth\n0,boat,1,2,0.1\n0.4,boat,3,2,0.1\n"));

        open<CompareWindow>("Profile/Compare");
        push("add");
        push("add");
        const auto choose = [this](const QString& box, int row, const QString& entry) {
            auto& choices = field<QComboBox>(box, row);
            choices.setCurrentIndex(choices.findText(entry, Qt::MatchStartsWith));
            emit choices.activated(choices.currentIndex());
        };
        choose("solver", 1, "As it is");
        choose("tier", 1, "Low");
        choose("pipeline", 2, "Fragment");
        chooseNext(*this, qtFile("other.seafire"));
        choose("preset", 3, "Another file");
        QVERIFY(!field<QComboBox>("tier", 3).isEnabled());
        chooseNext(*this, qtFile("walk.csv"));
        choose("input", 0, "A CSV track");
        field<QSpinBox>("steps").setValue(10);
        push("run");
        QTRY_VERIFY_WITH_TIMEOUT(!running(), 2 * patienceMs);

        QCOMPARE(complaint(), "");
        QCOMPARE(shown().size(), size_t(4));
        // Only the track stirs the liquid, so without it there would be no residual.
        QVERIFY(shown()[0].residual.value_or(0) > 0);
        QCOMPARE(shown()[1].label, "tide, tier low");
        QVERIFY(shown()[1].memoryBytes < shown()[0].memoryBytes);
        QVERIFY(shown()[0].pipeline == "reference" && shown()[2].pipeline == "fragment");
        QCOMPARE(shown()[3].label, "other");
        QVERIFY(shown()[3].residual.value_or(1) < shown()[0].residual.value_or(0));
    }

    void aRunIsCancelledOrRefusedWithItsCause() {
        open<CompareWindow>("Profile/Compare");
        field<QSpinBox>("cells", 1).setValue(3);
        push("run");
        QVERIFY2(!running() && complaint().contains("flow_cells"), qPrintable(complaint()));
        field<QSpinBox>("cells", 1).setValue(0);
        field<QComboBox>("input").setCurrentIndex(1);
        push("run");
        QVERIFY(!running() && complaint().contains("no strokes"));

        field<QComboBox>("input").setCurrentIndex(0);
        field<QSpinBox>("steps").setValue(6000);
        push("run");
        QVERIFY(running());
        push("run");
        QTRY_VERIFY_WITH_TIMEOUT(!running(), patienceMs);
        QVERIFY(shown().empty() && complaint().isEmpty() && !player->playing());

        // The next test closes the editor on this one.
        push("run");
        QVERIFY(running());
    }

    void capturesAreJudgedAndTheirNamesStayText() {
        Capture capture;
        for (const double scale : {1.0, 1.0, 2.0, untimed}) {
            capture.push_back({.label = "<h1>x</h1>", .device = "<i>card</i>", .stages = madeUpStages(4)});
            capture.back().steps = {madeUpStep(1, 4, true, scale)};
        }
        QVERIFY(writeAtomically(file("four.seafire-capture"), formatCapture(capture)));
        QVERIFY(writeAtomically(file("bad.seafire-capture"), "{"));
        open<CompareWindow>("Profile/Compare");
        chooseNext(*this, qtFile("bad.seafire-capture"));
        push("load");
        QVERIFY(complaint().contains("bad.seafire-capture"));
        chooseNext(*this, qtFile("four.seafire-capture"));
        push("load");

        const QTreeWidgetItem& whole = *field<QTreeWidget>("comparison").topLevelItem(0);
        QCOMPARE(whole.text(3), "×1.00 (1.00–1.00) no different");
        QCOMPARE(whole.text(5), "×2.00 (2.00–2.00) slower");
        QCOMPARE(whole.text(6), "unavailable");
        int names = 0;
        for (const QLabel* label : m_dialog->findChildren<QLabel*>()) {
            if (label->text().contains('<')) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++names;
            }
        }
        QCOMPARE(names, 12);
        field<QToolButton>("remove", 5).click();
        QCOMPARE(shown().size(), size_t(3));
    }

    void chosenPointsBecomeTiersInOneStep() {
        auto& fit = open<FitWindow>("Profile/Fit");
        std::vector<Candidate> candidates;
        for (const double cost : {1, 2, 3, 4, 5}) {
            candidates.push_back(
                {formatNumber(cost), {{"flow.pressure_iterations", 10 * cost}}, cost, 1 / cost});
        }
        candidates.back().drift = 1;
        fit.setCandidates(candidates);
        field<QDoubleSpinBox>("budget").setValue(0.5);
        QVERIFY(complaint().contains("nothing fits") && !field<QPushButton>("store").isEnabled());
        field<QDoubleSpinBox>("budget").setValue(3.5);
        QTest::qWait(50);
        auto& plot = field<FitPlot>();
        click(plot, plot.placeOf(candidates[3]));
        click(plot, plot.placeOf(candidates[4]));
        push("store");

        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.preset().tiers.size(), size_t(3));
        for (const auto& [tier, iterations] : {std::pair("Low", 10.0), {"Medium", 20.0}, {"High", 40.0}}) {
            command(QString("Profile/Apply Tier/") + tier);
            QCOMPARE(numberAt(document.preset(), "flow.pressure_iterations"), iterations);
        }
        document.history().setIndex(0);
        QVERIFY(document.preset().tiers.empty() && field<QPushButton>("store").isEnabled());
    }

    void aSearchMeasuresEveryCandidate() {
        QVERIFY(document.setValue("domain.flow_cells", 8.0) && document.setValue("domain.dye_cells", 16.0));
        stir();
        auto& fit = open<FitWindow>("Profile/Fit");
        field<QDoubleSpinBox>("budget").setValue(999);
        field<QComboBox>("input").setCurrentIndex(1);
        push("run");
        QTRY_VERIFY_WITH_TIMEOUT(!running(), 3 * patienceMs);
        QCOMPARE(complaint(), "");
        QCOMPARE(fit.candidates().size(), size_t(25));
        QVERIFY(field<QPushButton>("store").isEnabled());
        document.replace(smallPreset());
        QVERIFY(fit.candidates().empty());
    }

private:
    QDialog* m_dialog = nullptr;
};

static const bool added = addSuite<MeasuringTest>("measuring");

#include "measuring.moc"
