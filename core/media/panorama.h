#pragma once

#include "core/file_cache.h"
#include "core/media/image.h"

#include <glm/vec3.hpp>

namespace seafire {

/// An equirectangular sky, split into its sun and the rest, so that the sun can cast shadows and caustics.
/// Lights are how bright they make a white face that looks at them.
struct Panorama {
    Image picture;           ///< Linear RGBA without the sun, at most 2048 wide.
    double sunAzimuth = 0;   ///< Degrees to the right of the picture's middle.
    double sunElevation = 0; ///< Degrees.
    glm::vec3 sunLight{0};   ///< Zero if nothing stands out from the sky.
    glm::vec3 skyLight{0};   ///< On a level face.
    glm::vec3 horizon{0};    ///< The mean colour just above it.
};

/// `picture` has four channels of linear light.
Panorama splitPanorama(Image picture);

/// Reads a Radiance .hdr, an EXR, or a PNG in sRGB.
Result<Panorama> loadPanorama(const Path& path);

class PanoramaCache : public FileCache<Panorama, loadPanorama> {};

} // namespace seafire
