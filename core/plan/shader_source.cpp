#include "core/plan/shader_source.h"

#include "core/plan/inputs.h"
#include "core/plan/map_main.h"
#include "core/plan/splicer.h"

#include <fmt/core.h>

#include <algorithm>

namespace seafire {
namespace {

/// It follows the images, of which a pass has no more than it has texture units.
constexpr size_t vulkanFirstArray = ShaderSource::vulkanFirstWrite + textureUnits;

class ShaderWriter {
public:
    ShaderWriter(const Plan& plan, const Pass& pass, const Library& library, ShaderTarget target,
                 ShaderApi api)
        : m_plan(plan), m_pass(pass), m_library(library), m_target(target),
          m_vulkan(api == ShaderApi::Vulkan), m_files(library), m_accessors(plan, pass, library),
          m_splicer(plan, m_accessors, m_files), m_main(plan, pass, m_accessors, windowed()) {}

    ShaderSource write() {
        m_files.require("lib/basics.glsl");
        if (std::any_of(m_pass.reads.begin(), m_pass.reads.end(), [&](FieldId id) { return isMemo(id); })) {
            m_files.require("lib/blank_tiles.glsl");
        }
        std::string operations;
        for (size_t index = 0; index < m_pass.operations.size(); ++index) {
            operations += operationText(static_cast<int>(index));
        }
        const std::string window = windowed() ? m_files.expandKernel("target/window.glsl") : "";
        const bool maps = m_pass.kind == Pass::Kind::Map;
        const std::string text = header() + m_files.common() + window + "#line 1\n" +
                                 (maps ? m_main.declarations() : "") + m_splicer.functions() + operations +
                                 "#line 1\n" + (maps ? m_main.main() : "void main() {\n    run_0();\n}\n");
        return {text, m_files.origins()};
    }

private:
    [[nodiscard]] bool isMemo(FieldId field) const { return m_plan.fields[field].memo; }

    [[nodiscard]] bool windowed() const {
        return m_target == ShaderTarget::Compute && m_pass.kind == Pass::Kind::Map;
    }

    [[nodiscard]] std::string binding(size_t index, std::string_view more = {}) const {
        if (m_target == ShaderTarget::FragmentEs) {
            return more.empty() ? "" : fmt::format("layout({}) ", more);
        }
        return fmt::format("layout({}{}binding = {}) ", more, more.empty() ? "" : ", ", index);
    }

    [[nodiscard]] std::string header() const {
        const bool web = m_target == ShaderTarget::FragmentEs;
        const size_t granule = ShaderSource::valueGranule;
        const Operation& first = m_pass.operations.front();
        std::string text = m_library.kernels.at(web ? "target/version_es.glsl" : "target/version.glsl");
        text += fmt::format("{}uniform Values {{ vec4 uValues[{}]; }};\n",
                            binding(ShaderSource::valuesBinding, "std140"),
                            (m_plan.values.size() + granule - 1) / granule * granule);
        // Only the kernel that reads detections declares them, so a new detector rebuilds no other.
        const auto slots = first.scope.constants.find("DETECTOR_SLOTS");
        text += fmt::format(
            "{}uniform Inputs {{ uvec4 uCounts; vec4 uTime; vec4 uWindow; {}}};\n",
            binding(ShaderSource::inputsBinding, "std140"),
            slots == first.scope.constants.end()
                ? ""
                : fmt::format("vec4 uDetections[{}]; ", std::max(slots->second, 1) * vectorsPerDetection));
        if (m_vulkan) {
            // Whole vectors of them. See toVulkanGlsl().
            const size_t lengths = (arraysOf(m_plan, m_pass).size() + 3) / 4 * 4;
            text += fmt::format("layout(push_constant) uniform Pass {{ ivec4 uPass; {}}};\n",
                                lengths > 0 ? fmt::format("int uLengths[{}]; ", lengths) : "");
        } else {
            text += web ? "" : fmt::format("layout(location = {}) ", ShaderSource::passUniformLocation);
            text += "uniform ivec3 uPass;\n";
        }
        return text + fieldDeclarations() + workGroup() + signalLookUp();
    }

    /// Vulkan's ranges are tight, so there the arrays among `fields` leave no gaps.
    [[nodiscard]] size_t textureBinding(const std::vector<FieldId>& fields, size_t index,
                                        size_t vulkanFirst) const {
        const auto isTexture = [&](FieldId field) { return !m_plan.fields[field].array; };
        return m_vulkan ? vulkanFirst + std::count_if(fields.data(), fields.data() + index, isTexture)
                        : index;
    }

