#include "gpu/view_renderer.h"

#include <glm/common.hpp>

namespace seafire {
namespace {

glm::ivec2 sizeOf(const Grid& grid, glm::ivec2 pictureSize) {
    return grid.picture.empty() ? grid.size : glm::max(pictureSize >> grid.halvings, 1);
}

} // namespace

void ViewRenderer::planChanged() {
    m_programs.clear();
    m_writers.clear();
    for (size_t index = 0; index < m_plan.view.passes.size(); ++index) {
        for (const FieldId field : m_plan.view.passes[index].writes) {
            m_writers[field] = index;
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
    std::vector<size_t> due;
    Status prepared = prepare(field, pictureSize, due);
    if (due.empty()) {
        return prepared;
    }
    m_runner.begin(targetOf(m_plan));
    if (timer != nullptr) {
        timer->beginStep(step);
    }
    for (const size_t index : due) {
        const Pass& pass = m_plan.view.passes[index];
        const DebugGroup marker(pass.stage());
        m_runner.run(pass, m_programs[index], m_fields);
        if (timer != nullptr) {
            timer->endStage({pass.stage(), pass.operations.front().scope.node, 1});
        }
    }
    if (timer != nullptr) {
        timer->endStep();
    }
    return prepared;
}

Status ViewRenderer::prepare(FieldId field, glm::ivec2 pictureSize, std::vector<size_t>& due) {
    const auto writer = m_writers.find(field);
    const glm::ivec2 size = sizeOf(m_plan.fields[field].grid, pictureSize);
    if (writer == m_writers.end() || (m_fresh[field] && m_fields[field].front.size() == size)) {
        return {};
    }

    const Pass& pass = m_plan.view.passes[writer->second];
    for (const FieldId source : pass.reads) {
        if (Status prepared = prepare(source, pictureSize, due); !prepared) {
            return prepared;
        }
    }
    Program& program = m_programs[writer->second];
    if (!program) {
        const Result<Program> built = m_programCache.programFor(m_plan, pass);
        if (!built) {
            return failure(built.error());
        }
        program = *built;
    }
    for (const FieldId target : pass.writes) {
        if (m_fields[target].front.size() != size) {
            Result<Texture> texture = Texture::create(m_plan.fields[target], size);
            if (!texture) {
                return failure(texture.error());
            }
            m_fields[target].front = std::move(*texture);
            m_runner.forgetTextures();
        }
    }

    due.push_back(writer->second);
    for (const FieldId target : pass.writes) {
        m_fresh[target] = true;
    }
    return {};
}

} // namespace seafire
