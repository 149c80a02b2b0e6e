#pragma once

#include "core/profile/timing.h"
#include "gpu/gl_object.h"

#include <deque>

namespace seafire {

/// Times steps and their stages. On a GPU it leaves timestamps in the queue and reads them steps later, so
/// it never stalls. A software renderer's timestamps are wrong, so there it waits and reads the wall clock.
class StepTimer {
public:
    explicit StepTimer(bool software) : m_software(software) {}

    void beginStep(int64_t step);
    /// Closes a slice: the work since the last one belongs to `stage`.
    void endStage(const StageTiming& stage);
    void endStep();

    /// The finished steps, oldest first.
    std::vector<StepTiming> take(bool wait);

private:
    struct Mark {
        double submittedMs = 0;
        double resumedMs = 0; ///< Later than `submittedMs` only on a software renderer, by the wait.
        GlObject<GlKind::Query> query;
    };

    struct Pending {
        StepTiming timing;
        std::vector<Mark> marks;
    };

    void mark();
    [[nodiscard]] double finishedMs(const Mark& mark, const Mark& first) const;
    [[nodiscard]] bool isFinished(const Pending& step) const;
    StepTiming resolve(Pending step);

    bool m_software;
    std::deque<Pending> m_pending;
    std::vector<GlObject<GlKind::Query>> m_spareQueries;
};

} // namespace seafire
