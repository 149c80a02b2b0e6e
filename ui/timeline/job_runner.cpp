#include "ui/timeline/job_runner.h"

#include "ui/player/player.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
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
    if (!m_surface) {
        m_surface = std::make_unique<QOffscreenSurface>();
        m_surface->create();
    }
    m_cancelled = false;
    m_progress = 0;
    m_done = std::move(done);
    m_thread.reset(QThread::create([this, job = std::move(job)] { m_outcome = run(job); }));
    m_thread->setObjectName("job");
    connect(m_thread.get(), &QThread::finished, this, &JobRunner::finish);
    holdPlayer();
    m_thread->start();
    emit busyChanged();
}

Status JobRunner::run(const Job& job) {
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(m_surface.get())) {
        return failure(problem("opengl.measure", "the graphics driver refused a second OpenGL context"));
    }
    const Progress progress = [this](double done) {
        m_progress = done;
        return !m_cancelled;
    };
    return currentDevice().and_then([&](const Device& device) { return job(device, progress); });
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
    if (std::exchange(m_resume, false)) {
        m_player.setPlaying(true);
    }
    // A job may end well just after it was cancelled, when nobody wants its result.
    std::exchange(m_done, {})(
        carryOn([this](double) { return !m_cancelled; }, 1).and_then([this] { return m_outcome; }));
    emit busyChanged();
}

} // namespace seafire
