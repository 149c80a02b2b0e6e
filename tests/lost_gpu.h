#pragma once

#include <atomic>

// The entry point through which libepoxy calls the driver. Its header cannot share a file with Qt's.
extern "C" unsigned (*epoxy_glGetGraphicsResetStatus)(); // NOLINT(readability-identifier-naming)

namespace seafire::test {

/// A driver that reports a reset when told to, since no test can cause one. Create it while no other thread
/// uses OpenGL.
class FailingDriver {
public:
    FailingDriver() {
        constexpr unsigned guiltyReset = 0x8253;
        epoxy_glGetGraphicsResetStatus = [] { return hasReset ? guiltyReset : 0; };
    }
    ~FailingDriver() { hasReset = false; }

    static inline std::atomic<bool> hasReset = false;
};

} // namespace seafire::test
