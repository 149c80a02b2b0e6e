#include "gpu/jobs/render.h"

#include "core/media/image_file.h"
#include "core/text.h"
#include "gpu/jobs/watchdog.h"

#include <fmt/core.h>

namespace seafire {
namespace {

Result<std::string> encode(Simulation& simulation, const std::string& buffer, const RenderJob& job) {
    switch (job.format) {
    case FileFormat::Exr:
        return simulation.read(buffer, job.size).and_then(encodeExr);
    case FileFormat::Npy:
        return simulation.read(buffer, job.size)
            .map(findNamed(simulation.plan().buffers, buffer)->list ? encodeNpyList : encodeNpy);
    default:
        return simulation.readPicture(buffer, job.size).and_then(encodePng);
    }
}

Status writeFrame(Simulation& simulation, const RenderJob& job, std::vector<Path>& files) {
    constexpr std::array<std::string_view, 3> extensions = {"png", "exr", "npy"};
    const std::string number = job.every > 0 ? fmt::format(".{:06}", simulation.stepCount()) : "";
    for (const std::string& buffer : job.buffers) {
        const Path file = job.folder / fmt::format("{}{}.{}", buffer, number,
                                                   extensions.at(static_cast<size_t>(job.format)));
        Status written = encode(simulation, buffer, job).and_then([&](const std::string& bytes) {
            return writeAtomically(file, bytes);
        });
        if (!written) {
            return written;
        }
        files.push_back(file);
    }
    return {};
}

} // namespace

Result<std::vector<Path>> render(const Effect& effect, const Device& device, const RenderJob& job) {
    Result<Simulation> simulation = start(effect, device, job.pipeline);
    if (!simulation) {
        return failure(simulation.error());
    }
    for (const std::string& buffer : job.buffers) {
        if (const Result<glm::ivec2> known = simulation->naturalSize(buffer); !known) {
            return failure(known.error());
        }
    }

    Watchdog watchdog(effect, device);
    std::vector<Path> files;
    Status status = makeFolder(job.folder);
    for (int64_t step = 0; status && step <= job.steps; ++step) {
        if (step > 0) {
            simulation->step();
        }
        const bool due = job.every > 0 ? step > 0 && step % job.every == 0 : step == job.steps;
        if (due || (step > 0 && step % Watchdog::stepsPerCheck == 0)) {
            status = watchdog.check(*simulation);
        }
        if (due && status) {
            status = writeFrame(*simulation, job, files);
        }
    }
    return status.map([&] { return files; });
}

} // namespace seafire
