#include "gpu/api/seafire/seafire.h"

#include "core/plan/assets.h"
#include "core/preset/arguments.h"
#include "core/preset/effect.h"
#include "core/text.h"
#include "gpu/headless_context.h"
#include "gpu/simulation.h"

namespace seafire {
namespace {

template <typename T>
T orThrow(Result<T> result) {
    if (!result) {
        throw Error(result.error().front().id, describe(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

template <typename Sample>
Pixels<Sample> pixelsOf(Raster<Sample> raster) {
    return {raster.size.x, raster.size.y, raster.channels, std::move(raster.samples)};
}

/// Holds a context for one call, so that the next may come from any thread.
class Turn {
public:
    explicit Turn(HeadlessContext& context) : m_context(context) {
        if (!context.makeCurrent()) {
            throw Error("gl.busy", "cannot use its OpenGL context; release any other on this thread first");
        }
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { m_context.release(); }

private:
    HeadlessContext& m_context;
};

} // namespace

struct Runtime::Parts {
    explicit Parts(Effect opened) : effect(std::move(opened)) {}
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { context->makeCurrent(); }

    void load(Preset preset) {
        const Turn turn(*context);
        const Device& device = context->device();
        const Status loaded = compile(preset, *effect.library,
                                      {.pipeline = device.bestPipeline(),
                                       .folder = effect.file.parent_path(),
                                       .assets = &assets,
                                       .software = device.software})
                                  .and_then([&](Plan plan) { return simulation.load(std::move(plan)); });
        orThrow(loaded ? loaded : failure(loaded.error(), effect.file.string()));
        effect.preset = std::move(preset);
    }

    Effect effect;
    Assets assets;
    Pointer pointer;
    std::unique_ptr<HeadlessContext> context = orThrow(HeadlessContext::create());
    Simulation simulation{effect.library, context->device()};
};

Runtime::Runtime(const std::string& preset, const std::vector<std::string>& settings)
    : m_parts(std::make_unique<Parts>(orThrow(Effect::open(preset, orThrow(loadLibrary()), settings)))) {
    m_parts->load(m_parts->effect.preset);
}

Runtime::Runtime(Runtime&& other) noexcept = default;
Runtime& Runtime::operator=(Runtime&& other) noexcept = default;
Runtime::~Runtime() = default;

void Runtime::set(const std::string& name, const std::string& value) {
    Preset changed = m_parts->effect.preset;
    orThrow(applySettings(changed, *m_parts->effect.library, {name + "=" + value}));
    m_parts->load(std::move(changed));
}

void Runtime::setPointer(float x, float y, bool down) {
    m_parts->pointer = {{x, y}, down};
}

void Runtime::step(int64_t count) {
    const Turn turn(*m_parts->context);
    for (int64_t done = 0; done < count; ++done) {
        m_parts->simulation.step(m_parts->pointer);
    }
}

void Runtime::reset() {
    const Turn turn(*m_parts->context);
    m_parts->simulation.reset();
}

int64_t Runtime::stepCount() const {
    return m_parts->simulation.stepCount();
}

double Runtime::seconds() const {
    return m_parts->simulation.seconds();
}

std::string Runtime::renderer() const {
    return m_parts->context->device().renderer;
}

std::vector<std::string> Runtime::buffers() const {
    return namesOf(m_parts->simulation.plan().buffers);
}

Pixels<float> Runtime::read(const std::string& buffer) {
    const Turn turn(*m_parts->context);
    return pixelsOf(orThrow(m_parts->simulation.read(buffer)));
}

Pixels<uint8_t> Runtime::draw(const std::string& buffer, int width, int height) {
    constexpr int longestSide = 8192;
    if (std::min(width, height) < 1 || std::max(width, height) > longestSide) {
        throw Error("picture.size", "a picture's sides are from 1 to 8192 pixels");
    }
    const Turn turn(*m_parts->context);
    return pixelsOf(orThrow(m_parts->simulation.readPicture(buffer, glm::ivec2(width, height))));
}

} // namespace seafire
