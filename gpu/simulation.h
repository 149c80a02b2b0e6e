#pragma once

#include "core/media/image.h"
#include "core/nodes/library.h"
#include "core/profile/timing.h"
#include "gpu/device.h"

#include <functional>

namespace seafire {

/// The whole state of a simulation. It can be restored under any pipeline.
struct Snapshot {
    int64_t step = 0;
    std::map<std::string, Image> fields;

    bool operator==(const Snapshot&) const = default;
};

/// An RGBA8 texture in sRGB with row 0 at the bottom. It stays the simulation's own, and is valid until
/// the next call on the simulation.
struct PictureTexture {
    unsigned name = 0;
    glm::ivec2 size{0};
};

/// The same state as a Snapshot, kept on the GPU. Any simulation on the context can restore it.
struct Checkpoint;

enum class Timers {
    Off,
    Total,
    Sampled, ///< Stages on every eighth step and totals on the others, since a timestamp drains the GPU.
    Stages
};

/// Gives the GLSL to run for a pass in place of its own, so that a translated kernel can be checked.
using ShaderOverride = std::function<Result<std::string>(const Plan&, const Pass&)>;

/// A running preset. Create, use and destroy it with one OpenGL context current.
class Simulation {
public:
    /// Sees each pass of a step just after it ran, and returns false to be spared the rest.
    using PassObserver = std::function<bool(const Pass&)>;

    Simulation(SharedLibrary library, const Device& device, ShaderOverride shaders = {});
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    /// Switches to a Plan, keeping the step count and every field whose description is unchanged. When only
    /// live values differ it just rewrites the uniform block. On failure the last good Plan stays.
    Status load(Plan plan);
    /// Everything below needs a loaded Plan.
    [[nodiscard]] bool loaded() const;
    [[nodiscard]] const Plan& plan() const;

    void reset();
    /// Submits one step and never waits for the GPU, except that timers on a software renderer must.
    void step(const Pointer& pointer = {}, const PassObserver& observer = {});
    [[nodiscard]] int64_t stepCount() const;
    [[nodiscard]] double seconds() const;

    /// A buffer's own size in cells; 1280 by 720 for `beauty`.
    [[nodiscard]] Result<glm::ivec2> naturalSize(const std::string& buffer) const;
    /// Draws a buffer as a viewport shows it, with no read-back and no change of state. `beauty` fits any
    /// size; the others stretch to fill it. The texture is ready to be sampled, copied or blitted.
    Result<PictureTexture> draw(const std::string& buffer, glm::ivec2 size);

    /// These wait for the GPU. `size` defaults to the natural one; raw values other than `beauty` ignore it.
    Result<Picture> readPicture(const std::string& buffer, std::optional<glm::ivec2> size = {});
    Result<Image> read(const std::string& buffer, std::optional<glm::ivec2> size = {});
    /// Empty for a field that fusion has removed.
    Image readField(FieldId field);
    /// Whatever the field holds now, without running the view passes behind it.
    Image readStored(FieldId field);
    Snapshot snapshot();
    Status restore(const Snapshot& snapshot);

    /// The value of each signal node, by its id. A number is in x.
    std::map<std::string, glm::vec3> readSignals();

    /// These two never wait. Null if the GPU has no room.
    std::shared_ptr<const Checkpoint> checkpoint();
    Status restore(const Checkpoint& checkpoint);

    void setTimers(Timers timers);
    /// The timings that the GPU has finished since the last call. With `wait`, all that are outstanding.
    std::vector<StepTiming> takeTimings(bool wait = false);

    /// With stage timers on, each draw() that had work to do is timed too, pass by pass.
    std::vector<StepTiming> takeViewTimings(bool wait = false);

    /// How many passes it has run so far, of any list.
    [[nodiscard]] int64_t dispatchCount() const;
    /// How many GPU programs it has compiled so far. A live edit adds none.
    [[nodiscard]] int compiledPrograms() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace seafire
