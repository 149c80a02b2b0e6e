#pragma once

#include "gpu/inspector.h"
#include "ui/player/mailbox.h"

#include <chrono>

namespace seafire {

class Take;

/// Reads fields for the inspectors, on the worker's thread. While none is on screen it does no work and holds
/// nothing on the GPU.
class Examiner {
public:
    /// `device` must outlive it.
    explicit Examiner(const Device& device) : m_device(device) {}

    void want(const std::map<int, Subject>& subjects);

    /// Another preset is about to be loaded.
    void forget();
    /// The take has loaded this.
    void edited(SharedCompiled compiled);
    /// The take has come to its step by a seek or a reset.
    void jumped();
    /// The take is about to run a step that may be shown.
    void follow(Take& take);

    /// Answers the inspectors whose subject or step has changed. While `playing`, only a few times a second.
    void examine(Take* take, bool playing, std::map<int, Inspection>& answers);

    /// An inspector of the caller's own, for what the take runs.
    Result<std::unique_ptr<Inspector>> makeInspector();

private:
    using Clock = std::chrono::steady_clock;

    /// The step whose starting state the inspector holds.
    struct Followed {
        int64_t step = 0;
        bool ahead = false;
    };

    Status copyState(Simulation& simulation);
    Status catchUp(Take& take);
    Result<std::vector<Image>> readTaps(Take& take, const std::vector<Tap>& taps);
    void read(Take& take, const std::map<int, Subject>& subjects, std::map<int, Inspection>& answers);

    const Device& m_device;
    SharedCompiled m_running;
    std::map<int, Subject> m_wanted;
    std::map<int, Subject> m_answered; ///< For the present state.
    Clock::time_point m_rested;

    std::shared_ptr<const Catalogue> m_catalogue;
    std::unique_ptr<Inspector> m_inspector;
    bool m_planOutdated = false;
    std::optional<Followed> m_followed;
};

} // namespace seafire
