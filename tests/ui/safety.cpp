#include "tests/lost_gpu.h"
#include "tests/ui/workbench.h"
#include "ui/document/trust.h"
#include "ui/parameters/code_view.h"
#include "ui/timeline/job_runner.h"

using namespace seafire;

namespace {

/// Each `strength` gives code that no other test has allowed.
std::string lampCode(int strength) {
    return "Emitter evaluate(Site at) { return emission(1.0, vec3(1, 0, 0), " + std::to_string(strength) +
           ".0, 0.0); }";
}

Preset withLamp(int strength) {
    Preset preset = smallPreset();
    preset.nodes.push_back({"lamp", "custom/emitter", {}, {{"code", lampCode(strength)}}});
    preset.wires.push_back({{"lamp", "emitter"}, {"glow", "emitters"}});
    return preset;
}

} // namespace

class SafetyTest : public Workbench {
    Q_OBJECT

private slots:
    void initTestCase() { openWindow(); }
    void init() { startAfresh(); }

    void cleanupTestCase() {
        window.reset();
        player.reset();
    }

    void aStrangersGlslWaitsUntilItIsAllowedAndThenIsRemembered() {
        QVERIFY(savePreset(withLamp(11), file("gift.seafire")));
        QVERIFY(document.open(file("gift.seafire")));
        QVERIFY(!runs());
        QVERIFY(notice("code").contains("lamp"));

        JobRunner jobs(*player);
        bool ran = false;
        std::string refusal;
        jobs.start([&](const Device&, const Progress&) { return Status().map([&] { ran = true; }); },
                   [&](const Status& outcome) { refusal = outcome ? "none" : outcome.error().front().id; });
        QTRY_COMPARE(refusal, "glsl.untrusted");
        QVERIFY(!ran);

        answer("code", "Show the Code");
        QVERIFY(window->findChild<CodeView*>() != nullptr);
        // Neither a slip of the keys nor a save is consent.
        QVERIFY(document.setValue("lamp.code", lampCode(12)));
        QVERIFY(document.save(file("gift.seafire")));
        QVERIFY(document.open(file("gift.seafire")));
        QVERIFY(!runs());

        answer("code", "Run It");
        QVERIFY(runs());
        QVERIFY(document.open(file("gift.seafire")));
        QVERIFY(runs());
        QCOMPARE(notice("code"), "");
    }

    void theUsersOwnAndShippedGlslNeverAsks() {
        document.edit("type", [](Preset& preset) { preset = withLamp(21); });
        QVERIFY(runs());
        QVERIFY(document.save(file("own.seafire")));
        QVERIFY(document.open(file("own.seafire")));
        QVERIFY(runs());
        QVERIFY(
            untrustedCode(loadPreset(findPreset("calibration").value()).value(), document.library()).empty());
    }

    void glslCannotSlipInByAReloadATierOrAnotherType() {
        QVERIFY(savePreset(withLamp(31), file("tide.seafire")));
        QTRY_VERIFY_WITH_TIMEOUT(!notice("code").isEmpty(), patienceMs);
        QVERIFY(!runs());

        Preset tiered = withLamp(0);
        tiered.find("lamp")->values.clear();
        QVERIFY(untrustedCode(tiered, document.library()).empty());
        tiered.tiers.push_back({"low", {{"lamp.code", lampCode(32)}}});
        QCOMPARE(untrustedCode(tiered, document.library()).size(), size_t(1));

        Preset disguised = withLamp(33);
        disguised.find("lamp")->type = "studio/unknown";
        QCOMPARE(untrustedCode(disguised, document.library()).size(), size_t(1));
    }

    /// Last, since the player does not recover.
    void aLostGpuStopsTheEffectAndKeepsTheWork() {
        QVERIFY(document.setValue("flow.viscosity", 0.25));
        QVERIFY(runs());
        QString message;
        replyNext(QMessageBox::Close, &message);
        const test::FailingDriver driver;
        test::FailingDriver::hasReset = true;
        player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(message.contains("has reset the GPU"), patienceMs);
        QVERIFY(!player->playing());
        QVERIFY(document.setValue("glow.brightness", 3.0));
        command("File/Save");
        const Preset saved = loadPreset(file("tide.seafire")).value();
        QCOMPARE(numberAt(saved, "flow.viscosity"), 0.25);
        QCOMPARE(numberAt(saved, "glow.brightness"), 3.0);
    }

private:
    bool runs() {
        player->step();
        settle();
        return document.outline().problems.empty() && player->compiledPrograms() > 0;
    }
};

static const bool added = addSuite<SafetyTest>("safety");

#include "safety.moc"
