#include "gpu/runner.h"

#include <algorithm>
#include <numeric>

namespace seafire {
namespace {

bool overlap(const std::vector<int64_t>& some, const std::vector<int64_t>& others) {
    return std::find_first_of(some.begin(), some.end(), others.begin(), others.end()) != some.end();
}

/// Padded to the size at which shaders declare their blocks.
GlObject<GlKind::Buffer> uniformBuffer(std::span<const glm::vec4> vectors, GLbitfield flags) {
    constexpr size_t granule = ShaderSource::valueGranule;
    std::vector<glm::vec4> padded(vectors.begin(), vectors.end());
    padded.resize((vectors.size() + granule - 1) / granule * granule, glm::vec4(0));
    auto buffer = GlObject<GlKind::Buffer>::create();
    glNamedBufferStorage(buffer.name(), static_cast<GLsizeiptr>(padded.size() * sizeof(glm::vec4)),
                         padded.data(), flags);
    return buffer;
}

} // namespace

Runner::Runner(ProgramCache& programs)
    : m_programs(programs), m_noVertices(GlObject<GlKind::VertexArray>::create()) {}

void Runner::uploadValues(std::span<const glm::vec4> values) {
    m_values = uniformBuffer(values, 0);
}

void Runner::uploadInputs(std::span<const glm::vec4> inputs) {
    if (inputs.size() > m_inputCapacity) {
        m_inputs = uniformBuffer(inputs, GL_DYNAMIC_STORAGE_BIT);
        m_inputCapacity = inputs.size();
    } else {
        glNamedBufferSubData(m_inputs.name(), 0, static_cast<GLsizeiptr>(inputs.size_bytes()), inputs.data());
    }
}

void Runner::begin(ShaderTarget target) {
    m_target = target;
    m_program = 0;
    glBindBufferBase(GL_UNIFORM_BUFFER, ShaderSource::valuesBinding, m_values.name());
    glBindBufferBase(GL_UNIFORM_BUFFER, ShaderSource::inputsBinding, m_inputs.name());
}

void Runner::run(const Pass& pass, const Program& program, std::span<FieldTextures> fields, int loopIndex) {
    if (pass.clears) {
        for (const FieldId field : pass.writes) {
            zero(fields[field].front);
        }
    }
    bindFields(pass, fields);
    awaitHazards();
    ++m_passesRun;

    const glm::ivec2 size = fields[pass.writes.front()].front.size();
    use(program);
    glUniform3i(ShaderSource::passUniformLocation, size.x, size.y, loopIndex);
    if (pass.kind == Pass::Kind::Draw) {
        drawTriangles(pass, size, fields[pass.writes.back()].front.format() == Format::Depth);
    } else if (pass.kind == Pass::Kind::Compute || m_target == ShaderTarget::Compute) {
        dispatch(pass, size);
    } else {
        // OpenGL orders draws that only sample and fill textures by itself, so this leaves no hazard.
        bindTargets(size, false);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

void Runner::zero(const Texture& memory) {
    constexpr GLsizeiptr bytesPerGroup = 8192;
    constexpr GLsizeiptr mostGroups = 65535;
    if (!memory.isArray()) {
        memory.clear();
        return;
    }
    m_read.clear();
    m_written = {-int64_t{memory.name()}};
    awaitHazards();
    use(m_programs.zeroing());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, memory.name());
    glDispatchCompute(static_cast<GLuint>(std::min(1 + memory.bytes() / bytesPerGroup, mostGroups)), 1, 1);
    leaveHazards();
}

void Runner::use(const Program& program) {
    if (std::exchange(m_program, program->name()) != program->name()) {
        glUseProgram(m_program);
    }
}

void Runner::bindFields(const Pass& pass, std::span<FieldTextures> fields) {
    const auto note = [](const Texture& memory, std::vector<GLuint>& textures, Resources& resources) {
        textures.push_back(memory.isArray() ? 0 : memory.name());
        resources.push_back(memory.isArray() ? -int64_t{memory.name()} : memory.name());
    };
    for (std::vector<GLuint>* names : {&m_reads, &m_writes, &m_arrays}) {
        names->clear();
    }
    m_read.clear();
    m_written.clear();
    for (const FieldId field : pass.reads) {
        note(fields[field].front, m_reads, m_read);
    }
    for (const FieldId field : pass.writes) {
        if (!fields[field].front.isArray() && readsWhatItWrites(pass, field)) {
            std::swap(fields[field].front, fields[field].back);
        }
        note(fields[field].front, m_writes, m_written);
    }
    for (const Resources* resources : {&m_written, &m_read}) {
        for (const int64_t resource : *resources) {
            if (resource < 0 && std::count(m_arrays.begin(), m_arrays.end(), -resource) == 0) {
                m_arrays.push_back(static_cast<GLuint>(-resource));
            }
        }
    }
    for (std::vector<GLuint>* names : {&m_reads, &m_writes}) {
        while (!names->empty() && names->back() == 0) {
            names->pop_back();
        }
    }
    glBindTextures(0, static_cast<GLsizei>(m_reads.size()), m_reads.data());
    if (!m_arrays.empty()) {
        glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, static_cast<GLsizei>(m_arrays.size()),
                          m_arrays.data());
    }
}

void Runner::awaitHazards() {
    if (overlap(m_read, m_writtenSinceBarrier) || overlap(m_written, m_writtenSinceBarrier) ||
        overlap(m_written, m_readSinceBarrier)) {
        barrier();
    }
}

void Runner::leaveHazards() {
    m_readSinceBarrier.insert(m_readSinceBarrier.end(), m_read.begin(), m_read.end());
    m_writtenSinceBarrier.insert(m_writtenSinceBarrier.end(), m_written.begin(), m_written.end());
}

void Runner::barrier() {
    if (!m_writtenSinceBarrier.empty()) {
        const GLbitfield targets = m_target == ShaderTarget::Compute ? 0 : GL_FRAMEBUFFER_BARRIER_BIT;
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                        GL_SHADER_STORAGE_BARRIER_BIT | targets);
        m_readSinceBarrier.clear();
        m_writtenSinceBarrier.clear();
    }
}

