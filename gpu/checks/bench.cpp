#include "gpu/checks/bench.h"

#include "core/media/measure.h"
#include "core/preset/overrides.h"
#include "core/preset/validate.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace seafire {

Effect Bench::open(const std::string& preset, const Values& values) const {
    // By its full path, so that no file of that name in the working folder can stand in for it.
    Effect effect =
        must(Effect::open((shareFolder() / "presets" / (preset + ".seafire")).string(), m_library));
    set(effect, values);
    return effect;
}

Effect Bench::stillWater(const Values& values) const {
    Effect effect = open("validation/flash", {{"k", 0.0}});
    effect.preset.remove("flash");
    set(effect, values);
    return effect;
}

Simulation Bench::start(const Effect& effect, std::optional<Pipeline> pipeline) const {
    return must(seafire::start(effect, device(), pipeline.value_or(m_pipeline)));
}

void Bench::atMost(const std::string& what, double value, double limit) {
    report.measurements.push_back({what, value, limit});
}

void Bench::near(const std::string& what, double value, double expected, double tolerance) {
    atMost(fmt::format("{} is {:.5g} for {:.5g}, off by", what, value, expected),
           std::abs(value / expected - 1), tolerance);
}

void Bench::agree(const std::string& what, Simulation& reference, Simulation& other,
                  const std::vector<std::string>& buffers, double limit) {
    for (const std::string& buffer : buffers) {
        const Image expected = must(reference.read(buffer));
        // Two empty fields would agree without proving anything.
        const double difference =
            rmsOf(expected) > 0 ? relativeDifference(must(other.read(buffer)), expected) : 1;
        atMost(fmt::format("{}: {} of {}", what, buffer, pipelineName(other.plan().pipeline)), difference,
               limit);
    }
}

void Bench::holds(const std::string& what, bool condition) {
    atMost(what + ", failures", condition ? 0 : 1, 0);
}

void set(Effect& effect, const Values& values) {
    must(setValues(effect.preset, *effect.library, values));
}

void plantKernel(Effect& effect, const std::string& name) {
    auto library = std::make_shared<Library>(*effect.library);
    library->kernels.at("flow/confine.glsl") = library->kernels.at("checks/" + name + ".glsl");
    effect.library = library;
}

std::string attach(Effect& effect, const std::string& type, const std::string& input, const Values& values) {
    Node& node = effect.preset.add(type);
    node.values = values;
    const Address output{node.id, effect.library->find(type)->outputs.front().name};
    must(connect(effect.preset, *effect.library, {output, Address::parse(input).value()}));
    return output.node;
}

void reload(Simulation& simulation, const Effect& effect) {
    must(simulation.load(must(effect.compile(simulation.plan().pipeline))));
}

void restart(Simulation& simulation, const Effect& effect) {
    reload(simulation, effect);
    simulation.reset();
}

void advance(Simulation& simulation, int64_t steps) {
    for (int64_t step = 0; step < steps; ++step) {
        simulation.step();
    }
}

void advanceTo(Simulation& simulation, double seconds) {
    advance(simulation, std::llround(seconds / simulation.plan().stepSeconds) - simulation.stepCount());
}

bool isFinite(const Snapshot& state) {
    return std::all_of(state.fields.begin(), state.fields.end(),
                       [](const auto& field) { return isFinite(field.second); });
}

double worseOf(double first, double second) {
    return second > first || std::isnan(second) ? second : first;
}

} // namespace seafire
