#include "core/media/heights.h"

#include "core/media/image_file.h"

#include <algorithm>
#include <cmath>

namespace seafire {

Result<Image> loadHeights(const Path& path) {
    return decodeImage(path).and_then([](const Image& image) -> Result<Image> {
        Image heights = firstChannels(image, 1);
        if (!std::all_of(heights.samples.begin(), heights.samples.end(),
                         [](float height) { return std::isfinite(height); })) {
            return failure(problem("image.heights", "holds a height that is infinite or not a number"));
        }
        return heights;
    });
}

} // namespace seafire
