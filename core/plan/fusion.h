#pragma once

#include "core/plan/plan.h"

namespace seafire {

/// How values travel between the operations of a map pass. Each thread of a work group owns one cell of a
/// window. It keeps its results in registers, and shares them only where a later operation reads a
/// neighbour. Every such read shrinks the part of the window that is still exact, so the window is the
/// written tile plus a halo.
struct Dataflow {
    /// One write of one operation.
    struct Result {
        int operation = 0;
        int write = 0;
    };

    /// For each read of each operation: the result that it sees, or none if it reads the texture.
    std::vector<std::vector<std::optional<Result>>> sources;
    /// For each write of each operation: which of the field's two shared arrays takes it, if one does.
    std::vector<std::vector<std::optional<int>>> sharedArrays;
    /// For each operation: how far beyond the tile it must be exact.
    std::vector<int> halos;
    /// The final result for each field.
    std::map<FieldId, Result> finals;

    [[nodiscard]] int halo() const;
};

/// Nothing if an operation reads, from anywhere, a field that an earlier one wrote.
std::optional<Dataflow> traceDataflow(const std::vector<Operation>& operations);

/// The smallest even tile that still gives each work group a core of a large GPU to itself. A small grid
/// leaves most cores idle, so there many small windows beat few efficient ones.
int spreadingTile(glm::ivec2 size);

/// Merges each run of map passes that can share a dispatch, and drops the stores that nothing reads.
void fuseStep(Plan& plan);

} // namespace seafire
