#include "core/export/bake/recipe.h"

#include "core/export/bake/timing.h"
#include "core/export/package.h"
#include "core/export/settings.h"
#include "core/export/vector_field.h"
#include "core/preset/validate.h"
#include "core/text.h"

#include <glm/common.hpp>

#include <bit>
#include <cmath>

namespace seafire {
namespace {

constexpr int longestCellSide = 4096;
constexpr int leastContent = 4;
constexpr float leastCrop = 0.01F;

class RecipeReader {
public:
    RecipeReader(const Effect& effect, const Plan& plan, const BakeJob& job)
        : m_plan(plan), m_settings(effect),
          m_surface(surfaceOf(effect, plan)), m_recipe{job, m_settings.nodeId()},
          m_flipbook(m_recipe.flipbook) {}

    Result<BakeRecipe> read() {
        takeTiming(readTiming(m_settings, m_plan.stepSeconds));
        readEncoding();
        return readLayout()
            .and_then([&] { return readBuffer(); })
            .and_then([&] { return readCrop(); })
            .and_then([&] { return readMaps(); })
            .and_then([&] { return readPacked(); })
            .map([&] { return m_recipe; });
    }

private:
    [[nodiscard]] glm::vec2 vector(std::string_view parameter) const {
        const auto& numbers = m_settings.value<Numbers>(parameter);
        return {numbers[0], numbers[1]};
    }

    [[nodiscard]] Status refuse(const std::string& parameter, const Diagnostic& cause) const {
        return failure(cause.on(m_recipe.node, parameter));
    }

    [[nodiscard]] bool throughCamera(const std::string& buffer) const {
        return buffer == "beauty" || (buffer == "composite" && isCutOut(m_plan));
    }
    [[nodiscard]] bool throughCamera() const { return throughCamera(m_flipbook.buffer); }

    /// Without one, the `composite` of water is the Water view's picture from above, which is opaque and does
    /// not flow.
    [[nodiscard]] bool hasLook() const { return !isCutOut(m_plan) && (!m_plan.water || m_plan.water->glow); }

    void takeTiming(const BakeTiming& timing) {
        m_recipe.warmUpSteps = timing.warmUpSteps;
        m_recipe.stride = timing.stride;
        m_flipbook.frames = timing.frames;
        m_flipbook.rate = timing.rate;
        m_flipbook.startSeconds = timing.startSeconds;
        m_flipbook.loop = timing.loop;
        m_flipbook.blendedFrames = timing.blendedFrames;
        m_flipbook.seed = m_plan.seed;
    }

    void readEncoding() {
        const std::string& format = m_settings.text("format");
        m_recipe.bits = format == "exr" ? 32 : format == "png16" ? 16 : 8;
        m_recipe.supersampling = m_settings.integer("supersampling");
        m_recipe.intensity = m_settings.number("intensity");
        m_recipe.brightestSurface =
            std::max({1.0F, m_surface.ambient.r, m_surface.ambient.g, m_surface.ambient.b});
        const std::string& look = findNamed(m_plan.buffers, "composite")->node;
        m_recipe.inky =
            hasLook() && m_plan.values[findNamed(m_plan.parameters, look + ".pigment")->slot].x > 0.5F;
        m_flipbook.premultiplied = m_settings.text("alpha") == "premultiplied";
        const auto greenUp = [&](std::string_view parameter, bool ofTarget) {
            return m_settings.text(parameter) == "target" ? ofTarget : m_settings.text(parameter) == "up";
        };
        m_flipbook.conventions = {greenUp("normal_green", m_recipe.job.conventions.normalGreenUp),
                                  greenUp("vector_green", m_recipe.job.conventions.vectorGreenUp)};
    }

