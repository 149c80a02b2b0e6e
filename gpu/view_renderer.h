#pragma once

#include "gpu/device.h"
#include "gpu/runner.h"
#include "gpu/step_timer.h"

#include <set>

namespace seafire {

/// Runs a Plan's view passes on demand. A buffer that nobody looks at costs no program, memory or dispatch.
class ViewRenderer {
public:
    /// All five must outlive it.
    ViewRenderer(const Plan& plan, std::vector<FieldTextures>& fields, ProgramCache& programs, Runner& runner,
                 const Device& device)
        : m_plan(plan), m_fields(fields), m_programCache(programs), m_runner(runner), m_device(device) {}

    /// The Plan has other passes or fields than before.
    void planChanged();
    /// The state or the values have changed. What a step has just written is still up to date.
    void outdate(bool byStep);

    /// Brings a field up to date, with any pictures behind it drawn at `pictureSize`.
    /// If that takes any work, `timer` gets it as one record under the number `step`.
    Status refresh(FieldId field, glm::ivec2 pictureSize, StepTimer* timer = nullptr, int64_t step = 0);

private:
    /// Gathers the passes that must run before a field is up to date.
    void findDue(FieldId field, glm::ivec2 pictureSize, std::set<size_t>& due) const;
    /// Whether there is room for all fields once these passes have sized theirs.
    [[nodiscard]] Status checkRoomFor(const std::set<size_t>& due, glm::ivec2 pictureSize) const;
    /// Builds a pass's program, and sizes what it writes.
    Status prepare(size_t index, glm::ivec2 pictureSize);

    const Plan& m_plan;
    std::vector<FieldTextures>& m_fields;
    ProgramCache& m_programCache;
    Runner& m_runner;
    const Device& m_device;

    std::multimap<FieldId, size_t> m_writers; ///< The view passes that write each field.
    std::map<size_t, Program> m_programs;
    std::vector<bool> m_writtenByStep;
    std::vector<bool> m_fresh;
};

} // namespace seafire
