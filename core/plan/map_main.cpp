#include "core/plan/map_main.h"

#include "core/plan/blank_tiles.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace seafire {
namespace {

std::string byThreads(const std::string& condition, const std::string& code) {
    return fmt::format("    if ({}) {{\n{}    }}\n", condition, code);
}

} // namespace

MapMain::MapMain(const Plan& plan, const Pass& pass, const Accessors& accessors, bool windowed)
    : m_plan(plan), m_pass(pass), m_accessors(accessors), m_windowed(windowed),
      m_flow(traceDataflow(pass.operations).value()) {}

bool MapMain::shares(int operation) const {
    const std::vector<std::optional<int>>& arrays = m_flow.sharedArrays[operation];
    return std::any_of(arrays.begin(), arrays.end(), std::mem_fn(&std::optional<int>::has_value));
}

std::string MapMain::resultName(const Dataflow::Result& result) {
    return fmt::format("result{}_{}", result.operation, result.write);
}

/// Named after the field's last write, since its number in the Plan changes with unrelated edits.
std::string MapMain::sharedName(const Dataflow::Result& result) const {
    const FieldId field = m_pass.operations[result.operation].writes[result.write].field;
    const Dataflow::Result last = m_flow.finals.at(field);
    return fmt::format("shared{}_{}_{}", last.operation, last.write,
                       m_flow.sharedArrays[result.operation][result.write].value());
}

std::string MapMain::readers(int operation, size_t read, const Identifiers& used) const {
    const Access& access = m_pass.operations[operation].reads[read];
    if (const std::optional<Dataflow::Result>& source = m_flow.sources[operation][read]) {
        return access.radius == 0 ? m_accessors.fill("own", access, resultName(*source))
                                  : m_accessors.fill("shared", access, sharedName(*source));
    }
    return m_accessors.textureReaders(access, used);
}

void MapMain::noteKernel(std::string_view kernel) {
    const std::set<std::string> defined = definitionsIn(kernel);
    m_hooks.push_back({defined.contains("setUp"), defined.contains("fetchForWindow")});
}

std::string MapMain::declarations() const {
    std::string text;
    std::set<std::string> arrays;
    for (int index = 0; index < count(); ++index) {
        for (int write = 0; const Access& access : m_pass.operations[index].writes) {
            const Dataflow::Result result{index, write++};
            const Field& field = m_plan.fields[access.field];
            text += field.array ? "" : fmt::format("{} {};\n", glslType(field.format), resultName(result));
            if (m_flow.sharedArrays[index][result.write] && arrays.insert(sharedName(result)).second) {
                text += fmt::format("shared {} {}[groupSize * groupSize];\n", glslType(field.format),
                                    sharedName(result));
            }
        }
    }
    for (const FieldId field : m_pass.reads) {
        const std::string sampler = m_accessors.sampler(field);
        text +=
            isSurveyed(m_plan, m_pass, field) ? m_accessors.fill("survey", {sampler, field}, sampler) : "";
    }
    return text;
}

std::string MapMain::update(int operation, std::string_view cell) const {
    std::string arguments(cell);
    if (m_hooks[operation].setsUp) {
        arguments += keepsMemo(m_plan, m_pass) ? fmt::format(", setup{}", operation)
                                               : fmt::format(", setUp_{}()", operation);
    }
    return fmt::format("        update_{}({});\n", operation, arguments);
}

/// A pass that keeps memos needs a barrier here anyway, so it also sets each kernel up once for the tile.
std::string MapMain::beforeOperations() const {
    constexpr int warp = 32;
    constexpr int lastThread = blankTileSize * blankTileSize - 1;
    std::string text;
    for (const FieldId field : m_pass.reads) {
        text += isSurveyed(m_plan, m_pass, field)
                    ? fmt::format("        {}Survey({} - int(gl_LocalInvocationIndex));\n",
                                  m_accessors.sampler(field), lastThread)
                    : "";
    }
    text = text.empty() ? "" : byThreads(fmt::format("gl_LocalInvocationIndex > {}u", lastThread - 4), text);
    // Each in a warp of its own, so that they run side by side.
    for (int index = 0, thread = lastThread; index < count(); ++index) {
        text += m_hooks[index].fetchesForWindow ? fmt::format("    fetchForWindow_{}();\n", index) : "";
        if (m_hooks[index].setsUp && keepsMemo(m_plan, m_pass)) {
            thread = std::max(thread - warp, 0);
            text += byThreads(fmt::format("gl_LocalInvocationIndex == {}u", thread),
                              fmt::format("        setup{0} = setUp_{0}();\n", index));
        }
    }
    return text.empty() ? "" : text + "    barrier();\n";
}

std::string MapMain::storesOf(int operation) const {
    std::string text;
    for (const FieldId field : m_pass.writes) {
        if (m_plan.fields[field].memo || m_flow.finals.at(field).operation != operation) {
            continue;
        }
        const std::string result = fmt::format("widen({})", resultName(m_flow.finals.at(field)));
        const std::optional<FieldId> memo = blankMemoAmong(m_plan, field, m_pass.writes);
        text += fmt::format("        {}imageStore({}, ownCell, {});\n",
                            memo ? fmt::format("if ({}Lacks({})) ", m_accessors.sampler(*memo), result) : "",
                            m_accessors.image(field), result);
    }
    return text;
}

std::string MapMain::operations() const {
    std::string text;
    // Operations with no barrier between them share a block, so the compiler can share their fetches.
    std::string block;
    for (int index = 0; index < count(); ++index) {
        block += update(index, "ownCell");
        // At once, which frees their registers.
        const std::string own = storesOf(index);
        block += own.empty() ? "" : byThreads("withinTile()", own);
        for (int write = 0; const std::optional<int>& array : m_flow.sharedArrays[index]) {
            const Dataflow::Result result{index, write++};
            block += array ? fmt::format("        {}[gl_LocalInvocationIndex] = {};\n", sharedName(result),
                                         resultName(result))
                           : "";
        }
        if (shares(index) || index + 1 == count() || m_flow.halos[index + 1] != m_flow.halos[index]) {
            text += byThreads(fmt::format("withinHalo({})", m_flow.halos[index]), std::exchange(block, ""));
        }
        text += shares(index) ? "    barrier();\n" : "";
    }
    return text;
}

std::string MapMain::memoStores() const {
    std::string text;
    for (const FieldId field : m_pass.writes) {
        if (m_plan.fields[field].memo) {
            text += fmt::format("        imageStore({}, ivec2(gl_WorkGroupID.xy), {}Next());\n",
                                m_accessors.image(field), m_accessors.sampler(field));
        }
    }
    return text.empty() ? "" : "    barrier();\n" + byThreads("gl_LocalInvocationIndex == 0u", text);
}

std::string MapMain::fragmentMain() const {
    std::string text = "void main() {\n" + update(0, "ivec2(gl_FragCoord.xy)");
    for (size_t i = 0; i < m_pass.writes.size(); ++i) {
        text += fmt::format("    uWrite{} = widen({});\n", i, resultName(m_flow.finals.at(m_pass.writes[i])));
    }
    return text + "}\n";
}

std::string MapMain::main() const {
    if (!m_windowed) {
        return fragmentMain();
    }
    std::string setups;
    for (int index = 0; keepsMemo(m_plan, m_pass) && index < count(); ++index) {
        setups += m_hooks[index].setsUp ? fmt::format("shared Setup_{0} setup{0};\n", index) : "";
    }
    return setups + "void main() {\n    enterWindow();\n" + beforeOperations() + operations() + memoStores() +
           "}\n";
}

} // namespace seafire
