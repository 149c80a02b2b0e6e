#include "ui/player/take.h"

#include "core/export/settings.h"
#include "core/text.h"

#include <algorithm>

namespace seafire {
namespace {

Preset steppedPart(const Preset& preset) {
    constexpr std::array onlySeen = {"display", "landscape", "flat-view", "water-view", "scene-view", "sky"};
    Preset stepped{.nodes = preset.nodes, .wires = preset.wires};
    std::erase_if(stepped.nodes, [](const Node& node) { return node.type == exportNodeType; });
    for (Node& node : stepped.nodes) {
        node.position = {};
        if (std::count(onlySeen.begin(), onlySeen.end(), node.type) > 0) {
            node.values.clear();
        }
    }
    return stepped;
}

/// Fields are handed on by name, and a node keeps its id when its type is replaced.
bool stateChangesHands(const Plan& running, const Preset& before, const Preset& after) {
    return std::ranges::any_of(running.fields, [&](const Field& field) {
        const std::string_view id = split(field.name, '.').front();
        const Node* owner = before.find(id);
        const Node* heir = after.find(id);
        return field.persistent && owner != nullptr && heir != nullptr && owner->type != heir->type;
    });
}

} // namespace

bool Take::load(const Compiled& compiled, const ViewAids& aids) {
    const LoadRequest& request = compiled.request;
    const bool replaced = loaded() && stateChangesHands(m_simulation.plan(), m_stepped, request.preset);
    const Status status = compiled.plan.and_then([&](Plan plan) {
        aids.applyTo(plan);
        Preset stepped = steppedPart(request.preset);
        // Moving the camera must not cost the checkpoints, or each look around would slow the next scrub.
        const bool samePast = loaded() && stepped == m_stepped && plan.sameKernelsAs(m_simulation.plan());
        return m_simulation.load(std::move(plan)).map([&] {
            m_stepped = std::move(stepped);
            if (!samePast) {
                m_transport.edited();
            }
            m_unwired.check(request.preset, *request.library, m_simulation);
        });
    });
    m_problems = status ? Diagnostics() : status.error();
    return status && replaced;
}

void Take::setAids(const ViewAids& aids) {
    if (loaded()) {
        Plan plan = m_simulation.plan();
        aids.applyTo(plan);
        if (const Status status = m_simulation.load(std::move(plan)); !status) {
            m_problems = status.error();
        }
    }
}

void Take::carryOnFrom(Take& other) {
    const std::shared_ptr<const Checkpoint> present =
        m_stepped == other.m_stepped ? other.m_simulation.checkpoint() : nullptr;
    if (present && m_simulation.restore(*present)) {
        // Its checkpoints may remember earlier edits, and a scrub would then tell equal versions apart.
        other.m_transport.edited();
    }
}

int64_t Take::stepAt(const Take& leader, int64_t leaderStep) const {
    constexpr double roundingSlack = 1e-6;
    return static_cast<int64_t>(static_cast<double>(leaderStep) * (leader.stepSeconds() / stepSeconds()) +
                                roundingSlack);
}

void Take::copyStrokesFrom(const Take& leader) {
    Transport::Strokes strokes;
    for (const auto& [leaderStep, position] : leader.m_transport.strokes()) {
        for (int64_t own = stepAt(leader, leaderStep - 1) + 1; own <= stepAt(leader, leaderStep); ++own) {
            strokes[own] = position;
        }
    }
    if (strokes != m_transport.strokes()) {
        m_transport.setStrokes(std::move(strokes));
    }
}

Outline Take::outline() const {
    Outline outline{m_problems.empty() ? m_unwired.problems() : m_problems};
    if (loaded()) {
        const Plan& plan = m_simulation.plan();
        outline.buffers = namesOf(plan.buffers);
        outline.warnings = plan.warnings;
        outline.projection = plan.projection;
        outline.scene = plan.scene;
        outline.pipeline = plan.pipeline;
        outline.stepSeconds = plan.stepSeconds;
        outline.sharing = CostSharing::of(plan);
        outline.stages = describeStages(plan);
        outline.stepBytes = plan.stepBytes();
        outline.sound = plan.sound;
        outline.stirrable = std::any_of(plan.detectors.begin(), plan.detectors.end(), [](const auto& source) {
            return std::holds_alternative<PointerMotion>(source.motion);
        });
    }
    return outline;
}

} // namespace seafire
