#include "ui/player/worker.h"

#include "core/plan/compiler.h"
#include "core/text.h"

#include <glm/common.hpp>

#include <utility>

namespace seafire {
namespace {

using Seconds = std::chrono::duration<double>;

/// How long steps may run before requests and viewports get a turn. A device that cannot keep up plays in
/// slow motion instead of dropping to a few frames a second.
constexpr double batchSeconds = 0.06;
/// The most pixels that a software renderer shades for one viewport while playing.
constexpr double draftPixels = 512 * 288;

glm::ivec2 scaled(glm::dvec2 size, double factor) {
    return glm::max(glm::ivec2(glm::round(size * factor)), 1);
}

bool followsPointer(const Plan& plan) {
    return std::any_of(plan.detectors.begin(), plan.detectors.end(), [](const DetectorSource& source) {
        return std::holds_alternative<PointerMotion>(source.motion);
    });
}

} // namespace

Worker::Worker(Mailbox& mailbox, SharedLibrary library, Device device, Hooks hooks)
    : m_mailbox(mailbox), m_library(std::move(library)), m_device(std::move(device)),
      m_hooks(std::move(hooks)) {}

void Worker::run() {
    for (Requests requests = takeRequests(); !requests.quit; requests = takeRequests()) {
        if (std::exchange(m_report.opened, requests.opened) != requests.opened) {
            m_simulation.reset();
        }
        if (requests.load) {
            load(*requests.load);
        }
        if (requests.reset && loaded()) {
            m_simulation->reset();
            m_stale = true;
        }
        const int64_t asked = std::min(requests.steps, batchLimit());
        step(std::max(asked, stepsDue(requests.playing)));
        // Nobody watches the middle of a long run of steps.
        if (asked == requests.steps) {
            draw(requests.views, requests.playing && m_device.software);
            m_report.settled = requests.serial;
        }
        sendReport();
    }
    // The exchanges hold textures, so they must go while there is a context.
    const std::scoped_lock lock(m_mailbox.mutex);
    m_mailbox.requests.views.clear();
}

Requests Worker::takeRequests() {
    std::unique_lock lock(m_mailbox.mutex);
    Requests& pending = m_mailbox.requests;
    const auto hasWork = [&] { return pending.serial != m_report.settled; };
    if (m_lastTick && loaded()) {
        const Seconds untilDue(m_pacer.secondsUntilDue(m_simulation->plan().stepSeconds));
        m_mailbox.posted.wait_until(lock, *m_lastTick + untilDue, hasWork);
    } else {
        m_mailbox.posted.wait(lock, hasWork);
        m_mailbox.pointer.skipToNewest();
    }

    std::optional<LoadRequest> load = std::exchange(pending.load, std::nullopt);
    Requests taken = pending;
    taken.load = std::move(load);
    pending.reset = false;
    pending.steps -= std::min(pending.steps, batchLimit());
    return taken;
}

void Worker::load(const LoadRequest& request) {
    if (!m_simulation) {
        m_simulation.emplace(m_library, m_device);
    }
    const Status status =
        compile(request.preset, *m_library, {request.pipeline, request.folder, &m_assets})
            .and_then([&](Plan plan) { return m_simulation->load(std::move(plan)); });
    Outline& outline = m_report.outline.emplace(Outline{status ? Diagnostics() : status.error()});
    if (loaded()) {
        m_simulation->setTimers(Timers::Stages);
        outline.buffers = namesOf(m_simulation->plan().buffers);
        outline.projection = m_simulation->plan().projection;
        outline.pipeline = m_simulation->plan().pipeline;
        outline.stirrable = followsPointer(m_simulation->plan());
    }
    m_stale = true;
}

int64_t Worker::batchLimit() const {
    return std::max<int64_t>(1, static_cast<int64_t>(batchSeconds / m_secondsPerStep));
}

int64_t Worker::stepsDue(bool playing) {
    if (!playing || !loaded()) {
        m_lastTick.reset();
        return 0;
    }
    const Clock::time_point now = Clock::now();
    const Seconds elapsed = now - std::exchange(m_lastTick, now).value_or(now);
    return std::min<int64_t>(m_pacer.advance(elapsed.count(), m_simulation->plan().stepSeconds),
                             batchLimit());
}

void Worker::step(int64_t count) {
    if (count == 0 || !loaded()) {
        return;
    }
    const Clock::time_point start = Clock::now();
    for (int64_t index = 0; index < count; ++index) {
        std::unique_lock lock(m_mailbox.mutex);
        const Pointer pointer = m_mailbox.pointer.pop();
        lock.unlock();
        m_simulation->step(pointer);
    }
    // The UI's queue waits on each frame's fence. Were slow steps still ahead of that, it would wait for
    // them.
    m_hooks.finish();
    m_secondsPerStep = Seconds(Clock::now() - start).count() / static_cast<double>(count);
    m_report.timings = m_simulation->takeTimings();
    m_stale = true;
}

void Worker::draw(const std::map<int, ViewRequest>& views, bool draft) {
    const bool redrawAll = std::exchange(m_stale, false) || m_drafted != draft;
    for (const auto& [id, view] : views) {
        if (view.room.x <= 0 || view.room.y <= 0 || (!redrawAll && m_shown[id] == view)) {
            continue;
        }
        const Result<PictureTexture> picture = drawView(view, draft);
        if (picture) {
            view.exchange->publish(*picture);
        }
        m_report.drawn[id] = picture ? Status() : failure(picture.error());
    }
    m_shown = views;
    m_drafted = draft;
}

Result<PictureTexture> Worker::drawView(const ViewRequest& view, bool draft) {
    if (!loaded() || findNamed(m_simulation->plan().buffers, view.buffer) == nullptr) {
        return failure(Diagnostics());
    }
    return m_simulation->naturalSize(view.buffer).and_then([&](glm::dvec2 natural) {
        glm::dvec2 size = view.room;
        if (view.buffer != "beauty") {
            size = natural * std::min(size.x / natural.x, size.y / natural.y);
        }
        const double reduction = draft ? std::min(1.0, std::sqrt(draftPixels / (size.x * size.y))) : 1;
        return m_simulation->draw(view.buffer, scaled(size, reduction));
    });
}

void Worker::sendReport() {
    m_report.step = loaded() ? m_simulation->stepCount() : 0;
    m_report.seconds = loaded() ? m_simulation->seconds() : 0;
    Report report = std::exchange(m_report, Report{m_report.settled, m_report.opened});

    const std::scoped_lock lock(m_mailbox.mutex);
    std::optional<Report>& unread = m_mailbox.report;
    if (!unread) {
        m_hooks.reported();
    } else if (unread->opened == report.opened) {
        report.timings.insert(report.timings.begin(), unread->timings.begin(), unread->timings.end());
        report.drawn.merge(unread->drawn);
        if (!report.outline) {
            report.outline = std::move(unread->outline);
        }
    }
    unread = std::move(report);
}

} // namespace seafire
