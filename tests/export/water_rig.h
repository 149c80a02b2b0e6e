#pragma once

#include "gpu/checks/bench.h"
#include "tests/support.h"

namespace seafire::test {

/// A basin of 4 by 3 metres with a pointer in it. `solver` is "waves" or "shallow-water", and its node
/// "solver".
inline Effect waterRig(const std::string& solver, const Values& values = {}) {
    Effect effect = shipped("validation/flash");
    effect.preset = {};
    effect.preset.name = "Basin";
    effect.preset.nodes = {{"domain", "domain"},     {"pointer", "detector/pointer"},
                           {"tracking", "tracking"}, {"solver", solver},
                           {"sky", "sky"},           {"view", "water-view"},
                           {"display", "display"},   {"export", "export"}};
    effect.preset.wires = {{{"domain", "domain"}, {"tracking", "domain"}},
                           {{"pointer", "detector"}, {"tracking", "detectors"}},
                           {{"tracking", "tracking"}, {"solver", "tracking"}},
                           {{"solver", "water"}, {"view", "water"}},
                           {{"sky", "sky"}, {"view", "sky"}},
                           {{"view", "scene"}, {"display", "scene"}}};
    set(effect, {{"domain.size", Numbers{4, 3}},
                 {"domain.flow_cells", 48.0},
                 {"domain.dye_cells", 96.0},
                 {"domain.sides", "wall"},
                 {"domain.ends", "wall"}});
    set(effect, values);
    return effect;
}

/// Ripples off the middle, so that a mirrored or turned domain shows.
inline Effect rippledBasin(const Values& values = {}) {
    Effect effect = waterRig("waves", values);
    attach(effect, "disturbance/drop", "solver.disturbances",
           {{"center", Numbers{1.3, 1.9}}, {"radius", 0.2}, {"depth", 0.08}});
    return effect;
}

/// Shallow water among hills, some of which are dry.
inline Effect floodedHills(const Values& values = {}) {
    Effect effect = waterRig("shallow-water", values);
    attach(effect, "terrain/hills", "solver.terrain");
    return effect;
}

} // namespace seafire::test
