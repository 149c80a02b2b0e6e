#ifndef _WIN32

#include "gpu/headless_context.h"

#include <epoxy/egl.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace seafire {
namespace {

tl::unexpected<Diagnostics> noOpenGl(const std::string& cause) {
    return failure(problem("gl.missing",
                           "no usable OpenGL: %1. Install your GPU's driver, or Mesa's software renderer "
                           "(Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)",
                           cause));
}

bool listsExtension(const char* extensions, const char* name) {
    return extensions != nullptr && epoxy_extension_in_string(extensions, name);
}

/// Mesa's own switch, which it ignores once a program picks a device.
bool prefersSoftware() {
    const char* value = std::getenv("LIBGL_ALWAYS_SOFTWARE");
    return value != nullptr && (value == std::string_view("1") || value == std::string_view("true"));
}

/// Every display that needs no window system, with the preferred kind first.
std::vector<EGLDisplay> headlessDisplays() {
    const char* extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    std::vector<EGLDisplay> displays;
    if (listsExtension(extensions, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        std::stable_partition(devices.begin(), devices.begin() + count, [](EGLDeviceEXT device) {
            return listsExtension(eglQueryDeviceStringEXT(device, EGL_EXTENSIONS),
                                  "EGL_MESA_device_software") == prefersSoftware();
        });
        for (int index = 0; index < count; ++index) {
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(index), nullptr));
        }
    }
    if (listsExtension(extensions, "EGL_MESA_platform_surfaceless")) {
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    return displays;
}

EGLContext createContext(EGLDisplay display, EGLContext share) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return EGL_NO_CONTEXT;
    }
    // A driver that cannot report a reset refuses the last pair, so an early end of the list is tried too.
    for (const EGLint resetKey : {EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_NONE}) {
        for (const EGLint minor : {6, 5}) {
            const std::array<EGLint, 9> attributes = {EGL_CONTEXT_MAJOR_VERSION,
                                                      4,
                                                      EGL_CONTEXT_MINOR_VERSION,
                                                      minor,
                                                      EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                      resetKey,
                                                      EGL_LOSE_CONTEXT_ON_RESET,
                                                      EGL_NONE};
            if (EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, share, attributes.data())) {
                return context;
            }
        }
    }
    return EGL_NO_CONTEXT;
}

} // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create(const HeadlessContext* share) {
    if (!epoxy_has_egl()) {
        return noOpenGl("libEGL cannot be loaded");
    }
    const std::vector<EGLDisplay> displays =
        share != nullptr ? std::vector{share->m_display} : headlessDisplays();
    for (EGLDisplay display : displays) {
        EGLContext handle = createContext(display, share != nullptr ? share->m_context : EGL_NO_CONTEXT);
        if (handle == EGL_NO_CONTEXT) {
            continue;
        }
        auto context = std::make_unique<HeadlessContext>(display, handle);
        if (const Result<Device> device = context->makeCurrent() ? currentDevice() : failure(Diagnostics())) {
            context->m_device = *device;
            return context;
        }
    }
    return noOpenGl(displays.empty() ? "EGL finds no device" : "no device offers OpenGL 4.5 or later");
}

HeadlessContext::HeadlessContext(void* display, void* context) : m_display(display), m_context(context) {}

HeadlessContext::~HeadlessContext() {
    // The display stays initialised, since every context on the device shares it.
    release();
    eglDestroyContext(m_display, m_context);
}

bool HeadlessContext::makeCurrent() {
    return eglBindAPI(EGL_OPENGL_API) == EGL_TRUE &&
           eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_TRUE;
}

void HeadlessContext::release() {
    if (eglGetCurrentContext() == m_context) {
        eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
}

} // namespace seafire

#endif
