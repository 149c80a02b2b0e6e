#pragma once

#include "core/diagnostic.h"
#include "core/plan/plan.h"
#include "gpu/gl_object.h"

namespace seafire {

/// The memory behind a field: a texture, or for an array a buffer. Its transfers wait for the passes before
/// them.
class Texture {
public:
    Texture() = default;
    /// Zeroed, or holding the field's fixed pixels.
    static Result<Texture> create(const Field& field, glm::ivec2 size);

    [[nodiscard]] GLuint name() const { return isArray() ? m_buffer.name() : m_object.name(); }
    [[nodiscard]] bool isArray() const { return m_buffer.name() != 0; }
    [[nodiscard]] Format format() const { return m_format; }
    [[nodiscard]] glm::ivec2 size() const { return m_size; }
    [[nodiscard]] GLsizeiptr bytes() const;
    explicit operator bool() const { return name() != 0; }

    void clear() const;
    void copyFrom(const Texture& source) const;
    void write(const Image& image) const;
    /// Whole numbers are converted.
    [[nodiscard]] Image read() const;
    [[nodiscard]] Picture readPicture() const;

private:
    [[nodiscard]] bool allocateArray();
    [[nodiscard]] bool allocateTexture(const Grid& grid);
    [[nodiscard]] Image readArray() const;

    GlObject<GlKind::Texture> m_object;
    GlObject<GlKind::Buffer> m_buffer;
    glm::ivec2 m_size{0};
    Format m_format = Format::R32F;
};

/// A field's texture, and a second one if some pass reads the field while it writes it.
struct FieldTextures {
    Texture front; ///< Always holds the newest values.
    Texture back;
};

} // namespace seafire
