#pragma once

#include "gpu/checks/checks.h"

namespace seafire {

/// The flow against published figures and closed forms.
std::vector<Check> flowChecks();
/// Multigrid in every shape of grid, and where its coarse levels are blind.
std::vector<Check> multigridChecks();
/// Waves against the dispersion relation, and all that disturbs them.
std::vector<Check> waveChecks();
/// The emission model, and the detectors that set it off.
std::vector<Check> glowChecks();
/// Pipelines, repeats, snapshots and edits against each other.
std::vector<Check> pipelineChecks();
/// Signals against their formulas, and seeking against playing.
std::vector<Check> signalChecks();
/// The pond against the sounds that move it.
std::vector<Check> soundChecks();
/// The timers, the comparison, the tiers and the inspector.
std::vector<Check> profilerChecks();
/// Shallow water against closed forms.
std::vector<Check> shallowChecks();
/// The PIC/FLIP solver against an experiment and closed forms.
std::vector<Check> flipChecks();
/// The position-based fluid against the same, and against capillarity.
std::vector<Check> pbfChecks();
/// Viscosity and elasticity in both solvers of particles.
std::vector<Check> thickChecks();
/// The light of particles against known flows and its own rate equations.
std::vector<Check> particleGlowChecks();
/// Spray, foam and bubbles against mechanics.
std::vector<Check> whitewaterChecks();
/// Caustics, reflection and absorption against geometrical optics.
std::vector<Check> lightChecks();
/// Particles, meshes, shadows and fog against geometry.
std::vector<Check> sceneViewChecks();
/// The surface that is drawn over particles, against geometry and optics.
std::vector<Check> surfaceChecks();
/// Ways in which solvers are known to go wrong.
std::vector<Check> faultChecks();

} // namespace seafire
