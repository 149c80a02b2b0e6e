#pragma once

#include "core/export/engine_plan.h"
#include "core/plan/inputs.h"
#include "tests/export/hlsl_support.h"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <deque>
#include <numeric>

namespace seafire::test {

using Floats = std::vector<float>;
/// What a driver in stand_ins/ writes.
using Trace = std::deque<Json>;

template <typename T>
void expect(const T& found, const T& wanted, const std::string& what) {
    if (found != wanted) {
        qFatal("%s is %.700s, not %.700s", what.c_str(), Json(found).dump().c_str(),
               Json(wanted).dump().c_str());
    }
}

inline bool near(const Floats& found, const Floats& wanted) {
    return std::equal(found.begin(), found.end(), wanted.begin(), wanted.end(),
                      [](float a, float b) { return std::abs(a - b) < 1e-5F; });
}

/// Walks a Plan as our own Runner does, and holds a trace to it. Textures have numbers of the engine's own,
/// so it checks that each read sees what the right earlier write left.
class Follower {
public:
    explicit Follower(Trace trace) : m_trace(std::move(trace)) {}

    void load(const Effect& effect, const LiveEffect& live) {
        m_engine = got(compileForEngine(effect, Pipeline::Tuned, engineSlots));
        for (size_t index = 0; const Pass& pass : m_engine.passes.passes) {
            const auto [entry, isNew] = m_kernels.emplace(m_engine.sources[index++], "not exported");
            const Spirv spirv = isNew ? got(compileToSpirv(m_engine.plan, pass, *library())) : Spirv();
            for (const LiveKernel& kernel : live.kernels) {
                entry->second = kernel.spirv == spirv ? kernel.name : entry->second;
            }
        }
    }

    void reset() {
        m_latest.clear();
        for (; m_trace.front().contains("texture"); m_trace.pop_front()) {
            const Json& texture = m_trace.front();
            const Field& field =
                m_engine.plan.fields[m_engine.plan.findField(texture["name"].get<std::string>()).value()];
            expect<Json>(texture["size"], {field.grid.size.x, field.grid.size.y}, field.name);
            expect<int>(texture["format"], static_cast<int>(field.format), field.name);
            expect<int64_t>(texture["sum"], field.pixels ? byteSum(field.pixels.image->samples) : 0,
                            field.name);
            m_textures[texture["texture"]] = {field.name, 0};
        }
        m_step = 0;
        run(0, {0, 0});
    }

    /// The number of dispatches in the last of the steps.
    int frame(int steps, glm::vec2 moved = {0, 0}) {
        int dispatches = 0;
        for (int index = 0; index < steps; ++index, moved = {0, 0}) {
            ++m_step;
            m_window += moved;
            if (moved != glm::vec2(0)) {
                run(1, moved);
            }
            dispatches = run(2, moved);
        }
        const EngineOutputs& outputs = m_engine.outputs;
        if (std::exchange(m_asked, false)) {
            run(5, {0, 0});
            expectLatest(next("readback")["readback"], *outputs.answers);
        }
        if (outputs.caustics && steps > 0) {
            run(4, {0, 0});
        }
        const Json surface = next("surface");
        const glm::vec2 low = m_window - 0.5F * m_engine.plan.projection.extent;
        const glm::vec2 high = m_window + 0.5F * m_engine.plan.projection.extent;
        expect(near(surface["surface"], {low.x, 0, low.y, high.x, 0, high.y}), true, surface.dump());
        if (outputs.caustics) {
            expectLatest(surface["shows"][1], m_engine.plan.water->surface);
            expectLatest(surface["shows"][2], *outputs.shading);
            expectLatest(surface["shows"][3], m_engine.plan.water->caustics);
            expect(next("surface"), surface, "the bed");
        } else {
            expectLatest(surface["shows"][0], *m_engine.plan.findField("look.composite"));
            expectLatest(surface["shows"][1], *m_engine.plan.findField("look.height"));
        }
        return dispatches;
    }

    /// Questions for the next frame, which must take no step.
    void ask(const std::vector<glm::vec2>& places) {
        for (int slot = *m_engine.outputs.questions; const glm::vec2 place : places) {
            m_engine.plan.values[slot++] = {place, 0, 0};
        }
        m_asked = true;
    }

    Json next(const std::string& kind) {
        expect(m_trace.empty()                  ? ""
               : m_trace.front().contains(kind) ? kind
                                                : m_trace.front().dump(),
               kind, "the next line");
        Json line = std::move(m_trace.front());
        m_trace.pop_front();
        return line;
    }

