#pragma once

#include "gpu/simulation.h"

namespace seafire {

/// Moves a simulation forwards and backwards in time. It logs the mouse and keeps checkpoints on the GPU,
/// so that seeking to a step gives the bits that playing there gave.
class Transport {
public:
    /// Where the mouse was at each step during which it was down.
    using Strokes = std::map<int64_t, glm::vec2>;

    static constexpr size_t defaultCapBytes = size_t{512} << 20;

    /// The simulation must be loaded, and must outlive it.
    explicit Transport(Simulation& simulation, size_t capBytes = defaultCapBytes)
        : m_simulation(simulation), m_capBytes(capBytes) {}

    /// Plays one step. With the mouse up, strokes that were logged for it replay. With the mouse down, they
    /// and all later ones give way to the new.
    void step(const Pointer& pointer = {});
    /// Moves towards `target` by at most `maxSteps` steps, and says whether it is there.
    bool seek(int64_t target, int64_t maxSteps);

    /// Call it after every Simulation::load(): the checkpoints belong to the old Plan.
    void edited() { m_checkpoints.clear(); }
    /// Goes back to step zero and forgets the strokes.
    void reset();

    [[nodiscard]] const Strokes& strokes() const { return m_strokes; }
    [[nodiscard]] Pointer pointerAt(int64_t step) const;
    /// Also drops the checkpoints, which the old strokes shaped.
    void setStrokes(Strokes strokes);
    [[nodiscard]] size_t checkpointBytes() const;

private:
    void rewindTowards(int64_t target);
    void keepCheckpoint();

    Simulation& m_simulation;
    size_t m_capBytes;
    Strokes m_strokes;
    std::map<int64_t, std::shared_ptr<const Checkpoint>> m_checkpoints;
};

} // namespace seafire
