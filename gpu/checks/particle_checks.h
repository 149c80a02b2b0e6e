#pragma once

#include "gpu/checks/flip_rig.h"

namespace seafire {

/// A solver of particles under test.
struct Solver {
    std::string type;
    Values values;

    /// Takes the place of the node "flip", and keeps that id.
    void takeOver(Effect& effect) const;
};

/// flipTank() with any solver.
Effect tankOf(const Bench& bench, const Solver& solver, const Values& values = {});

// What every solver must get right.

void columnCollapses(Bench& bench, const Solver& solver);
/// `tolerance` is that of the period.
void tankSloshes(Bench& bench, const Solver& solver, double tolerance);
void volumeHolds(Bench& bench, const Solver& solver, double seconds);
void pistonPushes(Bench& bench, const Solver& solver);
/// `bore` is how far a nozzle carries its liquid before that falls, in metres.
void pourAndDrain(Bench& bench, const Solver& solver, double bore);

// The ways in which one is known to go wrong.

void thinBowlHolds(Bench& bench, const Solver& solver, double seconds);
void spillsReturn(Bench& bench, const Solver& solver);
void runsRepeat(Bench& bench, const Solver& solver);
void swarmPipelinesAgree(Bench& bench, const Solver& solver, double cells);
void editsKeepOrRefill(Bench& bench, const Solver& solver);
void clampsAndNans(Bench& bench, const Solver& solver);
void extremesStayFinite(Bench& bench, const Solver& solver);

} // namespace seafire
