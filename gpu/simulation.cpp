#include "gpu/simulation.h"

#include "core/plan/inputs.h"
#include "core/preset/validate.h"
#include "core/profile/stages.h"
#include "core/text.h"
#include "gpu/memory.h"
#include "gpu/step_timer.h"
#include "gpu/view_renderer.h"

#include <algorithm>
#include <set>

namespace seafire {
namespace {

constexpr glm::ivec2 beautySize(1280, 720);
constexpr int sampleInterval = 8;

/// Consecutive dispatches of one stage: one slice for the timers and one marker for a GPU debugger.
struct StageRun {
    StageTiming stage;
    std::vector<Dispatch> dispatches;
};

std::vector<StageRun> groupByStage(const PassList& list) {
    std::vector<StageRun> runs;
    for (const Dispatch& dispatch : list.schedule()) {
        const Pass& pass = list.passes[dispatch.pass];
        const StageTiming stage{pass.stage(), pass.operations.front().scope.node};
        if (runs.empty() || runs.back().stage.name != stage.name || runs.back().stage.node != stage.node) {
            runs.push_back({stage});
        }
        runs.back().dispatches.push_back(dispatch);
        ++runs.back().stage.dispatches;
    }
    return runs;
}

Image existingItems(const Image& row) {
    Image kept({0, 1}, row.channels);
    for (auto item = row.samples.begin(); item != row.samples.end(); item += row.channels) {
        if (item[3] > 0) {
            kept.samples.insert(kept.samples.end(), item, item + row.channels);
            ++kept.size.x;
        }
    }
    return kept;
}

template <typename Contents>
Result<Contents> unlessLost(Contents contents) {
    return checkContext().map([&] { return std::move(contents); });
}

/// The fields that must exist before any view pass has run.
std::set<FieldId> residentFields(const Plan& plan) {
    std::set<FieldId> resident = plan.init.touchedFields();
    resident.merge(plan.step.touchedFields());
    for (FieldId id = 0; const Field& field : plan.fields) {
        if (field.pixels) {
            resident.insert(id);
        }
        ++id;
    }
    return resident;
}

size_t residentBytes(const Plan& plan) {
    size_t bytes = 0;
    for (const FieldId field : residentFields(plan)) {
        bytes += plan.fields[field].bytes() * (plan.doubleBuffered(field) ? 2 : 1);
    }
    return bytes;
}

} // namespace

struct Checkpoint {
    int64_t step = 0;
    std::map<std::string, Texture> fields;
};

struct Simulation::Parts {
    Parts(SharedLibrary library, Device target, ShaderOverride shaders)
        : device(std::move(target)), programs(std::move(library), std::move(shaders), device.software),
          timer(device.software), viewTimer(device.software) {}

    Device device;
    ProgramCache programs;
    StepTimer timer;
    StepTimer viewTimer;
    Timers timers = Timers::Off;
    Runner runner{programs};

    bool loaded = false;
    Plan plan;
    int64_t step = 0;
    std::vector<FieldTextures> fields;
    std::vector<Program> initPrograms;
    std::vector<Program> stepPrograms;
    std::vector<StageRun> stages;
    ViewRenderer views{plan, fields, programs, runner, device};

    /// The same field in the running Plan, if it has one.
    [[nodiscard]] FieldTextures* texturesLike(const Field& field) {
        const std::optional<FieldId> old = plan.findField(field.name);
        return old && plan.fields[*old] == field && fields[*old].front ? &fields[*old] : nullptr;
    }

    /// The textures that `next` needs and the running Plan cannot hand on.
    Result<std::vector<FieldTextures>> allocateMissing(const Plan& next) {
        std::vector<FieldTextures> added(next.fields.size());
        for (const FieldId id : residentFields(next)) {
            const Field& field = next.fields[id];
            for (Texture* texture : {&added[id].front, &added[id].back}) {
                if (texture == &added[id].front ? texturesLike(field) != nullptr : !next.doubleBuffered(id)) {
                    continue;
                }
                Result<Texture> created = Texture::create(field, field.grid.size);
                if (!created) {
                    return failure(created.error());
                }
                *texture = std::move(*created);
            }
        }
        return added;
    }

