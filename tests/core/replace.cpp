#include "core/preset/replace.h"
#include "core/media/measure.h"
#include "core/preset/arguments.h"
#include "core/preset/shown_solver.h"
#include "core/preset/validate.h"
#include "core/profile/fit.h"
#include "core/profile/motion.h"
#include "tests/support.h"

#include <set>

using namespace seafire;
using namespace seafire::test;

namespace {

using Names = std::set<std::string>;

Names fitting(const Preset& preset, const std::string& node) {
    Names names;
    for (const NodeType* type : typesFitting(preset, *library(), node)) {
        names.insert(type->name);
    }
    return names;
}

Names lossesOf(const Result<Diagnostics>& dropped) {
    Names names;
    for (const Diagnostic& loss : got(dropped)) {
        names.insert(loss.id + " " + loss.place);
    }
    return names;
}

/// The half x < 0.5 of a unit box, `count` particles across the box, all moving at 2 m/s along z.
Motion halfFullBox(int count) {
    const float spacing = 1.0F / static_cast<float>(count);
    Image places({count * count * count, 1}, 4);
    Image velocities = places;
    for (int slot = 0; slot < places.size.x; ++slot) {
        const glm::ivec3 cell(slot % count, slot / count % count, slot / count / count);
        for (int axis = 0; axis < 3; ++axis) {
            places.at(slot, 0, axis) = (static_cast<float>(cell[axis]) + 0.5F) * spacing;
        }
        places.at(slot, 0, 3) = cell.x < count / 2 ? static_cast<float>(slot + 1) : 0;
        velocities.at(slot, 0, 2) = 2;
    }
    return motionOfParticles(places, velocities, {.cells = glm::ivec3(count / 2), .cellSize = 2 * spacing},
                             spacing);
}

} // namespace

/// Replacing a node's type, and fitting the solvers of particles to a budget.
class ReplaceTest : public QObject {
    Q_OBJECT

private slots:
    void aSolverKeepsWhatMeansTheSameAndReportsTheRest() {
        Preset preset = shipped("sound-pond", {"flip.iterations=20", "flip.gravity=3"}).preset;
        preset.controls.push_back({"turns", {{"flip", "iterations"}}});
        preset.controls.push_back({"pull", {{"flip", "gravity"}}});
        preset.tiers = {{"low", {{"flip.iterations", 6.0}, {"flip.top_speed", 2.0}, {"box.cells", 64.0}}}};
        Preset expected = preset;
        preset.wires.push_back({{"audio", "bass"}, {"flip", "blend"}});

        QVERIFY(lossesOf(replaceType(preset, *library(), "flip", "pbf")) ==
                Names({"replace.signal flip.blend", "replace.value flip.iterations",
                       "replace.control flip.iterations", "replace.tier flip.iterations"}));
        expected.find("flip")->type = "pbf";
        expected.find("flip")->values = {{"blend", 0.98}, {"gravity", 3.0}, {"spills", "return"}};
        expected.controls.erase(expected.controls.end() - 2);
        expected.tiers.front().values.erase("flip.iterations");
        QVERIFY(preset == expected);
        QVERIFY(validate(preset, *library()).empty());
    }

    void aSignalAndAValueInRangeCarryOver() {
        Preset preset;
        preset.add("force/radial").values = {{"radius", 2.0}, {"spokes", 3.0}};
        preset.add("signal/oscillator");
        preset.wires = {{{"oscillator", "value"}, {"radial", "strength"}}};
        QVERIFY(lossesOf(replaceType(preset, *library(), "radial", "force/vortex")) ==
                Names{"replace.value radial.spokes"});
        QVERIFY(preset.wires.size() == 1 && preset.find("radial")->values.at("radius") == Value(2.0));

        // A drain may be shut, but a nozzle has a least radius.
        preset.add("particles/drain").values = {{"radius", 0.0}};
        QVERIFY(lossesOf(replaceType(preset, *library(), "drain", "particles/emitter")) ==
                Names{"replace.value drain.radius"});
    }

    void onlyTypesWithAPortForEachWireFit() {
        QVERIFY(fitting(shipped("sound-pond").preset, "flip") == Names{"pbf"});
        QVERIFY(fitting(shipped("pool").preset, "waves") == Names{"shallow-water"});
        Preset shore = shipped("shoreline").preset;
        const Preset before = shore;
        QVERIFY(fitting(shore, "shallow").empty());
        VERIFY_MENTIONS(errorOf(replaceType(shore, *library(), "shallow", "waves")),
                        "Waves has no such input");
        QVERIFY(shore == before);
    }

