#include "core/export/live.h"

#include "core/export/controls.h"
#include "core/export/floats.h"
#include "core/export/particles/flow_volume.h"
#include "core/export/particles/recipe.h"
#include "core/export/water.h"
#include "core/plan/shader_source.h"
#include "core/preset/overrides.h"
#include "core/solvers/scene_view/hosted.h"
#include "core/text.h"

#include <fmt/core.h>
#include <glm/gtc/packing.hpp>

#include <set>

namespace seafire {
namespace {

/// In the texture's own format, so that a runner uploads them as they are.
std::string texelsOf(const Field& field) {
    const std::vector<float>& samples = field.pixels.image->samples;
    if (field.format != Format::RGBA8) {
        const auto bytes = std::as_bytes(std::span(samples));
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }
    std::string bytes;
    for (const float sample : samples) {
        bytes += static_cast<char>(glm::packUnorm1x8(sample));
    }
    return bytes;
}

/// What a new detection component starts with: the values of the preset's pointer.
Json describeDetector(const Effect& effect) {
    const NodeType& type = *effect.library->find("detector/pointer");
    const auto pointer = std::find_if(effect.preset.nodes.begin(), effect.preset.nodes.end(),
                                      [&](const Node& node) { return node.type == type.name; });
    const Node node = pointer != effect.preset.nodes.end() ? *pointer : Node();
    Json detector;
    for (const char* name : {"radius", "force", "depth", "color"}) {
        detector[name] = valueToJson(type.valueOf(node, name));
    }
    return detector;
}

Json describeControl(const LiveControl& control) {
    return {{"name", control.names.title},
            {"identifier", control.names.snake},
            {"help", control.type->help},
            {"unit", control.type->unit},
            {"kind", control.kind},
            {"value", floatList(control.value)},
            {"min", control.type->min},
            {"max", control.type->max},
            {"slider_min", control.type->softMin},
            {"slider_max", control.type->softMax},
            {"logarithmic", control.type->logarithmic}};
}

/// What the tiers share.
struct Known {
    std::map<std::string, size_t> kernels; ///< By their text.
    std::map<std::string, size_t> texels;  ///< Offsets, by fingerprint.
};

/// Describes one tier, and adds the kernels and the texels that earlier tiers did not have.
class TierWriter {
public:
    TierWriter(const EnginePlan& engine, LiveEffect& live, Known& known)
        : m_engine(engine), m_plan(engine.plan), m_live(live), m_known(known) {}

    Result<Json> write(const std::string& name) {
        Json passes = Json::array();
        for (size_t index = 0; const Pass& pass : m_engine.passes.passes) {
            const Result<size_t> kernel = kernelFor(pass, m_engine.sources[index++]);
            if (!kernel) {
                return failure(kernel.error());
            }
            passes.push_back(describePass(pass, *kernel));
        }
        const EngineOutputs& outputs = m_engine.outputs;
        Json tier = {{"name", name},
                     {"snap", floatList(m_engine.snap)},
                     {"composite", indexIfAny(outputs.composite)},
                     {"height", indexIfAny(outputs.height)},
                     {"motion", indexIfAny(outputs.motion)},
                     {"shading", indexIfAny(outputs.shading)},
                     {"caustics", indexIfAny(outputs.caustics)},
                     {"answers", indexIfAny(outputs.answers)},
                     {"questions", outputs.questions ? 4 * *outputs.questions : -1}};
        for (size_t index = 0; const char* list : EnginePlan::listNames) {
            tier[list] = {{"first", m_engine.starts.at(index)}, {"last", m_engine.starts.at(index + 1)}};
            ++index;
        }
        if (m_plan.water) {
            tier["water"] = describeWater(*m_plan.water);
        }
        if (m_plan.particles) {
            tier["particles"] = describeLiquid(*m_plan.particles);
            tier["software"] = m_engine.software;
        }
        tier["fields"] = m_fields;
        tier["passes"] = passes;
        tier["loops"] = Json::array();
        for (const Loop& loop : m_engine.passes.loops) {
            tier["loops"].push_back({{"first", loop.first}, {"last", loop.last}, {"count", loop.count}});
        }
        return bindControls(m_engine, m_live.controls).map([&](const Json& bindings) {
            tier["bindings"] = bindings;
            tier["values"] = paddedValues();
            return tier;
        });
    }

private:
    Json indexIfAny(std::optional<FieldId> field) { return field ? Json(indexOf(*field)) : Json(-1); }

