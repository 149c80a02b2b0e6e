#include "core/export/hlsl.h"

#include "core/plan/shader_source.h"
#include "core/text.h"

#include <fmt/core.h>
#include <spirv_cross/spirv_hlsl.hpp>

namespace seafire {
namespace {

/// Writes only the code. Each engine binds by name and hands out registers itself.
class BodyCompiler : public spirv_cross::CompilerHLSL {
public:
    using CompilerHLSL::CompilerHLSL;

private:
    void emit_buffer_block(const spirv_cross::SPIRVariable& /*block*/) override {}
    void emit_push_constant_block(const spirv_cross::SPIRVariable& /*block*/) override {}
    void emit_uniform(const spirv_cross::SPIRVariable& /*uniform*/) override {}
};

/// GLSL may use names that HLSL reserves, such as `linear` and `point`, or that an engine's includes define.
void prefixNames(spirv_cross::Compiler& compiler) {
    const auto prefixed = [](const std::string& name) {
        return name.empty() || name.starts_with("gl_") ? name : "sf_" + name;
    };
    for (uint32_t id = 1; id < compiler.get_current_id_bound(); ++id) {
        compiler.set_name(id, prefixed(compiler.get_name(id)));
        for (uint32_t member = 0; !compiler.get_member_name(id, member).empty(); ++member) {
            compiler.set_member_name(id, member, prefixed(compiler.get_member_name(id, member)));
        }
    }
}

std::string bodyOf(const Spirv& spirv) {
    constexpr uint32_t shaderModel = 50;
    BodyCompiler compiler(spirv);
    compiler.set_hlsl_options({.shader_model = shaderModel, .use_entry_point_name = true});
    prefixNames(compiler);
    compiler.rename_entry_point("main", "MainCS", spv::ExecutionModelGLCompute);

    const spirv_cross::ShaderResources resources = compiler.get_shader_resources();
    const auto number = [&](const auto& textures, std::string_view stem, uint32_t firstBinding) {
        for (const spirv_cross::Resource& texture : textures) {
            const uint32_t binding = compiler.get_decoration(texture.id, spv::DecorationBinding);
            compiler.set_name(texture.id, fmt::format("{}_{}", stem, binding - firstBinding));
        }
    };
    number(resources.sampled_images, "uRead", ShaderSource::vulkanFirstRead);
    number(resources.storage_images, "uWrite", ShaderSource::vulkanFirstWrite);

    std::vector<std::string> blocks;
    for (const auto* list : {&resources.uniform_buffers, &resources.push_constant_buffers}) {
        for (const spirv_cross::Resource& block : *list) {
            blocks.push_back(fmt::format("block{}.sf_u", uint32_t(block.id)));
            compiler.set_name(block.id, fmt::format("block{}", uint32_t(block.id)));
        }
    }
    // The blocks' members become loose uniforms, under their own names.
    std::string body = compiler.compile();
    for (const std::string& block : blocks) {
        body = replaced(std::move(body), block, "u");
    }
    return body;
}

/// Unity takes the image format that Vulkan and OpenGL need from this type.
std::string_view elementType(Format format, HlslDialect dialect) {
    switch (format) {
    case Format::R32F:
    case Format::Depth:
        return "float";
    case Format::RG32F:
        return "float2";
    case Format::RGBA16F:
        return dialect == HlslDialect::Unity ? "half4" : "float4";
    case Format::R32I:
        return "int";
    case Format::R32UI:
        return "uint";
    case Format::RGBA8:
        return "unorm float4";
    case Format::RGBA32F:
        break;
    }
    return "float4";
}

} // namespace

Result<std::string> toHlsl(const LiveKernel& kernel, HlslDialect dialect) {
    constexpr size_t mostReads = 16;
    constexpr size_t mostWrites = 8;
    if (kernel.reads.size() > mostReads || kernel.writes.size() > mostWrites) {
        return failure(
            problem("export.hlsl-textures",
                    "the kernel %1 has more than the 16 reads or 8 writes that Direct3D 11 allows; "
                    "use the reference kernels, or fewer pictures",
                    kernel.name));
    }
    std::string body;
    try {
        body = bodyOf(kernel.spirv);
    } catch (const spirv_cross::CompilerError& error) {
        return failure(problem("export.translate", "a kernel cannot be translated: %1", error.what()));
    }

    std::string text = "uint4 uCounts;\nfloat4 uTime;\nfloat4 uWindow;\nint4 uPass;\n"
                       "StructuredBuffer<float4> uValues;\nStructuredBuffer<float4> uDetections;\n";
    for (size_t read = 0; read < kernel.reads.size(); ++read) {
        text += fmt::format("Texture2D<float4> uRead_{};\n", read);
        const std::string generated = fmt::format("_uRead_{}_sampler", read);
        if (body.find(generated) != std::string::npos) {
            const std::string sampler =
                (dialect == HlslDialect::Unity ? "sampleruRead_" : "uSampler_") + std::to_string(read);
            text += fmt::format("SamplerState {};\n", sampler);
            body = replaced(std::move(body), generated, sampler);
        }
    }
    for (size_t write = 0; write < kernel.writes.size(); ++write) {
        text += fmt::format("RWTexture2D<{}> uWrite_{};\n", elementType(kernel.writes[write].format, dialect),
                            write);
    }
    return text + "\n" + body;
}

} // namespace seafire
