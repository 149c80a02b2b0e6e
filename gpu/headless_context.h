#pragma once

#include "gpu/device.h"

#include <memory>

namespace seafire {

/// An OpenGL 4.6 or 4.5 core context that needs no display, on the best device that EGL offers.
class HeadlessContext {
public:
    /// The new context is current on the calling thread. With `share`, the two see each other's
    /// textures and fences.
    static Result<std::unique_ptr<HeadlessContext>> create(const HeadlessContext* share = nullptr);

    HeadlessContext(void* display, void* context);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    bool makeCurrent();
    /// Frees the context for another thread.
    void release();

    [[nodiscard]] const Device& device() const { return m_device; }

private:
    void* m_display;
    void* m_context;
    Device m_device;
};

} // namespace seafire
