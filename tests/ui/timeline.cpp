#include "ui/timeline/timeline.h"

#include "tests/ui/made_up_costs.h"
#include "tests/ui/workbench.h"
#include "ui/graph/cost_history.h"
#include "ui/timeline/cost_plot.h"
#include "ui/timeline/stage_table.h"
#include "ui/timeline/step_lanes.h"

#include <QElapsedTimer>
#include <QHeaderView>
#include <QTabBar>
#include <QToolTip>

#include <ctime>
#include <malloc.h>

using namespace seafire;

class TimelineTest : public Workbench {
    Q_OBJECT

    /// A timeline of its own, over 240 made-up steps of which every fourth has stages.
    void showMadeUp(QSize size, double gpuScale = 1) {
        document.replace(smallPreset());
        document.setOutline({.stages = madeUpStages(4)});
        m_timeline = std::make_unique<Timeline>(document, Device{"<b>Card</b>"});
        m_timeline->resize(size);
        for (int64_t step = 1; step <= 240; ++step) {
            m_timeline->add({madeUpStep(step, 4, step % 4 == 1, gpuScale * (step > 120 ? 2 : 1))});
        }
        QVERIFY(showActive(*m_timeline));
    }

    template <typename Widget>
    Widget& part() {
        QCoreApplication::processEvents();
        m_timeline->redraw();
        return *m_timeline->findChild<Widget*>();
    }

    static QTreeWidgetItem& rowIn(const StageTable& table, const QString& name) {
        return *table.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).first();
    }
    QTreeWidgetItem& row(const QString& name) { return rowIn(part<StageTable>(), name); }

