#include "gpu/jobs/bake_particles.h"

#include "core/export/particles/field_files.h"
#include "core/export/particles/flow_volume.h"
#include "core/export/particles/ply.h"
#include "core/export/particles/textures.h"
#include "core/media/measure.h"
#include "core/solvers/particles/particles.h"
#include "gpu/jobs/bake_run.h"
#include "gpu/jobs/compile.h"

namespace seafire {
namespace {

/// Runs the frames once for PLY files and fields, and to see which ids are ever in use. Textures take a
/// second run.
class ParticleBaker {
public:
    ParticleBaker(const Effect& effect, const Device& device, const Plan& plan, ParticleRecipe recipe,
                  OutputFolder& output, const Progress& progress)
        : m_plan(plan), m_shown(*plan.particles), m_recipe(std::move(recipe)), m_timing(m_recipe.set.timing),
          m_moments(ParticleTextures::momentsFor(m_timing)), m_output(output),
          m_run(effect, device, progress,
                m_timing.warmUpSteps +
                    int64_t{m_recipe.layers.particleTextures ? 2 : 1} * (m_moments - 1) * m_timing.stride),
          m_flow(m_recipe.box), m_used(m_recipe.capacity) {}

    Result<std::optional<ParticleSet>> run() {
        const Layers& layers = m_recipe.layers;
        Bookmark start;
        m_plySet = m_recipe.set;
        m_plySet.ply = m_recipe.name + ".0000.ply";
        return m_run.simulation()
            .load(m_plan)
            .and_then([&] { return m_run.warmUp(m_timing.warmUpSteps); })
            .and_then([&] { return layers.particleTextures ? m_run.mark(start) : Status(); })
            .and_then([&] {
                return eachMoment([&](int moment, const Cloud& cloud) { return survey(moment, cloud); });
            })
            .and_then([&] { return m_run.check(); })
            .and_then([&] { return refuseEmpty(); })
            .and_then([&] { return layers.ply ? writeSidecar(plyExtension, m_plySet) : Status(); })
            .and_then([&] {
                return layers.field()
                           ? writeFieldFiles(m_recipe, m_flow.inWorld(m_recipe.fieldCells), m_output)
                           : Status();
            })
            .and_then([&]() -> Result<std::optional<ParticleSet>> {
                if (!start) {
                    return std::nullopt;
                }
                return m_run.simulation().restore(*start).and_then([&] { return writeTextures(); });
            });
    }

private:
    Status refuseSpoilt(const std::string& what, int moment) {
        return m_run.check().and_then([&]() -> Status {
            return failure(problem("bake.spoilt", "%1 holds NaN or infinity in frame %2", what, moment));
        });
    }

    Result<Cloud> capture(int moment) {
        Simulation& simulation = m_run.simulation();
        const Image places = simulation.readField(m_shown.places);
        const Image colors = simulation.readField(m_shown.colors);
        if (places.samples.empty() || colors.samples.empty()) {
            return failure(problem("bake.shade", "the GPU cannot shade the particles").on(m_shown.view));
        }
        Cloud cloud = gatherCloud(places, colors, simulation.readField(m_shown.source.places),
                                  simulation.readField(m_shown.source.velocities));
        return (isFinite(cloud) ? Status() : refuseSpoilt("particles", moment)).map([&] {
            return std::move(cloud);
        });
    }

    template <typename Visit>
    Status eachMoment(const Visit& visit) {
        Status status;
        for (int moment = 0; status && moment < m_moments; ++moment) {
            status = m_run.advance(moment > 0 ? m_timing.stride : 0)
                         .and_then([&] { return capture(moment); })
                         .and_then([&](const Cloud& cloud) { return visit(moment, cloud); });
        }
        return status;
    }

    Status survey(int moment, const Cloud& cloud) {
        int living = 0;
        for (size_t id = 0; id < cloud.size(); ++id) {
            m_used[id] = m_used[id] || cloud[id].lives;
            living += cloud[id].lives ? 1 : 0;
        }
        m_plySet.count = m_plySet.simulated = std::max(m_plySet.count, living);
        if (m_recipe.layers.field() && moment < m_timing.frames) {
            const Image velocity = m_run.simulation().readField(m_shown.source.gridVelocity);
            if (!isFinite(velocity)) {
                return refuseSpoilt("velocity", moment);
            }
            m_flow.add(velocity, m_run.simulation().readField(m_shown.source.fullness));
        }
        return m_recipe.layers.ply ? m_output.write(m_recipe.folder + m_plySet.plyFileOf(moment),
                                                    formatPly(cloud, m_plySet.radius))
                                   : Status();
    }

    [[nodiscard]] Status refuseEmpty() const {
        return m_plySet.count > 0
                   ? Status()
                   : failure(problem("bake.dry",
                                     "has no particle in any frame; fill the box, or change the warm-up")
                                 .on(m_shown.source.solver));
    }

    Status writeSidecar(std::string_view extension, const ParticleSet& set) {
        return m_output.write(m_recipe.sidecar(extension), formatJson(describeParticles(set)));
    }

    Result<ParticleSet> writeTextures() {
        std::vector<int> used;
        for (int id = 0; id < m_recipe.capacity; ++id) {
            if (m_used[id]) {
                used.push_back(id);
            }
        }
        const std::vector<int> kept = thinned(used, m_recipe.limit);
        ParticleSet set = textureSetFor(m_recipe, std::ssize(kept), std::ssize(used));
        // Walls and the correction of volume move particles without giving them speed.
        ParticleTextures textures(set, kept, m_recipe.box.cellSize);
        Status status = eachMoment([&](int, const Cloud& cloud) {
            textures.add(cloud);
            return Status();
        });
        for (size_t role = 0; status && role < set.textures.size(); ++role) {
            status = textures.encode(role).and_then([&](const std::string& bytes) {
                return m_output.write(m_recipe.folder + set.textures.at(role), bytes);
            });
        }
        return status.and_then([&] { return writeSidecar(particlesExtension, set); }).map([&] {
            return set;
        });
    }

    const Plan& m_plan;
    const ShownParticles& m_shown;
    ParticleRecipe m_recipe;
    BakeTiming m_timing;
    int m_moments;
    OutputFolder& m_output;
    BakeRun m_run;

    FlowVolume m_flow;
    std::vector<bool> m_used; ///< By id.
    ParticleSet m_plySet;
};

} // namespace

Result<std::optional<ParticleSet>> bakeParticles(const Effect& effect, const Device& device,
                                                 Pipeline pipeline, const Target& target,
                                                 OutputFolder& output, const Progress& progress) {
    return compileFor(effect, device, pipeline).and_then([&](const Plan& plan) {
        return readParticleRecipe(effect, plan, target).and_then([&](ParticleRecipe recipe) {
            return ParticleBaker(effect, device, plan, std::move(recipe), output, progress).run();
        });
    });
}

} // namespace seafire
