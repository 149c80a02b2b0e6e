#include "core/media/measure.h"
#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"
#include "gpu/checks/hand_over.h"

#include <fmt/core.h>

namespace seafire {
namespace {

constexpr std::array pipelines = {Pipeline::Reference, Pipeline::Fragment, Pipeline::Tuned};
constexpr int comparedSteps = 20;

const Values smallGrids = {{"flow_cells", 64.0}, {"dye_cells", 128.0}};

void comparePipelines(Bench& bench, const std::string& label, const Effect& effect, int stepsToDevelop,
                      const std::vector<std::string>& buffers = {"velocity", "density"}) {
    Simulation reference = bench.start(effect, Pipeline::Reference);
    advance(reference, stepsToDevelop);
    const Snapshot developed = reference.snapshot();
    advance(reference, comparedSteps);

    for (const Pipeline pipeline : {Pipeline::Fragment, Pipeline::Tuned}) {
        Simulation other = bench.start(effect, pipeline);
        must(other.restore(developed));
        advance(other, comparedSteps);
        bench.agree(label, reference, other, buffers, 1e-3);
    }
}

void agreeOnPresets(Bench& bench) {
    comparePipelines(bench, "bioluminescent-wake", bench.open("bioluminescent-wake"), 120);
    for (const char* name : {"fire", "northern-lights", "snow", "mud"}) {
        Effect effect = bench.open(name, smallGrids);
        // Footprints alone leave snow at rest.
        attach(effect, "force/vortex", "flow.forces", {{"center", Numbers{1, 1}}});
        comparePipelines(bench, name, effect, 60);
    }
}

/// Sizes that are no multiple of any work group, with each solver and each kind of edge.
void agreeAtOddSizes(Bench& bench) {
    const std::vector<Values> cases = {
        {{"flow_cells", 77.0},
         {"pressure_solver", "red-black"},
         {"domain.sides", "wall"},
         {"flow.pressure_iterations", 23.0}},
        {{"flow_cells", 74.0},
         {"pressure_solver", "red-black"},
         {"domain.sides", "wrap"},
         {"flow.substeps", 2.0}},
        {{"flow_cells", 83.0},
         {"pressure_solver", "chebyshev"},
         {"domain.sides", "wall"},
         {"flow.pressure_iterations", 24.0}},
        // This viscosity takes exactly two iterations, for which `tuned` has kernels of their own.
        {{"flow_cells", 61.0}, {"viscosity", 0.002}},
        {{"flow_cells", 301.0}, {"pressure_solver", "chebyshev"}, {"flow.pressure_iterations", 7.0}},
        {{"flow_cells", 51.0},
         {"pressure_solver", "chebyshev"},
         {"domain.sides", "wrap"},
         {"flow.pressure_iterations", 10.0}},
        {{"flow_cells", 45.0},
         {"pressure_solver", "jacobi"},
         {"domain.ends", "wrap"},
         {"flow.advection", "maccormack"}},
        {{"flow_cells", 53.0},
         {"pressure_solver", "multigrid"},
         {"domain.sides", "wrap"},
         {"viscosity", 0.05}}};
    for (const Values& values : cases) {
        Effect effect = bench.open("bioluminescent-wake", values);
        set(effect, {{"dye_cells", 131.0}, {"domain.size", Numbers{4, 3.1}}});
        attach(effect, "mask/circle", "flow.obstacles");
        comparePipelines(bench, formatNumber(std::get<double>(values.at("flow_cells"))) + " cells", effect,
                         40);
    }
}

/// `tuned` reads the flow once for a tile of fine dye, and paints and fuses large grids in other ways.
void agreeOnFineDye(Bench& bench) {
    struct Case {
        double flowCells;
        double dyeCells;
        const char* edges;
        double detectors;
    };
    std::vector<Case> cases = {
        {45, 97, "wall", 1}, {31, 101, "wrap", 17}, {24, 176, "wrap", 70}, {37, 1171, "open", 3}};
    if (!bench.device().software) {
        cases.push_back({907, 2411, "open", 40});
    }
    for (const Case& sizes : cases) {
        Effect effect = bench.open("bioluminescent-wake", {{"flow_cells", sizes.flowCells},
                                                           {"dye_cells", sizes.dyeCells},
                                                           {"domain.size", Numbers{4, 3.2}},
                                                           {"domain.sides", sizes.edges},
                                                           {"domain.ends", sizes.edges}});
        // They start across a corner, so that there is light at the edges.
        attach(effect, "detector/path", "tracking.detectors",
               {{"points", Points{{0.05, 0.4}, {0.4, 0.05}, {3.9, 3.1}}}, {"count", sizes.detectors}});
        comparePipelines(bench, fmt::format("{} dye cells", sizes.dyeCells), effect, 20,
                         {"tracking", "contact", "density", "height"});
    }
}

void sameBits(Bench& bench) {
    // A GPU gets the full size, at which a missing barrier has the most work groups to show in.
    const Effect effect = bench.open("bioluminescent-wake", bench.device().software ? smallGrids : Values());
    for (const Pipeline pipeline : pipelines) {
        const std::string name(pipelineName(pipeline));
        Simulation first = bench.start(effect, pipeline);
        advance(first, 40);
        const Snapshot halfway = first.snapshot();
        advance(first, 40);
        const Snapshot end = first.snapshot();
        bench.holds(name + ": the state changes", halfway.fields != end.fields);

        Simulation second = bench.start(effect, pipeline);
        advance(second, 80);
        bench.holds(name + ": a second run gives the same bits", second.snapshot() == end);

        Simulation resumed = bench.start(effect, pipeline);
        must(resumed.restore(halfway));
        advance(resumed, 40);
        bench.holds(name + ": so does a restored one", resumed.snapshot() == end);

        first.reset();
        advance(first, 80);
        bench.holds(name + ": and one after a reset", first.snapshot() == end);
    }
}

/// Loading a Plan wipes its memos, so a run that does so before each step skips nothing.
void skippingChangesNothing(Bench& bench) {
    for (const auto& [edges, cells] : {std::pair{"wrap", 160.0}, {"open", 171.0}}) {
        // Light and stress fade so fast that tiles go blank again behind the walker.
        const Effect effect = bench.open("bioluminescent-wake", {{"flow_cells", 40.0},
                                                                 {"dye_cells", cells},
                                                                 {"domain.sides", edges},
                                                                 {"domain.ends", edges},
                                                                 {"k_weak", 40.0},
                                                                 {"k_strong", 40.0},
                                                                 {"glow.recovery", 20.0}});
        Simulation skipping = bench.start(effect, Pipeline::Tuned);
        Simulation thorough = bench.start(effect, Pipeline::Tuned);
        const FieldId memo = skipping.plan().findField("glow.dye_blank").value();
        Image before = skipping.readField(memo);
        int differingSteps = 0;
        int wentBlank = 0;
        for (int step = 0; step < 90; ++step) {
            must(thorough.load(thorough.plan()));
            thorough.step();
            skipping.step();
            differingSteps += skipping.snapshot() == thorough.snapshot() ? 0 : 1;
            const Image after = skipping.readField(memo);
            for (size_t tile = 0; step > 2 && tile < after.samples.size(); ++tile) {
                wentBlank += before.samples[tile] == 0 && after.samples[tile] > 0 ? 1 : 0;
            }
            before = after;
        }
        bench.holds(fmt::format("{} edges: lit tiles go blank", edges), wentBlank > 0);
        bench.atMost(fmt::format("{} edges: steps that differ", edges), differingSteps, 0);
    }
}

void viewsChangeNothing(Bench& bench) {
    const Effect effect = bench.open("bioluminescent-wake", smallGrids);
    for (const Pipeline pipeline : pipelines) {
        Simulation watched = bench.start(effect, pipeline);
        Simulation unwatched = bench.start(effect, pipeline);
        for (int step = 1; step <= 6; ++step) {
            watched.step();
            unwatched.step();
            for (const Buffer& buffer : watched.plan().buffers) {
                must(watched.draw(buffer.name, {40 + 7 * step, 90 - 5 * step}));
            }
        }
        bench.holds(fmt::format("{}: every buffer drawn at changing sizes leaves the same state",
                                pipelineName(pipeline)),
                    watched.snapshot() == unwatched.snapshot());
    }
}

void edits(Bench& bench) {
    Effect effect = bench.open("bioluminescent-wake", smallGrids);
    Simulation simulation = bench.start(effect);
    Simulation unedited = bench.start(effect);
    advance(simulation, 30);
    advance(unedited, 31);
    const auto edit = [&](const Values& values) {
        set(effect, values);
        reload(simulation, effect);
    };

    const Snapshot before = simulation.snapshot();
    const int programs = simulation.compiledPrograms();
    edit({{"viscosity", 0.1}, {"k_strong", 20.0}});
    bench.atMost("programs compiled for a live edit", simulation.compiledPrograms() - programs, 0);
    bench.holds("a live edit keeps the state", simulation.snapshot() == before);
    simulation.step();
    for (const std::string buffer : {"velocity", "density"}) {
        bench.holds("it shows in the next step's " + buffer,
                    relativeDifference(must(simulation.read(buffer)), must(unedited.read(buffer))) > 1e-3);
    }

    const Snapshot live = simulation.snapshot();
    edit({{"pressure_solver", "multigrid"}});
    bench.holds("a change of solver keeps the state", simulation.snapshot() == live);
    edit({{"dye_cells", 96.0}});
    bench.holds("a change of dye cells keeps the flow",
                simulation.snapshot().fields.at("flow.velocity") == live.fields.at("flow.velocity"));
}

void handOver(Bench& bench) {
    const Status status = checkHandOver(bench.context());
    bench.holds("every frame arrives whole and in order", status.has_value());
    must(status);
}

} // namespace

std::vector<Check> pipelineChecks() {
    return {{"pipelines/agree", agreeOnPresets},     {"pipelines/odd-sizes", agreeAtOddSizes},
            {"pipelines/fine-dye", agreeOnFineDye},  {"pipelines/same-bits", sameBits},
            {"pipelines/views", viewsChangeNothing}, {"pipelines/edits", edits},
            {"pipelines/hand-over", handOver},       {"pipelines/blank-tiles", skippingChangesNothing}};
}

} // namespace seafire