private slots:
    void peaksAreFoundAfterOldAndNewStepsAreDropped() {
        // Room for 1,000 rows of a key and two figures.
        Series series(24'000);
        const auto add = [&](int64_t first, int64_t last, float phase) {
            for (int64_t step = first; step <= last; step += 3) {
                const auto time = static_cast<float>(step);
                series.add(step, std::array{std::sin(time + phase), std::cos(0.1F * time)});
            }
        };
        add(1, 5000, 0);
        add(4321, 4500, 1);
        for (const int64_t group : {int64_t(50), 2 * Series::blockSteps}) {
            for (const size_t column : {0, 1}) {
                std::map<int64_t, size_t> greatest;
                for (size_t row = 0; row < series.size(); ++row) {
                    size_t& best = greatest.try_emplace(series.step(row) / group, row).first->second;
                    best = series.at(row, column) > series.at(best, column) ? row : best;
                }
                const std::vector<size_t> peaks = series.peaks({0, 5000}, group, column);
                QVERIFY(series.step(0) > 1 &&
                        std::ranges::equal(peaks, greatest, {}, {},
                                           [](const auto& entry) { return entry.second; }));
            }
        }
    }

    void cleanup() { m_timeline.reset(); }

    void anHourStaysWithinTheCap_data() {
        QTest::addColumn<int>("stages");
        QTest::addColumn<int>("interval");
        QTest::addColumn<bool>("whole");
        QTest::newRow("sampled") << 24 << 4 << true;
        QTest::newRow("every step") << 40 << 1 << false;
    }

    void anHourStaysWithinTheCap() {
        QFETCH(int, stages);
        QFETCH(int, interval);
        QFETCH(bool, whole);
        const auto allocated = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
        const size_t before = allocated();
        CostLog log;
        log.describe({.stages = madeUpStages(stages)});
        std::array timings = {madeUpStep(0, stages, false), madeUpStep(0, stages, true)};
        for (int64_t step = 1; step <= 2 * stepsInAnHour; ++step) {
            StepTiming& timing = timings.at((step - 1) % interval == 0 ? 1 : 0);
            timing.step = step;
            log.add(timing);
            log.addDraw(timing, true);
            log.addInterface(step, 1);
            log.addHealth(step, 0.1, 1, 1);
            if (step == stepsInAnHour) {
                QCOMPARE(log.extent() == StepSpan({1, stepsInAnHour}), whole);
            }
        }
        QCOMPARE_LE(allocated(), before + CostLog::capBytes);
        QCOMPARE(log.extent().value_or(StepSpan()).last, 2 * stepsInAnHour);
    }

    void aSeekBackDropsTheFutureAndOtherWorkDropsAll() {
        CostLog log;
        log.describe({.stages = madeUpStages(4)});
        for (const int64_t step : {1, 2, 3, 4, 5, 3}) {
            log.add(madeUpStep(step, 4, step != 4));
        }
        QVERIFY(log.extent() == StepSpan({1, 3}) && log.totals().empty());
        log.describe({.stages = madeUpStages(5)});
        log.add(madeUpStep(4, 4, true));
        QVERIFY(!log.extent());
    }

    void oneSpikeInAnHourKeepsItsBar() {
        Series series(8 * CostLog::mebibyte);
        for (int64_t step = 1; step <= stepsInAnHour; ++step) {
            series.add(step, std::array{step == 77777 ? 9.0F : 1.0F});
        }
        const std::vector<size_t> peaks = series.peaks({}, 1000, 0);
        QCOMPARE(peaks.size(), size_t(217));
        QCOMPARE(series.step(peaks[77]), 77777);
    }

    void theCardsKeepTheirCostsBetweenSamples() {
        CostHistory history;
        for (int64_t step = 1; step <= 8; ++step) {
            history.add(madeUpStep(step, 4, step % 4 == 1));
        }
        QCOMPARE(history.steps().size(), size_t(2));
        QCOMPARE(history.steps().back().stages.size(), size_t(4));
    }

    void theTableIsOfTheSelectedSteps() {
        showMadeUp({1100, 600});
        const CostPlot& plot = part<CostPlot>();
        drag(part<CostPlot>(), plot.placeOf(20, 0.1), plot.placeOf(100, 0.1));
        const StepSpan selected = plot.selection().value_or(StepSpan());
        QVERIFY(std::abs(selected.first - 20) <= 1 && std::abs(selected.last - 100) <= 1);
        for (const auto& [name, ms] : {std::pair("Whole step", "1.05"),
                                       {"Stage timers off", "0.900"},
                                       {"Detection", "0.100"},
                                       {"Tracking", "0.200"},
                                       {"Solver", "0.700"},
                                       {"Unaccounted", "0.0500"}}) {
            QCOMPARE(row(name).text(StageTable::Gpu), ms);
        }
        QCOMPARE(row("stage 3").text(StageTable::Moved), "3.0 MB");
        QCOMPARE(m_timeline->capture().front().steps.size(), size_t(20));

        doubleClick(part<CostPlot>(), plot.placeOf(50, 0.1));
        QVERIFY(!plot.selection() && !plot.picked());
        QCOMPARE(row("stage 3").text(StageTable::Gpu95), "0.800");
    }

    void aClickOnATitleSortsTheDearestFirst() {
        showMadeUp({1100, 600});
        QHeaderView& header = *part<StageTable>().header();
        QCOMPARE(row("Solver").child(0)->text(0), "stage 2");
        click(*header.viewport(), {header.sectionViewportPosition(StageTable::Gpu) + 20.0, 6});
        QCOMPARE(row("Solver").child(0)->text(0), "stage 3");
        QCOMPARE(part<StageTable>().topLevelItem(0)->text(0), "Whole step");
    }

    void barsRowsSlicesAndNodesSelectEachOther() {
        showMadeUp({1100, 600});
        const QPointF bar = part<CostPlot>().placeOf(42, 0.45);
        moveTo(part<CostPlot>(), bar);
        QTRY_VERIFY(QToolTip::text().contains("stage 2: GPU 0.300"));
        click(part<CostPlot>(), bar);
        QCOMPARE(document.selectedStage(), "stage 2");
        QCOMPARE(document.selection(), Selection{"flow"});
        QVERIFY(row("stage 2").isSelected());

        auto& lanes = part<StepLanes>();
        const StepTiming shown = lanes.step().value_or(StepTiming());
        QCOMPARE(shown.step, 41);
        click(lanes, lanes.boxOf(shown.slices[1], StepLanes::Gpu).center());
        QCOMPARE(document.selection(), Selection{"tracking"});

        auto& table = part<StageTable>();
        click(*table.viewport(), table.visualItemRect(&row("stage 3")).center());
        QCOMPARE(document.selectedStage(), "stage 3");

        document.select({"tracking"});
        QCOMPARE(row("stage 1").background(0).style(), Qt::SolidPattern);
        QCOMPARE(row("stage 3").background(0).style(), Qt::NoBrush);
        QVERIFY(table.selectedItems().isEmpty());
    }

    void itZoomsAboutThePointerAndPauses() {
        showMadeUp({450, 250});
        auto& plot = part<CostPlot>();
        scroll(plot, plot.placeOf(60, 0.1), 4);
        const StepSpan zoomed = plot.view();
        QVERIFY(zoomed.length() < 100 && zoomed.first < 60 && zoomed.last > 60);
        m_timeline->add({madeUpStep(241, 4, true)});
        QVERIFY(plot.view() == zoomed);

        menuEntry(m_timeline->menu(), "Pause")->trigger();
        m_timeline->add({madeUpStep(242, 4, false)});
        menuEntry(m_timeline->menu(), "Show All")->trigger();
        QVERIFY(plot.view() == StepSpan({1, 241}));
    }

    void aSmallDockHasTabsAndALargeOneShowsAll() {
        showMadeUp({450, 250});
        QVERIFY(part<CostPlot>().isVisible() && !part<StepLanes>().isVisible());
        part<QTabBar>().setCurrentIndex(1);
        const StageTable& table = part<StageTable>();
        QVERIFY(!table.isColumnHidden(StageTable::Memory));
        QCOMPARE_LE(table.header()->length(), table.viewport()->width());
        m_timeline->resize(1100, 600);
        QTRY_VERIFY(part<CostPlot>().isVisible() && part<StepLanes>().isVisible() &&
                    !part<QTabBar>().isVisible());
    }

    void aMissingTimerIsUnavailable() {
        showMadeUp({1100, 600}, untimed);
        for (const char* name : {"Whole step", "Solver", "stage 2", "Unaccounted"}) {
            QCOMPARE(row(name).text(StageTable::Gpu), "unavailable");
        }
        QCOMPARE(row("stage 2").text(StageTable::Cpu), "0.0100");
        QCOMPARE(m_timeline->findChild<QLabel*>("device")->textFormat(), Qt::PlainText);
    }

    void realStepsAreMeasuredSavedAndExported() {
        openWindow();
        startAfresh();
        document.edit("rename", [](Preset& preset) { preset.name = "<script>"; });
        settle();
        player->step(9);
        settle();
        auto& timeline = *window->findChild<Timeline*>();
        timeline.redraw();
        QVERIFY(!timeline.log().health().empty());
        for (const char* name : {"Solver", "Landscape", "Editor: buffers"}) {
            QVERIFY2(rowIn(named<StageTable>("legend"), name).text(StageTable::Gpu).toDouble() > 0, name);
        }

        for (const char* entry : {"Save Capture", "Export Trace", "Export CSV", "Export HTML"}) {
            chooseNext(*this, qtFile("costs"));
            command(QString("Profile/Timeline/") + entry);
        }
        const ProfileRun saved = loadCapture(file("costs.seafire-capture")).value().front();
        QCOMPARE(saved.label, "<script>");
        QCOMPARE(saved.device, player->device().renderer);
        QCOMPARE(saved.steps.size() + saved.totals.size(), size_t(9));
        QVERIFY(bytesOf(file("costs.json")).find("traceEvents") != std::string::npos);
        QVERIFY(bytesOf(file("costs.csv")).find("whole step") != std::string::npos);
        QVERIFY(bytesOf(file("costs.html")).find("&lt;script&gt;") != std::string::npos);

        player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(!timeline.log().interface().empty(), patienceMs);
        QVERIFY(timeline.log().interface().at(0, 0) > 0);
        player->setPlaying(false);
    }

private:
    std::unique_ptr<Timeline> m_timeline;
};

