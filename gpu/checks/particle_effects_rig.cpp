#include "gpu/checks/particle_effects_rig.h"

#include "core/media/measure.h"
#include "core/solvers/particles/particles.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace seafire {

void insertBeforeView(Effect& effect, const std::string& type, const Values& values) {
    const Address source = effect.preset.sources({"view", "particles"}).at(0);
    const std::string id = attach(effect, type, "view.particles", values);
    effect.preset.wires.push_back({source, {id, "particles"}});
}

Simulation startHeld(const Bench& bench, const Effect& effect) {
    Plan plan = must(effect.compile(bench.pipeline()));
    for (Loop& loop : plan.step.loops) {
        loop.count = 0;
    }
    Simulation simulation(effect.library, bench.device());
    must(simulation.load(std::move(plan)));
    return simulation;
}

void impose(Simulation& simulation, const std::function<glm::vec3(glm::vec3)>& flow) {
    const Plan& plan = simulation.plan();
    Snapshot state = simulation.snapshot();
    const Image& places = state.fields.at(plan.fields[plan.particles->source.places].name);
    Image& velocities = state.fields.at(plan.fields[plan.particles->source.velocities].name);
    for (int slot = 0; slot < places.size.x; ++slot) {
        const glm::vec3 velocity =
            flow({places.at(slot, 0, 0), places.at(slot, 0, 1), places.at(slot, 0, 2)});
        std::copy_n(glm::value_ptr(velocity), 3, &velocities.at(slot, 0));
    }
    must(simulation.restore(state));
}

std::string attachJet(Effect& effect, double speed, const Values& values) {
    Values all = values;
    all.insert({{"position", Numbers{0, tankLevel + 2 * tankCell, 0}}, {"radius", 0.06}, {"speed", speed}});
    return attach(effect, "particles/emitter", "flip.emitters", all);
}

void repeatsExactly(Bench& bench, const Effect& effect, const std::string& buffer) {
    constexpr int half = 6;
    Simulation simulation = bench.start(effect);
    advance(simulation, half);
    const Snapshot halfWay = simulation.snapshot();
    advance(simulation, half);
    const Snapshot end = simulation.snapshot();
    const Image shown = must(simulation.read(buffer));
    bench.holds("something shows", !shown.samples.empty() && rmsOf(shown) > 0);

    simulation.reset();
    advance(simulation, 2 * half);
    bench.holds("a second run gives the same bits", simulation.snapshot() == end);
    must(simulation.restore(halfWay));
    advance(simulation, half);
    bench.holds("so does one from a snapshot", simulation.snapshot() == end);
    simulation.reset();
    must(simulation.restore(end));
    bench.holds("a snapshot alone gives the buffer", must(simulation.read(buffer)) == shown);
    const std::shared_ptr<const Checkpoint> kept = simulation.checkpoint();
    simulation.reset();
    must(simulation.restore(*kept));
    bench.holds("so does a checkpoint", must(simulation.read(buffer)) == shown);
}

void staysFinite(Bench& bench, const Effect& effect, const std::string& node) {
    Simulation simulation = bench.start(effect);
    for (const ParameterType& parameter : effect.library->find(effect.preset.find(node)->type)->parameters) {
        if (parameter.kind != ValueKind::Number) {
            continue;
        }
        bool finite = true;
        for (const double end : {parameter.min, parameter.max}) {
            Effect extreme = effect;
            set(extreme, {{node + "." + parameter.name, end}});
            restart(simulation, extreme);
            advance(simulation, 4);
            finite = finite && isFinite(simulation.snapshot());
        }
        bench.holds("finite at both ends of " + parameter.name, finite);
    }
}

} // namespace seafire
