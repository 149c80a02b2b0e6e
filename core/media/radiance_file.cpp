#include "core/media/radiance_file.h"

#include <stb/stb_image.h>

#include <algorithm>
#include <memory>

namespace seafire {
namespace {

/// stb reads zeros past the end of a file and reports success, so the end is watched for here.
struct Source {
    std::FILE* file = nullptr;
    bool overran = false;
};

int read(void* user, char* into, int wanted) {
    Source& source = *static_cast<Source*>(user);
    if (const size_t count = std::fread(into, 1, wanted, source.file); count > 0) {
        return static_cast<int>(count);
    }
    // Zeros would be runs of no length, on which stb never ends. These end a row with an error, and the blank
    // line after them ends a header.
    source.overran = true;
    std::fill_n(into, wanted, '\n');
    std::fill_n(into, wanted - 2, '\xff');
    return wanted;
}

void skip(void* user, int count) {
    std::fseek(static_cast<Source*>(user)->file, count, SEEK_CUR);
}

int atEnd(void* user) {
    return std::feof(static_cast<Source*>(user)->file);
}

} // namespace

Result<Image> readRadiance(std::FILE* file, int longestSide) {
    const auto unreadable = [](std::string_view cause) {
        return failure(problem("image.decode-hdr", "cannot be read as a Radiance picture: %1", cause));
    };
    glm::ivec2 size(0);
    int channels = 0;
    if (stbi_info_from_file(file, &size.x, &size.y, &channels) == 0 || std::min(size.x, size.y) < 1) {
        return unreadable("its header does not give RGBE pixels in rows from the top (-Y and +X)");
    }
    if (std::max(size.x, size.y) > longestSide) {
        return failure(
            problem("image.size", "is %1 by %2 pixels; the limit is %3 a side", size.x, size.y, longestSide));
    }

    // At best, two bytes hold 127 values of one channel.
    const long leastBytes = size.y * (8L * size.x / 127);
    std::fseek(file, 0, SEEK_END);
    if (std::ftell(file) < leastBytes) {
        return unreadable("it is cut short");
    }
    std::rewind(file);

    Source source{file};
    const stbi_io_callbacks callbacks{read, skip, atEnd};
    const std::unique_ptr<float, decltype(&stbi_image_free)> pixels(
        stbi_loadf_from_callbacks(&callbacks, &source, &size.x, &size.y, &channels, 4), &stbi_image_free);
    if (source.overran || !pixels) {
        return unreadable(source.overran ? "it is cut short" : stbi_failure_reason());
    }
    Image image(size, 4);
    const size_t rowLength = static_cast<size_t>(size.x) * 4;
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(pixels.get() + y * rowLength, rowLength, &image.at(0, size.y - 1 - y));
    }
    return image;
}

} // namespace seafire
