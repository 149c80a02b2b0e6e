#include "gpu/device.h"

#include "core/text.h"

#include <epoxy/gl.h>

namespace seafire {
namespace {

std::string glText(GLenum name) {
    const auto* text = reinterpret_cast<const char*>(glGetString(name));
    return text != nullptr ? text : "";
}

bool rendersOnTheProcessor(const std::string& renderer) {
    const std::string name = lowerCase(renderer);
    const auto mentions = [&](const char* word) { return name.find(word) != std::string::npos; };
    return mentions("llvmpipe") || mentions("softpipe") || mentions("swiftshader") || mentions("software");
}

} // namespace

Result<Device> currentDevice() {
    constexpr int leastVersion = 45;
    Device device{glText(GL_RENDERER), glText(GL_VERSION)};
    if (device.version.empty() || !epoxy_is_desktop_gl() || epoxy_gl_version() < leastVersion) {
        return failure(problem("gl.version", "Seafire needs OpenGL 4.5 or later, but \"%1\" offers \"%2\"",
                               device.renderer, device.version));
    }
    device.software = rendersOnTheProcessor(device.renderer);
    return device;
}

Status checkContext() {
    // The status clears when the reset is over, but a lost context never answers a query again.
    GLint version = 0;
    glGetIntegerv(GL_MAJOR_VERSION, &version);
    if (glGetGraphicsResetStatus() != GL_NO_ERROR || version == 0) {
        return failure(problem(
            "gl.lost",
            "the graphics driver has reset the GPU, as it does after a fault or a step that takes seconds"));
    }
    return {};
}

void awaitGpu() {
    glFinish();
}

} // namespace seafire
