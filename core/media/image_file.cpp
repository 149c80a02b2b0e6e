#include "core/media/image_file.h"

#include <fmt/core.h>
#include <png.h>
#include <tinyexr.h>

#include <array>
#include <bit>
#include <cstring>

namespace seafire {

Result<std::string> encodePng(const Picture& picture) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = picture.size.x;
    png.height = picture.size.y;
    png.format = PNG_FORMAT_RGBA;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    const int bottomUp = -picture.size.x * picture.channels;
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, picture.samples.data(), bottomUp, nullptr) ==
        0) {
        return failure(problem("image.encode", "the image cannot be encoded: %1", png.message));
    }
    bytes.resize(size);
    return bytes;
}

Result<std::string> encodeExr(const Image& image) {
    // EXR wants separate planes, top row first, in alphabetical order.
    std::vector<std::vector<float>> planes(image.channels);
    std::vector<unsigned char*> planeData;
    std::vector<EXRChannelInfo> channels(image.channels);
    for (int plane = 0; plane < image.channels; ++plane) {
        const int channel = image.channels - 1 - plane;
        channels[plane].name[0] = image.channels == 1 ? 'Y' : "RGBA"[channel];
        for (int y = image.size.y - 1; y >= 0; --y) {
            for (int x = 0; x < image.size.x; ++x) {
                planes[plane].push_back(image.at(x, y, channel));
            }
        }
        planeData.push_back(reinterpret_cast<unsigned char*>(planes[plane].data()));
    }

    std::vector<int> pixelTypes(image.channels, TINYEXR_PIXELTYPE_FLOAT);
    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = image.channels;
    header.channels = channels.data();
    header.pixel_types = pixelTypes.data();
    header.requested_pixel_types = pixelTypes.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exr;
    InitEXRImage(&exr);
    exr.num_channels = image.channels;
    exr.images = planeData.data();
    exr.width = image.size.x;
    exr.height = image.size.y;

    unsigned char* memory = nullptr;
    const char* error = nullptr;
    const size_t size = SaveEXRImageToMemory(&exr, &header, &memory, &error);
    const std::unique_ptr<unsigned char, decltype(&std::free)> owned(memory, &std::free);
    const std::unique_ptr<const char, decltype(&FreeEXRErrorMessage)> cause(error, &FreeEXRErrorMessage);
    if (size == 0) {
        return failure(
            problem("image.encode", "the image cannot be encoded: %1", cause ? error : "unknown cause"));
    }
    return std::string(reinterpret_cast<const char*>(memory), size);
}

std::string encodeNpy(const Image& image) {
    static_assert(std::endian::native == std::endian::little);
    constexpr size_t prefixBytes = 10;
    constexpr size_t headerBytes = 128;
    std::string header = fmt::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}, {}, {}), }}",
                                     image.size.y, image.size.x, image.channels);
    header.resize(headerBytes - prefixBytes - 1, ' ');

    std::string bytes = "\x93NUMPY";
    bytes += {'\1', '\0', static_cast<char>(headerBytes - prefixBytes), '\0'};
    bytes += header + '\n';
    bytes.append(reinterpret_cast<const char*>(image.samples.data()), image.samples.size() * sizeof(float));
    return bytes;
}

Result<Image> loadImage(const Path& path) {
    constexpr png_uint_32 maxSide = 8192;
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> guard(&png, &png_image_free);
    const auto unreadable = [&] {
        return failure(problem("image.decode", "cannot be read as a PNG: %1", png.message));
    };

    if (png_image_begin_read_from_file(&png, path.string().c_str()) == 0) {
        return unreadable();
    }
    if (png.width > maxSide || png.height > maxSide) {
        return failure(problem("image.size", "is %1 by %2 pixels; the limit is %3 a side", png.width,
                               png.height, maxSide));
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Picture picture({png.width, png.height}, 4);
    if (png_image_finish_read(&png, nullptr, picture.samples.data(), -picture.size.x * 4, nullptr) == 0) {
        return unreadable();
    }
    Image image(picture.size, 4);
    for (size_t i = 0; i < image.samples.size(); ++i) {
        image.samples[i] = static_cast<float>(picture.samples[i]) / 255;
    }
    return image;
}

} // namespace seafire
