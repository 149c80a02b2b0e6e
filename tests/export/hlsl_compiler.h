#pragma once

#include "tests/export/hlsl_support.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

namespace seafire::test {

/// Replaces each #include with the file from the first of `folders` that has it.
inline std::string withIncludes(std::string text, const std::vector<Path>& folders) {
    const std::string directive = "#include \"";
    for (size_t at = text.find(directive); at != std::string::npos; at = text.find(directive, at)) {
        const size_t end = text.find('"', at + directive.size());
        const std::string name = text.substr(at + directive.size(), end - at - directive.size());
        const auto folder =
            std::find_if(folders.begin(), folders.end(), [&](const Path& one) { return exists(one / name); });
        text.replace(at, end + 1 - at,
                     folder != folders.end() ? contentsOf(*folder / name) : "#error " + name);
    }
    return text;
}

/// With glslang's HLSL front end, which shares nothing with the SPIRV-Cross that wrote the text.
inline Result<Spirv> compileHlsl(const std::string& hlsl, EShLanguage stage, const std::string& entry) {
    [[maybe_unused]] static const bool ready = glslang::InitializeProcess();
    constexpr int version = 100;
    const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | EShMsgReadHlsl |
                                                EShMsgHlslDX9Compatible);
    glslang::TShader shader(stage);
    const char* text = hlsl.c_str();
    shader.setStrings(&text, 1);
    shader.setEntryPoint(entry.c_str());
    shader.setAutoMapBindings(true);
    shader.setAutoMapLocations(true);
    shader.setEnvInput(glslang::EShSourceHlsl, stage, glslang::EShClientVulkan, version);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    glslang::TProgram program;
    program.addShader(&shader);
    // A missing entry point is only a warning.
    if (!shader.parse(GetDefaultResources(), version, false, rules) || !program.link(rules) ||
        !program.mapIO() ||
        std::string_view(program.getInfoLog()).find("Entry point not found") != std::string::npos) {
        return failure(problem("test.hlsl", "%1", std::string(shader.getInfoLog()) + program.getInfoLog()));
    }
    // Only inlining makes legal SPIR-V of a texture that is passed to a function.
    glslang::SpvOptions options;
    options.disableOptimizer = false;
    Spirv spirv;
    glslang::GlslangToSpv(*program.getIntermediate(stage), spirv, &options);
    return spirv;
}

} // namespace seafire::test
