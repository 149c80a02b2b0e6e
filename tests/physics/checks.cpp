#include "gpu/checks/checks.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

/// Runs the checks of `seafire-cli selftest`. Each function is one test for CTest.
class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void flow_data() { list("flow/", false); }
    void flow() { run(); }
    void waves_data() { list("waves/", false); }
    void waves() { run(); }
    void glow_data() { list("glow/", false); }
    void glow() { run(); }
    void sparks_data() { list("particle-glow/", false); }
    void sparks() { run(); }
    void whitewater_data() { list("whitewater/", false); }
    void whitewater() { run(); }
    void pipelines_data() { list("pipelines/", false); }
    void pipelines() { run(); }
    void signalling_data() { list("signals/", false); }
    void signalling() { run(); }
    void sound_data() { list("sound/", false); }
    void sound() { run(); }
    void profiler_data() { list("profiler/", false); }
    void profiler() { run(); }
    void faults_data() { list("faults/", false); }
    void faults() { run(); }
    void shallow_data() { list("shallow/", false); }
    void shallow() { run(); }
    void flip_data() { list("flip/", false); }
    void flip() { run(); }
    void pbf_data() { list("pbf/", false); }
    void pbf() { run(); }
    void thick_data() { list("thick/", false); }
    void thick() { run(); }
    void light_data() { list("light/", false); }
    void light() { run(); }
    void scenery_data() { list("scene-view/", false); }
    void scenery() { run(); }
    void lengthy_data() { list("", true); }
    void lengthy() { run(); }

private:
    static void list(const std::string& group, bool lengthy) {
        QTest::addColumn<int>("index");
        for (int index = 0; const Check& check : allChecks()) {
            if (check.name.starts_with(group) && check.lengthy == lengthy) {
                QTest::newRow(check.name.c_str()) << index;
            }
            ++index;
        }
    }

    void run() {
        QFETCH(int, index);
        const CheckReport report =
            runCheck(allChecks()[index], *m_context, library(), m_context->device().bestPipeline());
        QVERIFY2(report.passed(), ("\n" + report.describe()).c_str());
    }

    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_APPLESS_MAIN(ChecksTest)
#include "checks.moc"
