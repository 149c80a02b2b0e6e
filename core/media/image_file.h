#pragma once

#include "core/file_cache.h"
#include "core/media/image.h"

namespace seafire {

/// Whether a PNG is marked as sRGB, or left unmarked so that no reader converts its numbers.
enum class PngContent { Color, Data };

/// One channel is grey, two are grey and alpha, three are RGB and four RGBA.
Result<std::string> encodePng(const Picture& picture);
Result<std::string> encodePngAs(const Picture& picture, PngContent content);
Result<std::string> encodePngAs(const Raster<uint16_t>& picture, PngContent content);
/// Float32. One channel is named Y; more are R, G, B and A.
Result<std::string> encodeExr(const Image& image);
/// Little-endian float32 in C order, shaped (rows, columns, channels), with row 0 at the smallest y.
std::string encodeNpy(const Image& image);
/// The same for a single row, shaped (count, channels).
std::string encodeNpyList(const Image& row);

/// A PNG as four channels of data: each byte over 255, with no change of colour space.
Result<Image> loadImage(const Path& path);

enum class ImageKind { Png, Exr, Radiance };

/// By the file's first bytes. What is neither of the others is taken for a PNG.
ImageKind imageKind(const Path& path);

/// An EXR, a Radiance .hdr or a PNG of any depth, as four channels of the numbers that it stores: from 0 to 1
/// for a PNG, with no change of colour space. Grey fills RGB; only RGB and RGBA files have a meaningful
/// alpha.
Result<Image> decodeImage(const Path& path);

class ImageCache : public FileCache<Image, loadImage> {};

} // namespace seafire
