#include "core/media/measure.h"
#include "gpu/checks/bench.h"
#include "tests/support.h"

using namespace seafire;
using namespace seafire::test;

class LiquidsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void aWiredLiquidSetsTheFlowsViscosityAndDensity() {
        Effect wired = vortices({});
        attach(wired, "liquid", "flow.liquid", {{"liquid", "mud"}});
        Simulation simulation(library(), m_context->device());
        const auto after = [&](const Effect& effect) {
            got(simulation.load(got(effect.compile(Pipeline::Reference))));
            simulation.reset();
            for (int step = 0; step < 20; ++step) {
                simulation.step();
            }
            return std::array{got(simulation.read("velocity")), got(simulation.read("pressure"))};
        };
        const auto mud = after(wired);
        QVERIFY(mud == after(vortices({{"flow.viscosity", 20.0 / 1500}, {"flow.density", 1500.0}})));
        QVERIFY(relativeDifference(mud[0], after(vortices({}))[0]) > 0.01);
    }

    void anotherLiquidBuildsNoKernel() {
        Effect effect = vortices({});
        const std::string id = attach(effect, "liquid", "flow.liquid", {});
        const Plan water = got(effect.compile(Pipeline::Tuned));
        for (const char* liquid : {"honey", "custom"}) {
            set(effect, {{id + ".liquid", liquid}});
            QVERIFY(got(effect.compile(Pipeline::Tuned)).sameKernelsAs(water));
        }
    }

private:
    static Effect vortices(const Values& values) {
        Effect effect = shipped("validation/taylor-green", {"domain.flow_cells=32", "domain.dye_cells=32"});
        set(effect, values);
        return effect;
    }

    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_APPLESS_MAIN(LiquidsTest)
#include "liquids.moc"