    void anOutputIsFoundByWhatItCarries() {
        Preset preset;
        for (const char* type : {"terrain/hills", "shallow-water", "signal/oscillator"}) {
            preset.add(type);
        }
        preset.wires = {{{"hills", "height"}, {"shallow_water", "terrain"}}};
        QVERIFY(got(replaceType(preset, *library(), "hills", "custom/number")).empty());
        QCOMPARE(preset.wires.front().from.text(), "hills.value");
        // Which of four bands it should be is anybody's guess.
        VERIFY_MENTIONS(errorOf(replaceType(preset, *library(), "hills", "signal/audio")), "no such output");
    }

    void aNodeThatIsNotInstalledCanBeReplaced() {
        Preset preset = shipped("validation/column-collapse").preset;
        const Preset before = preset;
        preset.find("flip")->type = "studio/solver";
        preset.find("flip")->values["secret"] = 1.0;
        QVERIFY(lossesOf(replaceType(preset, *library(), "flip", "flip")) ==
                Names{"replace.value flip.secret"});
        QVERIFY(preset == before);
    }

    void everyTypeThatFitsLeavesAValidPreset() {
        int replaced = 0;
        for (const char* name : {"sound-pond", "shoreline", "fire"}) {
            const Preset preset = shipped(name).preset;
            for (const Node& node : preset.nodes) {
                for (const std::string& type : fitting(preset, node.id)) {
                    Preset trial = preset;
                    got(replaceType(trial, *library(), node.id, type));
                    QCOMPARE(describe(validate(trial, *library())), "");
                    ++replaced;
                }
            }
        }
        QVERIFY(replaced > 100);
    }

    void aBadArgumentIsNamed() {
        Preset preset = shipped("sound-pond").preset;
        const auto error = [&](const char* argument) {
            return errorOf(applyReplacements(preset, *library(), {argument}));
        };
        VERIFY_MENTIONS(error("flip"), "--replace flip: expected NODE=TYPE");
        VERIFY_MENTIONS(error("flop=pbf"), "did you mean \"flip\"");
        VERIFY_MENTIONS(error("flip=smoothed-particles"), "the choices are flip, pbf");
        QVERIFY(preset == shipped("sound-pond").preset);
    }

    void theShownSolverIsFoundPastWhatFollowsIt() {
        for (const auto& [name, id] :
             {std::pair("sound-pond", "flip"), {"shoreline", "shallow"}, {"fire", "flow"}}) {
            QCOMPARE(shownSolver(shipped(name).preset, *library())->id, id);
        }
        Preset preset = shipped("sound-pond").preset;
        preset.nodes.push_back({"flash", "particles/glow"});
        std::ranges::find(preset.wires, Address{"view", "particles"}, &Wire::to)->from.node = "flash";
        preset.wires.push_back({{"flip", "particles"}, {"flash", "particles"}});
        QCOMPARE(shownBox(preset, *library())->id, "box");
        Preset empty;
        VERIFY_MENTIONS(errorOf(replaceSolver(empty, *library(), "pbf")), "shows no solver");
    }

    void particlesAreSearchedAroundTheCellsThatTheDeviceGets() {
        const Preset preset = shipped("sound-pond", {"box.cells=80", "box.software_cells=16"}).preset;
        const FitSearch card = got(planSearch(preset, *library(), false));
        QVERIFY((card.converged.values == std::map<std::string, Value>{{"box.cells", 120.0}}));
        QCOMPARE(card.candidates.front().label, "32 cells");
        const FitSearch software = got(planSearch(preset, *library(), true));
        QVERIFY(software.converged.values.at("box.software_cells") == Value(24.0));
        // A Box has at least 8 cells, and that choice is listed once.
        QCOMPARE(software.candidates.at(0).label, "8 cells");
        QCOMPARE(software.candidates.at(1).label, "10 cells");
    }

    void aLooseToleranceDoesNotReachTheYardstick() {
        const Preset preset = shipped("lava", {"flow.multigrid_tolerance=0.5"}).preset;
        const FitSearch search = got(planSearch(preset, *library(), false));
        QVERIFY(std::get<double>(search.converged.values.at("flow.multigrid_tolerance")) < 1e-3);
    }

    void theMotionOfParticlesIsTheSameAtAnySpacing() {
        const Motion coarse = halfFullBox(32);
        const Motion fine = halfFullBox(64);
        QCOMPARE(coarse.velocity.at(4, 8 + 17 * 8, 2), 2.0F);
        QVERIFY(relativeDifference(coarse.velocity, fine.velocity) < 1e-4);
        // A uniform spread over a length has the deviation of that length over the root of 12.
        QVERIFY(std::abs(fine.center.x - 0.25) < 1e-6 &&
                std::abs(fine.deviation.y - 1 / std::sqrt(12)) < 1e-4);
        QVERIFY(driftOf(coarse, fine) < 0.002);
    }
};

QTEST_GUILESS_MAIN(ReplaceTest)

#include "replace.moc"
