#include "gpu/transport.h"

#include <cmath>

namespace seafire {

void Transport::step(const Pointer& pointer) {
    const int64_t next = m_simulation.stepCount() + 1;
    if (pointer.down) {
        m_strokes.erase(m_strokes.lower_bound(next), m_strokes.end());
        m_checkpoints.erase(m_checkpoints.lower_bound(next), m_checkpoints.end());
        m_strokes[next] = pointer.position;
    }
    m_simulation.step(pointerAt(next));
    keepCheckpoint();
}

bool Transport::seek(int64_t target, int64_t maxSteps) {
    target = std::max<int64_t>(target, 0);
    rewindTowards(target);
    for (int64_t taken = 0; taken < maxSteps && m_simulation.stepCount() < target; ++taken) {
        step();
    }
    return m_simulation.stepCount() == target;
}

void Transport::reset() {
    setStrokes({});
    m_simulation.reset();
}

Pointer Transport::pointerAt(int64_t step) const {
    const auto stroke = m_strokes.find(step);
    return stroke == m_strokes.end() ? Pointer() : Pointer{stroke->second, true};
}

void Transport::setStrokes(Strokes strokes) {
    m_strokes = std::move(strokes);
    m_checkpoints.clear();
}

size_t Transport::checkpointBytes() const {
    return m_checkpoints.size() * m_simulation.plan().stateBytes();
}

void Transport::rewindTowards(int64_t target) {
    const int64_t now = m_simulation.stepCount();
    const auto after = m_checkpoints.upper_bound(target);
    if (after != m_checkpoints.begin()) {
        const auto& [step, checkpoint] = *std::prev(after);
        if (now > target || step > now) {
            m_simulation.restore(*checkpoint);
        }
    } else if (now > target) {
        // Later checkpoints may stem from an edit made on the way, which a replay from zero would not repeat.
        m_checkpoints.clear();
        m_simulation.reset();
    }
}

void Transport::keepCheckpoint() {
    constexpr int64_t interval = 30;
    const int64_t now = m_simulation.stepCount();
    const size_t room = m_capBytes / std::max<size_t>(m_simulation.plan().stateBytes(), 1);
    if (now % interval != 0 || room < 2 || m_checkpoints.contains(now)) {
        return;
    }
    if (m_checkpoints.size() >= room) {
        // Keeps the first, and thins out the rest most where they are dense and far from the present.
        const auto worth = [&](auto entry) {
            const int64_t following = std::next(entry) == m_checkpoints.end() ? std::max(now, entry->first)
                                                                              : std::next(entry)->first;
            return static_cast<double>(following - std::prev(entry)->first) /
                   std::sqrt(std::abs(entry->first - now));
        };
        auto least = std::next(m_checkpoints.begin());
        for (auto entry = least; entry != m_checkpoints.end(); ++entry) {
            least = worth(entry) < worth(least) ? entry : least;
        }
        m_checkpoints.erase(least);
    }
    if (std::shared_ptr<const Checkpoint> checkpoint = m_simulation.checkpoint()) {
        m_checkpoints[now] = std::move(checkpoint);
    }
}

} // namespace seafire
