#ifdef _WIN32

#include "gpu/headless_context.h"

#include <epoxy/wgl.h>

#include <array>

namespace seafire {
namespace {

/// Windows gives no context without a window, so this one is never shown.
HDC openHiddenWindow() {
    WNDCLASSW type{.style = CS_OWNDC,
                   .lpfnWndProc = DefWindowProcW,
                   .hInstance = GetModuleHandleW(nullptr),
                   .lpszClassName = L"SeafireHeadless"};
    RegisterClassW(&type);
    HWND window = CreateWindowW(type.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr,
                                type.hInstance, nullptr);
    HDC surface = window != nullptr ? GetDC(window) : nullptr;
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof format,
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 32};
    if (surface != nullptr) {
        SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format);
    }
    return surface;
}

/// Only a context that is already current can ask for a modern one.
HGLRC createContext(HDC surface, HGLRC share) {
    HGLRC legacy = wglCreateContext(surface);
    if (legacy == nullptr) {
        return nullptr;
    }
    HGLRC modern = nullptr;
    if (wglMakeCurrent(surface, legacy) != FALSE &&
        epoxy_has_wgl_extension(surface, "WGL_ARB_create_context")) {
        const bool notifies = epoxy_has_wgl_extension(surface, "WGL_ARB_create_context_robustness");
        const std::array<int, 9> attributes = {WGL_CONTEXT_MAJOR_VERSION_ARB,
                                               4,
                                               WGL_CONTEXT_MINOR_VERSION_ARB,
                                               5,
                                               WGL_CONTEXT_PROFILE_MASK_ARB,
                                               WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                                               notifies ? WGL_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB : 0,
                                               WGL_LOSE_CONTEXT_ON_RESET_ARB,
                                               0};
        modern = wglCreateContextAttribsARB(surface, share, attributes.data());
    }
    wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(legacy);
    return modern;
}

} // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create(const HeadlessContext* share) {
    HDC surface = openHiddenWindow();
    HGLRC handle = createContext(surface, share != nullptr ? static_cast<HGLRC>(share->m_context) : nullptr);
    auto context = std::make_unique<HeadlessContext>(surface, handle);
    if (handle == nullptr || !context->makeCurrent()) {
        return failure(problem(
            "gl.missing",
            "no usable OpenGL: Windows offers none of version 4.5 or later. Install your GPU's driver"));
    }
    return currentDevice().map([&](const Device& device) {
        context->m_device = device;
        return std::move(context);
    });
}

HeadlessContext::HeadlessContext(void* display, void* context) : m_display(display), m_context(context) {}

HeadlessContext::~HeadlessContext() {
    release();
    wglDeleteContext(static_cast<HGLRC>(m_context));
    DestroyWindow(WindowFromDC(static_cast<HDC>(m_display)));
}

bool HeadlessContext::makeCurrent() {
    return wglMakeCurrent(static_cast<HDC>(m_display), static_cast<HGLRC>(m_context)) != FALSE;
}

void HeadlessContext::release() {
    if (wglGetCurrentContext() == m_context) {
        wglMakeCurrent(nullptr, nullptr);
    }
}

} // namespace seafire

#endif
