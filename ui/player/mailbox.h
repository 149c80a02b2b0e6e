#pragma once

#include "core/files.h"
#include "core/inspect/catalogue.h"
#include "core/plan/view_aids.h"
#include "core/preset/preset.h"
#include "gpu/frame_exchange.h"
#include "gpu/health.h"
#include "gpu/transport.h"
#include "ui/document/outline.h"
#include "ui/inspector/inspection.h"

#include <condition_variable>
#include <deque>
#include <set>

namespace seafire {

/// A is the document, and B the version that it is compared with.
enum class Side { A, B };

/// What one viewport wants to see.
struct ViewRequest {
    std::shared_ptr<FrameExchange> exchange;
    Side side = Side::A;
    std::string buffer;
    glm::ivec2 room{0}; ///< In device pixels; zero while the viewport is hidden.

    bool operator==(const ViewRequest&) const = default;
};

struct LoadRequest {
    Preset preset;
    Path folder;
    SharedLibrary library;
    Pipeline pipeline = Pipeline::Reference;
    Diagnostics refusals; ///< With any, it is not compiled.
};

/// What the loader made of a request.
struct Compiled {
    LoadRequest request;
    Result<Plan> plan;
    Result<Plan> reference; ///< The same for that pipeline, on which inspectors repeat a step.
};

using SharedCompiled = std::shared_ptr<const Compiled>;

struct StepRange {
    int64_t first = 0;
    int64_t last = 0;

    bool operator==(const StepRange&) const = default;
};

/// A seek that is under way.
struct Seek {
    int64_t target = 0;
    int64_t reached = 0;
};

/// One member for each kind of request, so the newest of a kind wins and no backlog can build up.
struct Requests {
    int64_t serial = 0;   ///< Rises with every request.
    int64_t opened = 0;   ///< Rises with every new preset, which inherits nothing from the last.
    int64_t compared = 0; ///< Rises whenever B is replaced or dropped.
    SharedCompiled load;
    SharedCompiled loadB;
    bool compiling = false; ///< An edit is on its way. Seeks and steps wait for it, but the clock does not.
    std::optional<int64_t> seek;
    bool reset = false;
    bool playing = false;
    bool quit = false;
    int64_t steps = 0; ///< To run, whatever the clock says.
    std::optional<StepRange> loop;
    ViewAids aids;
    std::map<int, ViewRequest> views;
    std::set<std::string> thumbnails;
    std::map<int, Subject> inspections; ///< Only of the inspectors that are on screen.
    int64_t haltSeen = 0;               ///< The serial of the request that answered the watchdog's last halt.
};

/// What the worker has done since the UI last looked.
struct Report {
    int64_t settled = 0; ///< The serial of the last request that is wholly carried out and drawn.
    int64_t opened = 0;
    int64_t taken = 0; ///< The serial of the last request that it has begun.
    int64_t step = 0;
    double seconds = 0;
    int compiledPrograms = 0;
    bool thumbnailsOwed = false;
    std::optional<Seek> seek;
    std::optional<Transport::Strokes> strokes;
    std::optional<std::map<std::string, glm::vec3>> meters;
    std::map<std::string, Picture> thumbnails;
    std::vector<StepTiming> draws;
    std::optional<Outline> outline;
    std::vector<StepTiming> timings;
    std::vector<std::pair<int64_t, Health>> measurements; ///< By step.
    std::map<int, Inspection> inspections;
    bool halted = false;         ///< The watchdog has stopped the clock, and waits for the player to pause.
    Diagnostics lost;            ///< Why the worker will do nothing more.
    std::map<int, Status> drawn; ///< By view. A failure with no cause means that there is no such buffer.
};

/// Mouse strokes on their way to the steps. Moves collapse into the newest, but a press and the last place
/// before a release each get a step of their own, so the quickest flick still leaves its mark.
class PointerQueue {
public:
    void push(const Pointer& pointer) {
        const bool onlyMoves = pointer.down ? m_dragging : !m_newest.down;
        if (onlyMoves && !m_waiting.empty()) {
            m_waiting.pop_back();
        }
        m_dragging = pointer.down && m_newest.down;
        m_newest = pointer;
        m_waiting.push_back(pointer);
    }

    /// The pointer for the next step.
    Pointer pop() {
        if (m_waiting.empty()) {
            return m_newest;
        }
        const Pointer next = m_waiting.front();
        m_waiting.pop_front();
        return next;
    }

    void skipToNewest() { m_waiting.clear(); }

private:
    std::deque<Pointer> m_waiting;
    Pointer m_newest;
    bool m_dragging = false;
};

/// All that the UI thread and the worker share. Neither holds the mutex for longer than a copy takes.
struct Mailbox {
    std::mutex mutex;
    std::condition_variable posted;
    Requests requests;
    PointerQueue pointer;
    std::optional<Report> report;
};

} // namespace seafire
