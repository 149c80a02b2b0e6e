#include "gpu/runner.h"

#include <algorithm>
#include <numeric>

namespace seafire {
namespace {

bool overlap(const std::vector<GLuint>& some, const std::vector<GLuint>& others) {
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

Runner::Runner() : m_noVertices(GlObject<GlKind::VertexArray>::create()) {}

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
    if (target != ShaderTarget::Compute) {
        glBindVertexArray(m_noVertices.name());
    }
}

void Runner::run(const Pass& pass, const Program& program, std::span<FieldTextures> fields, int loopIndex) {
    m_reads.clear();
    for (const FieldId field : pass.reads) {
        m_reads.push_back(fields[field].front.name());
    }
    m_writes.clear();
    for (const FieldId field : pass.writes) {
        if (readsWhatItWrites(pass, field)) {
            std::swap(fields[field].front, fields[field].back);
        }
        m_writes.push_back(fields[field].front.name());
    }
    awaitHazards();
    ++m_passesRun;

    const glm::ivec2 size = fields[pass.writes.front()].front.size();
    if (std::exchange(m_program, program->name()) != program->name()) {
        glUseProgram(m_program);
    }
    glUniform3i(ShaderSource::passUniformLocation, size.x, size.y, loopIndex);
    glBindTextures(0, static_cast<GLsizei>(m_reads.size()), m_reads.data());
    if (m_target == ShaderTarget::Compute) {
        dispatch(pass, size);
    } else {
        draw(size);
    }
}

void Runner::awaitHazards() {
    if (overlap(m_reads, m_writtenSinceBarrier) || overlap(m_writes, m_writtenSinceBarrier) ||
        overlap(m_writes, m_readSinceBarrier)) {
        barrier();
    }
}

void Runner::barrier() {
    if (!m_writtenSinceBarrier.empty()) {
        const GLbitfield writes = m_target == ShaderTarget::Compute ? GL_SHADER_IMAGE_ACCESS_BARRIER_BIT
                                                                    : GL_FRAMEBUFFER_BARRIER_BIT;
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | writes);
        m_readSinceBarrier.clear();
        m_writtenSinceBarrier.clear();
    }
}

void Runner::dispatch(const Pass& pass, glm::ivec2 size) {
    const glm::ivec2 groups = (size + pass.tileSize - 1) / pass.tileSize;
    glBindImageTextures(0, static_cast<GLsizei>(m_writes.size()), m_writes.data());
    glDispatchCompute(groups.x, groups.y, 1);
    // OpenGL orders draws by itself, so only dispatches leave hazards behind.
    m_readSinceBarrier.insert(m_readSinceBarrier.end(), m_reads.begin(), m_reads.end());
    m_writtenSinceBarrier.insert(m_writtenSinceBarrier.end(), m_writes.begin(), m_writes.end());
}

void Runner::draw(glm::ivec2 size) {
    GlObject<GlKind::Framebuffer>& framebuffer = m_framebuffers[m_writes];
    if (framebuffer.name() == 0) {
        framebuffer = GlObject<GlKind::Framebuffer>::create();
        std::vector<GLenum> attachments(m_writes.size());
        std::iota(attachments.begin(), attachments.end(), GL_COLOR_ATTACHMENT0);
        for (size_t index = 0; index < m_writes.size(); ++index) {
            glNamedFramebufferTexture(framebuffer.name(), attachments[index], m_writes[index], 0);
        }
        glNamedFramebufferDrawBuffers(framebuffer.name(), static_cast<GLsizei>(attachments.size()),
                                      attachments.data());
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.name());
    glViewport(0, 0, size.x, size.y);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace seafire
