#include "core/export/bake/stills.h"

#include "core/export/bake/canvas.h"
#include "core/export/vector_field.h"
#include "core/media/measure.h"
#include "core/preset/ramp.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <set>

namespace seafire {
namespace {

Image cropped(const Image& velocity, const BakeRecipe& recipe, glm::ivec2 size) {
    Image image(size, 2);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec2 content = (glm::vec2(x, y) + 0.5F) / glm::vec2(size);
            const glm::vec2 uv = glm::mix(recipe.cropMin, recipe.cropMax, content);
            image.at(x, y, 0) = static_cast<float>(sampleAt(velocity, uv, 0));
            image.at(x, y, 1) = static_cast<float>(sampleAt(velocity, uv, 1));
        }
    }
    return image;
}

double greatestOf(const Image& image) {
    const auto [least, greatest] = std::minmax_element(image.samples.begin(), image.samples.end());
    return std::max(-*least, *greatest);
}

Status writeStill(const BakeRecipe& recipe, const BakedTexture& texture, const Image& values,
                  Flipbook& flipbook, OutputFolder& output) {
    TexelCanvas canvas(texture);
    canvas.paint(values);
    flipbook.textures.push_back(texture);
    return canvas.encode().and_then(
        [&](const std::string& bytes) { return output.write(recipe.job.folder + texture.file, bytes); });
}

Status writeOther(const BakeRecipe& recipe, const std::string& ending, const std::string& bytes,
                  Flipbook& flipbook, OutputFolder& output) {
    flipbook.otherFiles.push_back(recipe.job.names.snake + ending);
    return output.write(recipe.job.folder + flipbook.otherFiles.back(), bytes);
}

Status writeFlowMap(const BakeRecipe& recipe, const Image& velocity, Flipbook& flipbook,
                    OutputFolder& output) {
    Image flow = cropped(velocity, recipe, flipbook.cellSize);
    for (size_t index = 1; index < flow.samples.size() && !flipbook.conventions.vectorGreenUp; index += 2) {
        flow.samples[index] = -flow.samples[index];
    }
    constexpr double stillness = 1e-6;
    const double top = std::max(greatestOf(flow), stillness);
    const BakedTexture texture{
        "flow",      recipe.textureName("flow"),
        flow.size,   false,
        recipe.bits, {{"velocity.r", "m/s", -top, 2 * top}, {"velocity.g", "m/s", -top, 2 * top}}};
    return writeStill(recipe, texture, flow, flipbook, output);
}

/// The flat flow in an engine's space, two cells thick. The domain's x is the engine's X, and its y runs
/// along the engine's `axis`, forwards or backwards as `sign` says.
VectorField placeField(const BakeRecipe& recipe, const Image& velocity, int axis, float sign,
                       float unitsPerMetre) {
    const glm::vec2 world = recipe.flipbook.worldSize;
    const float spacing = std::max(world.x, world.y) / static_cast<float>(recipe.fieldCells);
    const Image flat = cropped(velocity, recipe, glm::max(glm::ivec2(glm::round(world / spacing)), 2));

    VectorField field{.extent = glm::vec3(2 * spacing * unitsPerMetre)};
    field.size.x = flat.size.x;
    field.size[axis] = flat.size.y;
    field.extent.x = world.x * unitsPerMetre;
    field.extent[axis] = world.y * unitsPerMetre;
    for (int index = 0; index < field.count(); ++index) {
        const glm::ivec3 cell = field.cellAt(index);
        const int y = sign > 0 ? cell[axis] : flat.size.y - 1 - cell[axis];
        glm::vec3 vector(flat.at(cell.x, y, 0), 0, 0);
        vector[axis] = sign * flat.at(cell.x, y, 1);
        field.vectors.push_back(vector * unitsPerMetre);
    }
    return field;
}

/// As the GPU has it, with linear spans only.
Ramp rampOf(const Plan& plan, const Parameter& parameter) {
    Ramp ramp;
    for (int stop = 1; stop <= static_cast<int>(plan.values[parameter.slot].x); ++stop) {
        const glm::vec4 key = plan.values[parameter.slot + stop];
        ramp.push_back({key.a, {key.r, key.g, key.b}});
    }
    return ramp;
}

std::string formatCurve(const Ramp& ramp) {
    std::string text;
    for (const RampStop& stop : ramp) {
        text += fmt::format("{:.6f},{:.6f},{:.6f},{:.6f},1\n", stop.at, stop.color[0], stop.color[1],
                            stop.color[2]);
    }
    return text;
}

Image pictureOf(const Ramp& ramp) {
    constexpr int width = 256;
    Image image({width, 1}, 3);
    for (int x = 0; x < width; ++x) {
        const std::array<double, 3> color = sampleRamp(ramp, (x + 0.5) / width);
        std::copy(color.begin(), color.end(), &image.at(x, 0));
    }
    return image;
}

} // namespace

Status writeFlowFiles(const BakeRecipe& recipe, const Image& velocity, Flipbook& flipbook,
                      OutputFolder& output) {
    constexpr int yAxis = 1;
    constexpr int zAxis = 2;
    Status status = recipe.flowMap ? writeFlowMap(recipe, velocity, flipbook, output) : Status();
    // Both engines are left-handed. Seen from above with X to the right, Unreal's Y points down the picture
    // and Unity's Z up it.
    if (status && recipe.fga) {
        const VectorField field = recipe.upright
                                      ? placeField(recipe, velocity, zAxis, 1, centimetresPerMetre)
                                      : placeField(recipe, velocity, yAxis, -1, centimetresPerMetre);
        status = writeOther(recipe, ".fga", formatFga(field), flipbook, output);
    }
    if (status && recipe.vf) {
        const VectorField field = placeField(recipe, velocity, recipe.upright ? yAxis : zAxis, 1, 1);
        status = writeOther(recipe, ".vf", formatVf(field), flipbook, output);
    }
    return status;
}

Status writeRamps(const BakeRecipe& recipe, const Plan& plan, Flipbook& flipbook, OutputFolder& output) {
    std::set<std::string> taken;
    Status status;
    for (const Parameter& parameter : plan.parameters) {
        if (!status || parameter.type != Parameter::Type::Ramp) {
            continue;
        }
        std::string part = Names::from(parameter.name, "ramp").snake;
        while (!taken.insert(part).second) {
            part += "_";
        }
        const Ramp ramp = rampOf(plan, parameter);
        const Image picture = pictureOf(ramp);
        BakedTexture texture{"ramp", recipe.textureName(part), picture.size, recipe.bits != 32, recipe.bits};
        for (const char* channel : {".r", ".g", ".b"}) {
            texture.channels.push_back(
                {parameter.name + channel, "", 0, texture.srgb ? std::max(greatestOf(picture), 1.0) : 1});
        }
        status = writeStill(recipe, texture, picture, flipbook, output).and_then([&] {
            return writeOther(recipe, "_" + part + ".csv", formatCurve(ramp), flipbook, output);
        });
    }
    return status;
}

} // namespace seafire
