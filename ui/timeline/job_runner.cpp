#include "ui/timeline/job_runner.h"

#include "ui/player/player.h"

#include <QThread>

namespace seafire {

JobRunner::JobRunner(Player& player) : m_player(player) {
    // Queued, so that every listener hears of the start before it hears of the pause.
    connect(&player, &Player::playingChanged, this, &JobRunner::holdPlayer, Qt::QueuedConnection);
}

JobRunner::~JobRunner() {
    if (m_thread) {
        cancel();
        m_thread->wait();
    }
}

void JobRunner::start(Job job, Done done) {
    Q_ASSERT(!busy());
    const Diagnostics refusals = m_player.refusals();
    Result<std::unique_ptr<SideContext>> context =
        refusals.empty() ? SideContext::create() : failure(refusals);
    if (!context) {
        QMetaObject::invokeMethod(
            this, [done = std::move(done), causes = context.error()] { done(failure(causes)); },
            Qt::QueuedConnection);
        return;
    }
    m_context = std::move(*context);
    m_cancelled = false;
    m_progress = 0;
    m_done = std::move(done);
    m_thread = m_context->threadFor("job", [this, job = std::move(job)] {
        m_outcome = job(m_context->device(), [this](double share) {
            m_progress = share;
            return !m_cancelled;
        });
    });
    connect(m_thread.get(), &QThread::finished, this, &JobRunner::finish);
    holdPlayer();
    m_thread->start();
    emit busyChanged();
}

void JobRunner::holdPlayer() {
    if (busy() && m_player.playing()) {
        m_resume = true;
        m_player.setPlaying(false);
    }
}

void JobRunner::finish() {
    m_thread->wait();
    m_thread.reset();
    m_context.reset();
    if (std::exchange(m_resume, false)) {
        m_player.setPlaying(true);
    }
    // A job may end well just after it was cancelled, when nobody wants its result.
    std::exchange(m_done, {})(
        carryOn([this](double) { return !m_cancelled; }, 1).and_then([this] { return m_outcome; }));
    emit busyChanged();
}

} // namespace seafire