    Status readLayout() {
        m_flipbook.sequence = m_settings.text("layout") == "sequence" && !m_recipe.job.forPackage;
        if (m_flipbook.sequence) {
            m_flipbook.cellSize = glm::round(vector("frame_size"));
            return {};
        }
        const int frames = m_flipbook.frames;
        const int columns = m_settings.integer("columns") > 0
                                ? std::min(m_settings.integer("columns"), frames)
                                : static_cast<int>(std::ceil(std::sqrt(frames)));
        m_flipbook.grid = {columns, (frames + columns - 1) / columns};
        m_flipbook.gutter = m_settings.integer("gutter");
        // No texel of a mip level that the gutter protects may straddle two cells.
        const int block = std::max(static_cast<int>(std::bit_floor<unsigned>(m_flipbook.gutter)), 1);
        const glm::ivec2 room = glm::ivec2(glm::round(vector("atlas_size"))) / m_flipbook.grid;
        m_flipbook.cellSize = room / block * block;

        const glm::ivec2 cell = m_flipbook.cellSize;
        if (std::min(cell.x, cell.y) < 2 * m_flipbook.gutter + leastContent) {
            return refuse("atlas_size",
                          problem("bake.crowded",
                                  "a grid of %1 by %2 leaves %3 by %4 texels for a frame and its "
                                  "gutters of %5; use a larger atlas, or fewer frames",
                                  m_flipbook.grid.x, m_flipbook.grid.y, room.x, room.y, m_flipbook.gutter));
        }
        if (std::max(cell.x, cell.y) > longestCellSide) {
            return refuse("atlas_size",
                          problem("bake.large", "a frame would be %1 by %2 texels; the limit is %3 a side",
                                  cell.x, cell.y, longestCellSide));
        }
        return {};
    }

    Result<BakeSource> addSource(const std::string& name, bool asPicture, const std::string& parameter) {
        const Buffer* buffer = findNamed(m_plan.buffers, name);
        if (buffer == nullptr) {
            return failure(unknownName("buffer", name, namesOf(m_plan.buffers)).on(m_recipe.node, parameter));
        }
        if (buffer->list) {
            return failure(problem("bake.list",
                                   "%1 is a list and no picture; use the target \"ply\" or \"particles\"",
                                   name)
                               .on(m_recipe.node, parameter));
        }
        BakeSource source{name, *buffer};
        if (name == "composite") {
            source.treatment = hasLook() || isCutOut(m_plan) ? Treatment::Layer : Treatment::Light;
        } else if (asPicture) {
            source = {name + " as shown", *buffer, Treatment::Picture};
        } else if (name == "beauty" || (name == "height" && !m_plan.water)) {
            source.treatment = name == "beauty" ? Treatment::Light : Treatment::Height;
        }
        if (findNamed(m_recipe.sources, source.name) == nullptr) {
            m_recipe.sources.push_back(source);
        }
        return source;
    }

    Status readBuffer() {
        m_flipbook.buffer = trimmed(m_settings.text("buffer"));
        const bool light = m_flipbook.buffer == "composite" || throughCamera();
        m_flipbook.asShown = m_settings.flag("as_shown") || (m_recipe.job.forPackage && !light);
        return addSource(m_flipbook.buffer, m_flipbook.asShown, "buffer").map([&](const BakeSource& source) {
            const bool color = light || m_flipbook.asShown;
            SheetRecipe& sheet = m_recipe.sheets.emplace_back(SheetRecipe{color ? "color" : "data"});
            for (int channel = 0; channel < (color ? 4 : source.buffer.channels); ++channel) {
                sheet.channels.push_back({source.name, channel});
            }
        });
    }

    Status readCrop() {
        m_recipe.cropMin = vector("crop_min");
        m_recipe.cropMax = vector("crop_max");
        m_recipe.edgeFade = vector("edge_fade");
        const glm::vec2 span = m_recipe.cropMax - m_recipe.cropMin;
        if (std::min(span.x, span.y) < leastCrop) {
            return refuse("crop_max", problem("bake.crop", "must lie above and to the right of crop_min"));
        }
        m_flipbook.worldOrigin = m_recipe.cropMin * m_surface.extent;
        m_flipbook.worldSize = span * m_surface.extent;
        if (throughCamera()) {
            m_flipbook.worldSize.x = m_flipbook.worldSize.y * m_flipbook.cellSize.x / m_flipbook.cellSize.y;
        }
        return {};
    }