    /// Takes on other kernels or fields, and returns the fields that start afresh.
    Result<std::set<FieldId>> rebuild(const Plan& next) {
        if (const Status fits = checkRoom(residentBytes(next), device); !fits) {
            return failure(fits.error());
        }
        Result<std::vector<Program>> init = programs.programsFor(next, next.init.passes);
        Result<std::vector<Program>> perStep = init ? programs.programsFor(next, next.step.passes) : init;
        Result<std::vector<FieldTextures>> textures =
            perStep ? allocateMissing(next) : failure(perStep.error());
        if (!textures) {
            return failure(textures.error());
        }

        // Nothing can fail from here on, so the running Plan may be taken apart.
        std::set<FieldId> fresh;
        for (const FieldId id : residentFields(next)) {
            if (FieldTextures* kept = texturesLike(next.fields[id])) {
                (*textures)[id].front = std::move(kept->front);
            } else {
                fresh.insert(id);
            }
        }
        fields = std::move(*textures);
        initPrograms = std::move(*init);
        stepPrograms = std::move(*perStep);
        runner.forgetTextures();
        programs.trim();
        return fresh;
    }

    void initialise(const std::set<FieldId>& fresh, bool edited = false) {
        for (size_t id = 0; id < fields.size(); ++id) {
            if (plan.fields[id].memo && fields[id].front) {
                fields[id].front.clear();
            }
        }
        runner.uploadInputs(packInputs(plan, step, {}));
        runner.begin(targetOf(plan));
        for (const Dispatch& dispatch : plan.init.schedule()) {
            const Pass& pass = plan.init.passes[dispatch.pass];
            if (fresh.contains(pass.writes.front()) || (edited && pass.afterEdit)) {
                runner.run(pass, initPrograms[dispatch.pass], fields, dispatch.loopIndex);
            }
        }
        views.outdate(false);
    }

    /// Changes nothing unless the saved state has every persistent field at its present size.
    template <typename State, typename SizeOf, typename Contents>
    Status restore(const State& state, const SizeOf& sizeOf, void (Texture::*fill)(const Contents&) const) {
        std::map<FieldId, const Contents*> contents;
        for (FieldId id = 0; id < static_cast<FieldId>(plan.fields.size()); ++id) {
            const Field& field = plan.fields[id];
            if (!field.persistent) {
                continue;
            }
            const auto found = state.fields.find(field.name);
            if (found == state.fields.end() || sizeOf(found->second) != field.grid.size) {
                return failure(problem("snapshot.mismatch", "the saved state has no %1 of %2 by %3 cells",
                                       field.name, field.grid.size.x, field.grid.size.y));
            }
            contents[id] = &found->second;
        }
        for (const auto& [id, saved] : contents) {
            (fields[id].front.*fill)(*saved);
        }
        step = state.step;
        initialise({});
        return {};
    }

    [[nodiscard]] Result<const Buffer*> findBuffer(const std::string& name) const {
        if (const Buffer* buffer =
                findNamed(name.starts_with(previewName("")) ? plan.previews : plan.buffers, name)) {
            return buffer;
        }
        return failure(unknownName("buffer", name, namesOf(plan.buffers)));
    }

    [[nodiscard]] glm::ivec2 naturalSize(const Buffer& buffer) const {
        FieldId shown = buffer.raw;
        if (buffer.list) {
            // A list has no shape, so its picture takes that of the field from which it is drawn.
            const auto draws = [&](const Pass& pass) { return pass.writes.front() == buffer.picture; };
            shown = std::find_if(plan.view.passes.begin(), plan.view.passes.end(), draws)->reads.front();
        }
        const Grid& grid = plan.fields[shown].grid;
        return grid.picture.empty() ? grid.size : beautySize;
    }

