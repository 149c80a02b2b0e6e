#include "gpu/jobs/export.h"

#include "core/export/engine_plan.h"
#include "gpu/jobs/bake.h"
#include "gpu/jobs/bake_particles.h"

#include <cassert>
#include <cmath>
#include <set>

namespace seafire {
namespace {

BakeJob bakeJobFor(const Effect& effect, const Target& target, Pipeline pipeline) {
    const Names names = exportNames(effect);
    return {pipeline, names, target.conventions, target.bakeFolder(names), target.isPackage()};
}

std::optional<Diagnostic> refusalOf(const Effect& effect, const Plan& plan, const Target& target) {
    const ExportSettings settings(effect);
    const Layers layers = layersOf(effect, target);
    const auto about = [&](const std::string& parameter, const Diagnostic& cause) {
        return cause.on(settings.nodeId(), parameter);
    };
    if (layers.moment && plan.particles) {
        return about("target",
                     problem("export.no-mesh",
                             "the target \"%1\" holds a liquid's surface as a mesh, and particles have none; "
                             "the target \"ply\" holds their points",
                             target.name));
    }
    if (layers.moment && !plan.water) {
        return about("target",
                     problem("export.no-surface",
                             "the target \"%1\" holds a liquid's free surface, and this preset has none; "
                             "wire Waves or Shallow water to a Water view",
                             target.name));
    }
    if (layers.field() && !plan.particles) {
        return about(
            "target",
            problem(
                "export.flat-field",
                "the target \"%1\" holds the velocity of a liquid of particles, and this preset has none; "
                "for a flat flow, turn on fga or vf and export a flipbook",
                target.name));
    }
    if (layers.ofParticles() && !plan.particles) {
        return about("target", problem("export.no-particles",
                                       "the target \"%1\" holds particles, and this preset has none; wire "
                                       "FLIP or PBF to a Scene view",
                                       target.name));
    }
    if (layers.live && !plan.particles && isCutOut(plan)) {
        return about("live", problem("export.only-scene",
                                     "a scene of meshes alone has nothing to run; turn live off"));
    }
    if (layers.flipbook && !target.readsExr && settings.text("format") == "exr") {
        return about(
            "format",
            problem("export.no-exr", "the target \"%1\" cannot read EXR; choose a PNG format", target.name));
    }
    if (plan.particles && !target.runsParticles && !layers.needDevice()) {
        return about("baked", problem("export.empty-particles",
                                      "particles cannot run live in the target \"%1\", only in \"godot\", "
                                      "and neither baked nor particle_textures is "
                                      "on, so there is nothing to export",
                                      target.name));
    }
    if (!layers.live && !layers.needDevice()) {
        return about("live",
                     problem("export.empty", "neither live nor baked is on, so there is nothing to export"));
    }
    return std::nullopt;
}

/// Checks the preset and all its settings before any work is done.
Result<Plan> check(const Effect& effect, const Target& target, bool software) {
    return effect.compile(Pipeline::Reference, 0, software).and_then([&](Plan plan) -> Result<Plan> {
        if (const std::optional<Diagnostic> refusal = refusalOf(effect, plan, target)) {
            return failure(*refusal);
        }
        if (!layersOf(effect, target).ofParticles()) {
            return plan;
        }
        return readParticleRecipe(effect, plan, target).map([&](const ParticleRecipe&) {
            return std::move(plan);
        });
    });
}

/// A translated kernel is about as long as its source: it loses the unused functions and gains temporaries.
Result<uintmax_t> estimateLiveBytes(const Effect& effect, const Target& target) {
    constexpr uintmax_t runnerBytes = 50'000;
    constexpr uintmax_t tierBytes = 20'000;
    const ExportSettings settings(effect);
    return compileForEngine(effect, livePipeline(settings, target), settings.integer("detector_slots"))
        .map([&](const EnginePlan& engine) {
            uintmax_t bytes = runnerBytes + tierBytes * (1 + effect.preset.tiers.size());
            for (const std::string& source : std::set(engine.sources.begin(), engine.sources.end())) {
                bytes += source.size();
            }
            for (const Field& field : engine.plan.fields) {
                bytes += field.pixels ? field.bytes() * 4 / 3 : 0;
            }
            return bytes;
        });
}

/// As if every cell were wet.
uintmax_t estimateMeshBytes(const Plan& plan) {
    constexpr uintmax_t bytesPerCell = 120;
    const glm::ivec2 cells = plan.fields[plan.water->surface].grid.size;
    return bytesPerCell * cells.x * cells.y;
}

/// Hears a part of a job as the whole of it.
Progress partOf(const Progress& progress, double from, double to) {
    return [&progress, from, to](double done) { return !progress || progress(std::lerp(from, to, done)); };
}

Result<Package> assemble(const Effect& effect, const Plan& plan, const Device* device, const Target& target,
                         Pipeline pipeline, OutputFolder& output, const Progress& progress) {
    const ExportSettings settings(effect);
    const Layers layers = layersOf(effect, target);
    assert(device != nullptr || !layers.needDevice());
    Package package{exportNames(effect), surfaceOf(effect, plan)};
    const auto keepIn = [](auto& layer) { return [&layer](auto made) { layer = std::move(made); }; };
    // The flipbook draws its frames as well, and so takes longer.
    const double flipbookShare = !layers.flipbook ? 0 : layers.ofParticles() ? 0.7 : 1;

    Status status;
    if (layers.live) {
        status = buildLiveEffect(effect, livePipeline(settings, target), settings.integer("detector_slots"))
                     .map(keepIn(plan.particles ? package.liquid : package.live));
    }
    if (status && layers.moment) {
        status = surfaceAfterWarmUp(effect, *device, pipeline, progress).map(keepIn(package.moment));
    }
    if (status && layers.flipbook) {
        status = bake(effect, *device, bakeJobFor(effect, target, pipeline), output,
                      partOf(progress, 0, flipbookShare))
                     .map(keepIn(package.flipbook));
    }
    if (status && layers.ofParticles()) {
        status = bakeParticles(effect, *device, pipeline, target, output, partOf(progress, flipbookShare, 1))
                     .map(keepIn(package.particles));
    }
    return status.map([&] { return std::move(package); });
}

/// Whether a GPU would run other grids or counts than this Plan's, which is for a software renderer.
bool isLighter(const Effect& effect, const Plan& plan) {
    const Result<Plan> full = effect.compile(plan.pipeline);
    return !full || !full->sameKernelsAs(plan) || full->step.loops != plan.step.loops;
}

} // namespace

bool needsDevice(const Effect& effect, const Target& target) {
    return layersOf(effect, target).needDevice();
}

Result<uintmax_t> estimateExportBytes(const Effect& effect, const Target& target, bool software) {
    return check(effect, target, software).and_then([&](const Plan& plan) {
        const Layers layers = layersOf(effect, target);
        const Result<uintmax_t> parts[] = {
            layers.moment ? estimateMeshBytes(plan) : 0, layers.live ? estimateLiveBytes(effect, target) : 0,
            layers.flipbook
                ? estimateBakeBytes(effect, bakeJobFor(effect, target, Pipeline::Reference), software)
                : 0,
            layers.ofParticles() ? estimateBytes(readParticleRecipe(effect, plan, target).value()) : 0};
        Result<uintmax_t> sum = 0;
        for (const Result<uintmax_t>& part : parts) {
            sum = !sum ? sum : part.map([&](uintmax_t bytes) { return *sum + bytes; });
        }
        // Pages that open from disk hold a second copy of everything, in base 64.
        return sum.map([&](uintmax_t bytes) { return target.drawsScene ? bytes + bytes * 4 / 3 : bytes; });
    });
}

Result<Exported> exportEffect(const Effect& effect, const Device* device, const ExportJob& job,
                              const Progress& progress) {
    const Result<const Target*> found = findTarget(job.target);
    const bool software = device != nullptr && device->software;
    const Result<Plan> plan =
        found.and_then([&](const Target* target) { return check(effect, *target, software); });
    const auto output = plan.and_then([&](const Plan&) {
        return OutputFolder::open(job.folder, job.target + "-" + exportNames(effect).snake);
    });
    if (!output) {
        return failure(output.error());
    }
    const Target& target = **found;
    const Result<Package> package = assemble(effect, *plan, device, target, job.pipeline, **output, progress);
    return package
        .and_then([&](const Package& whole) {
            return target.write != nullptr ? target.write(whole, **output) : Status();
        })
        .and_then([&] { return carryOn(progress, 1); })
        .and_then([&] { return device != nullptr ? checkContext() : Status(); })
        .and_then([&] { return (*output)->commit(); })
        .map([&](Written written) {
            const bool lighter = software && needsDevice(effect, target) && isLighter(effect, *plan);
            if (lighter) {
                written.notes.insert(written.notes.begin(),
                                     problem("export.software-tier",
                                             "this was baked on a software renderer, at the preset's "
                                             "lighter settings for one; on a GPU it comes out finer"));
            }
            if (plan->particles && target.isPackage() && !target.runsParticles &&
                ExportSettings(effect).flag("live")) {
                written.notes.push_back(problem("export.particles-baked",
                                                "particles run live only in the target \"godot\"; this "
                                                "package holds a recording of them"));
            }
            return Exported{std::move(written), package->flipbook,
                            job.folder / target.bakeFolder(package->names), lighter};
        });
}

} // namespace seafire
