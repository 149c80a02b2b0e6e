#include "core/media/image_file.h"

#include "core/media/radiance_file.h"

#include <fmt/core.h>
#include <png.h>
#include <tinyexr.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <fstream>

namespace seafire {
namespace {

constexpr int longestDecodedSide = 16384;

/// libpng reports an error by a long jump, which must cross no destructor.
template <typename Calls>
bool guarded(png_structp png, const Calls& calls) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    calls();
    return true;
}

void keepMessage(png_structp png, png_const_charp message) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = message;
    png_longjmp(png, 1);
}

void ignoreWarning(png_structp /*png*/, png_const_charp /*message*/) {}

template <typename Sample>
Result<std::string> writePng(const Raster<Sample>& raster, PngContent content) {
    // With one fixed filter this is several times as fast as libpng's defaults, for files a tenth larger.
    constexpr int compression = 3;
    constexpr std::array<int, 4> colorTypes = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA,
                                               PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGB_ALPHA};
    const int colorType = colorTypes.at(raster.channels - 1);
    const size_t rowLength = static_cast<size_t>(raster.size.x) * raster.channels;
    const png_rw_ptr append = [](png_structp png, png_bytep data, size_t length) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), length);
    };

    std::string bytes;
    std::string cause = "out of memory";
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &cause, keepMessage, ignoreWarning);
    png_infop info = png_create_info_struct(png);
    const auto write = [&] {
        png_set_write_fn(png, &bytes, append, [](png_structp) {});
        png_set_IHDR(png, info, raster.size.x, raster.size.y, 8 * sizeof(Sample), colorType,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (content == PngContent::Color) {
            png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
        }
        png_set_compression_level(png, compression);
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH);
        png_write_info(png, info);
        png_set_swap(png);
        for (int y = raster.size.y - 1; y >= 0; --y) {
            png_write_row(png, reinterpret_cast<png_const_bytep>(&raster.samples[y * rowLength]));
        }
        png_write_end(png, nullptr);
    };
    const bool written = info != nullptr && guarded(png, write);
    png_destroy_write_struct(&png, &info);
    if (!written) {
        return failure(problem("image.encode", "the image cannot be encoded: %1", cause));
    }
    return bytes;
}

Result<Image> readPng(std::FILE* file) {
    std::string cause = "out of memory";
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause, keepMessage, ignoreWarning);
    png_infop info = png_create_info_struct(png);
    Raster<uint16_t> stored;
    const auto read = [&] {
        png_init_io(png, file);
        png_set_user_limits(png, longestDecodedSide, longestDecodedSide);
        png_read_info(png, info);
        png_set_expand_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png);
        png_set_swap(png);
        png_read_update_info(png, info);
        stored = {{png_get_image_width(png, info), png_get_image_height(png, info)}, 4};
        for (int row = 0; row < passes * stored.size.y; ++row) {
            const int y = stored.size.y - 1 - row % stored.size.y;
            png_read_row(png, reinterpret_cast<png_bytep>(&stored.at(0, y)), nullptr);
        }
    };
    const bool whole = info != nullptr && guarded(png, read);
    png_destroy_read_struct(&png, &info, nullptr);
    if (!whole) {
        return failure(problem("image.decode", "cannot be read as a PNG: %1", cause));
    }
    Image image(stored.size, 4);
    std::transform(stored.samples.begin(), stored.samples.end(), image.samples.begin(),
                   [](uint16_t sample) { return static_cast<float>(sample) / UINT16_MAX; });
    return image;
}

Result<Image> readExr(const Path& path) {
    float* memory = nullptr;
    glm::ivec2 size(0);
    const char* error = nullptr;
    const int status = LoadEXR(&memory, &size.x, &size.y, path.string().c_str(), &error);
    const std::unique_ptr<float, decltype(&std::free)> owned(memory, &std::free);
    const std::unique_ptr<const char, decltype(&FreeEXRErrorMessage)> cause(error, &FreeEXRErrorMessage);
    if (status != TINYEXR_SUCCESS) {
        return failure(
            problem("image.decode-exr", "cannot be read as an EXR: %1", cause ? error : "unknown cause"));
    }
    Image image(size, 4);
    const size_t rowLength = static_cast<size_t>(size.x) * 4;
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(memory + y * rowLength, rowLength, &image.at(0, size.y - 1 - y));
    }
    return image;
}

} // namespace

Result<std::string> encodePng(const Picture& picture) {
    return writePng(picture, PngContent::Color);
}

Result<std::string> encodePngAs(const Picture& picture, PngContent content) {
    return writePng(picture, content);
}

Result<std::string> encodePngAs(const Raster<uint16_t>& picture, PngContent content) {
    return writePng(picture, content);
}

Result<std::string> encodeExr(const Image& image) {
    if (image.samples.empty()) {
        return failure(
            problem("image.empty", "the buffer is empty, which an EXR cannot hold; write it as NPY"));
    }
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

namespace {

std::string npyOf(const Image& image, const std::string& shape) {
    static_assert(std::endian::native == std::endian::little);
    constexpr size_t prefixBytes = 10;
    constexpr size_t headerBytes = 128;
    std::string header = fmt::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}), }}", shape);
    header.resize(headerBytes - prefixBytes - 1, ' ');

    std::string bytes = "\x93NUMPY";
    bytes += {'\1', '\0', static_cast<char>(headerBytes - prefixBytes), '\0'};
    bytes += header + '\n';
    bytes.append(reinterpret_cast<const char*>(image.samples.data()), image.samples.size() * sizeof(float));
    return bytes;
}

} // namespace

std::string encodeNpy(const Image& image) {
    return npyOf(image, fmt::format("{}, {}, {}", image.size.y, image.size.x, image.channels));
}

std::string encodeNpyList(const Image& row) {
    return npyOf(row, fmt::format("{}, {}", row.size.x, row.channels));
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

ImageKind imageKind(const Path& path) {
    std::string start(2, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), 2);
    return start == "#?" ? ImageKind::Radiance : start == "v/" ? ImageKind::Exr : ImageKind::Png;
}

Result<Image> decodeImage(const Path& path) {
    const ImageKind kind = imageKind(path);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), "rb"),
                                                               &std::fclose);
    Result<Image> image = !file ? failure(problem("file.read", "cannot be read: %1", std::strerror(errno)))
                          : kind == ImageKind::Exr      ? readExr(path)
                          : kind == ImageKind::Radiance ? readRadiance(file.get(), longestDecodedSide)
                                                        : readPng(file.get());
    if (!image) {
        return failure(image.error(), path.string());
    }
    return image;
}

} // namespace seafire
