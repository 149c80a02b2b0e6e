#include "core/plan/view_aids.h"
#include "core/solvers/buffers.h"
#include "core/solvers/solvers.h"

namespace seafire {
namespace {

/// Halves the picture again and again, then sums the levels on the way back up: a glare with a sharp
/// peak and wide skirts, like a lens's.
FieldId addBloom(const NodeBuilder& node, PassWriter& view, FieldId radiance) {
    constexpr int levelCount = 7;
    const auto addLevel = [&](const std::string& name, int level) {
        return node.scratch(name + std::to_string(level), pictureGrid("beauty", level), Format::RGBA16F);
    };
    view.stage("bloom");
    std::vector<FieldId> levels = {radiance};
    for (int level = 1; level <= levelCount; ++level) {
        levels.push_back(addLevel("halved", level));
        view.map("display/halve", {{"source", levels[level - 1], Access::anywhere}},
                 {{"halved", levels[level]}});
    }
    FieldId glare = levels.back();
    for (int level = levelCount - 1; level >= 1; --level) {
        const FieldId sum = addLevel("glare", level);
        view.map("display/spread", {{"wide", glare, Access::anywhere}, {"narrow", levels[level]}},
                 {{"glare", sum}});
        glare = sum;
    }
    return glare;
}

} // namespace

Built buildDisplay(const NodeBuilder& node) {
    const auto scene = node.input<ScenePort>("scene");
    Scope scope = node.bind();
    if (node.options().previews) {
        node.derive(scope, std::string(ViewAids::uniform), ViewAids().packed());
    }
    PassWriter view(node.plan().view, scope);

    const FieldId glare = addBloom(node, view, scene.radiance);
    const FieldId beauty = node.scratch("beauty", pictureGrid("beauty"), Format::RGBA16F);
    view.map("display/bloom", {{"radiance", scene.radiance}, {"glare", glare, Access::anywhere}},
             {{"beauty", beauty}});

    view.stage("tone curve");
    std::vector<Buffer> shown = {{"beauty", node.id(), beauty, 3},
                                 {"composite", scene.composer, scene.composite, 4}};
    for (Buffer& buffer : shown) {
        buffer.picture = node.scratch(buffer.name + "_picture", pictureGrid(buffer.name), Format::RGBA8);
        view.map(
            "display/tone", {{"light", buffer.raw, Access::anywhere}}, {{"picture", buffer.picture}},
            {{"THROUGH_LENS", buffer.raw == beauty ? 1 : 0}, {"VIEW_AIDS", node.options().previews ? 1 : 0}});
    }
    node.plan().buffers.insert(node.plan().buffers.begin(), shown.begin(), shown.end());
    return std::any();
}

} // namespace seafire
