#include "core/export/layers.h"
#include "core/plan/driver_log.h"
#include "core/plan/fusion.h"
#include "core/preset/preset_file.h"
#include "core/preset/shown_solver.h"
#include "core/text.h"
#include "tests/support.h"

#include <QProcess>

using namespace seafire;
using namespace seafire::test;

namespace {

Plan wake(Pipeline pipeline, const std::vector<std::string>& settings = {}) {
    return got(shipped("bioluminescent-wake", settings).compile(pipeline));
}

std::vector<std::string> stagesOf(const Plan& plan) {
    std::vector<std::string> stages;
    for (const Dispatch& dispatch : plan.step.schedule()) {
        const std::string joined = plan.step.passes[dispatch.pass].stage();
        for (const std::string_view stage : split(joined, '+')) {
            if (stages.empty() || stages.back() != trimmed(stage)) {
                stages.emplace_back(trimmed(stage));
            }
        }
    }
    return stages;
}

Operation operation(std::vector<Access> reads, FieldId written) {
    return {.reads = std::move(reads), .writes = {{"out", written}}};
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void everyPipelineHasTheStagesInOrder() {
        const std::vector<std::string> expected = {
            "track",       "paint contacts",  "obstacles",       "inject",     "forces",     "curl",
            "confinement", "advect velocity", "viscosity",       "divergence", "warm start", "pressure",
            "project",     "shear",           "contact density", "emit",       "advect dye", "compose"};
        for (const Pipeline pipeline : {Pipeline::Reference, Pipeline::Fragment, Pipeline::Tuned}) {
            QCOMPARE(join(stagesOf(wake(pipeline))), join(expected));
        }
    }

    void loopsNestAndGiveTheirIndex() {
        const PassList list{std::vector<Pass>(4), {{0, 3, 2}, {1, 2, 2}, {2, 3, 0}}};
        std::string order;
        for (const Dispatch& dispatch : list.schedule()) {
            order += std::to_string(dispatch.pass) + ":" + std::to_string(dispatch.loopIndex) + " ";
        }
        QCOMPARE(order, "0:0 1:0 1:1 0:1 1:0 1:1 3:0 ");
    }

    void halosAddUpAlongAChain() {
        const Dataflow flow =
            traceDataflow({operation({{"in", 0, Access::anywhere}}, 1), operation({{"in", 1, 1}}, 2),
                           operation({{"in", 2, 2}}, 3), operation({{"in", 3, 0}}, 4)})
                .value();
        QCOMPARE(flow.halos, (std::vector{3, 2, 0, 0}));
        QVERIFY(!traceDataflow({operation({}, 1), operation({{"in", 1, Access::anywhere}}, 2)}));
    }

    void theTunedWakeFitsItsBudget() {
        const Plan tuned = wake(Pipeline::Tuned);
        QVERIFY(tuned.stepBytes() <= 32 << 20);
        QVERIFY(3 * tuned.step.schedule().size() <= wake(Pipeline::Reference).step.schedule().size());
    }

    void liveParametersKeepTheKernels() {
        const Plan plan = wake(Pipeline::Tuned);
        QVERIFY(plan.sameKernelsAs(wake(Pipeline::Tuned, {"viscosity=1", "k_weak=2", "glow.color=1,0,0"})));
        QVERIFY(!plan.sameKernelsAs(wake(Pipeline::Tuned, {"pressure_solver=jacobi"})));
    }

    void viewsNeverWriteState() {
        for (const ShippedPreset& preset : shippedPresets()) {
            const Plan plan = got(shipped(preset.name).compile(Pipeline::Tuned));
            for (const Pass& pass : plan.view.passes) {
                for (const FieldId field : pass.writes) {
                    QVERIFY2(!plan.fields[field].persistent, plan.fields[field].name.c_str());
                }
            }
        }
    }

    void mapPassesAreValidForTheWeb() {
        std::vector<Plan> plans = {wake(Pipeline::Fragment, {"pressure_solver=jacobi"})};
        for (const ShippedPreset& preset : shippedPresets()) {
            const Effect effect = shipped(preset.name);
            if (showsParticles(effect.preset, *library())) {
                VERIFY_MENTIONS(errorOf(effect.compile(Pipeline::Fragment)),
                                QString::fromStdString(shownSolver(effect.preset, *library())->id) +
                                    ": needs compute shaders");
            } else {
                plans.push_back(got(effect.compile(Pipeline::Fragment)));
            }
        }
        Effect longWaves = shipped("validation/standing-wave", {"waves.method=long-wave"});
        longWaves.preset.wires.push_back(
            {{longWaves.preset.add("mask/circle").id, "mask"}, {"waves", "obstacles"}});
        plans.push_back(got(longWaves.compile(Pipeline::Fragment)));
        Preset everyLeaf = shipped("bioluminescent-wake").preset;
        for (const NodeType& type : library()->nodes) {
            if (type.isLeaf()) {
                everyLeaf.add(type.name);
            }
        }
        plans.push_back(
            got(compile(everyLeaf, *library(), {.pipeline = Pipeline::Fragment, .previews = true})));
        std::set<std::string> texts;
        for (const Plan& plan : plans) {
            for (const PassList* list : {&plan.init, &plan.step, &plan.view}) {
                for (const Pass& pass : list->passes) {
                    texts.insert(shaderSource(plan, pass, *library(), ShaderTarget::FragmentEs).text);
                }
            }
        }
        const Scratch folder;
        QStringList files;
        for (const std::string& text : texts) {
            QVERIFY(text.starts_with("#version 300 es"));
            files << folder.write(std::to_string(files.size()) + ".frag", text).c_str();
        }
        QProcess glslang;
        glslang.start("glslangValidator", files);
        QVERIFY2(glslang.waitForFinished(120000), "glslangValidator did not run");
        const QString errors =
            QString(glslang.readAllStandardOutput()).split('\n').filter("ERROR").join('\n');
        QVERIFY2(glslang.exitCode() == 0, qPrintable(errors));
    }

    void driverLogsPointAtTheSourceLine() {
        const ShaderSource source{"", {{}, {"lib/basics.glsl"}, {"mine.glsl", "swirl"}}};
        const Pass pass{.operations = {{"forces", "", {"flow"}}}};
        for (const char* log :
             {"0:10003(2): warning: unused\n0:20007(12): error: bad name", "0(20007) : error C1503: bad name",
              "ERROR: 0:20007: bad name\nERROR: 1 compilation errors."}) {
            const Diagnostic diagnostic = explainDriverLog(log, source, pass);
            QCOMPARE(diagnostic.node, "swirl");
            QCOMPARE(diagnostic.describe(),
                     "mine.glsl: line 7: GLSL for the stage \"forces\" does not compile: bad name");
        }
        QCOMPARE(explainDriverLog("out of registers", source, pass).node, "flow");
    }

    void limitsAreNamed() {
        VERIFY_MENTIONS(
            errorOf(shipped("bioluminescent-wake", {"domain.size=100,0.1"}).compile(Pipeline::Tuned)),
            "domain.size");
        VERIFY_MENTIONS(errorOf(compile({}, *library())), "no Display node");
    }
};

QTEST_APPLESS_MAIN(PlanTest)
#include "plan.moc"
