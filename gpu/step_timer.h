#pragma once

#include "core/profile/timestamps.h"
#include "gpu/gl_object.h"

#include <deque>

namespace seafire {

/// Times steps and their stages. On a GPU it leaves timestamps in the queue and reads them steps later, so
/// it never stalls. A software renderer's timestamps are wrong, so there it waits and reads the wall clock.
class StepTimer {
public:
    explicit StepTimer(bool software);

    void beginStep(int64_t step);
    /// Closes a slice: the work since the last one belongs to `stage`.
    void endStage(const StageTiming& stage);
    void endStep();

    /// The finished steps, oldest first.
    std::vector<StepTiming> take(bool wait);

private:
    using Query = GlObject<GlKind::Query>;

    struct Pending {
        int64_t step = 0;
        std::vector<StageTiming> runs;
        std::vector<Timestamp> stamps;
        std::vector<Query> queries; ///< One for each stamp, or none if the GPU's clock is not used.
        double flushMs = 0;
    };

    void stamp();

    bool m_software;
    bool m_hasClock = false;
    std::deque<Pending> m_pending;
    std::vector<Query> m_spareQueries;
    std::optional<GLint64> m_epoch;
    TimestampResolver m_resolver;
};

} // namespace seafire
