#include "core/solvers/buffers.h"
#include "core/solvers/scene_view/surface.h"

namespace seafire {
namespace {

constexpr int anywhere = Access::anywhere;

/// Appends the passes of one camera, in the order in which light reaches it.
class PictureWriter {
public:
    PictureWriter(const NodeBuilder& node, const Set& set, Eye eye)
        : m_node(node), m_set(set), m_eye(eye), m_view(node.plan().view, set.scope),
          m_prefix(eye == Eye::Direct     ? ""
                   : eye == Eye::Mirrored ? "mirrored_"
                                          : "cut_out_"),
          m_hasFloor(eye == Eye::Direct && node.text("floor") == "mirror"),
          m_samplesAcross(eye == Eye::Mirrored ? 1 : set.quality.samplesAcross),
          m_finished(eye == Eye::Mirrored ? set.quality.mirrorHalvings : 0),
          m_sampled(m_finished - (m_samplesAcross - 1)), m_constants{{"MIRRORED", eye == Eye::Mirrored},
                                                                     {"CUT_OUT", eye == Eye::CutOut},
                                                                     {"HAS_FLOOR", m_hasFloor},
                                                                     {"SAMPLES_ACROSS", m_samplesAcross}} {}

    [[nodiscard]] bool hasFloor() const { return m_hasFloor; }

    FieldId write(const Accesses& mirror) {
        Accesses seen = drawMeshes();
        seen = seen + drawParticles() + m_set.lights + m_set.drape + mirror;
        Access lit = field("lit", m_sampled, Format::RGBA16F);
        Access depth = field("depth", m_sampled, Format::R32F);
        m_view.stage(stage("shade")).map("scene_view/shade", seen, {lit, depth}, m_constants);
        if (m_set.asSurface) {
            const Shot shot{m_prefix,
                            stage(""),
                            m_node.plan().fields[lit.field].grid,
                            m_constants,
                            m_eye == Eye::Direct,
                            m_finished > 0};
            const ViewLayer wet = addSurface(m_node, m_set, shot, {lit.field, depth.field});
            lit.field = wet.light;
            depth.field = wet.depth;
        }

        Accesses layers = Accesses{lit, depth} + drawGlass(depth);
        if (m_eye != Eye::CutOut) {
            layers.push_back(marchFog(depth));
        }
        const Access sharp = field("sharp", m_finished, Format::RGBA16F);
        m_view.stage(stage("compose")).map("scene_view/compose", layers, {sharp}, m_constants);
        if (m_eye != Eye::Direct || !m_set.quality.detailed) {
            return sharp.field;
        }
        const Access radiance = field("radiance", m_finished, Format::RGBA16F);
        m_view.stage("lens").map("scene_view/lens", {sharp, depth}, {radiance}, m_constants);
        return radiance.field;
    }

private:
    [[nodiscard]] std::string stage(const std::string& name) const {
        return m_eye == Eye::Mirrored ? "mirror: " + name : name;
    }

    [[nodiscard]] Access field(const std::string& name, int halvings, Format format,
                               bool array = false) const {
        const Grid grid = pictureGrid(m_eye == Eye::CutOut ? "composite" : "beauty", halvings);
        return {name, m_node.add({.name = m_prefix + name, .grid = grid, .format = format, .array = array}),
                anywhere};
    }

    Accesses drawMeshes() {
        if (m_set.opaque.empty()) {
            return {};
        }
        Accesses targets = {field("facing", m_sampled, Format::RGBA16F),
                            field("paint", m_sampled, Format::RGBA16F),
                            field("nearness", m_sampled, Format::Depth)};
        drawProps(m_node, stage("meshes"), m_set.opaque, "scene_view/mesh", {}, targets, m_constants);
        return targets;
    }

    Accesses drawParticles() {
        constexpr int verticesPerQuad = 6;
        if (!m_set.particles || m_set.asSurface) {
            return {};
        }
        const int count = m_set.particles->capacity;
        const Access claim = field("claim", m_sampled, Format::R32UI, true);
        m_view.stage(stage("particles"));
        Pass& pass =
            m_node.text("method") == "quads"
                ? m_view.draw("scene_view/quads", verticesPerQuad * count, m_set.beads, {claim}, m_constants)
                : m_view.each("scene_view/splat", count, m_set.beads, {claim}, m_constants);
        pass.clears = true;
        return Accesses{claim, m_set.beads.front()} + m_set.beadLight;
    }

    Accesses drawGlass(const Access& depth) {
        if (m_set.glass.empty()) {
            return {};
        }
        Accesses targets = {field("taken", m_sampled, Format::RGBA16F),
                            field("gleam", m_sampled, Format::RGBA16F),
                            field("panes", m_sampled, Format::RG32F)};
        drawProps(m_node, stage("glass"), m_set.glass, "scene_view/glass", m_set.lights + Accesses{depth},
                  targets, m_constants);
        return targets;
    }

    Access marchFog(const Access& depth) {
        const int halvings = m_finished + m_set.quality.fogHalvings;
        const Access rough = field("rough", halvings, Format::RGBA16F);
        Access fog = field("fog", halvings, Format::RGBA16F);
        m_view.stage(stage("fog"))
            .map("scene_view/fog", m_set.lights + Accesses{depth}, {{"fog", rough.field}}, m_constants);
        m_view.map("scene_view/smooth_fog", {rough, depth}, {fog});
        return fog;
    }

    const NodeBuilder& m_node;
    const Set& m_set;
    Eye m_eye;
    PassWriter m_view;
    std::string m_prefix;
    bool m_hasFloor;
    int m_samplesAcross;
    int m_finished; ///< Halvings of the picture, before and after its samples are averaged.
    int m_sampled;
    PassWriter::Constants m_constants;
};

} // namespace

FieldId addPicture(const NodeBuilder& node, const Set& set, Eye eye) {
    PictureWriter picture(node, set, eye);
    Accesses mirror;
    if (picture.hasFloor()) {
        mirror = {{"mirror", PictureWriter(node, set, Eye::Mirrored).write({}), anywhere}};
    }
    return picture.write(mirror);
}

} // namespace seafire
