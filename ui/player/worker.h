#pragma once

#include "core/pacer.h"
#include "core/plan/assets.h"
#include "ui/player/mailbox.h"

#include <chrono>

namespace seafire {

/// The simulation thread's loop. It is made, run and destroyed there, with its context current.
class Worker {
public:
    struct Hooks {
        std::function<void()> reported; ///< The mailbox holds a report where it held none.
        std::function<void()> finish;   ///< Waits for this context's GPU queue.
    };

    Worker(Mailbox& mailbox, SharedLibrary library, Device device, Hooks hooks);

    /// Returns when asked to quit.
    void run();

private:
    using Clock = std::chrono::steady_clock;

    Requests takeRequests();
    void load(const LoadRequest& request);
    int64_t stepsDue(bool playing);
    void step(int64_t count);
    void draw(const std::map<int, ViewRequest>& views, bool draft);
    Result<PictureTexture> drawView(const ViewRequest& view, bool draft);
    void sendReport();

    [[nodiscard]] bool loaded() const { return m_simulation && m_simulation->loaded(); }
    [[nodiscard]] int64_t batchLimit() const;

    Mailbox& m_mailbox;
    SharedLibrary m_library;
    Device m_device;
    Hooks m_hooks;
    Assets m_assets;
    std::optional<Simulation> m_simulation;

    Pacer m_pacer;
    std::optional<Clock::time_point> m_lastTick; ///< Empty while paused.
    double m_secondsPerStep = 1;                 ///< By the wall clock, in the last batch.

    std::map<int, ViewRequest> m_shown;
    bool m_stale = false; ///< The state or the Plan has changed since m_shown was drawn.
    bool m_drafted = false;
    Report m_report;
};

} // namespace seafire
