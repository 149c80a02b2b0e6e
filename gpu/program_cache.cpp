#include "gpu/program_cache.h"

#include "core/plan/driver_log.h"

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

/// Attaches a shader to the program, and returns the compiler's log if it failed.
std::optional<std::string> attach(GLuint program, GLenum stage, const std::string& text) {
    const Shader shader = Shader::create(stage);
    const char* characters = text.c_str();
    glShaderSource(shader.name(), 1, &characters, nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        return logOf(shader.name(), glGetShaderInfoLog);
    }
    glAttachShader(program, shader.name());
    return std::nullopt;
}

std::optional<std::string> link(GLuint program) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked == GL_FALSE ? std::optional(logOf(program, glGetProgramInfoLog)) : std::nullopt;
}

} // namespace

Result<Program> ProgramCache::programFor(const Plan& plan, const Pass& pass) {
    const ShaderTarget target = targetOf(plan);
    ShaderSource source = shaderSource(plan, pass, *m_library, target);
    if (m_override) {
        Result<std::string> text = m_override(plan, pass);
        if (!text) {
            return failure(text.error());
        }
        source = {std::move(*text)};
    }
    if (const auto found = m_programs.find(source.text); found != m_programs.end()) {
        return found->second;
    }

    auto program = GlObject<GlKind::Program>::create();
    const bool compute = target == ShaderTarget::Compute;
    std::optional<std::string> log =
        attach(program.name(), compute ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER, source.text);
    if (!log && !compute) {
        log = attach(program.name(), GL_VERTEX_SHADER, m_library->kernels.at("target/triangle.glsl"));
    }
    if (!log) {
        log = link(program.name());
    }
    if (log) {
        return failure(explainDriverLog(*log, source, pass));
    }
    ++m_compiled;
    return m_programs[source.text] = std::make_shared<const GlObject<GlKind::Program>>(std::move(program));
}

void ProgramCache::trim() {
    constexpr size_t mostKept = 256;
    if (m_programs.size() > mostKept) {
        std::erase_if(m_programs, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
}

} // namespace seafire
