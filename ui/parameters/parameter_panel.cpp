#include "ui/parameters/parameter_panel.h"

#include "core/preset/validate.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/parameters/value_editor.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace seafire {
namespace {

enum Column { LabelColumn, EditorColumn, RevertColumn, ColumnCount };

constexpr int labelWidth = 116;
constexpr int markSize = 11;

QString helpFor(const ParameterType& type) {
    QStringList lines = {translated(type.help)};
    if (type.kind == ValueKind::Number || type.kind == ValueKind::Integer || type.kind == ValueKind::Vector) {
        lines += ParameterPanel::tr("From %1 to %2").arg(shortNumber(type.min), summary(type, type.max));
    }
    if (const QString fallback = summary(type, type.fallback); !fallback.isEmpty()) {
        lines += ParameterPanel::tr("Default: %1").arg(fallback);
    }
    if (type.restarts) {
        lines += ParameterPanel::tr("Changing it restarts the simulation.");
    }
    return lines.join('\n');
}

QWidget* makeCaption(const QString& text, bool restarts) {
    auto* caption = new QWidget;
    caption->setFixedSize(labelWidth, 22);
    auto* layout = new QHBoxLayout(caption);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const int room = labelWidth - (restarts ? markSize + layout->spacing() : 0);
    layout->addWidget(plainLabel(caption->fontMetrics().elidedText(text, Qt::ElideRight, room), "note"));
    if (restarts) {
        auto* mark = new QLabel;
        mark->setPixmap(Theme::icon("restarts").pixmap(markSize));
        layout->addWidget(mark);
    }
    layout->addStretch();
    return caption;
}

QLabel* addParagraph(QGridLayout& grid, const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    // A long unbroken word must not widen the panel.
    label->setMinimumWidth(1);
    grid.addWidget(label, grid.rowCount(), 0, 1, ColumnCount);
    label->setHidden(text.isEmpty());
    return label;
}

} // namespace

ParameterPanel::ParameterPanel(Document& document) : m_document(document) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(296);
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::outlineChanged}) {
        connect(&document, signal, this, &ParameterPanel::refresh);
    }
    refresh();
}

ValueEditor* ParameterPanel::editor(const std::string& name) const {
    const auto row = std::find_if(m_rows.begin(), m_rows.end(),
                                  [&](const Row& other) { return other.entry.name == name; });
    return row == m_rows.end() ? nullptr : row->editor;
}

ParameterPanel::Page ParameterPanel::nodePage(const Node& node) const {
    const NodeType* type = m_document.library().find(node.type);
    if (type == nullptr) {
        return {node.id, toQt(node.type),
                tr("This type of node is not installed. Its values are kept when you save.")};
    }
    Page page{node.id, translated(type->label), translated(type->help)};
    for (const ParameterType& parameter : type->parameters) {
        const Address address{node.id, parameter.name};
        page.entries.push_back({address.text(),
                                translated(parameter.label),
                                translated(parameter.group),
                                {address},
                                &parameter});
    }
    for (const auto& [name, value] : node.values) {
        if (findNamed(type->parameters, name) == nullptr) {
            page.entries.push_back({{}, toQt(name), tr("Unknown values"), {{node.id, name}}});
        }
    }
    return page;
}

ParameterPanel::Page ParameterPanel::controlsPage() const {
    const Preset& preset = m_document.preset();
    Page page{{}, preset.name.empty() ? tr("Untitled") : toQt(preset.name), toQt(preset.description)};
    for (const Control& control : preset.controls) {
        if (control.targets.empty()) {
            continue;
        }
        if (const auto type = findParameter(preset, m_document.library(), control.targets.front())) {
            const QString label =
                control.name == (*type)->name ? translated((*type)->label) : titleOf(control.name);
            page.entries.push_back({control.name, label, tr("Controls"), control.targets, *type});
        }
    }
    if (page.entries.empty()) {
        page.help = (page.help + "\n\n" + tr("Select a node to edit its parameters.")).trimmed();
    }
    return page;
}

void ParameterPanel::refresh() {
    const Preset& preset = m_document.preset();
    const Selection& selection = m_document.selection();
    Page page =
        selection.empty() ? controlsPage()
        : selection.size() == 1
            ? nodePage(*preset.find(*selection.begin()))
            : Page{{}, tr("%1 nodes").arg(selection.size()), tr("Select one node to edit its parameters.")};
    // Widgets outlive edits, or a slider would vanish under the mouse that drags it.
    if (page != m_page) {
        m_page = std::move(page);
        build();
    }

    for (const Row& row : m_rows) {
        const Node& node = *preset.find(row.entry.targets.front().node);
        const auto set = node.values.find(row.entry.type->name);
        row.editor->display(shownValue(node, *row.entry.type));
        row.revert->setVisible(set != node.values.end() && set->second != row.entry.type->fallback);
    }

    QStringList problems;
    for (const Diagnostic& problem : m_document.outline().problems) {
        if (problem.node == m_page.node) {
            problems += explainOnNode(problem);
        }
    }
    m_problems->setText(problems.join('\n'));
    m_problems->setHidden(problems.isEmpty());
}

void ParameterPanel::build() {
    // The old page may be the very sender of the edit that replaces it.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_rows.clear();

    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(10, 2, 2, 10);
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(EditorColumn, 1);
    grid->setColumnMinimumWidth(RevertColumn, 18);
    addParagraph(*grid, m_page.title, "title");
    addParagraph(*grid, m_page.help, "note");
    m_problems = addParagraph(*grid, {}, "problem");
    m_problems->setTextInteractionFlags(Qt::TextSelectableByMouse);

    std::optional<QString> group;
    for (const Entry& entry : m_page.entries) {
        if (std::exchange(group, entry.group) != entry.group) {
            addParagraph(*grid, entry.group.isEmpty() ? tr("Settings").toUpper() : entry.group.toUpper(),
                         "heading");
        }
        addRow(*grid, entry);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(sheet);
}

void ParameterPanel::addRow(QGridLayout& grid, const Entry& entry) {
    const int line = grid.rowCount();
    const auto clear = [this, targets = entry.targets] { m_document.clearValues(targets); };
    QWidget* caption = makeCaption(entry.label, entry.type != nullptr && entry.type->restarts);
    grid.addWidget(caption, line, LabelColumn);
    if (entry.type == nullptr) {
        auto* remove = new QPushButton(tr("Remove"));
        connect(remove, &QPushButton::clicked, this, clear);
        grid.addWidget(remove, line, EditorColumn);
        return;
    }

    ValueEditor* editor = makeEditor(*entry.type, entry.name, m_document);
    caption->setToolTip(plainTip(helpFor(*entry.type), entry.label));
    editor->setToolTip(caption->toolTip());
    if (editor->wide()) {
        grid.addWidget(editor, line + 1, LabelColumn, 1, RevertColumn);
    } else {
        grid.addWidget(editor, line, EditorColumn);
    }

    auto* revert = new QToolButton;
    revert->setIcon(Theme::icon("revert"));
    revert->setIconSize({12, 12});
    revert->setFixedSize(18, 20);
    revert->setToolTip(tr("Reset to default"));
    connect(revert, &QToolButton::clicked, this, clear);
    grid.addWidget(revert, line, RevertColumn);
    m_rows.push_back({entry, editor, revert});
}

} // namespace seafire
