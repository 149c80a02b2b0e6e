#include "gpu/program_cache.h"

#include "core/plan/driver_log.h"

#include <thread>

namespace seafire {
namespace {

using Shader = GlObject<GlKind::Shader>;

template <typename GetLog>
std::string logOf(GLuint object, GetLog getLog) {
    constexpr GLsizei capacity = 8192;
    std::string log(capacity, '\0');
    GLsizei length = 0;
    getLog(object, capacity, &length, log.data());
    log.resize(length);
    return log;
}

std::string defining(const std::string& name, std::string text) {
    return text.insert(text.find('\n') + 1, "#define " + name + "\n");
}

/// Empty for a compute shader.
std::string vertexStageOf(const std::string& text, ShaderTarget target, const Library& library) {
    if (target == ShaderTarget::Draw) {
        return defining("VERTEX_STAGE", text);
    }
    return target == ShaderTarget::Compute ? "" : library.kernels.at("target/triangle.glsl");
}

/// Asks the driver nothing, so that one that builds on other threads is not waited for.
GlObject<GlKind::Program> startBuilding(const std::string& text, const std::string& vertexText) {
    auto program = GlObject<GlKind::Program>::create();
    const auto attach = [&](GLenum stage, const std::string& source) {
        const Shader shader = Shader::create(stage);
        const char* characters = source.c_str();
        glShaderSource(shader.name(), 1, &characters, nullptr);
        glCompileShader(shader.name());
        glAttachShader(program.name(), shader.name());
    };
    attach(vertexText.empty() ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER, text);
    if (!vertexText.empty()) {
        attach(GL_VERTEX_SHADER, vertexText);
    }
    glLinkProgram(program.name());
    return program;
}

/// Waits for a program, and returns the compiler's or the linker's log if it failed.
std::optional<std::string> faultOf(GLuint program) {
    GLint status = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &status);
    if (status != GL_FALSE) {
        return std::nullopt;
    }
    std::array<GLuint, 2> shaders{};
    GLsizei count = 0;
    glGetAttachedShaders(program, shaders.size(), &count, shaders.data());
    for (const GLuint shader : std::span(shaders).first(count)) {
        glGetShaderiv(shader, GL_COMPILE_STATUS, &status);
        if (status == GL_FALSE) {
            return logOf(shader, glGetShaderInfoLog);
        }
    }
    return logOf(program, glGetProgramInfoLog);
}

} // namespace

ProgramCache::ProgramCache(SharedLibrary library, ShaderOverride shaders, bool software)
    : m_library(std::move(library)), m_override(std::move(shaders)), m_software(software) {
    if (epoxy_has_gl_extension("GL_KHR_parallel_shader_compile")) {
        glMaxShaderCompilerThreadsKHR(std::thread::hardware_concurrency());
    }
}

Result<std::vector<Program>> ProgramCache::programsFor(const Plan& plan, std::span<const Pass> passes) {
    std::vector<ShaderSource> sources;
    std::unordered_map<std::string, GlObject<GlKind::Program>> building;
    for (const Pass& pass : passes) {
        const ShaderTarget target = targetOf(plan, pass);
        const Result<std::string> other = m_override ? m_override(plan, pass) : "";
        if (!other) {
            return failure(other.error());
        }
        std::string& text = sources
                                .emplace_back(m_override ? ShaderSource{*other}
                                                         : shaderSource(plan, pass, *m_library, target))
                                .text;
        if (m_software && plan.pipeline == Pipeline::Reference) {
            text = defining("ROW_ORDER", text);
        }
        if (!m_programs.contains(text) && !building.contains(text)) {
            building.emplace(text, startBuilding(text, vertexStageOf(text, target, *m_library)));
        }
    }

    std::vector<Program> programs;
    for (const ShaderSource& source : sources) {
        if (auto started = building.extract(source.text)) {
            if (const std::optional<std::string> log = faultOf(started.mapped().name())) {
                return failure(explainDriverLog(*log, source, passes[programs.size()]));
            }
            ++m_compiled;
            m_programs[source.text] =
                std::make_shared<const GlObject<GlKind::Program>>(std::move(started.mapped()));
        }
        programs.push_back(m_programs.at(source.text));
    }
    return programs;
}

Result<Program> ProgramCache::programFor(const Plan& plan, const Pass& pass) {
    return programsFor(plan, {&pass, 1}).map([](const std::vector<Program>& programs) {
        return programs.front();
    });
}

const Program& ProgramCache::zeroing() {
    if (!m_zeroing) {
        m_zeroing = std::make_shared<const GlObject<GlKind::Program>>(
            startBuilding(m_library->kernels.at("target/zero.glsl"), ""));
    }
    return m_zeroing;
}

void ProgramCache::trim() {
    constexpr size_t mostKept = 256;
    if (m_programs.size() > mostKept) {
        std::erase_if(m_programs, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
}

} // namespace seafire