/// How long a redraw of an hour's log takes, with the painting of every part.
class TimelineBench : public QObject {
    Q_OBJECT

private slots:
    void redraw() {
        constexpr int stages = 20;
        Document document(shippedLibrary());
        document.replace(smallPreset());
        document.setOutline({.stages = madeUpStages(stages)});
        Timeline timeline(document, Device{"made up"});
        int64_t step = 1;
        const auto add = [&] {
            timeline.add({madeUpStep(step, stages, step % 4 == 1, 1 + 0.1 * std::sin(step))});
        };
        for (; step <= stepsInAnHour; ++step) {
            add();
        }
        QVERIFY(showActive(timeline));
        for (const QSize size : {QSize(450, 250), QSize(1366, 700)}) {
            for (const char* view : {"Follow", "Show All"}) {
                timeline.resize(size);
                menuEntry(timeline.menu(), view)->trigger();
                QTest::qWait(200);
                std::vector<double> times;
                // Unlike the wall clock, it leaves out what other programs take.
                const std::clock_t before = std::clock();
                for (int round = 0; round < 100; ++round) {
                    // New steps, so that the figures change as they do while playing.
                    for (const int64_t last = step + 12; step < last; ++step) {
                        add();
                    }
                    QElapsedTimer clock;
                    clock.start();
                    timeline.redraw();
                    timeline.repaint();
                    times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
                }
                const Percentiles ms = percentilesOf(times);
                qInfo("%d by %d, %s: median %.1f ms, p95 %.1f ms, processor time %.1f ms", size.width(),
                      size.height(), view, ms.median, ms.p95,
                      1e3 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC /
                          static_cast<double>(times.size()));
            }
        }
    }
};

static const bool added = addSuite<TimelineTest>("timeline") && addSuite<TimelineBench>("timeline-bench");

#include "timeline.moc"