    bool silenced = false;

private:
    static int64_t byteSum(const Floats& samples) {
        const auto bytes = std::as_bytes(std::span(samples));
        return std::accumulate(bytes.begin(), bytes.end(), int64_t(0),
                               [](int64_t sum, std::byte byte) { return sum + static_cast<int>(byte); });
    }

    void expectLatest(int texture, FieldId field) {
        const std::string& name = m_engine.plan.fields[field].name;
        expect(m_textures.at(texture), std::pair(name, m_latest[name]), "a texture's field and last writer");
    }

    int run(int list, glm::vec2 moved) {
        const int before = m_dispatches;
        for (const Dispatch& dispatch : m_engine.passes.schedule()) {
            if (dispatch.pass >= m_engine.starts.at(list) && dispatch.pass < m_engine.starts.at(list + 1)) {
                const Json line = next("dispatch");
                expect<std::string>(line["dispatch"], m_kernels.at(m_engine.sources[dispatch.pass]),
                                    "the kernel");
                checkUniforms(line, dispatch, moved);
                checkTextures(line, m_engine.passes.passes[dispatch.pass]);
            }
        }
        return m_dispatches - before;
    }

    void checkUniforms(const Json& line, const Dispatch& dispatch, glm::vec2 moved) {
        const Plan& plan = m_engine.plan;
        const Pass& pass = m_engine.passes.passes[dispatch.pass];
        const glm::ivec2 size = plan.fields[pass.writes.front()].grid.size;
        const glm::ivec2 groups = (size + pass.tileSize - 1) / pass.tileSize;
        const std::vector<glm::vec4> inputs = packInputs(plan, m_step, {});
        const glm::uvec4 counts = glm::floatBitsToUint(inputs[0]);
        expect<Json>(line["groups"], {groups.x, groups.y, 1}, "the group count");
        expect<Json>(line["uPass"], {size.x, size.y, dispatch.loopIndex, 0}, "uPass");
        expect<Json>(line["uCounts"], {counts.x, counts.y, counts.z, silenced ? 1 : 0}, "uCounts");
        expect<Floats>(line["uTime"], {inputs[1].x, inputs[1].y, 0, 0}, "uTime");
        expect<Floats>(line["uWindow"], {m_window.x, m_window.y, moved.x, moved.y}, "uWindow");
        expect<Floats>(line["uDetections"], Floats(4 * vectorsPerDetection * engineSlots), "uDetections");
        checkValues(line["uValues"]);
    }

    void checkValues(const Floats& found) const {
        const Plan& plan = m_engine.plan;
        Floats wanted(&plan.values[0][0], &plan.values[0][0] + 4 * plan.values.size());
        for (const Parameter& parameter : plan.parameters) {
            // Kernels read only the x of these.
            if (parameter.type == Parameter::Type::Float || parameter.type == Parameter::Type::Bool) {
                std::copy_n(&found.at(4 * parameter.slot + 1), 3, &wanted[4 * parameter.slot + 1]);
            }
        }
        const auto [ours, theirs] = std::mismatch(wanted.begin(), wanted.end(), found.begin(), found.end());
        if (ours != wanted.end()) {
            expect(*theirs, *ours, fmt::format("float {} of uValues", ours - wanted.begin()));
        }
    }

    void checkTextures(const Json& line, const Pass& pass) {
        const std::vector<int> reads = line["reads"];
        const std::vector<int> writes = line["writes"];
        expect(std::pair(reads.size(), writes.size()), std::pair(pass.reads.size(), pass.writes.size()),
               "the bindings");
        for (size_t index = 0; index < reads.size(); ++index) {
            const glm::ivec2 wrap(m_engine.plan.fields[pass.reads[index]].grid.wrap);
            expectLatest(reads[index], pass.reads[index]);
            expect<Json>(line["wraps"][index], {wrap.x, wrap.y}, "the sampler");
        }
        ++m_dispatches;
        for (size_t index = 0; index < writes.size(); ++index) {
            const std::string& name = m_engine.plan.fields[pass.writes[index]].name;
            expect(m_textures.at(writes[index]).first, name, "the written field");
            expect<long>(std::count(reads.begin(), reads.end(), writes[index]), 0,
                         "reads of a written texture");
            m_textures[writes[index]].second = m_latest[name] = m_dispatches;
        }
    }

    Trace m_trace;
    EnginePlan m_engine;
    std::map<std::string, std::string> m_kernels; ///< Exported names, by the text of our own.
    std::map<int, std::pair<std::string, int>> m_textures;
    std::map<std::string, int> m_latest;
    int m_dispatches = 0;
    bool m_asked = false;
    int64_t m_step = 0;
    glm::vec2 m_window{0};
};

} // namespace seafire::test