    Status readMaps() {
        m_recipe.flowMap = m_settings.flag("flow_map");
        // The fields of particles have three dimensions, and are baked by themselves.
        m_recipe.fga = m_settings.flag("fga") && !isCutOut(m_plan);
        m_recipe.vf = m_settings.flag("vf") && !isCutOut(m_plan);
        m_recipe.fieldCells = m_settings.integer("field_cells");
        m_recipe.upright = m_surface.placement == "upright";
        m_recipe.ramps = m_settings.flag("ramps");
        const std::pair<const char*, bool> flatMaps[] = {{"normal_map", m_settings.flag("normal_map")},
                                                         {"height_map", m_settings.flag("height_map")},
                                                         {"flow_map", m_recipe.flowMap},
                                                         {"fga", m_recipe.fga},
                                                         {"vf", m_recipe.vf}};
        for (const auto& [map, wanted] : flatMaps) {
            if (wanted && (throughCamera() || isCutOut(m_plan))) {
                return refuse(map, flatOnly());
            }
        }
        if (m_settings.flag("motion_vectors") && !throughCamera() && hasLook()) {
            m_recipe.traced = true;
            m_recipe.sheets.push_back({"motion", {{motionSource, 0}, {motionSource, 1}}});
        }
        if (m_plan.water) {
            addWaterMaps(*m_plan.water, m_settings.flag("water_maps") && !throughCamera());
            return {};
        }
        for (const std::string role : {"normal", "height"}) {
            if (m_settings.flag(role + "_map")) {
                if (const Result<BakeSource> height = addSource("height", false, role + "_map"); !height) {
                    return failure(height.error());
                }
                m_recipe.sheets.push_back({role, {{"height", 0}}});
            }
        }
        return {};
    }

    void addWaterMaps(const ShownWater& water, bool all) {
        const auto addMap = [&](const std::string& role, const Buffer& buffer) {
            const BakeSource& source = m_recipe.sources.emplace_back(
                BakeSource{role + " map", buffer, Treatment::Values, role != "caustics"});
            SheetRecipe& sheet = m_recipe.sheets.emplace_back(SheetRecipe{role});
            for (int channel = 0; channel < buffer.channels; ++channel) {
                sheet.channels.push_back({source.name, channel});
            }
        };
        if (all) {
            addMap("caustics", {"caustics", water.view, water.caustics, 3});
        }
        if (all || m_settings.flag("normal_map")) {
            addMap("normal", *findNamed(m_plan.buffers, "normal"));
        }
        if (all || m_settings.flag("height_map")) {
            addMap("height", {"height", water.solver, water.surface, 1});
        }
    }

    [[nodiscard]] Diagnostic flatOnly() const {
        return isCutOut(m_plan)
                   ? problem("bake.scene", "cannot line up a flat map with a scene, which the camera sees")
                   : problem("bake.camera",
                             "cannot line up the flat domain with beauty, which the camera sees");
    }

    Result<SourceChannel> readChannel(std::string_view text) {
        const size_t dot = std::min(text.find('.'), text.size());
        const std::string name(text.substr(0, dot));
        const Result<BakeSource> source =
            name == motionSource ? BakeSource{name, {.channels = 2}} : addSource(name, false, "packed");
        if (!source) {
            return failure(source.error());
        }
        if (name == motionSource && !hasLook()) {
            return failure(
                problem("bake.no-motion", "motion follows a Look's dye, and no Look is wired; use velocity")
                    .on(m_recipe.node, "packed"));
        }
        m_recipe.traced = m_recipe.traced || name == motionSource;
        const std::string_view letters = std::string_view("rgba").substr(0, source->buffer.channels);
        const size_t channel = dot == text.size()       ? 0
                               : dot + 2 == text.size() ? letters.find(text.back())
                                                        : std::string_view::npos;
        if (channel == std::string_view::npos) {
            return failure(
                problem("bake.channel", "there is no %1; the channels of %2 are %3", text, name, letters)
                    .on(m_recipe.node, "packed"));
        }
        if (throughCamera(name) != throughCamera()) {
            return failure(flatOnly().on(m_recipe.node, "packed"));
        }
        return SourceChannel{name, static_cast<int>(channel)};
    }

