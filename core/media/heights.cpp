#include "core/media/heights.h"

#include "core/media/image_file.h"
#include "core/media/measure.h"

namespace seafire {

Result<Image> loadHeights(const Path& path) {
    return decodeImage(path).and_then([](const Image& image) -> Result<Image> {
        Image heights = firstChannels(image, 1);
        if (!isFinite(heights)) {
            return failure(problem("image.heights", "holds a height that is infinite or not a number"));
        }
        return heights;
    });
}

} // namespace seafire
