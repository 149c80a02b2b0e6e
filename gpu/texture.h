#pragma once

#include "core/diagnostic.h"
#include "core/plan/plan.h"
#include "gpu/gl_object.h"

namespace seafire {

/// The memory behind a field. Its transfers wait for the passes before them.
class Texture {
public:
    Texture() = default;
    /// Zeroed, or holding the field's fixed pixels.
    static Result<Texture> create(const Field& field, glm::ivec2 size);

    [[nodiscard]] GLuint name() const { return m_object.name(); }
    [[nodiscard]] glm::ivec2 size() const { return m_size; }
    explicit operator bool() const { return name() != 0; }

    void clear() const;
    void copyFrom(const Texture& source) const;
    void write(const Image& image) const;
    [[nodiscard]] Image read() const;
    [[nodiscard]] Picture readPicture() const;

private:
    GlObject<GlKind::Texture> m_object;
    glm::ivec2 m_size{0};
    int m_channels = 0;
};

/// A field's texture, and a second one if some pass reads the field while it writes it.
struct FieldTextures {
    Texture front; ///< Always holds the newest values.
    Texture back;
};

} // namespace seafire
