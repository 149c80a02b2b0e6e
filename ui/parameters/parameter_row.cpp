#include "ui/parameters/parameter_row.h"

#include "core/preset/conditions.h"
#include "core/preset/validate.h"
#include "core/preset/wiring.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/parameters/value_editor.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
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
    if (type.hasRange()) {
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
