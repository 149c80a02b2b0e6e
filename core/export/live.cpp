#include "core/export/live.h"

#include "core/export/controls.h"
#include "core/export/floats.h"
#include "core/export/water.h"
#include "core/plan/shader_source.h"
#include "core/preset/overrides.h"
#include "core/text.h"

#include <fmt/core.h>
#include <glm/gtc/packing.hpp>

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

/// Describes one tier, and adds the kernels and the texels that earlier tiers did not have.
class TierWriter {
public:
    TierWriter(const EnginePlan& engine, LiveEffect& live, std::map<std::string, size_t>& kernels)
        : m_engine(engine), m_plan(engine.plan), m_live(live), m_kernels(kernels) {}

    Result<Json> write(const std::string& name) {
        Json passes = Json::array();
        for (size_t index = 0; const Pass& pass : m_engine.passes.passes) {
            const Result<size_t> kernel = kernelFor(pass, m_engine.sources[index++]);
            if (!kernel) {
                return failure(kernel.error());
            }
            passes.push_back({{"stage", pass.stage()},
                              {"kernel", *kernel},
                              {"reads", indicesOf(pass.reads)},
                              {"writes", indicesOf(pass.writes)},
                              {"tile", pass.tileSize}});
        }
        const EngineOutputs& outputs = m_engine.outputs;
        Json tier = {{"name", name},
                     {"snap", floatList(m_engine.snap)},
                     {"composite", indexOf(outputs.composite)},
                     {"height", indexOf(outputs.height)},
                     {"motion", indexOf(outputs.motion)},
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

    [[nodiscard]] Json paddedValues() const {
        constexpr size_t granule = ShaderSource::valueGranule;
        std::vector<glm::vec4> values = m_plan.values;
        values.resize((values.size() + granule - 1) / granule * granule, glm::vec4(0));
        return floatList(std::span<const float>(&values[0][0], 4 * values.size()));
    }

    Result<size_t> kernelFor(const Pass& pass, const std::string& source) {
        if (const auto known = m_kernels.find(source); known != m_kernels.end()) {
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
            return m_kernels[source] = m_live.kernels.size() - 1;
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
            m_fields.push_back(
                {{"name", field.name},
                 {"width", field.grid.size.x},
                 {"height", field.grid.size.y},
                 {"format", imageFormat(field.format)},
                 {"wrap_x", field.grid.wrap.x},
                 {"wrap_y", field.grid.wrap.y},
                 {"twin", std::any_of(passes.begin(), passes.end(),
                                      [id](const Pass& pass) { return readsWhatItWrites(pass, id); })},
                 {"pixels", field.pixels ? store(texelsOf(field)) : -1}});
            if (!field.grid.picture.empty()) {
                m_fields.back()["halvings"] = field.grid.halvings;
            }
        }
        return entry->second;
    }

    int64_t store(const std::string& texels) {
        constexpr size_t alignment = 4;
        size_t offset = m_live.pixels.find(texels);
        if (offset == std::string::npos || offset % alignment != 0) {
            offset = m_live.pixels.size();
            m_live.pixels += texels;
        }
        return static_cast<int64_t>(offset);
    }

    const EnginePlan& m_engine;
    const Plan& m_plan;
    LiveEffect& m_live;
    std::map<std::string, size_t>& m_kernels;
    std::map<FieldId, size_t> m_indices;
    Json m_fields = Json::array();
};

Json describeEffect(const EnginePlan& engine) {
    const Plan& plan = engine.plan;
    Json manifest = {{"format", "seafire-effect"},
                     {"version", 1},
                     {"name", engine.effect.preset.name},
                     {"description", engine.effect.preset.description},
                     {"step_s", plan.stepSeconds},
                     {"seed", plan.seed},
                     {"extent", floatList(plan.projection.extent)},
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
    std::map<std::string, size_t> kernels;
    for (const Tier& tier : tiers) {
        Effect variant = effect;
        const Result<EnginePlan> engine =
            setValues(variant.preset, *variant.library, tier.values).and_then([&] {
                return compileForEngine(variant, pipeline, engineSlots);
            });
        if (engine && live.tiers.empty()) {
            live.manifest = describeEffect(*engine);
            live.controls = liveControls(*engine);
        }
        const Result<Json> described = engine.and_then(
            [&](const EnginePlan& compiled) { return TierWriter(compiled, live, kernels).write(tier.name); });
        if (!described) {
            return failure(described.error(), effect.file.string());
        }
        live.manifest["tiers"].push_back(*described);
        live.tiers.push_back(tier.name);
    }
    for (const LiveControl& control : live.controls) {
        live.manifest["controls"].push_back(describeControl(control));
    }
    live.manifest["kernels"] = namesOf(live.kernels);
    return live;
}

} // namespace seafire
