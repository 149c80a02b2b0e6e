#pragma once

#include "gpu/program_cache.h"
#include "gpu/texture.h"

#include <span>

namespace seafire {

/// The only code that dispatches. It binds a pass's fields, places the barriers that their reads and
/// writes call for, and swaps double buffers.
class Runner {
public:
    Runner();

    void uploadValues(std::span<const glm::vec4> values) { m_values.upload(values); }
    void uploadInputs(std::span<const glm::vec4> inputs) { m_inputs.upload(inputs); }

    /// Binds what every pass shares. Call it before a run of passes, since others may use the context
    /// between.
    void begin(ShaderTarget target);
    /// `fields` is indexed by FieldId.
    void run(const Pass& pass, const Program& program, std::span<FieldTextures> fields, int loopIndex = 0);

    /// Call it after deleting a texture, whose name OpenGL will use again.
    void forgetTextures() { m_framebuffers.clear(); }

private:
    class UniformBlock {
    public:
        explicit UniformBlock(GLuint binding) : m_binding(binding) {}
        void upload(std::span<const glm::vec4> vectors);
        void bind() const;

    private:
        GLuint m_binding;
        GlObject<GlKind::Buffer> m_buffer;
        size_t m_capacity = 0;
    };

    void awaitHazards();
    void dispatch(const Pass& pass, glm::ivec2 size);
    void draw(glm::ivec2 size);

    UniformBlock m_values{ShaderSource::valuesBinding};
    UniformBlock m_inputs{ShaderSource::inputsBinding};
    GlObject<GlKind::VertexArray> m_noVertices;
    std::map<std::vector<GLuint>, GlObject<GlKind::Framebuffer>> m_framebuffers;
    ShaderTarget m_target = ShaderTarget::Compute;
    GLuint m_program = 0;

    std::vector<GLuint> m_reads; ///< The textures of the pass in hand.
    std::vector<GLuint> m_writes;
    std::vector<GLuint> m_readSinceBarrier;
    std::vector<GLuint> m_writtenSinceBarrier;
};

} // namespace seafire
