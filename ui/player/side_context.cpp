#include "ui/player/side_context.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QThread>

namespace seafire {

SideContext::SideContext()
    : m_surface(std::make_unique<QOffscreenSurface>()), m_shared(std::make_unique<QOpenGLContext>()) {}

SideContext::~SideContext() = default;

Result<std::unique_ptr<SideContext>> SideContext::create() {
    std::unique_ptr<SideContext> side(new SideContext);
    QOpenGLContext& shared = *side->m_shared;
    shared.setShareContext(QOpenGLContext::globalShareContext());
    if (shared.create()) {
        side->m_surface->setFormat(shared.format());
        side->m_surface->create();
    }
    if (!side->m_surface->isValid() || shared.shareContext() == nullptr ||
        !shared.makeCurrent(side->m_surface.get())) {
        return failure(problem("opengl.window", "the display offers no OpenGL 4.5 context; install or update "
                                                "the graphics driver"));
    }
    const Result<Device> window = currentDevice();
    shared.doneCurrent();
    if (!window) {
        return failure(window.error());
    }
    side->m_device = *window;
    side->m_windowIsSoftware = window->software;

    if (window->software && qEnvironmentVariableIntValue("SEAFIRE_SHARE_CONTEXT") == 0) {
        if (Result<std::unique_ptr<HeadlessContext>> apart = HeadlessContext::create()) {
            side->m_apart = std::move(*apart);
            side->m_apart->release();
            side->m_device = side->m_apart->device();
            side->m_shared.reset();
        }
    }
    return side;
}

std::unique_ptr<QThread> SideContext::threadFor(const QString& name, std::function<void()> work) {
    std::unique_ptr<QThread> thread(
        QThread::create([this, work = std::move(work), home = QThread::currentThread()] {
            if (m_apart) {
                m_apart->makeCurrent();
                work();
                m_apart->release();
            } else {
                m_shared->makeCurrent(m_surface.get());
                work();
                m_shared->doneCurrent();
                m_shared->moveToThread(home);
            }
        }));
    thread->setObjectName(name);
    if (m_shared) {
        m_shared->moveToThread(thread.get());
    }
    return thread;
}

} // namespace seafire
