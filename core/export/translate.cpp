#include "core/export/translate.h"

#include "core/plan/driver_log.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv_cross/spirv_glsl.hpp>

#include <regex>

namespace seafire {
namespace {

using CrossOptions = spirv_cross::CompilerGLSL::Options;

Result<std::string> crossCompile(const Spirv& spirv, const CrossOptions& options) {
    try {
        spirv_cross::CompilerGLSL compiler(spirv);
        compiler.set_common_options(options);
        // Left alone, blocks are named by their numbers in the SPIR-V.
        const spirv_cross::ShaderResources resources = compiler.get_shader_resources();
        for (const spirv_cross::Resource& block : resources.uniform_buffers) {
            compiler.set_name(block.id, "the" + block.name);
        }
        for (const spirv_cross::Resource& block : resources.push_constant_buffers) {
            compiler.set_name(block.id, "thePass");
        }
        return compiler.compile();
    } catch (const spirv_cross::CompilerError& error) {
        return failure(problem("export.translate", "a kernel cannot be translated: %1", error.what()));
    }
}

} // namespace

Result<Spirv> compileToSpirv(const Plan& plan, const Pass& pass, const Library& library) {
    [[maybe_unused]] static const bool ready = glslang::InitializeProcess();
    constexpr int vulkanDialect = 100;
    constexpr int glslVersion = 450;
    const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    const EShLanguage stage = targetOf(plan) == ShaderTarget::Compute ? EShLangCompute : EShLangFragment;
    const ShaderSource source = shaderSource(plan, pass, library, targetOf(plan), ShaderApi::Vulkan);

    glslang::TShader shader(stage);
    const char* text = source.text.c_str();
    shader.setStrings(&text, 1);
    shader.setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan, vulkanDialect);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    if (!shader.parse(GetDefaultResources(), glslVersion, false, rules)) {
        return failure(explainDriverLog(shader.getInfoLog(), source, pass));
    }
    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(rules)) {
        return failure(explainDriverLog(program.getInfoLog(), source, pass));
    }
    Spirv spirv;
    glslang::GlslangToSpv(*program.getIntermediate(stage), spirv);
    return spirv;
}

Result<std::string> toVulkanGlsl(const Spirv& spirv) {
    CrossOptions options;
    options.vulkan_semantics = true;
    // Godot pads its buffers, so an array there would overstate its own length.
    static const std::regex length(R"(\w+\.uArray(\d+)\.length\(\))");
    return crossCompile(spirv, options).map([](const std::string& glsl) {
        return std::regex_replace(glsl, length, "thePass.uLengths[$1]");
    });
}

Result<std::string> toWebGlsl(const Spirv& spirv) {
    constexpr int esVersion = 300;
    CrossOptions options;
    options.es = true;
    options.version = esVersion;
    options.fragment.default_float_precision = CrossOptions::Highp;
    return crossCompile(spirv, options);
}

} // namespace seafire
