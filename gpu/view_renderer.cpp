#include "gpu/view_renderer.h"

#include "gpu/memory.h"

#include <glm/common.hpp>

namespace seafire {
namespace {

glm::ivec2 sizeOf(const Grid& grid, glm::ivec2 pictureSize) {
    if (grid.picture.empty()) {
        return grid.size;
    }
    return grid.halvings < 0 ? pictureSize << -grid.halvings : glm::max(pictureSize >> grid.halvings, 1);
}

} // namespace

void ViewRenderer::planChanged() {
    m_programs.clear();
    m_writers.clear();
    for (size_t index = 0; index < m_plan.view.passes.size(); ++index) {
        for (const FieldId field : m_plan.view.passes[index].writes) {
            m_writers.emplace(field, index);
        }
    }
    m_writtenByStep.assign(m_plan.fields.size(), false);
    for (const Pass& pass : m_plan.step.passes) {
        for (const FieldId field : pass.writes) {
            m_writtenByStep[field] = true;
        }
    }
    outdate(false);
}

void ViewRenderer::outdate(bool byStep) {
    if (byStep) {
        m_fresh = m_writtenByStep;
    } else {
        m_fresh.assign(m_plan.fields.size(), false);
    }
}

Status ViewRenderer::refresh(FieldId field, glm::ivec2 pictureSize, StepTimer* timer, int64_t step) {
    std::set<size_t> due;
    findDue(field, pictureSize, due);
    if (due.empty()) {
        return {};
    }
    if (Status fits = checkRoomFor(due, pictureSize); !fits) {
        return fits;
    }
    for (const size_t index : due) {
        if (Status prepared = prepare(index, pictureSize); !prepared) {
            return prepared;
        }
    }
    m_runner.begin(targetOf(m_plan));
    if (timer != nullptr) {
        timer->beginStep(step);
    }
    for (const size_t index : due) {
        const Pass& pass = m_plan.view.passes[index];
        const DebugGroup marker(pass.stage());
        m_runner.run(pass, m_programs[index], m_fields);
        for (const FieldId target : pass.writes) {
            m_fresh[target] = true;
        }
        if (timer != nullptr) {
            timer->endStage({pass.stage(), pass.operations.front().scope.node, 1});
        }
    }
    if (timer != nullptr) {
        timer->endStep();
    }
    return {};
}

void ViewRenderer::findDue(FieldId field, glm::ivec2 pictureSize, std::set<size_t>& due) const {
    if (m_fresh[field] && m_fields[field].front.size() == sizeOf(m_plan.fields[field].grid, pictureSize)) {
        return;
    }
    const auto [first, last] = m_writers.equal_range(field);
    for (auto writer = first; writer != last; ++writer) {
        if (due.insert(writer->second).second) {
            const Pass& pass = m_plan.view.passes[writer->second];
            // Several passes may build up one field, and none of them may run without the others.
            for (const std::vector<FieldId>* fields : {&pass.reads, &pass.writes}) {
                for (const FieldId other : *fields) {
                    findDue(other, pictureSize, due);
                }
            }
        }
    }
}

Status ViewRenderer::checkRoomFor(const std::set<size_t>& due, glm::ivec2 pictureSize) const {
    std::map<FieldId, glm::ivec2> resized;
    for (const size_t index : due) {
        for (const FieldId field : m_plan.view.passes[index].writes) {
            if (const glm::ivec2 size = sizeOf(m_plan.fields[field].grid, pictureSize);
                size != m_fields[field].front.size()) {
                resized[field] = size;
            }
        }
    }
    if (resized.empty()) {
        return {};
    }
    size_t bytes = 0;
    for (FieldId field = 0; field < std::ssize(m_fields); ++field) {
        const glm::ivec2 size = resized.contains(field) ? resized.at(field) : m_fields[field].front.size();
        bytes += static_cast<size_t>(size.x) * size.y * bytesPerTexel(m_plan.fields[field].format) *
                 (m_plan.doubleBuffered(field) ? 2 : 1);
    }
    return checkRoom(bytes, m_device);
}

Status ViewRenderer::prepare(size_t index, glm::ivec2 pictureSize) {
    const Pass& pass = m_plan.view.passes[index];
    if (Program& program = m_programs[index]; !program) {
        const Result<Program> built = m_programCache.programFor(m_plan, pass);
        if (!built) {
            return failure(built.error());
        }
        program = *built;
    }
    for (const FieldId target : pass.writes) {
        const glm::ivec2 size = sizeOf(m_plan.fields[target].grid, pictureSize);
        FieldTextures& textures = m_fields[target];
        const bool swaps = !m_plan.fields[target].array && readsWhatItWrites(pass, target);
        for (Texture* memory : {&textures.front, &textures.back}) {
            if (memory->size() == size || (memory == &textures.back && !swaps)) {
                continue;
            }
            Result<Texture> texture = Texture::create(m_plan.fields[target], size);
            if (!texture) {
                return failure(texture.error());
            }
            *memory = std::move(*texture);
            m_fresh[target] = false;
            m_runner.forgetTextures();
        }
    }
    return {};
}

} // namespace seafire
