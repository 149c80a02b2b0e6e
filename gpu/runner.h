#pragma once

#include "gpu/program_cache.h"
#include "gpu/texture.h"

#include <span>

namespace seafire {

/// The only code that dispatches. It binds a pass's fields, places the barriers that their reads and
/// writes call for, and swaps double buffers.
class Runner {
public:
    /// `programs` must outlive it.
    explicit Runner(ProgramCache& programs);

    void uploadValues(std::span<const glm::vec4> values);
    void uploadInputs(std::span<const glm::vec4> inputs);

    /// Binds what every pass shares. Call it before a run of passes, since others may use the context
    /// between.
    void begin(ShaderTarget target);
    /// `fields` is indexed by FieldId.
    void run(const Pass& pass, const Program& program, std::span<FieldTextures> fields, int loopIndex = 0);

    /// In order with the passes before and after it.
    void zero(const Texture& memory);

    /// Makes later passes wait for all earlier ones, if any are outstanding.
    void barrier();
    [[nodiscard]] int64_t passesRun() const { return m_passesRun; }

    /// Call it after deleting a texture, whose name OpenGL will use again.
    void forgetTextures() { m_framebuffers.clear(); }

private:
    void use(const Program& program);
    void bindFields(const Pass& pass, std::span<FieldTextures> fields);
    void awaitHazards();
    void leaveHazards();
    void dispatch(const Pass& pass, glm::ivec2 size);
    void bindTargets(glm::ivec2 size, bool withDepth);
    void drawTriangles(const Pass& pass, glm::ivec2 size, bool withDepth);

    ProgramCache& m_programs;
    GlObject<GlKind::Buffer> m_values;
    GlObject<GlKind::Buffer> m_inputs;
    size_t m_inputCapacity = 0;
    GlObject<GlKind::VertexArray> m_noVertices;
    std::map<std::vector<GLuint>, GlObject<GlKind::Framebuffer>> m_framebuffers;
    ShaderTarget m_target = ShaderTarget::Compute;
    GLuint m_program = 0;
    int64_t m_passesRun = 0;

    std::vector<GLuint> m_reads; ///< The textures of the pass in hand, with zero in the place of an array.
    std::vector<GLuint> m_writes;
    std::vector<GLuint> m_arrays;

    /// Textures and buffers have the same names, so a buffer's is negated.
    using Resources = std::vector<int64_t>;
    Resources m_read;
    Resources m_written;
    Resources m_readSinceBarrier;
    Resources m_writtenSinceBarrier;
};

} // namespace seafire
