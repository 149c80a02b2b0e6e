#include "gpu/frame_exchange.h"

#include <epoxy/gl.h>

namespace seafire {
namespace {

/// Holds back this context's later commands, but not its thread.
void queueBehind(void* fence) {
    if (fence != nullptr) {
        glWaitSync(static_cast<GLsync>(fence), 0, GL_TIMEOUT_IGNORED);
    }
}

void renew(void*& fence) {
    glDeleteSync(static_cast<GLsync>(fence));
    fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    // Another context could wait for ever on a fence that has not left this one's queue.
    glFlush();
}

void reallocate(PictureTexture& texture, glm::ivec2 size) {
    glDeleteTextures(1, &texture.name);
    glCreateTextures(GL_TEXTURE_2D, 1, &texture.name);
    glTextureStorage2D(texture.name, 1, GL_RGBA8, size.x, size.y);
    texture.size = size;
}

} // namespace

FrameExchange::~FrameExchange() {
    for (const Slot* slot : {&m_writing, &m_between, &m_reading}) {
        if (slot->frame.picture.name != 0) {
            glDeleteSync(static_cast<GLsync>(slot->fence));
            glDeleteTextures(1, &slot->frame.picture.name);
        }
    }
}

void FrameExchange::copyPixels(const PictureTexture& picture) {
    auto pixels = std::make_shared<Picture>(picture.size, 4);
    glGetTextureImage(picture.name, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      static_cast<GLsizei>(pixels->samples.size()), pixels->samples.data());
    m_writing.frame = {.picture = {0, picture.size}, .pixels = std::move(pixels)};
}

void FrameExchange::copyTexture(const PictureTexture& picture) {
    PictureTexture& copy = m_writing.frame.picture;
    queueBehind(m_writing.fence);
    if (copy.size != picture.size) {
        reallocate(copy, picture.size);
    }
    glCopyImageSubData(picture.name, GL_TEXTURE_2D, 0, 0, 0, 0, copy.name, GL_TEXTURE_2D, 0, 0, 0, 0,
                       copy.size.x, copy.size.y, 1);
    renew(m_writing.fence);
}

void FrameExchange::publish(const PictureTexture& picture) {
    if (m_route == Route::Memory) {
        copyPixels(picture);
    } else {
        copyTexture(picture);
    }
    m_writing.frame.serial = ++m_published;

    const std::scoped_lock lock(m_mutex);
    std::swap(m_writing, m_between);
}

std::optional<FrameExchange::Frame> FrameExchange::acquire() {
    if (const std::scoped_lock lock(m_mutex); m_between.frame.serial > m_reading.frame.serial) {
        std::swap(m_reading, m_between);
    }
    if (m_reading.frame.serial == 0) {
        return std::nullopt;
    }
    // Also for a frame seen before: floating a viewport gives the consumer a new context.
    queueBehind(m_reading.fence);
    return m_reading.frame;
}

void FrameExchange::release() {
    if (m_reading.frame.picture.name != 0) {
        renew(m_reading.fence);
    }
}

} // namespace seafire
