#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "core/profile/capture.h"
#include "gpu/headless_context.h"
#include "gpu/jobs/watchdog.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

/// The files under tests/formats were saved by releases. They are never edited, and must open for ever.
class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void aReleasedPresetOpensWholeAndRuns_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("buffer");
        QTest::newRow("flow") << "flow"
                              << "density";
        QTest::newRow("waves") << "waves"
                               << "height";
        QTest::newRow("shallow water") << "shallow-water"
                                       << "height";
        QTest::newRow("FLIP") << "flip"
                              << "particles";
        QTest::newRow("PBF") << "pbf"
                             << "particles";
    }

    void aReleasedPresetOpensWholeAndRuns() {
        QFETCH(QString, name);
        QFETCH(QString, buffer);
        const Path file = m_folder / (name.toStdString() + ".seafire");
        const Effect effect = got(Effect::open(file, library()));
        QCOMPARE(describe(validate(effect.preset, *library())), "");
        QCOMPARE(formatPreset(effect.preset), contentsOf(file));

        Simulation simulation = got(start(effect, m_context->device(), m_context->device().bestPipeline()));
        simulation.step();
        const Image first = got(simulation.read(buffer.toStdString()));
        for (int step = 0; step < 5; ++step) {
            simulation.step();
        }
        QCOMPARE(errorOf(Watchdog(effect, m_context->device()).check(simulation)), "");
        QVERIFY(got(simulation.read(buffer.toStdString())) != first);
    }

    void aReleasedCaptureOpensWhole() {
        const Path file = m_folder / "wake.seafire-capture";
        QCOMPARE(formatCapture(got(loadCapture(file))), contentsOf(file));
    }

private:
    const Path m_folder = SEAFIRE_SOURCE_FOLDER "/tests/formats/1";
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats.moc"