    [[nodiscard]] std::vector<FieldId> texturesAmong(std::vector<FieldId> fields) const {
        std::erase_if(fields, [&](FieldId field) { return m_plan.fields[field].array; });
        return fields;
    }

    Json describePass(const Pass& pass, size_t kernel) {
        Json described = {{"stage", pass.stage()},
                          {"kernel", kernel},
                          {"reads", indicesOf(texturesAmong(pass.reads))},
                          {"writes", indicesOf(texturesAmong(pass.writes))},
                          {"tile", pass.tileSize}};
        if (const std::vector<FieldId> arrays = arraysOf(m_plan, pass); !arrays.empty()) {
            described["arrays"] = indicesOf(arrays);
            described["grid"] = indexOf(pass.writes.front());
        }
        if (pass.group.x > 0) {
            const glm::ivec3 groups = (pass.threads + pass.group - 1) / pass.group;
            described["groups"] = {groups.x, groups.y, groups.z};
        }
        if (pass.clears) {
            described["clears"] = indicesOf(pass.writes);
        }
        return described;
    }

    Json describeLiquid(const ShownParticles& shown) {
        const HostedView& hosted = *shown.hosted;
        const auto [least, greatest] = boundsOf(shown.source.tank.box);
        Json poses = Json::array();
        for (const MeshPort& mesh : hosted.meshes) {
            poses.push_back({{"mesh", mesh.node}, {"field", indexOf(mesh.pose)}});
        }
        return {{"places", indexOf(shown.source.places)},
                {"velocities", indexOf(shown.source.velocities)},
                {"spacing", shortest(shown.source.spacing)},
                {"bounds_min", floatList(least)},
                {"bounds_max", floatList(greatest)},
                {"camera", 4 * m_plan.parameters[hosted.camera].slot},
                {"behind", indexOf(hosted.behind)},
                {"behind_depth", indexOf(hosted.behindDepth)},
                {"light", indexOf(hosted.light)},
                {"depth", indexOf(hosted.depth)},
                {"sky", indexOf(hosted.panorama)},
                {"poses", poses}};
    }

    [[nodiscard]] Json paddedValues() const {
        constexpr size_t granule = ShaderSource::valueGranule;
        std::vector<glm::vec4> values = m_plan.values;
        values.resize((values.size() + granule - 1) / granule * granule, glm::vec4(0));
        return floatList(std::span<const float>(&values[0][0], 4 * values.size()));
    }

    Result<size_t> kernelFor(const Pass& pass, const std::string& source) {
        if (const auto known = m_known.kernels.find(source); known != m_known.kernels.end()) {
            return known->second;
        }
        return compileToSpirv(m_plan, pass, *m_engine.effect.library).map([&](Spirv spirv) {
            const std::string stem = Path(pass.operations.back().kernel).stem().string();
            LiveKernel kernel{fmt::format("k{:02}_{}", m_live.kernels.size(), stem), std::move(spirv)};
            for (const FieldId field : pass.reads) {
                kernel.reads.push_back(m_plan.fields[field]);
            }
            for (const FieldId field : pass.writes) {
                kernel.writes.push_back(m_plan.fields[field]);
            }
            m_live.kernels.push_back(std::move(kernel));
            return m_known.kernels[source] = m_live.kernels.size() - 1;
        });
    }

    Json indicesOf(const std::vector<FieldId>& fields) {
        Json indices = Json::array();
        for (const FieldId field : fields) {
            indices.push_back(indexOf(field));
        }
        return indices;
    }

    /// Only the fields that a pass touches are listed.
    size_t indexOf(FieldId id) {
        const auto [entry, isNew] = m_indices.emplace(id, m_fields.size());
        if (isNew) {
            const Field& field = m_plan.fields[id];
            const std::vector<Pass>& passes = m_engine.passes.passes;
            m_fields.push_back({{"name", field.name},
                                {"width", field.grid.size.x},
                                {"height", field.grid.size.y},
                                {"format", imageFormat(field.format)},
                                {"wrap_x", field.grid.wrap.x},
                                {"wrap_y", field.grid.wrap.y},
                                {"twin", !field.array && std::any_of(passes.begin(), passes.end(),
                                                                     [id](const Pass& pass) {
                                                                         return readsWhatItWrites(pass, id);
                                                                     })},
                                {"pixels", field.pixels ? store(texelsOf(field)) : -1}});
            if (field.array) {
                m_fields.back()["array"] = true;
            }
            if (!field.grid.picture.empty()) {
                m_fields.back()["halvings"] = field.grid.halvings;
            }
        }
        return entry->second;
    }