    [[nodiscard]] std::string fieldDeclarations() const {
        const size_t firstArray = m_vulkan ? vulkanFirstArray : 0;
        std::string text;
        for (size_t i = 0; const FieldId field : arraysOf(m_plan, m_pass)) {
            const bool written = std::count(m_pass.writes.begin(), m_pass.writes.end(), field) > 0;
            text += fmt::format("{0}restrict {1}buffer Array{2} {{ {3} uArray{2}[]; }};\n",
                                binding(firstArray + i, "std430"), written ? "" : "readonly ", i,
                                glslType(m_plan.fields[field].format));
            ++i;
        }
        for (size_t i = 0; i < m_pass.reads.size(); ++i) {
            if (!m_plan.fields[m_pass.reads[i]].array) {
                text +=
                    fmt::format("{}uniform sampler2D uRead{};\n",
                                binding(textureBinding(m_pass.reads, i, ShaderSource::vulkanFirstRead)), i);
            }
        }
        for (size_t i = 0; i < m_pass.writes.size(); ++i) {
            const Field& field = m_plan.fields[m_pass.writes[i]];
            if (field.array || field.format == Format::Depth) {
                continue;
            }
            const std::string output = fmt::format("layout(location = {0}) out vec4 uWrite{0};\n", i);
            if (m_target == ShaderTarget::Compute) {
                text += fmt::format("{}uniform restrict writeonly image2D uWrite{};\n",
                                    binding(textureBinding(m_pass.writes, i, ShaderSource::vulkanFirstWrite),
                                            imageFormat(field.format)),
                                    i);
            } else {
                text +=
                    m_target == ShaderTarget::Draw ? "#ifndef VERTEX_STAGE\n" + output + "#endif\n" : output;
            }
        }
        return text;
    }

    [[nodiscard]] std::string workGroup() const {
        if (m_target != ShaderTarget::Compute) {
            return "";
        }
        if (const glm::ivec3 group = m_pass.group; group.x > 0) {
            return fmt::format("layout(local_size_x = {}, local_size_y = {}, local_size_z = {}) in;\n",
                               group.x, group.y, group.z);
        }
        return fmt::format("layout(local_size_x = {0}, local_size_y = {0}) in;\nconst int groupSize = {0};\n"
                           "const int tileSize = {1};\nconst bvec2 gridWraps = {2};\n",
                           m_pass.groupSize, m_pass.tileSize,
                           wrapFlags(m_plan.fields[m_pass.writes.front()].grid));
    }

    /// The signal pass keeps its results in registers, and every other pass fetches them.
    [[nodiscard]] std::string signalLookUp() const {
        const std::optional<FieldId> field = m_plan.signalField;
        if (!field || std::count(m_pass.reads.begin(), m_pass.reads.end(), *field) == 0) {
            return "";
        }
        if (m_pass.writes.front() == *field) {
            return fmt::format("vec4 signalValues[{}];\n#define signalValue(index) signalValues[index]\n",
                               m_plan.signalFunctions.size());
        }
        return fmt::format("#define signalValue(index) texelFetch({}, ivec2(index, 0), 0)\n",
                           m_accessors.sampler(*field));
    }

    std::string operationText(int index) {
        const Operation& operation = m_pass.operations[index];
        const std::string kernel = m_files.expandKernel(operation.kernel, operation.scope.node);
        const auto used = identifiersIn(kernel);
        m_main.noteKernel(kernel);

        std::string accessors;
        for (size_t read = 0; read < operation.reads.size(); ++read) {
            if (!m_plan.fields[operation.reads[read].field].array) {
                accessors += m_main.readers(index, read, used);
            }
        }
        std::vector<std::string> macros = m_accessors.arrayMacros(operation);
        for (int write = 0; const Access& access : operation.writes) {
            const Dataflow::Result result{index, write++};
            if (m_plan.fields[access.field].array) {
                continue;
            }
            if (m_pass.kind == Pass::Kind::Draw) {
                macros.push_back(access.name + "Out " + m_accessors.image(access.field));
                continue;
            }
            if (m_pass.kind == Pass::Kind::Compute) {
                accessors += m_accessors.fill("store", access, m_accessors.image(access.field));
                continue;
            }
            macros.push_back(access.name + "Out " + MapMain::resultName(result));
        }
        return m_splicer.scoped(operation.scope, accessors + kernel, std::to_string(index), macros);
    }

    const Plan& m_plan;
    const Pass& m_pass;
    const Library& m_library;
    ShaderTarget m_target;
    bool m_vulkan;
    GlslFiles m_files;
    Accessors m_accessors;
    Splicer m_splicer;
    MapMain m_main;
};

} // namespace

std::string_view imageFormat(Format format) {
    constexpr std::array<std::string_view, 7> names = {"r32f",  "rg32f", "rgba32f", "rgba16f",
                                                       "rgba8", "r32i",  "r32ui"};
    return names.at(static_cast<size_t>(format));
}

SourceLine ShaderSource::locate(int driverLine) const {
    const auto index = static_cast<size_t>(driverLine / GlslFiles::linesPerFile);
    SourceLine origin = index < origins.size() ? origins[index] : SourceLine();
    origin.line = driverLine % GlslFiles::linesPerFile;
    return origin;
}

ShaderSource shaderSource(const Plan& plan, const Pass& pass, const Library& library, ShaderTarget target,
                          ShaderApi api) {
    return ShaderWriter(plan, pass, library, target, api).write();
}

ShaderTarget targetOf(const Plan& plan) {
    return plan.pipeline == Pipeline::Fragment ? ShaderTarget::Fragment : ShaderTarget::Compute;
}

ShaderTarget targetOf(const Plan& plan, const Pass& pass) {
    if (pass.kind == Pass::Kind::Map) {
        return targetOf(plan);
    }
    return pass.kind == Pass::Kind::Draw ? ShaderTarget::Draw : ShaderTarget::Compute;
}

} // namespace seafire
