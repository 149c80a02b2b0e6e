#include "ui/parameters/parameter_row.h"

#include "core/preset/conditions.h"
#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/parameters/value_editor.h"
#include "ui/popup.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace seafire {
namespace {

enum Column { LabelColumn, EditorColumn, RevertColumn, MenuColumn, ColumnCount };

constexpr int labelWidth = 112;
constexpr int settingLabelWidth = 128;
constexpr int rowHeight = 22;
constexpr int markSize = 11;

QString helpFor(const RowSubject& subject) {
    const ParameterType& type = *subject.type;
    QStringList lines = {translated(type.help)};
    if (type.kind == ValueKind::Number || type.kind == ValueKind::Integer || type.kind == ValueKind::Vector) {
        lines += ParameterRow::tr("From %1 to %2").arg(shortNumber(type.min), summary(type, type.max));
    }
    const bool spelt = type.kind != ValueKind::Text && type.kind != ValueKind::Curve;
    if (const QString fallback = spelt ? summary(type, type.fallback) : QString(); !fallback.isEmpty()) {
        lines += ParameterRow::tr("Default: %1").arg(fallback);
    }
    if (type.restarts) {
        lines += ParameterRow::tr("Changing it restarts the simulation.");
    }
    lines += ParameterRow::tr("On the command line: %1").arg(toQt(subject.name));
    return lines.join('\n');
}

QLabel* makeMark(const QString& icon) {
    auto* mark = new QLabel;
    mark->setObjectName(icon);
    mark->setPixmap(Theme::icon(icon).pixmap(markSize));
    return mark;
}

QToolButton* makeButton(const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(Theme::icon(icon));
    button->setIconSize({12, 12});
    button->setFixedSize(16, 20);
    button->setToolTip(tip);
    // Tab goes from value to value. The keyboard reaches these through the row's menu.
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

ParameterRow::ParameterRow(Document& document, RowSubject subject)
    : m_document(document), m_subject(std::move(subject)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setColumnStretch(EditorColumn, 1);
    grid->setColumnMinimumWidth(RevertColumn, 16);
    grid->setColumnMinimumWidth(MenuColumn, m_subject.setting ? 0 : 16);
    grid->addWidget(makeCaption(), 0, LabelColumn);
    if (m_subject.type != nullptr) {
        addEditor(*grid);
        return;
    }
    auto* button = new QPushButton(tr("Remove"));
    button->setProperty("role", "compact");
    connect(button, &QPushButton::clicked, this, &ParameterRow::remove);
    grid->addWidget(button, 0, EditorColumn);
}

QWidget* ParameterRow::makeCaption() {
    m_caption = new QWidget;
    m_caption->setObjectName("caption");
    m_caption->setFixedSize(m_subject.setting ? settingLabelWidth : labelWidth, rowHeight);
    m_label = plainLabel(fontMetrics().elidedText(m_subject.label, Qt::ElideRight, labelWidth), "note");
    m_controlMark = makeMark("control");
    auto* layout = new QHBoxLayout(m_caption);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_label);
    if (m_subject.type != nullptr && m_subject.type->restarts) {
        layout->addWidget(makeMark("restarts"));
    }
    layout->addWidget(m_controlMark);
    layout->addStretch();
    m_controlMark->hide();
    if (m_subject.control) {
        m_caption->installEventFilter(this);
        m_caption->setCursor(Qt::OpenHandCursor);
        m_caption->setStatusTip(tr("Drag to reorder  ·  Double-click to rename  ·  Right-click for more"));
    }
    return m_caption;
}

void ParameterRow::addEditor(QGridLayout& grid) {
    m_editor = makeEditor(*m_subject.type, m_subject.name, m_document);
    m_caption->setToolTip(plainTip(helpFor(m_subject), m_subject.label));
    setStatusTip(tr("Drag, with Shift for fine steps  ·  Click to type  ·  Right-click to animate it or to "
                    "make it a control"));
    if (m_editor->wide()) {
        QToolButton* expand = makeButton("expand", tr("Open in the Editor panel"));
        connect(expand, &QToolButton::clicked, this,
                [this] { m_document.requestEdit(m_subject.targets.front()); });
        grid.addWidget(expand, 0, EditorColumn, Qt::AlignRight);
        grid.addWidget(m_editor, 1, LabelColumn, 1, ColumnCount);
    } else {
        m_editor->setToolTip(m_caption->toolTip());
        grid.addWidget(m_editor, 0, EditorColumn);
    }

    m_driverButton = new QPushButton(Theme::icon("driven"), {});
    m_driverButton->setObjectName("driver");
    m_driverButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_driverButton, &QPushButton::clicked, this, [this] { m_document.select({m_driver}); });
    m_meter = plainLabel();
    m_meter->setObjectName("meter");
    auto* inside = new QHBoxLayout(m_driverButton);
    inside->setContentsMargins(0, 0, 6, 0);
    inside->addWidget(m_meter, 0, Qt::AlignRight);
    grid.addWidget(m_driverButton, 0, EditorColumn);

