#pragma once

#include "core/diagnostic.h"
#include "core/liquids/liquid.h"
#include "core/media/image.h"
#include "core/plan/projection.h"
#include "core/tracking/detection.h"

#include <glm/vec4.hpp>

#include <limits>
#include <map>
#include <set>
#include <string>

namespace seafire {

enum class Pipeline { Reference, Fragment, Tuned };

std::string_view pipelineName(Pipeline pipeline);
std::optional<Pipeline> parsePipeline(std::string_view name);

/// Whole numbers are for arrays, and Depth is for the last target of a draw.
enum class Format { R32F, RG32F, RGBA32F, RGBA16F, RGBA8, R32I, R32UI, Depth };

int channelCount(Format format);
int bytesPerTexel(Format format);

/// Where a field's texels lie in the world.
struct Grid {
    glm::ivec2 size{1};
    glm::bvec2 wrap{false}; ///< Reads past an edge wrap around; otherwise they clamp.
    glm::vec2 extent{0};    ///< In metres from the origin; zero for a field that is not a place.
    std::string picture;    ///< If named, the size is that of this buffer's picture, halved `halvings` times.
    int halvings = 0;       ///< -1 doubles it.
    int layers = 1;         ///< A volume stacks this many in its rows: x runs fastest, then y, then z.

    bool operator==(const Grid&) const = default;
};

using FieldId = int; ///< An index into Plan::fields.

/// Contents that no pass writes. Equal if their values are.
struct FixedPixels {
    std::shared_ptr<const Image> image;

    explicit operator bool() const { return image != nullptr; }
    bool operator==(const FixedPixels& other) const {
        return image == other.image || (image && other.image && *image == *other.image);
    }
};

struct Field {
    std::string name; ///< "node.field".
    Grid grid;
    Format format = Format::R32F;
    std::string unit;
    bool persistent = false; ///< Part of the state, zero after a reset. Otherwise scratch.
    bool staggered = false;  ///< x lies on each cell's left face and y on its bottom face.
    FixedPixels pixels;
    /// A storage buffer, which GLSL indexes as NAMEOf[i], row by row. A pass changes it in place, so it may
    /// use atomics. Only floats may be persistent, since a Snapshot holds floats.
    bool array = false;
    /// Scratch in which a step leaves hints that spare the next one work, and never change its result.
    /// Zero says that nothing is known, as after a reset, an edit or a restore.
    bool memo = false;

    [[nodiscard]] size_t bytes() const;

    bool operator==(const Field&) const = default;
};

/// A live value's place in the uniform block.
struct Parameter {
    enum class Type { Float, Vec2, Vec3, Bool, Cycles, Ramp, Curve };

    std::string name; ///< "node.parameter".
    Type type = Type::Float;
    int slot = 0; ///< An index into Plan::values. A ramp or curve has its count there, then its keys.
    std::optional<int> driver; ///< The function that gives the value instead: an index into Plan::functions.
    double min = 0;            ///< The range that holds a driven value.
    double max = 0;

    bool operator==(const Parameter&) const = default;
};

/// The functions wired to one input.
struct Splice {
    std::string type;
    std::vector<int> functions; ///< Indices into Plan::functions.

    bool operator==(const Splice&) const = default;
};

/// The names that a piece of GLSL can use besides its fields.
struct Scope {
    std::string node;
    std::map<std::string, int> parameters; ///< Indices into Plan::parameters.
    std::map<std::string, int> constants;
    std::map<std::string, Splice> inputs;

    bool operator==(const Scope&) const = default;
};

/// A field under the name by which a kernel knows it.
struct Access {
    static constexpr int anywhere = std::numeric_limits<int>::max();

    std::string name;
    FieldId field = 0;
    int radius = 0; ///< How many cells from its own a kernel reads. Fusion relies on it.

    bool operator==(const Access&) const = default;
};

/// A leaf node, ready to be spliced into kernels. It follows the functions that it calls.
struct Function {
    Scope scope;
    std::string type; ///< That of its output port.
    std::string glsl;
    std::string file;
    std::vector<Access> textures;
    /// For a value that is the same everywhere: its index in Plan::signalFunctions.
    std::optional<int> signal;

    bool operator==(const Function&) const = default;
};

/// One kernel applied to one grid.
struct Operation {
    std::string stage;
    std::string kernel; ///< A key of Library::kernels.
    Scope scope;
    std::vector<Access> reads;
    std::vector<Access> writes;

    bool operator==(const Operation&) const = default;
};

/// One dispatch or draw. A texture that it both reads and writes is double-buffered by the runner.
struct Pass {
    enum class Kind {
        Map,     ///< Each cell gathers and writes only itself. Several operations mean a fused pass.
        Compute, ///< The kernel defines run(), and places its own threads.
        Draw     ///< Triangles. The kernel defines run() twice, once under VERTEX_STAGE.
    };

    Kind kind = Kind::Map;
    std::vector<Operation> operations;
    std::vector<FieldId> reads;
    std::vector<FieldId> writes;
    int groupSize = 16; ///< Threads along each side of a work group.
    int tileSize = 16;  ///< Cells that a work group writes along each side.

