#include "gpu/texture.h"

#include <array>
#include <bit>

namespace seafire {
namespace {

GLenum storageOf(Format format) {
    constexpr std::array<GLenum, 8> formats = {GL_R32F,  GL_RG32F, GL_RGBA32F, GL_RGBA16F,
                                               GL_RGBA8, GL_R32I,  GL_R32UI,   GL_DEPTH_COMPONENT32F};
    return formats.at(static_cast<size_t>(format));
}

GLenum layoutOf(int channels) {
    constexpr std::array<GLenum, 4> layouts = {GL_RED, GL_RG, GL_RGB, GL_RGBA};
    return layouts.at(channels - 1);
}

GLenum layoutOf(Format format) {
    return format == Format::Depth ? GL_DEPTH_COMPONENT : layoutOf(channelCount(format));
}

void awaitPasses() {
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
}

template <typename Sample>
Raster<Sample> download(GLuint texture, glm::ivec2 size, int channels, GLenum layout, GLenum type) {
    Raster<Sample> raster(size, channels);
    awaitPasses();
    glGetTextureImage(texture, 0, layout, type, static_cast<GLsizei>(raster.samples.size() * sizeof(Sample)),
                      raster.samples.data());
    return raster;
}

} // namespace

Result<Texture> Texture::create(const Field& field, glm::ivec2 size) {
    Texture texture;
    texture.m_size = size;
    texture.m_format = field.format;
    if (!(field.array ? texture.allocateArray() : texture.allocateTexture(field.grid))) {
        glGetError();
        return failure(problem("gl.memory", "the GPU has no room for %1 at %2 by %3; use a smaller size",
                               field.name, size.x, size.y));
    }
    if (field.pixels) {
        texture.write(*field.pixels.image);
    } else {
        texture.clear();
    }
    return texture;
}

GLsizeiptr Texture::bytes() const {
    return static_cast<GLsizeiptr>(m_size.x) * m_size.y * bytesPerTexel(m_format);
}

bool Texture::allocateArray() {
    GLint64 largest = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largest);
    if (bytes() > largest) {
        return false;
    }
    m_buffer = GlObject<GlKind::Buffer>::create();
    glNamedBufferStorage(name(), bytes(), nullptr, GL_DYNAMIC_STORAGE_BIT);
    GLint64 allocated = 0;
    glGetNamedBufferParameteri64v(name(), GL_BUFFER_SIZE, &allocated);
    return allocated == bytes();
}

bool Texture::allocateTexture(const Grid& grid) {
    m_object = GlObject<GlKind::Texture>::create(GL_TEXTURE_2D);
    glTextureStorage2D(name(), 1, storageOf(m_format), m_size.x, m_size.y);
    glTextureParameteri(name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(name(), GL_TEXTURE_WRAP_S, grid.wrap.x ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTextureParameteri(name(), GL_TEXTURE_WRAP_T, grid.wrap.y ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    GLint allocated = GL_FALSE;
    glGetTextureParameteriv(name(), GL_TEXTURE_IMMUTABLE_FORMAT, &allocated);
    return allocated != GL_FALSE;
}

void Texture::clear() const {
    awaitPasses();
    if (isArray()) {
        glClearNamedBufferData(name(), GL_R32F, GL_RED, GL_FLOAT, nullptr);
    } else {
        glClearTexImage(name(), 0, layoutOf(m_format), GL_FLOAT, nullptr);
    }
}

void Texture::copyFrom(const Texture& source) const {
    awaitPasses();
    if (isArray()) {
        glCopyNamedBufferSubData(source.name(), name(), 0, 0, bytes());
    } else {
        glCopyImageSubData(source.name(), GL_TEXTURE_2D, 0, 0, 0, 0, name(), GL_TEXTURE_2D, 0, 0, 0, 0,
                           m_size.x, m_size.y, 1);
    }
}

void Texture::write(const Image& image) const {
    awaitPasses();
    if (isArray()) {
        glNamedBufferSubData(name(), 0, bytes(), image.samples.data());
    } else {
        glTextureSubImage2D(name(), 0, 0, 0, m_size.x, m_size.y, layoutOf(image.channels), GL_FLOAT,
                            image.samples.data());
    }
}

Image Texture::read() const {
    return isArray() ? readArray()
                     : download<float>(name(), m_size, channelCount(m_format), layoutOf(m_format), GL_FLOAT);
}

Image Texture::readArray() const {
    Image values(m_size, channelCount(m_format));
    awaitPasses();
    glGetNamedBufferSubData(name(), 0, bytes(), values.samples.data());
    if (m_format == Format::R32I || m_format == Format::R32UI) {
        for (float& value : values.samples) {
            value = m_format == Format::R32I ? static_cast<float>(std::bit_cast<int32_t>(value))
                                             : static_cast<float>(std::bit_cast<uint32_t>(value));
        }
    }
    return values;
}

Picture Texture::readPicture() const {
    return download<uint8_t>(name(), m_size, 4, GL_RGBA, GL_UNSIGNED_BYTE);
}

} // namespace seafire
