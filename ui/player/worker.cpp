#include "ui/player/worker.h"

#include "core/scene/shown_scene.h"
#include "core/text.h"
#include "ui/scene/body.h"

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
constexpr std::chrono::milliseconds betweenMeterings(45);

glm::ivec2 scaled(glm::dvec2 size, double factor) {
    return glm::max(glm::ivec2(glm::round(size * factor)), 1);
}

/// The signals, and the poses of the meshes that only the GPU can place.
Meters metersOf(Simulation& simulation) {
    Meters meters = simulation.readSignals();
    const ShownScene* scene = simulation.plan().scene.get();
    if (scene == nullptr || simulation.stepCount() == 0) {
        return meters;
    }
    for (const MeshPort& mesh : scene->meshes) {
        const Image pose = mesh.moves ? simulation.readStored(mesh.pose) : Image();
        for (int column = 0; column < pose.size.x; ++column) {
            meters[poseMeter(mesh.node, column)] = {pose.at(column, 0, 0), pose.at(column, 0, 1),
                                                    pose.at(column, 0, 2)};
        }
    }
    return meters;
}

template <typename T>
void keepUnlessReplaced(std::optional<T>& newer, std::optional<T>& older) {
    if (!newer) {
        newer = std::move(older);
    }
}

} // namespace

Worker::Worker(Mailbox& mailbox, Device device, std::function<void()> reported)
    : m_mailbox(mailbox), m_device(std::move(device)), m_reported(std::move(reported)) {}

void Worker::run() {
    for (Requests requests = takeRequests(); !requests.quit; requests = takeRequests()) {
        m_report.taken = requests.compiling ? m_report.taken : requests.serial;
        m_thumbnailer.want(requests.thumbnails);
        m_examiner.want(requests.inspections);
        load(requests);
        requests.playing = requests.playing && (!m_haltedAt || requests.haltSeen > *m_haltedAt);
        jump(requests);
        const int64_t due = stepsDue(requests);
        if (m_seek) {
            seekOn(m_seek->target);
        }
        // Nobody watches the middle of a seek or of a long run of steps.
        bool arrived = false;
        if (!m_seek) {
            const int64_t asked = std::min(m_stepsOwed, batchLimit());
            m_stepsOwed -= asked;
            step(std::max(asked, due));
            watch(requests);
            arrived = m_stepsOwed == 0;
        }
        if (arrived) {
            meter(requests.playing);
            draw(requests);
            // An inspector may have asked for a field that the edit on its way brings.
            if (m_a && (requests.playing || !requests.compiling)) {
                m_examiner.examine(m_a.get(), requests.playing, m_report.inspections);
            }
            m_report.settled = requests.serial;
        }
        if (const Status alive = checkContext(); !alive) {
            retire(alive.error());
            break;
        }
        sendReport();
        // After the report, so that the frame does not wait for it.
        if (arrived && loaded() && Clock::now() >= m_thumbnailer.due().value_or(Clock::time_point::max())) {
            m_thumbnailer.drawNext(m_a->simulation(), requests.playing, m_report.thumbnails);
            sendReport();
        }
        if (loaded() && !requests.playing) {
            // Or an orbit of the camera would charge all its pictures to one step.
            m_a->simulation().setTimers(Timers::Off);
        }
    }
    // The exchanges hold textures, so they must go while there is a context.
    const std::scoped_lock lock(m_mailbox.mutex);
    m_mailbox.requests.views.clear();
}

void Worker::retire(const Diagnostics& causes) {
    std::unique_lock lock(m_mailbox.mutex);
    m_mailbox.report = Report{.lost = causes};
    m_reported();
    m_mailbox.posted.wait(lock, [this] { return m_mailbox.requests.quit; });
}

Requests Worker::takeRequests() {
    std::optional<Clock::time_point> wake = loaded() ? m_thumbnailer.due() : std::nullopt;
    const bool playing = m_lastTick && loaded();
    if (playing) {
        const Seconds untilDue(m_pacer.secondsUntilDue(m_a->stepSeconds()));
        wake = std::min(wake.value_or(Clock::time_point::max()),
                        *m_lastTick + std::chrono::ceil<Clock::duration>(untilDue));
    }

    std::unique_lock lock(m_mailbox.mutex);
    Requests& pending = m_mailbox.requests;
    const auto hasWork = [&] { return pending.serial != m_report.settled || m_seek; };
    if (wake) {
        m_mailbox.posted.wait_until(lock, *wake, hasWork);
    } else {
        m_mailbox.posted.wait(lock, hasWork);
    }
    if (!playing || m_seek) {
        m_mailbox.pointer.skipToNewest();
    }

    Requests taken = pending;
    pending.load = pending.loadB = nullptr;
    Requests& without = pending.compiling ? taken : pending;
    without.seek.reset();
    without.reset = false;
    without.steps = 0;
    return taken;
}

