// A row's menu, and the edits that it offers.

#include "core/preset/validate.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/parameters/parameter_row.h"
#include "ui/parameters/value_editor.h"
#include "ui/popup.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace seafire {

void ParameterRow::showMenu(QPoint globalPosition) {
    if (m_editor == nullptr) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Theme::icon("revert"), tr("&Reset to Default\tBackspace"), this,
                    [this] { m_document.clearValues(m_subject.targets); })
        ->setEnabled(m_revert->isVisible());
    if (m_editor->wide()) {
        menu->addAction(Theme::icon("expand"), tr("Open in &Editor"), this,
                        [this] { m_document.requestEdit(m_subject.targets.front()); });
    }
    if (!m_subject.setting) {
        menu->addSeparator();
        addDriverActions(*menu);
        menu->addSeparator();
        m_subject.control ? addControlActions(*menu) : addPromotionActions(*menu);
    }
    // Its entries were chosen for the graph as it is now.
    connect(&m_document, &Document::changed, menu, &QMenu::close);
    menu->popup(globalPosition);
}

void ParameterRow::driveWith(const Attach& attach, const std::string& what) {
    std::string id;
    edit(tr("drive %1"), [&](Preset& preset) {
        const Address& first = m_subject.targets.front();
        id = attach(preset, m_document.library(), first, what);
        const Address source = preset.sources(first).front();
        for (const Address& target : m_subject.targets) {
            // A target that takes no signal goes on following its control.
            static_cast<void>(seafire::connect(preset, m_document.library(), {source, target}));
        }
    });
    m_document.select({id});
}

void ParameterRow::addDriverActions(QMenu& menu) {
    const std::optional<Port> port = m_subject.type->signalPort();
    if (!port) {
        return;
    }
    const auto offer = [this](QMenu& where, const NodeType& type) {
        where
            .addAction(translated(type.label).replace('&', "&&"), this,
                       [this, name = type.name] { driveWith(attachDriver, name); })
            ->setStatusTip(translated(type.help));
    };
    const std::array<std::string_view, 3> generators = {"signal/keyframes", "signal/oscillator",
                                                        "signal/noise"};
    QMenu* drive = menu.addMenu(Theme::icon("driven"), tr("Dri&ve With"));
    for (const std::string_view name : generators) {
        offer(*drive, *m_document.library().find(name));
    }
    const NodeType& audio = *m_document.library().find("signal/audio");
    QMenu* bands = drive->addMenu(translated(audio.label));
    for (const Port& band : audio.outputs) {
        bands
            ->addAction(translated(band.label), this,
                        [this, name = band.name] { driveWith(attachBand, name); })
            ->setStatusTip(translated(band.help));
    }
    drive->addSeparator();
    for (const NodeType& type : m_document.library().nodes) {
        if (type.isLeaf() && type.outputs.front().type == port->type && !type.name.starts_with("terrain/") &&
            std::count(generators.begin(), generators.end(), type.name) == 0) {
            offer(*drive, type);
        }
    }
    const auto feeds = [this](const Wire& wire) {
        return std::count(m_subject.targets.begin(), m_subject.targets.end(), wire.to) > 0;
    };
    const std::vector<Wire>& wires = m_document.preset().wires;
    menu.addAction(tr("&Detach Signal"), this,
                   [this, feeds] {
                       edit(tr("detach %1"), [&](Preset& preset) { std::erase_if(preset.wires, feeds); });
                   })
        ->setEnabled(std::any_of(wires.begin(), wires.end(), feeds));
}

void ParameterRow::addPromotionActions(QMenu& menu) {
    const Address address = m_subject.targets.front();
    const Preset& preset = m_document.preset();
    if (controlOf(preset, address) != nullptr) {
        menu.addAction(tr("Remove from &Controls"), this, [this, address] {
            edit(tr("demote %1"), [&](Preset& edited) { demote(edited, address); });
        });
        return;
    }
    menu.addAction(Theme::icon("control"), tr("Promote to &Control"), this, [this, address] {
        edit(tr("promote %1"), [&](Preset& edited) { promote(edited, address); });
    });
    QMenu* join = menu.addMenu(tr("&Add to Control"));
    for (const Control& control : preset.controls) {
        const Address first = control.targets.empty() ? Address() : control.targets.front();
        const auto type = findParameter(preset, m_document.library(), first);
        if (!type || (*type)->kind != m_subject.type->kind) {
            continue;
        }
        const Value value = shownValue(*preset.find(first.node), **type);
        join->addAction(controlLabel(preset, m_document.library(), control.name).replace('&', "&&"), this,
                        [this, address, value, name = control.name] {
                            edit(tr("promote %1"), [&](Preset& edited) {
                                findNamed(edited.controls, name)->targets.push_back(address);
                                edited.find(address.node)->values[address.member] = value;
                            });
                        })
            ->setEnabled(!m_subject.type->check(value));
    }
    join->setEnabled(!join->isEmpty());
}

void ParameterRow::addControlActions(QMenu& menu) {
    const std::vector<Control>& controls = m_document.preset().controls;
    menu.addAction(tr("Re&name…\tF2"), this, &ParameterRow::rename);
    menu.addAction(tr("Move &Up\tCtrl+Up"), this, [this] { moveBy(-1); })
        ->setEnabled(controls.front().name != name());
    menu.addAction(tr("Move Do&wn\tCtrl+Down"), this, [this] { moveBy(1); })
        ->setEnabled(controls.back().name != name());
    menu.addAction(tr("Remove &Control"), this, &ParameterRow::remove);
    menu.addSeparator();
    for (const Address& target : m_subject.targets) {
        menu.addAction(tr("Go to %1").arg(toQt(target.text()).replace('&', "&&")), this,
                       [this, id = target.node] { m_document.select({id}); });
    }
}

void ParameterRow::edit(const QString& title, const std::function<void(Preset&)>& change) {
    m_document.edit(title.arg(toQt(name())), change);
}

void ParameterRow::moveBy(int places) {
    edit(tr("move control %1"), [&](Preset& preset) {
        const ptrdiff_t index = findNamed(preset.controls, name()) - preset.controls.data() + places;
        if (index >= 0 && index < std::ssize(preset.controls)) {
            moveControl(preset, name(), preset.controls[index].name);
        }
    });
}

void ParameterRow::remove() {
    edit(tr("remove %1"), [&](Preset& preset) {
        if (m_subject.control) {
            std::erase_if(preset.controls, [&](const Control& control) { return control.name == name(); });
        } else {
            preset.find(m_subject.targets.front().node)->values.erase(m_subject.targets.front().member);
        }
    });
}

void ParameterRow::rename() {
    auto* frame = new QFrame(this);
    auto* field = new QLineEdit(titleOf(name()));
    field->setAccessibleName(tr("The control's name"));
    field->setMinimumWidth(220);
    field->selectAll();
    QLabel* refusal = plainLabel({}, "problem");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(field);
    layout->addWidget(refusal);
    refusal->hide();
    connect(field, &QLineEdit::returnPressed, this, [this, frame, field, refusal] {
        // "Wake length" reads the same in the panel as wake_length, which scripts can type.
        const std::string wanted = field->text().simplified().toLower().replace(' ', '_').toStdString();
        Status status;
        edit(tr("rename control %1"),
             [&](Preset& preset) { status = renameControl(preset, name(), wanted); });
        if (status) {
            frame->close();
        } else {
            refusal->setText(explain(status.error().front()));
            refusal->show();
        }
    });
    frame->setFocusProxy(field);
    popUp(*frame, mapToGlobal(QPoint(-5, -5)));
}

} // namespace seafire
