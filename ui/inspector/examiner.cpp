#include "ui/inspector/examiner.h"

#include "core/inspect/reading.h"
#include "ui/player/take.h"

#include <algorithm>
#include <cstring>

namespace seafire {
namespace {

constexpr std::chrono::milliseconds betweenReadings(200);
/// While playing, reading is followed by a rest of so many times its own length.
constexpr int restFactor = 3;
/// Twice the distance between the transport's checkpoints.
constexpr int64_t mostReplayedSteps = 60;

/// Unlike ==, it holds between equal NaNs.
bool sameBits(const Snapshot& a, const Snapshot& b) {
    const auto same = [](const auto& x, const auto& y) {
        return std::memcmp(x.second.samples.data(), y.second.samples.data(),
                           x.second.samples.size() * sizeof(float)) == 0;
    };
    return std::equal(a.fields.begin(), a.fields.end(), b.fields.begin(), b.fields.end(), same);
}

/// Whether any lies inside a step, which must then be repeated on a copy of the state.
bool needCopy(const std::map<int, Subject>& subjects) {
    return std::ranges::any_of(subjects, [](const auto& entry) { return !entry.second.stage.empty(); });
}

/// The texels first, then the baseline.
std::vector<Tap> tapsOf(const Subject& subject) {
    std::vector<Tap> taps;
    if (!subject.stage.empty()) {
        taps.push_back({subject.field, subject.stage, subject.moment == Moment::Before});
        if (subject.moment == Moment::Change) {
            taps.push_back({subject.field, subject.stage, true});
        }
    }
    return taps;
}

} // namespace

void Examiner::want(const std::map<int, Subject>& subjects) {
    if (subjects == m_wanted) {
        return;
    }
    m_wanted = subjects;
    m_rested = {};
    std::erase_if(m_answered, [&](const auto& entry) { return !subjects.contains(entry.first); });
    if (subjects.empty()) {
        m_inspector.reset();
        m_followed.reset();
    }
}

void Examiner::forget() {
    m_inspector.reset();
    m_catalogue.reset();
    jumped();
}

void Examiner::edited(SharedCompiled compiled) {
    m_running = std::move(compiled);
    m_planOutdated = true;
    m_answered.clear();
    m_catalogue.reset();
    // The shown step ran on the old values, so it is repeated on them, unless the fields are now others.
    if (m_followed) {
        const Result<Plan>& plan = m_running->reference;
        if (m_followed->ahead || !plan || plan->fields != m_inspector->plan().fields) {
            m_followed.reset();
        }
    }
}

void Examiner::jumped() {
    m_followed.reset();
    m_answered.clear();
}

void Examiner::follow(Take& take) {
    jumped();
    if (needCopy(m_wanted) && copyState(take.simulation())) {
        m_followed = {take.step() + 1};
    }
}

Result<std::unique_ptr<Inspector>> Examiner::makeInspector() {
    auto inspector = std::make_unique<Inspector>(m_running->request.library, m_device);
    return m_running->reference.and_then([&](Plan plan) { return inspector->load(std::move(plan)); })
        .map([&] { return std::move(inspector); });
}

Status Examiner::copyState(Simulation& simulation) {
    Status ready;
    if (!m_inspector) {
        ready = makeInspector().map([&](std::unique_ptr<Inspector> made) { m_inspector = std::move(made); });
    } else if (m_planOutdated) {
        ready = m_running->reference.and_then([&](Plan plan) { return m_inspector->load(std::move(plan)); });
    }
    m_planOutdated = !ready;
    return ready.and_then([&] { return m_inspector->follow(simulation); });
}

/// Nobody kept the state before the shown step, so this replays it from a checkpoint. If there is none close
/// by, or edits on the way make the replay end elsewhere, it settles for the next step.
Status Examiner::catchUp(Take& take) {
    Simulation& simulation = take.simulation();
    const int64_t shown = take.step();
    if (const std::shared_ptr<const Checkpoint> present = shown > 0 ? simulation.checkpoint() : nullptr) {
        const Snapshot expected = simulation.snapshot();
        // A copy, so that the take's own checkpoints stay as they are.
        Transport replay = take.transport();
        simulation.setTimers(Timers::Off);
        replay.seek(shown - 1, 0);
        if (shown - take.step() <= mostReplayedSteps && replay.seek(shown - 1, mostReplayedSteps) &&
            copyState(simulation)) {
            replay.step();
            if (sameBits(simulation.snapshot(), expected)) {
                m_followed = {shown};
                return {};
            }
        }
        if (Status restored = simulation.restore(*present); !restored) {
            return restored;
        }
    }
    return copyState(simulation).map([&] { m_followed = {shown + 1, true}; });
}

Result<std::vector<Image>> Examiner::readTaps(Take& take, const std::vector<Tap>& taps) {
    if (taps.empty()) {
        return {};
    }
    return (m_followed ? Status() : catchUp(take)).and_then([&] {
        return m_inspector->read(taps, take.transport().pointerAt(m_followed.value_or(Followed()).step));
    });
}

void Examiner::read(Take& take, const std::map<int, Subject>& subjects, std::map<int, Inspection>& answers) {
    // One repeat of the step serves them all.
    std::vector<Tap> taps;
    for (const auto& [id, subject] : subjects) {
        if (m_catalogue->find(subject) != nullptr) {
            const std::vector<Tap> own = tapsOf(subject);
            taps.insert(taps.end(), own.begin(), own.end());
        }
    }
    Result<std::vector<Image>> tapped = readTaps(take, taps);

    size_t next = 0;
    for (const auto& [id, subject] : subjects) {
        Inspection& answer = answers[id] = {m_catalogue};
        const FieldFacts* facts = m_catalogue->find(subject);
        if (facts == nullptr) {
            continue;
        }
        Reading reading{subject, *facts, take.step()};
        const auto takeBuffer = [&](Image image) { reading.texels = std::move(image); };
        const auto takeTaps = [&](std::vector<Image>& images) {
            const Followed followed = m_followed.value_or(Followed());
            reading.step = followed.step;
            reading.ahead = followed.ahead;
            reading.texels = std::move(images[next++]);
            reading.baseline = reading.subject.moment == Moment::Change ? std::move(images[next++]) : Image();
        };
        const Status status = subject.stage.empty() ? take.simulation().read(subject.field).map(takeBuffer)
                                                    : tapped.map(takeTaps);
        if (status) {
            answer.reading = std::make_shared<Reading>(std::move(reading));
        } else {
            answer.causes = status.error();
        }
    }
}

void Examiner::examine(Take* take, bool playing, std::map<int, Inspection>& answers) {
    std::map<int, Subject> owed = m_wanted;
    std::erase_if(owed, [this](const auto& entry) {
        const auto answered = m_answered.find(entry.first);
        return answered != m_answered.end() && answered->second == entry.second;
    });
    const Clock::time_point start = Clock::now();
    if (owed.empty() || (playing && start < m_rested)) {
        return;
    }
    // The next step is at hand, and waiting for it is cheaper than a replay.
    const bool running = take != nullptr && take->loaded();
    if (running && playing && !m_followed && needCopy(owed)) {
        return;
    }

    Status status;
    if (running && !m_catalogue) {
        status = m_running->reference.map([&](const Plan& reference) {
            m_catalogue = std::make_shared<Catalogue>(Catalogue::of(reference, take->simulation().plan()));
        });
    }
    if (running && status) {
        read(*take, owed, answers);
    } else {
        for (const auto& [id, subject] : owed) {
            answers[id] = {.causes = status ? Diagnostics() : status.error()};
        }
    }
    m_answered = m_wanted;
    const Clock::time_point end = Clock::now();
    m_rested = end + std::max<Clock::duration>(betweenReadings, restFactor * (end - start));
}

} // namespace seafire
