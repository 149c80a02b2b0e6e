#pragma once

#include "gpu/checks/flip_rig.h"

namespace seafire {

/// Puts a node that takes and gives particles just before the node "view".
void insertBeforeView(Effect& effect, const std::string& type, const Values& values = {});

/// With the solver's substeps left out, so that its particles keep their places and their velocities.
Simulation startHeld(const Bench& bench, const Effect& effect);
/// Gives each particle the velocity that `flow` has at its place.
void impose(Simulation& simulation, const std::function<glm::vec3(glm::vec3)>& flow);

/// A nozzle pours into the tank of flipTank(), from just above the surface. Returns its id.
std::string attachJet(Effect& effect, double speed, const Values& values = {});

/// Runs an effect twice, and once more from a snapshot taken half-way. `buffer` must not stay empty.
void repeatsExactly(Bench& bench, const Effect& effect, const std::string& buffer);
/// Tries each number of a node at both ends of its range.
void staysFinite(Bench& bench, const Effect& effect, const std::string& node);

} // namespace seafire
