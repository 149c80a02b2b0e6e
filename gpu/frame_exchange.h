#pragma once

#include "gpu/simulation.h"

#include <mutex>

namespace seafire {

/// Hands pictures from one thread's context to another's through three textures: one being written, one
/// being read, and the newest finished one between them. Neither thread waits for the other. Their GPU
/// queues do, on a fence in each direction.
///
/// Each call needs its side's context current. So does the destructor, on either side, once a texture has
/// been published.
class FrameExchange {
public:
    enum class Route {
        Textures,
        Memory ///< For contexts that share no objects. The producer waits for each picture.
    };

    struct Frame {
        PictureTexture picture;
        int64_t serial = 0;                    ///< Counts publications from 1.
        std::shared_ptr<const Picture> pixels; ///< By `Memory`, in place of the texture's name.
    };

    explicit FrameExchange(Route route = Route::Textures) : m_route(route) {}
    FrameExchange(const FrameExchange&) = delete;
    FrameExchange& operator=(const FrameExchange&) = delete;
    ~FrameExchange();

    /// Producer: copies a picture in. It replaces a frame that the consumer has not taken yet.
    void publish(const PictureTexture& picture);

    /// Consumer: the newest frame, which is the last one again if nothing has been published since.
    /// Commands that read it go between this call and release().
    std::optional<Frame> acquire();
    void release();

private:
    struct Slot {
        Frame frame;
        void* fence = nullptr; ///< Follows the last commands that used the texture, on whichever side.
    };

    void copyTexture(const PictureTexture& picture);
    void copyPixels(const PictureTexture& picture);

    Route m_route;
    Slot m_writing;
    Slot m_reading;
    int64_t m_published = 0;

    std::mutex m_mutex;
    Slot m_between;
};

} // namespace seafire