void Runner::dispatch(const Pass& pass, glm::ivec2 size) {
    const glm::ivec3 groups = pass.group.x > 0 ? (pass.threads + pass.group - 1) / pass.group
                                               : glm::ivec3((size + pass.tileSize - 1) / pass.tileSize, 1);
    if (!m_writes.empty()) {
        glBindImageTextures(0, static_cast<GLsizei>(m_writes.size()), m_writes.data());
    }
    glDispatchCompute(groups.x, groups.y, groups.z);
    leaveHazards();
}

void Runner::bindTargets(glm::ivec2 size, bool withDepth) {
    GlObject<GlKind::Framebuffer>& framebuffer = m_framebuffers[m_writes];
    if (framebuffer.name() == 0) {
        framebuffer = GlObject<GlKind::Framebuffer>::create();
        std::vector<GLenum> colors(m_writes.size() - (withDepth ? 1 : 0));
        std::iota(colors.begin(), colors.end(), GL_COLOR_ATTACHMENT0);
        for (size_t index = 0; index < m_writes.size(); ++index) {
            const GLenum attachment = index < colors.size() ? colors[index] : GL_DEPTH_ATTACHMENT;
            glNamedFramebufferTexture(framebuffer.name(), attachment, m_writes[index], 0);
        }
        glNamedFramebufferDrawBuffers(framebuffer.name(), static_cast<GLsizei>(colors.size()), colors.data());
    }
    if (m_writes.empty()) {
        glNamedFramebufferParameteri(framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_WIDTH, size.x);
        glNamedFramebufferParameteri(framebuffer.name(), GL_FRAMEBUFFER_DEFAULT_HEIGHT, size.y);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.name());
    glBindVertexArray(m_noVertices.name());
    glViewport(0, 0, size.x, size.y);
}

void Runner::drawTriangles(const Pass& pass, glm::ivec2 size, bool withDepth) {
    bindTargets(size, withDepth);
    // Depth falls from 1 to 0 with distance, where floats have precision to spare.
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glDepthFunc(GL_GREATER);
    glBlendFunc(GL_ONE, GL_ONE);
    const GLenum rule = pass.adds ? GL_BLEND : GL_DEPTH_TEST;
    glEnable(rule);
    glDrawArrays(GL_TRIANGLES, 0, pass.threads.x);
    glDisable(rule);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    leaveHazards();
}

} // namespace seafire
