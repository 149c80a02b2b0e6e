#pragma once

#include "core/pacer.h"
#include "ui/inspector/examiner.h"
#include "ui/inspector/sentry.h"
#include "ui/player/take.h"
#include "ui/player/thumbnailer.h"

namespace seafire {

/// The simulation thread's loop. It is made, run and destroyed there, with its context current.
class Worker {
public:
    /// `reported` is called when the mailbox holds a report where it held none.
    Worker(Mailbox& mailbox, Device device, std::function<void()> reported);

    /// Returns when asked to quit.
    void run();

private:
    using Clock = std::chrono::steady_clock;

    /// Reports a lost context, and then only waits to be asked to quit.
    void retire(const Diagnostics& causes);
    Requests takeRequests();
    /// Adds a reset to the requests if the new Plan cannot carry on from the old one.
    void load(Requests& requests);
    void jump(const Requests& requests);
    int64_t stepsDue(const Requests& requests);
    void step(int64_t count);
    void seekOn(int64_t target);
    void finishBatch(Clock::time_point start, int64_t steps);
    void watch(const Requests& requests);
    void reportOutline();
    void meter(bool playing);
    void draw(const Requests& requests);
    Result<PictureTexture> drawView(const ViewRequest& view, bool draft);
    void sendReport();

    [[nodiscard]] bool loaded() const { return m_a && m_a->loaded(); }
    [[nodiscard]] bool comparing() const { return loaded() && m_b && m_b->loaded(); }
    [[nodiscard]] int64_t batchLimit() const;
    void outdate();

    Mailbox& m_mailbox;
    Device m_device;
    std::function<void()> m_reported;
    std::unique_ptr<Take> m_a;
    std::unique_ptr<Take> m_b;
    int64_t m_compared = 0;
    ViewAids m_aids;

    Pacer m_pacer;
    std::optional<Clock::time_point> m_lastTick; ///< Empty while paused.
    double m_secondsPerStep = 1;                 ///< By the wall clock, in the last batch.
    std::optional<Seek> m_seek;
    int64_t m_stepsOwed = 0; ///< Asked for, and still to run.

    std::map<int, ViewRequest> m_shown;
    bool m_stale = false; ///< The state or the Plan has changed since m_shown was drawn.
    bool m_drafted = false;
    Thumbnailer m_thumbnailer;
    bool m_metersStale = false;
    Clock::time_point m_nextMetering;
    bool m_strokesChanged = false;
    Examiner m_examiner{m_device};
    Sentry m_sentry;
    std::optional<Diagnostic> m_reportedFault;
    std::optional<int64_t> m_haltedAt; ///< The serial of the request during which the watchdog last halted.
    Report m_report;
};

} // namespace seafire
