#pragma once

#include "gpu/headless_context.h"

#include <QString>

#include <functional>

class QOffscreenSurface;
class QOpenGLContext;
class QThread;

namespace seafire {

/// An OpenGL context for a thread beside the window's. Create and destroy it on the UI thread.
///
/// It shares the window's textures, unless a software renderer draws the window. Then it stands apart, on the
/// best device that EGL offers: that may be a GPU, and Mesa 22's llvmpipe can crash when two threads use
/// contexts of one display at once.
class SideContext {
public:
    static Result<std::unique_ptr<SideContext>> create();
    ~SideContext();

    [[nodiscard]] const Device& device() const { return m_device; }
    [[nodiscard]] bool windowIsSoftware() const { return m_windowIsSoftware; }
    [[nodiscard]] bool sharesTextures() const { return !m_apart; }

    /// Once started, the thread does `work` with the context current. It must end before the next is made.
    std::unique_ptr<QThread> threadFor(const QString& name, std::function<void()> work);

private:
    SideContext();

    Device m_device;
    bool m_windowIsSoftware = false;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_shared;
    std::unique_ptr<HeadlessContext> m_apart;
};

} // namespace seafire