    Status readPacked() {
        const std::string text = replaced(m_settings.text("packed"), ",", " ");
        SheetRecipe sheet{"packed"};
        for (const std::string_view word : split(text, ' ')) {
            if (word.empty()) {
                continue;
            }
            const Result<SourceChannel> channel = readChannel(word);
            if (!channel) {
                return failure(channel.error());
            }
            sheet.channels.push_back(*channel);
        }
        if (sheet.channels.size() > 4) {
            return refuse("packed", problem("bake.packed", "names %1 channels, but a texture has four",
                                            sheet.channels.size()));
        }
        if (!sheet.channels.empty()) {
            m_recipe.sheets.push_back(sheet);
        }
        return {};
    }

    const Plan& m_plan;
    ExportSettings m_settings;
    Surface m_surface;
    BakeRecipe m_recipe;
    Flipbook& m_flipbook;
};

} // namespace

const BakeSource* BakeRecipe::layer() const {
    return sources.front().treatment == Treatment::Layer ? &sources.front() : nullptr;
}

double BakeRecipe::lightCeiling() const {
    // Near black, a step of 8-bit sRGB grows with the intensity. Here rounding stays under 2 levels in 255.
    constexpr double mostWithEightBits = 3;
    if (bits != 32 && intensity > 0) {
        return intensity;
    }
    return bits == 8 ? mostWithEightBits : std::numeric_limits<double>::infinity();
}

std::string BakeRecipe::textureName(const std::string& part, bool numbered) const {
    return job.names.snake + "_" + part + (numbered ? ".0000" : "") + (bits == 32 ? ".exr" : ".png");
}

bool isCutOut(const Plan& plan) {
    return !plan.water && !plan.fields[findNamed(plan.buffers, "composite")->raw].grid.picture.empty();
}

Result<BakeRecipe> readBakeRecipe(const Effect& effect, const Plan& plan, const BakeJob& job) {
    Result<BakeRecipe> recipe = RecipeReader(effect, plan, job).read();
    if (!recipe) {
        return failure(recipe.error(), effect.file.string());
    }
    return recipe;
}

uintmax_t estimateBytes(const BakeRecipe& recipe) {
    // What a sample of the shipped presets compresses to. The low bits of deeper formats are mostly noise.
    const double bytesPerSample = recipe.bits == 8 ? 0.18 : recipe.bits == 16 ? 0.75 : 1.6;
    constexpr double sidecarBytes = 2000;
    constexpr double rampBytes = 2000;

    const Flipbook& flipbook = recipe.flipbook;
    double samples = recipe.flowMap ? 2 : 0;
    for (const SheetRecipe& sheet : recipe.sheets) {
        samples += flipbook.frames * static_cast<double>(sheet.role == "normal" ? 3 : sheet.channels.size());
    }
    const glm::vec2 world = flipbook.worldSize;
    const double vectors =
        2.0 * recipe.fieldCells * recipe.fieldCells * std::min(world.x, world.y) / std::max(world.x, world.y);
    return static_cast<uintmax_t>(
        samples * flipbook.cellSize.x * flipbook.cellSize.y * bytesPerSample + sidecarBytes +
        vectors * ((recipe.fga ? fgaBytesPerVector : 0) + (recipe.vf ? vfBytesPerVector : 0)) +
        (recipe.ramps ? rampBytes : 0));
}

} // namespace seafire
