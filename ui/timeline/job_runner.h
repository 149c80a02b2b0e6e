#pragma once

#include "gpu/device.h"
#include "gpu/jobs/progress.h"

#include <QObject>

#include <atomic>
#include <memory>

class QThread;

namespace seafire {

class Player;
class SideContext;

/// Runs one job at a time on a thread and OpenGL context of its own. It keeps the player paused
/// meanwhile, which would otherwise share the device and spoil the figures of a measurement.
class JobRunner : public QObject {
    Q_OBJECT

public:
    using Job = std::function<Status(const Device&, const Progress&)>;
    using Done = std::function<void(const Status&)>;

    explicit JobRunner(Player& player);
    /// Cancels the job and waits for it, without a call of its `done`.
    ~JobRunner() override;

    [[nodiscard]] bool busy() const { return m_thread != nullptr; }
    [[nodiscard]] double progress() const { return m_progress; }
    /// It must not be busy. `done` is called on this thread, and hears "job.cancelled" after cancel().
    void start(Job job, Done done);
    void cancel() { m_cancelled = true; }

signals:
    void busyChanged();

private:
    void holdPlayer();
    void finish();

    Player& m_player;
    std::unique_ptr<SideContext> m_context;
    std::unique_ptr<QThread> m_thread;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_progress = 0;
    Status m_outcome;
    Done m_done;
    bool m_resume = false;
};

} // namespace seafire