    QToolButton* revert = makeButton("revert", tr("Reset to default"));
    connect(revert, &QToolButton::clicked, this, [this] { m_document.clearValues(m_subject.targets); });
    grid.addWidget(revert, 0, RevertColumn);
    m_revert = revert;
    if (m_subject.setting) {
        return;
    }
    QToolButton* more = makeButton("more", tr("Animate, make a control and more"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { showMenu(more->mapToGlobal(more->rect().bottomLeft())); });
    grid.addWidget(more, 0, MenuColumn);
}

bool ParameterRow::matters() const {
    const Preset& preset = m_document.preset();
    const Library& library = m_document.library();
    return m_subject.type == nullptr ||
           std::any_of(m_subject.targets.begin(), m_subject.targets.end(), [&](const Address& target) {
               const Node* node = preset.find(target.node);
               const ParameterType* type = findParameter(preset, library, target).value_or(nullptr);
               return type == nullptr || hasEffect(preset, library, *node, *type) ||
                      type->check(library.find(node->type)->valueOf(*node, type->name));
           });
}

void ParameterRow::refresh() {
    if (m_editor == nullptr) {
        return;
    }
    const Preset& preset = m_document.preset();
    const ParameterType& type = *m_subject.type;
    const Address& first = m_subject.targets.front();
    static const Node unset;
    const Node& node = preset.find(first.node) != nullptr ? *preset.find(first.node) : unset;
    m_editor->display(shownValue(node, type));

    // A control is still of use while any of its targets follows it.
    const auto driver = [&](const Address& target) { return driverOf(preset, m_document.library(), target); };
    const bool driven =
        type.signalPort() && std::all_of(m_subject.targets.begin(), m_subject.targets.end(), driver);
    const std::string id = driven ? driver(first)->id : "";
    if (std::exchange(m_driver, id) != id) {
        m_meter->clear();
        m_driverButton->setText(fontMetrics().elidedText(titleOf(id), Qt::ElideRight, 90));
        m_driverButton->setToolTip(
            plainTip(tr("Driven by the node “%1”. Click to go there.").arg(toQt(id)), m_subject.label));
    }
    m_driverButton->setVisible(driven);
    m_editor->setVisible(!driven);
    if (m_subject.control) {
        const bool idle = !matters();
        m_editor->setDisabled(idle);
        m_caption->setToolTip(
            plainTip(idle ? tr("It has no effect as its node is set and wired now.") : helpFor(m_subject),
                     m_subject.label));
    }
    setFocusProxy(driven ? static_cast<QWidget*>(m_driverButton) : m_editor);

    const auto set = node.values.find(type.name);
    m_revert->setVisible(!driven && set != node.values.end() && set->second != type.fallback);

    const Control* control = m_subject.control ? nullptr : controlOf(preset, first);
    m_controlMark->setVisible(control != nullptr);
    m_controlMark->setToolTip(
        control == nullptr ? QString() : plainTip(tr("Set by the control “%1”").arg(toQt(control->name))));
    const int marks = (type.restarts ? 1 : 0) + (control != nullptr ? 1 : 0);
    m_label->setText(fontMetrics().elidedText(m_subject.label, Qt::ElideRight,
                                              m_caption->width() - 2 - marks * (markSize + 3)));
}

void ParameterRow::showMeters(const std::map<std::string, glm::vec3>& values) {
    const auto found = values.find(m_driver);
    if (found != values.end() && m_subject.type->kind == ValueKind::Number) {
        m_meter->setText(QString::number(found->second.x, 'g', 3).replace("e-0", "e-"));
    }
}

void ParameterRow::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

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
        join->addAction(labelOf(control.name).replace('&', "&&"), this,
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

bool ParameterRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonDblClick) {
        rename();
    } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if ((mouse->buttons() | mouse->button()).testFlag(Qt::LeftButton)) {
            emit carried(mouse->globalPosition().toPoint(), type == QEvent::MouseButtonRelease);
        }
    }
    return type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
}

void ParameterRow::keyPressEvent(QKeyEvent* event) {
    const QKeyCombination keys = event->keyCombination();
    if (keys == (Qt::SHIFT | Qt::Key_F10)) {
        showMenu(mapToGlobal(QPoint(labelWidth, rowHeight)));
    } else if (keys.key() == Qt::Key_Backspace && m_editor != nullptr && !m_editor->wide()) {
        m_document.clearValues(m_subject.targets);
    } else if (keys.key() == Qt::Key_F2 && m_subject.control) {
        rename();
    } else if ((keys == (Qt::CTRL | Qt::Key_Up) || keys == (Qt::CTRL | Qt::Key_Down)) && m_subject.control) {
        moveBy(keys.key() == Qt::Key_Up ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace seafire
