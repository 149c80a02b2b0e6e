#include "gpu/texture.h"

#include <array>

namespace seafire {
namespace {

GLenum storageOf(Format format) {
    constexpr std::array<GLenum, 5> formats = {GL_R32F, GL_RG32F, GL_RGBA32F, GL_RGBA16F, GL_RGBA8};
    return formats.at(static_cast<size_t>(format));
}

GLenum layoutOf(int channels) {
    constexpr std::array<GLenum, 4> layouts = {GL_RED, GL_RG, GL_RGB, GL_RGBA};
    return layouts.at(channels - 1);
}

template <typename Sample>
Raster<Sample> download(GLuint texture, glm::ivec2 size, int channels, GLenum type) {
    Raster<Sample> raster(size, channels);
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glGetTextureImage(texture, 0, layoutOf(channels), type,
                      static_cast<GLsizei>(raster.samples.size() * sizeof(Sample)), raster.samples.data());
    return raster;
}

} // namespace

Result<Texture> Texture::create(const Field& field, glm::ivec2 size) {
    Texture texture;
    texture.m_object = GlObject<GlKind::Texture>::create(GL_TEXTURE_2D);
    texture.m_size = size;
    texture.m_channels = channelCount(field.format);

    const GLuint name = texture.name();
    glTextureStorage2D(name, 1, storageOf(field.format), size.x, size.y);
    GLint allocated = GL_FALSE;
    glGetTextureParameteriv(name, GL_TEXTURE_IMMUTABLE_FORMAT, &allocated);
    if (allocated == GL_FALSE) {
        glGetError();
        return failure(problem("gl.memory", "the GPU has no room for %1 at %2 by %3; use a smaller size",
                               field.name, size.x, size.y));
    }
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(name, GL_TEXTURE_WRAP_S, field.grid.wrap.x ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTextureParameteri(name, GL_TEXTURE_WRAP_T, field.grid.wrap.y ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    if (field.pixels) {
        texture.write(*field.pixels.image);
    } else {
        texture.clear();
    }
    return texture;
}

void Texture::clear() const {
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glClearTexImage(name(), 0, GL_RGBA, GL_FLOAT, nullptr);
}

void Texture::copyFrom(const Texture& source) const {
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glCopyImageSubData(source.name(), GL_TEXTURE_2D, 0, 0, 0, 0, name(), GL_TEXTURE_2D, 0, 0, 0, 0, m_size.x,
                       m_size.y, 1);
}

void Texture::write(const Image& image) const {
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glTextureSubImage2D(name(), 0, 0, 0, m_size.x, m_size.y, layoutOf(image.channels), GL_FLOAT,
                        image.samples.data());
}

Image Texture::read() const {
    return download<float>(name(), m_size, m_channels, GL_FLOAT);
}

Picture Texture::readPicture() const {
    return download<uint8_t>(name(), m_size, 4, GL_UNSIGNED_BYTE);
}

} // namespace seafire
