#include "ui/player/player.h"

#include "ui/document/document.h"
#include "ui/player/worker.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QThread>

namespace seafire {

void Player::prepareGraphics() {
    QSurfaceFormat format;
    // A driver answers with its newest compatible version, so this gives 4.6 wherever there is one.
    format.setVersion(4, 5);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setRenderableType(QSurfaceFormat::OpenGL);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
}

Result<std::unique_ptr<Player>> Player::create(Document& document) {
    std::unique_ptr<Player> player(new Player(document));
    return player->start().map([&] { return std::move(player); });
}

Player::Player(Document& document)
    : m_document(document), m_surface(std::make_unique<QOffscreenSurface>()),
      m_context(std::make_unique<QOpenGLContext>()) {
    connect(&document, &Document::replaced, this, [this] {
        load(true);
        emit opening();
    });
    connect(&document, &Document::effectChanged, this, [this] { load(false); });
}

Player::~Player() {
    if (m_thread) {
        post([](Requests& requests) { requests.quit = true; });
        m_thread->wait();
    }
}

Status Player::start() {
    m_context->setShareContext(QOpenGLContext::globalShareContext());
    if (m_context->create()) {
        m_surface->setFormat(m_context->format());
        m_surface->create();
    }
    if (!m_surface->isValid() || m_context->shareContext() == nullptr ||
        !m_context->makeCurrent(m_surface.get())) {
        return failure(problem("opengl.window", "the display offers no OpenGL 4.5 context; install or update "
                                                "the graphics driver"));
    }
    const Result<Device> device = currentDevice();
    m_context->doneCurrent();
    if (!device) {
        return failure(device.error());
    }
    m_device = *device;

    m_thread.reset(QThread::create([this, library = m_document.sharedLibrary()] {
        const auto reported = [this] {
            QMetaObject::invokeMethod(this, &Player::collect, Qt::QueuedConnection);
        };
        const auto finish = [this] { m_context->functions()->glFinish(); };
        m_context->makeCurrent(m_surface.get());
        Worker(m_mailbox, library, m_device, {reported, finish}).run();
        m_context->doneCurrent();
        m_context->moveToThread(thread());
    }));
    m_thread->setObjectName("simulation");
    m_context->moveToThread(m_thread.get());
    m_thread->start();
    load(true);
    return {};
}

void Player::post(const std::function<void(Requests&)>& change) {
    const std::scoped_lock lock(m_mailbox.mutex);
    change(m_mailbox.requests);
    ++m_mailbox.requests.serial;
    m_mailbox.posted.notify_one();
}

void Player::load(bool afresh) {
    LoadRequest request{m_document.preset(), m_document.folder(),
                        m_pipeline.value_or(m_device.bestPipeline())};
    post([&](Requests& requests) {
        requests.load = std::move(request);
        if (afresh) {
            ++requests.opened;
            requests.steps = 0;
        }
    });
}

void Player::setPlaying(bool playing) {
    if (playing != this->playing()) {
        post([&](Requests& requests) { requests.playing = playing; });
        m_speedometer = {};
        emit playingChanged(playing);
    }
}

void Player::step(int64_t count) {
    setPlaying(false);
    post([&](Requests& requests) { requests.steps += count; });
}

void Player::reset() {
    post([](Requests& requests) {
        requests.reset = true;
        requests.steps = 0;
    });
}

void Player::setPointer(const Pointer& pointer) {
    const std::scoped_lock lock(m_mailbox.mutex);
    m_mailbox.pointer.push(pointer);
}

void Player::setPipeline(std::optional<Pipeline> pipeline) {
    if (std::exchange(m_pipeline, pipeline) != pipeline) {
        load(false);
        emit pipelineChanged();
    }
}

Player::View Player::openView() {
    const auto exchange = std::make_shared<FrameExchange>();
    post([&](Requests& requests) { requests.views[++m_lastViewId].exchange = exchange; });
    return {m_lastViewId, exchange};
}

void Player::setView(int id, const std::string& buffer, glm::ivec2 room) {
    post([&](Requests& requests) {
        requests.views.at(id).buffer = buffer;
        requests.views.at(id).room = room;
    });
}

void Player::closeView(int id) {
    post([&](Requests& requests) { requests.views.erase(id); });
}

void Player::collect() {
    std::unique_lock lock(m_mailbox.mutex);
    std::optional<Report> report = std::exchange(m_mailbox.report, std::nullopt);
    lock.unlock();
    if (!report || report->opened != m_mailbox.requests.opened) {
        return;
    }

    m_settled = report->settled;
    m_step = report->step;
    m_seconds = report->seconds;
    if (playing() && m_step > 0) {
        const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
        m_speedometer.read(now.count(), m_seconds);
    } else {
        m_speedometer = {};
    }
    if (report->outline) {
        m_document.setOutline(std::move(*report->outline));
    }
    for (const auto& [view, status] : report->drawn) {
        emit drawn(view, status.has_value(), status ? Diagnostics() : status.error());
    }
    if (!report->timings.empty()) {
        emit timed(report->timings);
    }
    emit advanced();
}

} // namespace seafire
