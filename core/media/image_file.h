#pragma once

#include "core/file_cache.h"
#include "core/media/image.h"

namespace seafire {

Result<std::string> encodePng(const Picture& picture);
/// Float32. One channel is named Y; more are R, G, B and A.
Result<std::string> encodeExr(const Image& image);
/// Little-endian float32 in C order, shaped (rows, columns, channels), with row 0 at the smallest y.
std::string encodeNpy(const Image& image);

/// A PNG as four channels of data: each byte over 255, with no change of colour space.
Result<Image> loadImage(const Path& path);

class ImageCache : public FileCache<Image, loadImage> {};

} // namespace seafire
