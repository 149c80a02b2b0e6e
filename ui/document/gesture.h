#pragma once

#include <cstdint>

namespace seafire {

/// Names one drag or one turn of the wheel. Successive edits that carry the same gesture are one undo step.
/// There is nothing to end, so a lost mouse release cannot swallow later edits.
class Gesture {
public:
    /// No gesture: the edit is a step by itself.
    Gesture() = default;

    static Gesture begin() {
        static uint64_t lastId = 0;
        Gesture gesture;
        gesture.m_id = ++lastId;
        return gesture;
    }

    [[nodiscard]] bool continues(Gesture earlier) const { return m_id != 0 && m_id == earlier.m_id; }

private:
    uint64_t m_id = 0;
};

} // namespace seafire