void Worker::load(Requests& requests) {
    if (std::exchange(m_report.opened, requests.opened) != requests.opened) {
        m_a.reset();
        m_examiner.forget();
        m_sentry = {};
        m_haltedAt.reset();
        m_seek.reset();
        m_stepsOwed = 0;
        m_strokesChanged = true;
    }
    if (std::exchange(m_compared, requests.compared) != requests.compared) {
        m_b.reset();
    }
    if (std::exchange(m_aids, requests.aids) != requests.aids) {
        for (Take* take : {m_a.get(), m_b.get()}) {
            if (take != nullptr) {
                take->setAids(m_aids);
            }
        }
        m_stale = true;
    }

    const auto loadInto = [&](std::unique_ptr<Take>& take, const Compiled& compiled) {
        if (!take) {
            take = std::make_unique<Take>(compiled.request.library, m_device);
        }
        requests.reset = take->load(compiled, m_aids) || requests.reset;
        outdate();
    };
    const bool wasComparing = comparing();
    if (requests.load) {
        loadInto(m_a, *requests.load);
        if (m_a->problems().empty()) {
            m_examiner.edited(requests.load);
            m_sentry.edited();
        }
        reportOutline();
    }
    if (requests.loadB) {
        loadInto(m_b, *requests.loadB);
    }
    if (comparing() && !wasComparing) {
        m_b->copyStrokesFrom(*m_a);
        m_b->carryOnFrom(*m_a);
    }
}

void Worker::jump(const Requests& requests) {
    if (requests.reset || requests.seek) {
        m_seek.reset();
        m_stepsOwed = 0;
    }
    m_stepsOwed += requests.steps;
    if (!loaded()) {
        return;
    }
    if (requests.reset) {
        m_a->transport().reset();
        m_examiner.jumped();
        m_sentry.jumped(0);
        if (comparing()) {
            m_b->transport().reset();
        }
        m_strokesChanged = true;
        outdate();
    }

    if (requests.seek) {
        m_seek = {*requests.seek};
    } else if (!m_seek && requests.playing && requests.loop && m_a->step() >= requests.loop->last) {
        m_seek = {requests.loop->first};
    } else if (!m_seek && comparing() && m_b->step() != m_b->stepAt(*m_a, m_a->step())) {
        m_seek = {m_a->step()};
    }
}

int64_t Worker::batchLimit() const {
    return std::max<int64_t>(1, static_cast<int64_t>(batchSeconds / m_secondsPerStep));
}

int64_t Worker::stepsDue(const Requests& requests) {
    if (!requests.playing || !loaded()) {
        m_lastTick.reset();
        return 0;
    }
    const Clock::time_point now = Clock::now();
    const Seconds elapsed = now - std::exchange(m_lastTick, now).value_or(now);
    const int64_t due = std::min<int64_t>(m_pacer.advance(elapsed.count(), m_a->stepSeconds()), batchLimit());
    if (m_seek) {
        return 0;
    }
    return requests.loop ? std::min(due, requests.loop->last - m_a->step()) : due;
}

void Worker::step(int64_t count) {
    if (count == 0 || !loaded()) {
        return;
    }
    const Clock::time_point start = Clock::now();
    m_a->simulation().setTimers(m_device.software ? Timers::Stages : Timers::Sampled);
    for (int64_t index = 0; index < count; ++index) {
        std::unique_lock lock(m_mailbox.mutex);
        const Pointer pointer = m_mailbox.pointer.pop();
        lock.unlock();
        m_strokesChanged = m_strokesChanged || pointer.down;
        if (index == count - 1) {
            m_examiner.follow(*m_a);
        }
        m_a->transport().step(pointer);
        while (comparing() && m_b->step() < m_b->stepAt(*m_a, m_a->step())) {
            m_b->transport().step(pointer);
        }
        if (comparing() && m_device.software) {
            // Or the wall clock would charge B's step to A's next.
            awaitGpu();
        }
    }
    finishBatch(start, count);
    m_sentry.stepped();
    m_report.timings = m_a->simulation().takeTimings();
}

void Worker::seekOn(int64_t target) {
    const Clock::time_point start = Clock::now();
    m_a->simulation().setTimers(Timers::Off);
    int64_t steps = 0;
    const auto advance = [&](Take& take, int64_t to) {
        take.transport().seek(to, 0);
        const int64_t from = take.step();
        take.transport().seek(to, batchLimit());
        steps = std::max(steps, take.step() - from);
        return take.step() == to;
    };
    bool arrived = advance(*m_a, target);
    int64_t reached = m_a->step();
    if (comparing()) {
        m_b->copyStrokesFrom(*m_a);
        arrived = advance(*m_b, m_b->stepAt(*m_a, target)) && arrived;
        reached = std::min(reached, m_a->stepAt(*m_b, m_b->step()));
    }
    m_seek = arrived ? std::nullopt : std::optional(Seek{target, reached});
    finishBatch(start, steps);
    m_examiner.jumped();
    m_sentry.jumped(m_a->step());
}

