#include "core/preset/shown_solver.h"

#include "core/preset/replace.h"
#include "core/preset/wiring.h"

namespace seafire {

const Node* shownSolver(const Preset& preset, const Library& library) {
    const auto feeding = [&](const Node* node, const char* input) {
        return node != nullptr ? driverOf(preset, library, {node->id, input}) : nullptr;
    };
    const Node* view = viewOf(preset, library);
    const Node* particles = feeding(view, "particles");
    // Past the nodes that only add to the particles. Bounded, because a file's wires may form a cycle.
    for (size_t hop = 0; hop < preset.nodes.size() && feeding(particles, "particles") != nullptr; ++hop) {
        particles = feeding(particles, "particles");
    }
    const Node* liquid = particles != nullptr ? particles : feeding(view, "water");
    return liquid != nullptr ? liquid : feeding(feeding(feeding(view, "surface"), "glow"), "flow");
}

const Node* shownBox(const Preset& preset, const Library& library) {
    const Node* solver = shownSolver(preset, library);
    return solver != nullptr ? driverOf(preset, library, {solver->id, "tank"}) : nullptr;
}

Result<Diagnostics> replaceSolver(Preset& preset, const Library& library, const std::string& type) {
    const Node* solver = shownSolver(preset, library);
    return solver != nullptr ? replaceType(preset, library, solver->id, type)
                             : failure(problem("replace.no-solver", "the preset shows no solver to replace"));
}

} // namespace seafire