    int64_t store(const std::string& texels) {
        const auto [entry, isNew] = m_known.texels.emplace(fingerprint(texels), m_live.pixels.size());
        if (isNew) {
            m_live.pixels += texels;
        }
        return static_cast<int64_t>(entry->second);
    }

    const EnginePlan& m_engine;
    const Plan& m_plan;
    LiveEffect& m_live;
    Known& m_known;
    std::map<FieldId, size_t> m_indices;
    Json m_fields = Json::array();
};

/// Particles have no window, but their meshes may follow detectors over a domain.
glm::vec2 extentOf(const Plan& plan) {
    for (const Parameter& parameter : plan.parameters) {
        if (plan.particles && parameter.name.ends_with(".domain_middle")) {
            return 2.0F * glm::vec2(plan.values[parameter.slot]);
        }
    }
    return plan.projection.extent;
}

Json describeEffect(const EnginePlan& engine) {
    const Plan& plan = engine.plan;
    Json manifest = {{"format", "seafire-effect"},
                     {"version", 1},
                     {"name", engine.effect.preset.name},
                     {"description", engine.effect.preset.description},
                     {"step_s", plan.stepSeconds},
                     {"seed", plan.seed},
                     {"extent", floatList(extentOf(plan))},
                     {"detector_slots", engine.engineSlots},
                     {"detector", describeDetector(engine.effect)}};
    if (const Projection& camera = plan.projection; plan.pipeline == Pipeline::Fragment) {
        manifest["camera"] = {{"perspective", camera.perspective},
                              {"eye", floatList(camera.eye)},
                              {"forward", floatList(camera.forward)},
                              {"right", floatList(camera.right)},
                              {"up", floatList(camera.up)}};
    }
    for (const char* list : {"controls", "kernels", "tiers"}) {
        manifest[list] = Json::array();
    }
    return manifest;
}

} // namespace

Result<LiveEffect> buildLiveEffect(const Effect& effect, Pipeline pipeline, int engineSlots) {
    std::vector<Tier> tiers = effect.preset.tiers;
    // A tier of the preset's may take the name, and then stands in for the preset's own values.
    const Tier* named = findNamed(effect.preset.tiers, "default");
    std::erase_if(tiers, [](const Tier& tier) { return tier.name == "default"; });
    tiers.insert(tiers.begin(), named != nullptr ? *named : Tier{"default"});

    LiveEffect live{.pixels = std::string(4, '\0')};
    Known known;
    const auto compileTier = [&](const Tier& tier, bool software) {
        Effect variant = effect;
        return setValues(variant.preset, *variant.library, tier.values).and_then([&] {
            return compileForEngine(variant, pipeline, engineSlots, software);
        });
    };
    const auto addTier = [&](const Result<EnginePlan>& engine, const std::string& name) {
        return engine
            .and_then(
                [&](const EnginePlan& compiled) { return TierWriter(compiled, live, known).write(name); })
            .map([&](const Json& described) {
                live.manifest["tiers"].push_back(described);
                live.tiers.push_back(name);
            });
    };

    const Result<EnginePlan> first = compileTier(tiers.front(), false);
    if (first) {
        live.manifest = describeEffect(*first);
        live.controls = liveControls(*first);
    }
    Status status = addTier(first, "default");
    for (const Tier& tier : std::span(tiers).subspan(1)) {
        status = status.and_then([&] { return addTier(compileTier(tier, false), tier.name); });
    }
    if (status && first->plan.particles) {
        live.scene = first->plan.particles->hosted;
        live.viewpoint = viewpointOf(first->plan);
        // A software renderer would take seconds over a step of the full size.
        if (const Result<EnginePlan> lighter = compileTier(tiers.front(), true);
            lighter && !lighter->plan.sameKernelsAs(first->plan)) {
            status = addTier(lighter, "software");
        }
    }
    if (!status) {
        return failure(status.error(), effect.file.string());
    }
    for (const LiveControl& control : live.controls) {
        live.manifest["controls"].push_back(describeControl(control));
    }
    live.manifest["kernels"] = namesOf(live.kernels);
    return live;
}

std::vector<std::string> tierNames(const LiveEffect& live) {
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const std::string& tier : live.tiers) {
        const std::string plain = Names::from(tier, "tier").pascal;
        names.push_back(plain);
        for (int number = 2; !taken.insert(lowerCase(names.back())).second; ++number) {
            names.back() = plain + std::to_string(number);
        }
    }
    return names;
}

} // namespace seafire
