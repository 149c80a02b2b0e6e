#pragma once

#include "core/audio/mixdown.h"

namespace seafire {

/// A queue of frames that something plays at `mixRate`.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// How many frames wait to be heard, and how many more would fit.
    [[nodiscard]] virtual int queued() const = 0;
    [[nodiscard]] virtual int room() const = 0;
    /// False once the device has gone.
    [[nodiscard]] virtual bool works() const = 0;
    virtual void write(const Stereo& frames) = 0;
};

/// The system's default output, or null if it has none.
std::unique_ptr<Speaker> openSpeaker();

} // namespace seafire
