#pragma once

#include "gpu/jobs/start.h"

namespace seafire {

enum class FileFormat { Png, Exr, Npy };

struct RenderJob {
    Pipeline pipeline = Pipeline::Reference;
    Path folder;
    int64_t steps = 0;
    int64_t every = 0; ///< Writes numbered files at this interval; at zero, only the last step.
    std::vector<std::string> buffers = {"beauty"};
    FileFormat format = FileFormat::Png;
    std::optional<glm::ivec2> size;
};

/// Runs an effect from its start and returns the files that it wrote. It writes no frame of a state that is
/// not finite.
Result<std::vector<Path>> render(const Effect& effect, const Device& device, const RenderJob& job);

} // namespace seafire