    /// The up-to-date texture of a buffer's `raw` values or of its `picture`.
    Result<const Texture*> show(const std::string& name, FieldId Buffer::*part,
                                std::optional<glm::ivec2> size) {
        return findBuffer(name).and_then([&](const Buffer* buffer) {
            const FieldId field = buffer->*part;
            return views
                .refresh(field, size.value_or(naturalSize(*buffer)),
                         timers >= Timers::Sampled ? &viewTimer : nullptr, step)
                .map([&]() -> const Texture* { return &fields[field].front; });
        });
    }
};

Simulation::Simulation(SharedLibrary library, const Device& device, ShaderOverride shaders)
    : m_parts(std::make_unique<Parts>(std::move(library), device, std::move(shaders))) {}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

Status Simulation::load(Plan plan) {
    Parts& parts = *m_parts;
    const bool live = parts.loaded && parts.plan.sameKernelsAs(plan);
    const Result<std::set<FieldId>> fresh = live ? std::set<FieldId>() : parts.rebuild(plan);
    if (!fresh) {
        // A lost context fails every compile and allocation.
        return checkContext().and_then([&]() -> Status { return failure(fresh.error()); });
    }
    parts.plan = std::move(plan);
    parts.loaded = true;
    parts.stages = groupByStage(parts.plan.step);
    if (!live) {
        parts.views.planChanged();
    }
    parts.runner.uploadValues(parts.plan.values);
    parts.initialise(*fresh, true);
    return {};
}

bool Simulation::loaded() const {
    return m_parts->loaded;
}

const Plan& Simulation::plan() const {
    return m_parts->plan;
}

void Simulation::reset() {
    Parts& parts = *m_parts;
    const std::set<FieldId> resident = residentFields(parts.plan);
    parts.runner.begin(targetOf(parts.plan));
    for (const FieldId field : resident) {
        if (!parts.plan.fields[field].pixels) {
            parts.runner.zero(parts.fields[field].front);
        }
    }
    parts.step = 0;
    parts.initialise(resident);
}

void Simulation::step(const Pointer& pointer, const PassObserver& observer) {
    static const StageTiming detection{std::string(detectionStage)};
    Parts& parts = *m_parts;
    const bool byStage = parts.timers == Timers::Stages ||
                         (parts.timers == Timers::Sampled && parts.step % sampleInterval == 0);
    const auto endStage = [&](const StageTiming& stage) {
        if (byStage) {
            // A timestamp waits for the queue anyway, and costs less behind the barrier than before it.
            parts.runner.barrier();
            parts.timer.endStage(stage);
        }
    };

    ++parts.step;
    if (parts.timers != Timers::Off) {
        parts.timer.beginStep(parts.step);
    }
    parts.runner.uploadInputs(packInputs(parts.plan, parts.step, pointer));
    parts.runner.begin(targetOf(parts.plan));
    endStage(detection);

    bool observing = static_cast<bool>(observer);
    for (const StageRun& run : parts.stages) {
        const DebugGroup marker(run.stage.name);
        for (const Dispatch& dispatch : run.dispatches) {
            const Pass& pass = parts.plan.step.passes[dispatch.pass];
            parts.runner.run(pass, parts.stepPrograms[dispatch.pass], parts.fields, dispatch.loopIndex);
            observing = observing && observer(pass);
        }
        endStage(run.stage);
    }
    parts.views.outdate(true);
    if (parts.timers != Timers::Off) {
        parts.timer.endStep();
    } else {
        glFlush();
    }
}

int64_t Simulation::stepCount() const {
    return m_parts->step;
}

double Simulation::seconds() const {
    return static_cast<double>(m_parts->step) * m_parts->plan.stepSeconds;
}

Result<glm::ivec2> Simulation::naturalSize(const std::string& buffer) const {
    return m_parts->findBuffer(buffer).map([&](const Buffer* found) { return m_parts->naturalSize(*found); });
}

Result<PictureTexture> Simulation::draw(const std::string& buffer, glm::ivec2 size) {
    return m_parts->show(buffer, &Buffer::picture, size).map([](const Texture* texture) {
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT |
                        GL_FRAMEBUFFER_BARRIER_BIT);
        return PictureTexture{texture->name(), texture->size()};
    });
}

