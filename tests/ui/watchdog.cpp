#include "tests/ui/stage_rig.h"
#include "tests/ui/workbench.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_panel.h"
#include "ui/inspector/inspector_panel.h"

#include <QDockWidget>

using namespace seafire;

namespace {

/// A steady push, but for one place from the seventh step on, while `a` is positive.
constexpr std::string_view faultyForce = R"(Force evaluate(Site at) {
    bool faulty = p_a > 0.0 && stepEndSeconds() > 6.5 * stepSeconds() && distance(at.position, vec2(1.0)) < 0.2;
    return faulty ? vec2(uintBitsToFloat(0x7fc00000u + uint(p_a))) : vec2(sin(at.position.x), 0.0);
})";

} // namespace

class WatchdogTest : public Workbench {
    Q_OBJECT

private slots:
    void initTestCase() {
        Preset preset = flatPreset();
        Node& node = preset.add("custom/force");
        node.id = "mine";
        node.values["code"] = std::string(faultyForce);
        preset.wires.push_back({{"mine", "force"}, {"flow", "forces"}});
        // Neither a node that feeds it nor one beside it is to blame.
        preset.wires.push_back({{preset.add("signal/oscillator").id, "value"}, {"mine", "b"}});
        preset.wires.push_back({{preset.add("force/wind").id, "force"}, {"flow", "forces"}});
        document.replace(preset);
        openWindow();
        settle();
    }

    void itGoesBackToTheFirstNanAndResetRecovers() {
        player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(!player->playing(), patienceMs);
        settle();
        QCOMPARE(player->stepCount(), 7);
        const QString message =
            "gave NaN or infinity, which the stage \"forces\" wrote into flow.velocity at step 7";
        QVERIFY2(notice("watchdog").contains("mine: " + message), qPrintable(notice("watchdog")));
        QCOMPARE(problemOn("mine"), message);
        QCOMPARE(problemOn("flow"), "");

        answer("watchdog", "Inspect");
        auto& panel = *window->findChild<InspectorPanel*>();
        QTRY_VERIFY_WITH_TIMEOUT(panel.analysis() && !panel.analysis()->reading->subject.stage.empty(),
                                 patienceMs);
        QCOMPARE(panel.analysis()->reading->step, 7);
        QVERIFY(panel.analysis()->faults.count > 0 && panel.analysis()->faults.count < 30);
        panel.setSubject({"forces", "flow.velocity", Moment::Before});
        QTRY_COMPARE_WITH_TIMEOUT(panel.analysis()->faults.count, 0, patienceMs);
        panel.parentWidget()->close();

        // Once it has been named, the fault can be stepped past, to watch it spread.
        player->step(2);
        settle();
        QVERIFY(player->stepCount() == 9 && problemOn("mine") == message);

        player->reset();
        player->step(40);
        settle();
        QCOMPARE(player->stepCount(), 7);

        QVERIFY(document.setValue("mine.a", 0.0));
        answer("watchdog", "Reset");
        std::optional<std::pair<int64_t, Health>> last;
        const QObject listener;
        connect(player.get(), &Player::measured, &listener, [&](int64_t step, const Health& health) {
            last = {step, health};
        });
        player->step(12);
        settle();
        QVERIFY(notice("watchdog").isEmpty() && problemOn("mine").isEmpty());
        QVERIFY(last && last->first == 12 && last->second.finite && last->second.courant > 0);
    }

    void aFaultFromAnEditIsTracedAndScrubbingBackClearsIt() {
        player->setPlaying(true);
        QVERIFY(document.setValue("mine.a", 1.0));
        QTRY_VERIFY_WITH_TIMEOUT(!player->playing(), patienceMs);
        settle();
        QVERIFY(player->stepCount() == 7 && !notice("watchdog").isEmpty());
        player->seek(6);
        settle();
        QVERIFY(player->stepCount() == 6 && notice("watchdog").isEmpty());
        player->seek(35);
        settle();
        QVERIFY(player->stepCount() == 7 && player->playhead() == 7 && !problemOn("mine").isEmpty());
    }

    void unwiredCodeShowsItsMistakesAndTheEffectRunsOn() {
        player->reset();
        const std::string id = document.addNode("custom/force", {});
        const auto verdictOn = [&](const std::string& code) {
            static_cast<void>(document.setValue(id + ".code", code));
            settle();
            return problemOn(id);
        };
        const QString unknown = verdictOn("Force evaluate(Site at) {\n    return gust;\n}");
        QVERIFY2(unknown.contains("line 2") && unknown.contains("gust"), qPrintable(unknown));
        QVERIFY(verdictOn("Force evaluate(Site at) {").contains("never closed"));

        QVERIFY(document.setValue("mine.a", 0.0));
        player->step(12);
        settle();
        QCOMPARE(player->stepCount(), 12);
        QCOMPARE(verdictOn("Force evaluate(Site at) { return at.position; }"), "");
    }

    void aClassicViewportOpensItsBuffer() {
        QTRY_VERIFY(window->findChild<InspectorPanel*>() == nullptr);
        const QSize size = window->size();
        doubleClick(*named<QDockWidget>("pressure").widget(), {20, 20});
        command("View/Inspect Buffer/Inspect Divergence");
        command("View/New Inspector");
        settle();
        const QList<InspectorPanel*> panels = window->findChildren<InspectorPanel*>();
        QCOMPARE(panels.size(), 3);
        QCOMPARE(named<QDockWidget>("inspector1").findChild<InspectorPanel*>()->subject(),
                 (Subject{"", "pressure"}));
        QCOMPARE(named<QDockWidget>("inspector2").findChild<InspectorPanel*>()->subject().field,
                 "divergence");
        QCOMPARE(window->size(), size);
        QVERIFY(window->rect().contains(named<QDockWidget>("inspector3").geometry()));

        command("View/Layout/Inspecting");
        settle();
        QCOMPARE(window->size(), size);
        QVERIFY(named<QDockWidget>("inspector1").x() == 0 && !named<QDockWidget>("pressure").isVisible());
        command("View/Layout/Standard");
        QVERIFY(window->findChild<InspectorPanel*>() == nullptr);
    }

private:
    [[nodiscard]] QString problemOn(const std::string& node) const {
        for (const Card& card : window->findChild<GraphPanel*>()->canvas().layout().cards) {
            if (card.id == node) {
                return card.problem;
            }
        }
        return "no such node";
    }
};

static const bool added = addSuite<WatchdogTest>("watchdog");

#include "watchdog.moc"
