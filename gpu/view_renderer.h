#pragma once

#include "gpu/runner.h"
#include "gpu/step_timer.h"

namespace seafire {

/// Runs a Plan's view passes on demand. A buffer that nobody looks at costs no program, memory or dispatch.
class ViewRenderer {
public:
    /// All four must outlive it.
    ViewRenderer(const Plan& plan, std::vector<FieldTextures>& fields, ProgramCache& programs, Runner& runner)
        : m_plan(plan), m_fields(fields), m_programCache(programs), m_runner(runner) {}

    /// The Plan has other passes or fields than before.
    void planChanged();
    /// The state or the values have changed. What a step has just written is still up to date.
    void outdate(bool byStep);

    /// Brings a field up to date, with any pictures behind it drawn at `pictureSize`.
    /// If that takes any work, `timer` gets it as one record under the number `step`.
    Status refresh(FieldId field, glm::ivec2 pictureSize, StepTimer* timer = nullptr, int64_t step = 0);

private:
    /// Lists the passes that must run, in order, and builds their programs and textures.
    Status prepare(FieldId field, glm::ivec2 pictureSize, std::vector<size_t>& due);

    const Plan& m_plan;
    std::vector<FieldTextures>& m_fields;
    ProgramCache& m_programCache;
    Runner& m_runner;

    std::map<FieldId, size_t> m_writers; ///< The view pass that writes each field.
    std::map<size_t, Program> m_programs;
    std::vector<bool> m_writtenByStep;
    std::vector<bool> m_fresh;
};

} // namespace seafire