    bool afterEdit = false; ///< An init pass that also runs after each edit, so that a paused view shows it.

    /// If given, in place of one a cell of the first write. A draw's x is its vertices.
    glm::ivec3 threads{0};
    glm::ivec3 group{0}; ///< The work group that goes with `threads`.
    bool clears = false; ///< All that it writes is zeroed first. A depth of zero is the farthest.
    bool adds = false;   ///< A draw that adds to its targets. Otherwise the nearest fragment wins.

    /// The stages that it covers, joined by " + ".
    [[nodiscard]] std::string stage() const;

    bool operator==(const Pass&) const = default;
};

/// Repeats the passes from `first` up to but excluding `last`. A loop precedes those nested in it.
struct Loop {
    int first = 0;
    int last = 0;
    int count = 0;

    bool operator==(const Loop&) const = default;
};

struct Dispatch {
    int pass = 0;
    int loopIndex = 0; ///< Of the innermost loop around the pass.
};

/// Whether a pass reads a field that it also writes. A texture then needs a second one.
bool readsWhatItWrites(const Pass& pass, FieldId field);

struct PassList {
    std::vector<Pass> passes;
    std::vector<Loop> loops;

    /// The passes in the order in which they run, with loops unrolled.
    [[nodiscard]] std::vector<Dispatch> schedule() const;
    /// Those that any pass reads or writes.
    [[nodiscard]] std::set<FieldId> touchedFields() const;
};

/// Something that a user can look at or save by name.
struct Buffer {
    std::string name;
    std::string node;
    FieldId raw = 0; ///< Values in SI units at cell centres.
    int channels = 1;
    FieldId picture = 0; ///< The same as 8-bit sRGB, as a viewport shows it.
    /// `raw` is one row of items, of which only those with a fourth channel above 0 exist.
    bool list = false;
};

inline std::string previewName(const std::string& node) {
    return "@" + node;
}

/// Fields of one texel, which view passes fill.
struct Monitors {
    std::optional<FieldId> flow;  ///< The sums of kernels/buffers/flow_health.glsl.
    std::optional<FieldId> light; ///< The sum of the dye.
    std::optional<FieldId> water; ///< The sum of a free surface's field, or of particles' velocities.
};

/// What a material needs to draw a liquid with a free surface. docs/water.md describes the fields.
struct ShownWater {
    std::string solver; ///< The ids of the two nodes.
    std::string view;
    Liquid liquid;
    FieldId surface = 0;
    std::optional<FieldId> cover;
    FieldId caustics = 0;        ///< View passes write it.
    std::optional<FieldId> glow; ///< A Look's composite.
    glm::vec3 toSun{0, 1, 0};    ///< In the world.
    glm::vec3 sunColor{1};
    glm::vec3 zenithColor{0};
    glm::vec3 horizonColor{0};
    glm::vec3 bedColor{0.5};
};

struct ShownParticles;
struct ShownScene;
struct Soundtrack;

/// A compiled preset: plain data that the runner, the profiler and the inspector all read.
struct Plan {
    Pipeline pipeline = Pipeline::Reference;
    double stepSeconds = 1.0 / 60;
    uint32_t seed = 0;

    std::vector<Field> fields;
    std::vector<Parameter> parameters;
    std::vector<glm::vec4> values; ///< The uniform block.
    std::vector<Function> functions;
    std::vector<int> signalFunctions; ///< The functions that the first pass of each step evaluates, in order.
    std::optional<FieldId> signalField;
    std::vector<DetectorSource> detectors;

    PassList init; ///< Runs on reset.
    PassList step;
    PassList view; ///< Reads the state and never writes it. Only the passes behind a wanted buffer run.

    std::vector<Buffer> buffers;
    /// Thumbnails of nodes, under previewName(). Only their pictures are their own.
    std::vector<Buffer> previews;
    Monitors monitors;
    std::optional<ShownWater> water;
    std::shared_ptr<const ShownParticles> particles; ///< These three are null where there is none.
    std::shared_ptr<const ShownScene> scene;
    std::shared_ptr<const Soundtrack> sound;
    Diagnostics warnings; ///< What an artist should know, though the Plan runs.
    Projection projection;

    [[nodiscard]] std::optional<FieldId> findField(std::string_view name) const;
    [[nodiscard]] int detectorSlots() const;
    [[nodiscard]] bool doubleBuffered(FieldId field) const;
    /// The memory of every field that a step touches, with second buffers.
    [[nodiscard]] size_t stepBytes() const;
    [[nodiscard]] size_t stateBytes() const;
    /// Whether `other` runs the same kernels on the same fields, so that only values and counts differ.
    [[nodiscard]] bool sameKernelsAs(const Plan& other) const;
};

/// What every OpenGL 4.5 implementation lets a pass sample, and write.
constexpr size_t textureUnits = 16;
constexpr size_t imageUnits = 8;

/// The arrays of a pass, in the order of their bindings.
std::vector<FieldId> arraysOf(const Plan& plan, const Pass& pass);

} // namespace seafire
