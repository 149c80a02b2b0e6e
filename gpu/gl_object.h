#pragma once

#include "gpu/gl_census.h"

#include <epoxy/gl.h>

#include <string>
#include <utility>

namespace seafire {

enum class GlKind { Buffer, Framebuffer, Program, Query, Shader, Texture, VertexArray };

/// Owns one OpenGL name. Its context must be current when it is destroyed.
template <GlKind Kind>
class GlObject {
public:
    GlObject() = default;
    explicit GlObject(GLuint name) : m_name(name) { liveGlObjects += name != 0 ? 1 : 0; }
    GlObject(GlObject&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(m_name, other.m_name);
        return *this;
    }
    ~GlObject() {
        if (m_name != 0) {
            destroy();
            --liveGlObjects;
        }
    }

    /// `target` is a shader's stage, or a texture's or query's target.
    static GlObject create(GLenum target = 0) {
        GLuint name = 0;
        switch (Kind) {
        case GlKind::Buffer:
            glCreateBuffers(1, &name);
            break;
        case GlKind::Framebuffer:
            glCreateFramebuffers(1, &name);
            break;
        case GlKind::Program:
            name = glCreateProgram();
            break;
        case GlKind::Query:
            glCreateQueries(target, 1, &name);
            break;
        case GlKind::Shader:
            name = glCreateShader(target);
            break;
        case GlKind::Texture:
            glCreateTextures(target, 1, &name);
            break;
        case GlKind::VertexArray:
            glCreateVertexArrays(1, &name);
            break;
        }
        return GlObject(name);
    }

    [[nodiscard]] GLuint name() const { return m_name; }

private:
    void destroy() {
        switch (Kind) {
        case GlKind::Buffer:
            return glDeleteBuffers(1, &m_name);
        case GlKind::Framebuffer:
            return glDeleteFramebuffers(1, &m_name);
        case GlKind::Program:
            return glDeleteProgram(m_name);
        case GlKind::Query:
            return glDeleteQueries(1, &m_name);
        case GlKind::Shader:
            return glDeleteShader(m_name);
        case GlKind::Texture:
            return glDeleteTextures(1, &m_name);
        case GlKind::VertexArray:
            return glDeleteVertexArrays(1, &m_name);
        }
    }

    GLuint m_name = 0;
};

/// Names the commands in its scope for a GPU debugger.
class DebugGroup {
public:
    explicit DebugGroup(const std::string& name) {
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name.c_str());
    }
    DebugGroup(const DebugGroup&) = delete;
    DebugGroup& operator=(const DebugGroup&) = delete;
    ~DebugGroup() { glPopDebugGroup(); }
};

} // namespace seafire