Result<Picture> Simulation::readPicture(const std::string& buffer, std::optional<glm::ivec2> size) {
    return m_parts->show(buffer, &Buffer::picture, size)
        .map(&Texture::readPicture)
        .and_then(unlessLost<Picture>);
}

Result<Image> Simulation::read(const std::string& buffer, std::optional<glm::ivec2> size) {
    return m_parts->show(buffer, &Buffer::raw, size)
        .map([&](const Texture* texture) {
            const Buffer& found = **m_parts->findBuffer(buffer);
            return firstChannels(found.list ? existingItems(texture->read()) : texture->read(),
                                 found.channels);
        })
        .and_then(unlessLost<Image>);
}

Image Simulation::readField(FieldId field) {
    return m_parts->views.refresh(field, beautySize) ? readStored(field) : Image();
}

Image Simulation::readStored(FieldId field) {
    const Texture& texture = m_parts->fields.at(field).front;
    return texture ? texture.read() : Image();
}

Snapshot Simulation::snapshot() {
    Snapshot snapshot{m_parts->step};
    for (FieldId id = 0; const Field& field : plan().fields) {
        if (field.persistent) {
            snapshot.fields[field.name] = readField(id);
        }
        ++id;
    }
    return snapshot;
}

Status Simulation::restore(const Snapshot& snapshot) {
    // Despite the barrier, NVIDIA lets an upload overtake the passes of a reset that is still queued.
    glFinish();
    return m_parts->restore(
        snapshot, [](const Image& image) { return image.size; }, &Texture::write);
}

std::shared_ptr<const Checkpoint> Simulation::checkpoint() {
    auto saved = std::make_shared<Checkpoint>(Checkpoint{m_parts->step});
    for (FieldId id = 0; id < static_cast<FieldId>(plan().fields.size()); ++id) {
        if (const Field& field = plan().fields[id]; field.persistent) {
            Result<Texture> copy = Texture::create(field, field.grid.size);
            if (!copy) {
                return nullptr;
            }
            copy->copyFrom(m_parts->fields[id].front);
            saved->fields.emplace(field.name, std::move(*copy));
        }
    }
    return saved;
}

Status Simulation::restore(const Checkpoint& checkpoint) {
    return m_parts->restore(checkpoint, std::mem_fn(&Texture::size), &Texture::copyFrom);
}

std::map<std::string, glm::vec3> Simulation::readSignals() {
    std::map<std::string, glm::vec3> values;
    if (const std::optional<FieldId> field = plan().signalField) {
        const Image texels = readField(*field);
        // A node's own signal follows any helpers that carry its id, and so overwrites them.
        for (int index = 0; const int function : plan().signalFunctions) {
            values[plan().functions[function].scope.node] = {texels.at(index, 0, 0), texels.at(index, 0, 1),
                                                             texels.at(index, 0, 2)};
            ++index;
        }
    }
    return values;
}

void Simulation::setTimers(Timers timers) {
    m_parts->timers = timers;
}

std::vector<StepTiming> Simulation::takeTimings(bool wait) {
    return m_parts->timer.take(wait);
}

std::vector<StepTiming> Simulation::takeViewTimings(bool wait) {
    return m_parts->viewTimer.take(wait);
}

int64_t Simulation::dispatchCount() const {
    return m_parts->runner.passesRun();
}

int Simulation::compiledPrograms() const {
    return m_parts->programs.compiled();
}

} // namespace seafire