void Worker::finishBatch(Clock::time_point start, int64_t steps) {
    // The UI's queue waits on each frame's fence. Were slow steps still ahead of that, it would wait for
    // them.
    awaitGpu();
    if (steps > 0) {
        m_secondsPerStep = Seconds(Clock::now() - start).count() / static_cast<double>(steps);
    }
    outdate();
}

void Worker::outdate() {
    m_stale = true;
    m_metersStale = true;
    m_thumbnailer.outdate();
}

void Worker::watch(const Requests& requests) {
    if (!loaded()) {
        return;
    }
    if (m_sentry.check(*m_a, m_examiner, requests.playing || m_stepsOwed > 0, m_report)) {
        m_report.halted = true;
        m_haltedAt = requests.serial;
        m_stepsOwed = 0;
        m_examiner.jumped();
        outdate();
    }
    if (m_report.halted || m_sentry.fault() != m_reportedFault) {
        reportOutline();
    }
}

void Worker::reportOutline() {
    Outline outline = m_a->outline();
    outline.fault = m_reportedFault = m_sentry.fault();
    m_report.outline = std::move(outline);
}

void Worker::meter(bool playing) {
    const Clock::time_point now = Clock::now();
    if (m_metersStale && loaded() && (!playing || now >= m_nextMetering)) {
        m_report.meters = metersOf(m_a->simulation());
        m_metersStale = false;
        m_nextMetering = now + betweenMeterings;
    }
}

void Worker::draw(const Requests& requests) {
    const bool draft = requests.playing && m_device.software;
    const bool redrawAll = std::exchange(m_stale, false) || m_drafted != draft;
    for (const auto& [id, view] : requests.views) {
        const bool awaited = requests.compiling && !(view.side == Side::A ? m_a : m_b);
        if (awaited || view.room.x <= 0 || view.room.y <= 0 || (!redrawAll && m_shown[id] == view)) {
            continue;
        }
        const Result<PictureTexture> picture = drawView(view, draft);
        if (picture) {
            view.exchange->publish(*picture);
        }
        m_report.drawn[id] = picture ? Status() : failure(picture.error());
    }
    m_shown = requests.views;
    m_drafted = draft;
}

Result<PictureTexture> Worker::drawView(const ViewRequest& view, bool draft) {
    Take* take = view.side == Side::A ? m_a.get() : m_b.get();
    if (take == nullptr || !take->loaded()) {
        // The document's own problems have their place on the nodes.
        return failure(take != nullptr && view.side == Side::B ? take->problems() : Diagnostics());
    }
    Simulation& simulation = take->simulation();
    if (findNamed(simulation.plan().buffers, view.buffer) == nullptr) {
        return failure(Diagnostics());
    }
    return simulation.naturalSize(view.buffer).and_then([&](glm::dvec2 natural) {
        glm::dvec2 size = view.room;
        if (view.buffer != "beauty") {
            // Margins of whole pixels, so that the picture is centred exactly.
            const glm::dvec2 margin =
                (size - natural * std::min(size.x / natural.x, size.y / natural.y)) / 2.0;
            size = glm::max(size - 2.0 * glm::round(margin), 1.0);
        }
        const double reduction = draft ? std::min(1.0, std::sqrt(draftPixels / (size.x * size.y))) : 1;
        return simulation.draw(view.buffer, scaled(size, reduction));
    });
}

void Worker::sendReport() {
    m_report.seek = m_seek;
    if (loaded()) {
        m_report.step = m_a->step();
        m_report.draws = m_a->simulation().takeViewTimings();
        m_report.seconds = m_a->simulation().seconds();
        m_report.compiledPrograms = m_a->simulation().compiledPrograms();
        m_report.thumbnailsOwed = m_thumbnailer.due().has_value();
    }
    if (std::exchange(m_strokesChanged, false)) {
        m_report.strokes = loaded() ? m_a->transport().strokes() : Transport::Strokes();
    }
    Report report = std::exchange(m_report, Report{m_report.settled, m_report.opened, m_report.taken});

    const std::scoped_lock lock(m_mailbox.mutex);
    std::optional<Report>& unread = m_mailbox.report;
    if (!unread) {
        m_reported();
    } else if (unread->opened == report.opened) {
        report.timings.insert(report.timings.begin(), unread->timings.begin(), unread->timings.end());
        report.measurements.insert(report.measurements.begin(), unread->measurements.begin(),
                                   unread->measurements.end());
        report.inspections.merge(unread->inspections);
        report.halted = report.halted || unread->halted;
        report.drawn.merge(unread->drawn);
        report.thumbnails.merge(unread->thumbnails);
        report.draws.insert(report.draws.begin(), unread->draws.begin(), unread->draws.end());
        keepUnlessReplaced(report.outline, unread->outline);
        keepUnlessReplaced(report.strokes, unread->strokes);
        keepUnlessReplaced(report.meters, unread->meters);
    }
    unread = std::move(report);
}

} // namespace seafire
