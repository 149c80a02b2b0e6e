#include "ui/export/settings_sheet.h"

#include "core/export/package.h"
#include "core/export/settings.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/parameters/parameter_row.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace seafire {
namespace {

const NodeType& exportType(const Document& document) {
    return *document.library().find(exportNodeType);
}

/// The preset's Export node, or the one that its first export setting would add.
Node exportNodeOf(const Document& document) {
    Preset preset = document.preset();
    return ensureExportNode(preset);
}

/// Whether a parameter would change what is written. One that is not named here belongs to the flipbook.
bool bearsOn(const ParameterType& parameter, const NodeType& type, const Node& node, const Target& target,
             bool particles) {
    const auto is = [&](const std::string& name, const Value& value) {
        return shownValue(node, *findNamed(type.parameters, name)) == value;
    };
    const Layers layers =
        layersFor(target, particles, [&](const std::string& name) { return is(name, true); });
    const bool package = target.isPackage();
    const bool baked = layers.flipbook;
    const bool flat = baked && !particles;
    const bool atlas = package || is("layout", std::string("atlas"));
    const bool loops = baked || layers.particleTextures;
    const bool fields = baked || (package && particles);
    const std::map<std::string_view, bool> exceptions = {
        {"name", true},
        {"live", package && (!particles || target.runsParticles)},
        {"detector_slots", layers.live},
        {"kernels", layers.live && !target.drawsScene},
        {"particle_textures", package && particles},
        {"particle_limit", layers.particleTextures},
        {"baked", package},
        {"layout", baked && !package},
        {"columns", baked && atlas},
        {"atlas_size", baked && atlas},
        {"gutter", baked && atlas},
        {"frame_size", baked && !atlas},
        {"warm_up", layers.needDevice()},
        {"frames", baked || layers.ofParticles()},
        {"stride", baked || layers.ofParticles()},
        {"loop", loops},
        {"loop_blend", loops && is("loop", true)},
        {"motion_vectors", flat},
        {"water_maps", flat},
        {"vector_green", flat},
        // Particles refuse these, so one that is on must stay within reach.
        {"normal_map", flat || (baked && is("normal_map", true))},
        {"height_map", flat || (baked && is("height_map", true))},
        {"flow_map", flat || (baked && is("flow_map", true))},
        {"normal_green", flat && is("normal_map", true)},
        {"fga", fields && !(particles && target.always.fga)},
        {"vf", fields && !(particles && target.always.vf)},
        {"field_cells", layers.field() || (baked && (is("fga", true) || is("vf", true)))}};
    const auto found = exceptions.find(parameter.name);
    return found != exceptions.end() ? found->second : baked;
}

} // namespace

const Target& exportTargetOf(const Document& document) {
    const Value name =
        shownValue(exportNodeOf(document), *findNamed(exportType(document).parameters, "target"));
    return *findTarget(std::get<std::string>(name)).value_or(&exportTargets().front());
}

SettingsSheet::SettingsSheet(Document& document) : m_document(document) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(340);
    connect(&document, &Document::libraryChanged, this, &SettingsSheet::build);
    connect(&document, &Document::changed, this, &SettingsSheet::refresh);
    build();
}

ParameterRow* SettingsSheet::row(const std::string& parameter) const {
    const auto found = std::ranges::find(m_lines, parameter, &Line::parameter);
    return found != m_lines.end() ? found->row : nullptr;
}

void SettingsSheet::build() {
    m_node = exportNodeOf(m_document).id;
    m_lines.clear();
    auto* sheet = new QWidget(viewport());
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(0, 0, 2, 8);
    layout->setSpacing(3);
    QLabel* heading = nullptr;
    std::string group;
    for (const ParameterType& parameter : exportType(m_document).parameters) {
        // The window has it at the top.
        if (parameter.name == "target") {
            continue;
        }
        if (std::exchange(group, parameter.group) != parameter.group) {
            heading = plainLabel(translated(group).toUpper(), "heading");
            layout->addWidget(heading);
        }
        const Address address{m_node, parameter.name};
        auto* row = new ParameterRow(m_document, {.name = address.text(),
                                                  .label = translated(parameter.label),
                                                  .targets = {address},
                                                  .type = &parameter,
                                                  .setting = true});
        layout->addWidget(row);
        m_lines.push_back({parameter.name, row, heading});
    }
    layout->addStretch(1);
    setWidget(sheet);
    refresh();
}

void SettingsSheet::refresh() {
    const Node node = exportNodeOf(m_document);
    if (node.id != m_node) {
        build();
        return;
    }
    const NodeType& type = exportType(m_document);
    const Target& target = exportTargetOf(m_document);
    const bool particles = showsParticles(m_document.preset(), m_document.library());
    std::map<QLabel*, bool> headings;
    for (const auto& [parameter, row, heading] : m_lines) {
        const bool shown = bearsOn(*findNamed(type.parameters, parameter), type, node, target, particles);
        row->refresh();
        row->setVisible(shown);
        headings[heading] = headings[heading] || shown;
    }
    headings.erase(nullptr);
    for (const auto& [heading, shown] : headings) {
        heading->setVisible(shown);
    }
}

} // namespace seafire
