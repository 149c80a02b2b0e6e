#pragma once

#include "core/diagnostic.h"
#include "core/media/image.h"

#include <glm/vec3.hpp>

#include <memory>

namespace seafire {

/// Draws lines of text in the system's fonts, left to right and without shaping.
class Lettering {
public:
    /// `height` is the font's size in pixels.
    static Result<Lettering> open(int height);
    Lettering(Lettering&&) noexcept;
    Lettering& operator=(Lettering&&) noexcept;
    ~Lettering();

    /// `start` is on the baseline. Text wider than `width` loses its middle to an ellipsis.
    void draw(Picture& picture, std::string_view utf8, glm::ivec2 start, int width, glm::vec3 color);

private:
    struct Fonts;

    explicit Lettering(std::unique_ptr<Fonts> fonts);

    std::unique_ptr<Fonts> m_fonts;
};

} // namespace seafire
