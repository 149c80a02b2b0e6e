#include "gpu/headless_context.h"
#include "gpu/jobs/export.h"
#include "gpu/jobs/profile.h"
#include "gpu/jobs/render.h"
#include "gpu/jobs/start.h"
#include "tests/lost_gpu.h"
#include "tests/support.h"

#include <epoxy/gl.h>

#include <QScopeGuard>

using namespace seafire;
using namespace seafire::test;

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }
    void cleanup() { qunsetenv("SEAFIRE_GPU_MIB"); }

    void tooLargeAPlanIsRefusedBeforeItTakesAnything() {
        Simulation simulation = stirred();
        const Snapshot before = simulation.snapshot();
        const int programs = simulation.compiledPrograms();
        // One field of 4096² texels and four floats takes 256 MiB.
        qputenv("SEAFIRE_GPU_MIB", "256");
        VERIFY_MENTIONS(errorOf(simulation.load(got(fire(4096).compile(Pipeline::Tuned)))),
                        "the limit is 256");
        VERIFY_MENTIONS(errorOf(simulation.readPicture("beauty", glm::ivec2(8192))), "the limit is 256");
        QCOMPARE(simulation.compiledPrograms(), programs);
        QVERIFY(simulation.snapshot() == before);
        QVERIFY(simulation.readPicture("beauty", glm::ivec2(64)));
    }

    void aFailedAllocationLeavesTheLiquidRunning() {
        Simulation simulation = stirred();
        const Snapshot before = simulation.snapshot();
        {
            // As a driver with no room does, this leaves the texture without storage.
            const auto restore =
                qScopeGuard([real = epoxy_glTextureStorage2D] { epoxy_glTextureStorage2D = real; });
            epoxy_glTextureStorage2D = [](GLuint, GLsizei, GLenum, GLsizei, GLsizei) {};
            VERIFY_MENTIONS(errorOf(simulation.load(got(fire(64).compile(Pipeline::Reference)))),
                            "the GPU has no room");
            QVERIFY(!simulation.checkpoint());
        }
        QVERIFY(simulation.snapshot() == before);
        simulation.step();
        QVERIFY(simulation.snapshot().fields != before.fields);
    }

    void theContextAsksToHearOfResets() {
        GLint strategy = 0;
        glGetIntegerv(GL_RESET_NOTIFICATION_STRATEGY, &strategy);
        QCOMPARE(strategy, GL_LOSE_CONTEXT_ON_RESET);
        QVERIFY(checkContext());
    }

    void afterAResetNothingIsWrittenOrTimed() {
        const Scratch folder;
        const Device& device = m_context->device();
        const FailingDriver driver;
        const Progress failHalfWay = [](double done) {
            FailingDriver::hasReset = FailingDriver::hasReset || done > 0.5;
            return true;
        };
        const Effect effect = fire(32, {"export.frames=4", "export.warm_up=0.2", "export.frame_size=32,32"});
        VERIFY_MENTIONS(errorOf(exportEffect(effect, &device,
                                             {"flipbook", folder / "out", Pipeline::Reference}, failHalfWay)),
                        "has reset the GPU");
        VERIFY_MENTIONS(errorOf(render(effect, device, {Pipeline::Reference, folder / "out", 2})),
                        "has reset the GPU");
        VERIFY_MENTIONS(
            errorOf(profile({.variants = {{.effect = effect}}, .warmUpSteps = 0, .steps = 2}, device)),
            "has reset the GPU");
        QVERIFY(filesUnder(folder / "", "").empty());
    }

private:
    static Effect fire(int dyeCells, std::vector<std::string> settings = {}) {
        settings.insert(settings.end(),
                        {"domain.flow_cells=16", "domain.dye_cells=" + std::to_string(dyeCells)});
        return shipped("fire", settings);
    }

    [[nodiscard]] Simulation stirred() const {
        Simulation simulation = got(start(fire(32), m_context->device(), Pipeline::Reference));
        for (int step = 0; step < 5; ++step) {
            simulation.step();
        }
        return simulation;
    }

    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults.moc"
