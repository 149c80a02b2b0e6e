#include "core/solvers/scene_view/surface.h"

#include "core/solvers/buffers.h"
#include "core/solvers/particles/swarm.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <span>

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;

struct Sweep {
    glm::ivec2 heading;
    int reachPercent;
};

/// Turning and shrinking from sweep to sweep leaves no streaks, and none of the stipple of taps that skip
/// pixels.
constexpr std::array sweeps = {Sweep{{1, 0}, 100}, Sweep{{0, 1}, 100}, Sweep{{1, 1}, 80}, Sweep{{1, -1}, 80},
                               Sweep{{1, 0}, 33},  Sweep{{0, 1}, 33},  Sweep{{1, 0}, 12}, Sweep{{0, 1}, 12}};

class SurfaceWriter {
public:
    SurfaceWriter(const NodeBuilder& node, const Set& set, const Shot& shot, ViewLayer behind)
        : m_node(node), m_set(set), m_liquid(set.particles.value()), m_shot(shot),
          m_scope(set.scope), m_behind{"behind", behind.light, anywhere}, m_behindDepth{"behindDepth",
                                                                                        behind.depth,
                                                                                        anywhere},
          m_front(field("front", Format::R32F)), m_normal(field("normal", Format::RGBA16F)) {
        m_scope.constants.insert(shot.constants.begin(), shot.constants.end());
        m_scope.constants["DETAILED"] = set.quality.detailed && !shot.rough ? 1 : 0;
    }

    ViewLayer write() {
        splat();
        smooth();
        const Access wet = field("wet", Format::RGBA16F);
        const Access wetDepth = field("wetDepth", Format::R32F);
        stage("surface shading")
            .map("surface/shade",
                 m_set.lights + m_set.drape + m_set.volume +
                     Accesses{m_front, m_normal, m_behind, m_behindDepth},
                 {wet, wetDepth});
        const Accesses specks = addSpecks();
        const FieldId finished = field("finished", Format::RGBA16F).field;
        stage("surface finish")
            .map("surface/finish", m_set.lights + specks + Accesses{m_front, wet, wetDepth},
                 {{"lit", finished}});
        if (m_shot.inspected) {
            addBuffers();
        }
        return {finished, wetDepth.field};
    }

private:
    [[nodiscard]] PassWriter stage(const std::string& name) const {
        return PassWriter(m_node.plan().view, m_scope).stage(m_shot.stagePrefix + name);
    }

    [[nodiscard]] Access field(const std::string& name, Format format, bool array = false) const {
        return {
            name,
            m_node.add(
                {.name = m_shot.fieldPrefix + name, .grid = m_shot.grid, .format = format, .array = array}),
            anywhere};
    }

    void splat() const {
        constexpr int mostLanes = 8;
        const int lanes =
            m_node.options().software ? 1 : std::clamp(mostItems / m_liquid.capacity, 1, mostLanes);
        const Access nearest = field("nearest", Format::R32UI, true);
        PassWriter view = stage("surface depth");
        view.each("surface/splat", lanes * m_liquid.capacity, m_set.balls, {nearest}, {{"LANES", lanes}})
            .clears = true;
        view.map("surface/depth", {nearest}, {m_front});
    }

    void smooth() const {
        const bool detailed = m_scope.constants.at("DETAILED") == 1;
        const auto constantsOf = [](const Sweep& sweep) {
            return PassWriter::Constants{{"HEADING_X", sweep.heading.x},
                                         {"HEADING_Y", sweep.heading.y},
                                         {"REACH_PERCENT", sweep.reachPercent}};
        };
        PassWriter view = stage("surface smoothing");
        for (int turn = 0; detailed && turn < 2; ++turn) {
            view.map("surface/outline", {m_front}, {m_front});
        }
        for (const Sweep& sweep : std::span(sweeps).first(detailed ? sweeps.size() - 2 : 2)) {
            view.map("surface/smooth", {m_front}, {m_front}, constantsOf(sweep));
        }
        view.map("surface/normals", {m_front}, {m_normal});
        for (const Sweep& sweep : sweeps) {
            if (detailed || sweep.heading.x * sweep.heading.y == 0) {
                view.map("surface/smooth_normals", {m_front, m_normal}, {m_normal}, constantsOf(sweep));
            }
        }
    }

    [[nodiscard]] Accesses addSpecks() const {
        const Accesses reads = {m_set.volume.front(), m_front, m_behindDepth};
        Accesses amounts;
        if (m_set.emits) {
            for (const char* channel : {"red", "green", "blue"}) {
                amounts.push_back(field(channel, Format::R32UI, true));
            }
            stage("surface sparks")
                .each("surface/specks", m_liquid.capacity, reads + m_set.emitters, amounts,
                      {{"SPARKS", 1}, {"SPECKS", m_liquid.capacity}})
                .clears = true;
        }
        if (const std::optional<Whitewater>& whitewater = m_liquid.whitewater) {
            const Accesses sums = {field("froth", Format::R32UI, true), field("gleam", Format::R32UI, true)};
            amounts = amounts + sums;
            stage("surface whitewater")
                .each("surface/specks", whitewater->capacity, reads + Accesses{{"speck", whitewater->specks}},
                      sums, {{"SPARKS", 0}, {"SPECKS", whitewater->capacity}})
                .clears = true;
        }
        return amounts;
    }

    void addBuffers() const {
        const auto distance = static_cast<float>(m_node.number("distance"));
        const float typicalThickness = glm::length(m_liquid.tank.box.size()) / 10;
        std::array recipes = {BufferRecipe{"surface_depth", "m", 1, BufferStyle::Heat, distance},
                              BufferRecipe{"surface_normal", "", 3, BufferStyle::Normal},
                              BufferRecipe{"thickness", "m", 1, BufferStyle::Heat, typicalThickness}};
        for (int shown = 0; BufferRecipe & recipe : recipes) {
            recipe.grid = m_shot.grid;
            recipe.kernel = "surface/inspect";
            recipe.reads = m_set.volume + Accesses{m_front, m_normal, m_behindDepth};
            recipe.constants = {{"SHOWN", shown++}};
            addBuffer(m_node, m_scope, recipe);
        }
    }

    const NodeBuilder& m_node;
    const Set& m_set;
    const ParticlesPort& m_liquid;
    const Shot& m_shot;
    Scope m_scope;
    Access m_behind;
    Access m_behindDepth;
    Access m_front; ///< The depth of the liquid, even where the scene hides it.
    Access m_normal;
};

} // namespace

ViewLayer addSurface(const NodeBuilder& node, const Set& set, const Shot& shot, ViewLayer behind) {
    return SurfaceWriter(node, set, shot, behind).write();
}

} // namespace seafire
