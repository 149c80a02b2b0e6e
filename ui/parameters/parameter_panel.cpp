#include "ui/parameters/parameter_panel.h"

#include "core/preset/validate.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/liquids/liquid_edits.h"
#include "ui/liquids/liquid_sheet.h"
#include "ui/liquids/liquid_shelf.h"
#include "ui/parameters/value_editor.h"
#include "ui/scene/box_fitter.h"
#include "ui/scene/mesh_sheet.h"
#include "ui/wording.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextEdit>

namespace seafire {
namespace {

QLabel* addParagraph(QBoxLayout& layout, const QString& text, const char* role) {
    QLabel* label = wrappingLabel(text, role);
    layout.addWidget(label);
    label->setHidden(text.isEmpty());
    return label;
}

/// The preset's name and description, which look like a heading until they are clicked.
class PresetHeading : public QWidget {
public:
    explicit PresetHeading(Document& document) : m_document(document) {
        m_name->setObjectName("presetName");
        m_name->setPlaceholderText(ParameterPanel::tr("Name this preset"));
        m_description->setObjectName("presetDescription");
        m_description->setPlaceholderText(ParameterPanel::tr("Describe it"));
        m_description->setAcceptRichText(false);
        m_description->setTabChangesFocus(true);
        m_description->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_description->document()->setDocumentMargin(2);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(m_name);
        layout->addWidget(m_description);

        connect(m_description->document()->documentLayout(),
                &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](QSizeF size) { m_description->setFixedHeight(qCeil(size.height()) + 2); });
        connect(m_name, &QLineEdit::textEdited, this,
                [this] { write(ParameterPanel::tr("name preset"), &Preset::name, m_name->text()); });
        connect(m_description, &QTextEdit::textChanged, this, [this] {
            if (!m_showing) {
                write(ParameterPanel::tr("describe preset"), &Preset::description,
                      m_description->toPlainText());
            }
        });
        connect(qApp, &QApplication::focusChanged, this, [this] { m_gesture = Gesture::begin(); });
        connect(&document, &Document::changed, this, &PresetHeading::refresh);
        refresh();
    }

private:
    void write(const QString& title, std::string Preset::*text, const QString& value) {
        m_document.edit(
            title, [&](Preset& preset) { preset.*text = value.toStdString(); }, m_gesture);
    }

    /// Only Seafire's own presets have translations, and what is being typed stays as it is.
    [[nodiscard]] QString shown(const std::string& text, const QWidget& field) const {
        const QString local = translated(text);
        return local != toQt(text) && !field.hasFocus() && m_document.needsPath() ? local : toQt(text);
    }

    void refresh() {
        const QScopedValueRollback showing(m_showing, true);
        if (const QString name = shown(m_document.preset().name, *m_name); name != m_name->text()) {
            m_name->setText(name);
            m_name->setCursorPosition(0);
        }
        if (const QString text = shown(m_document.preset().description, *m_description);
            text != m_description->toPlainText()) {
            m_description->setPlainText(text);
        }
    }

    Document& m_document;
    QLineEdit* m_name = new QLineEdit;
    QTextEdit* m_description = new QTextEdit;
    Gesture m_gesture = Gesture::begin();
    bool m_showing = false;
};

} // namespace

ParameterPanel::ParameterPanel(Document& document) : m_document(document) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(296);
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::outlineChanged}) {
        connect(&document, signal, this, &ParameterPanel::refresh);
    }
    catchUp();
}

ParameterRow* ParameterPanel::row(const std::string& name) {
    catchUp();
    const auto found = std::find_if(m_rows.begin(), m_rows.end(),
                                    [&](const ParameterRow* row) { return row->name() == name; });
    return found == m_rows.end() ? nullptr : *found;
}

ValueEditor* ParameterPanel::editor(const std::string& name) {
    const ParameterRow* found = row(name);
    return found == nullptr ? nullptr : found->editor();
}

void ParameterPanel::focusRow(const std::string& name) {
    catchUp();
    const auto first = std::find_if_not(m_rows.begin(), m_rows.end(), std::mem_fn(&QWidget::isHidden));
    if (ParameterRow* found = name.empty() && first != m_rows.end() ? *first : row(name)) {
        found->setFocus();
        ensureWidgetVisible(found, 0, 0);
    }
}

void ParameterPanel::showTime(double seconds) {
    m_seconds = seconds;
    for (const ParameterRow* row : m_rows) {
        if (row->editor() != nullptr) {
            row->editor()->showTime(seconds);
        }
    }
}

void ParameterPanel::showMeters(const std::map<std::string, glm::vec3>& values) {
    for (ParameterRow* row : m_rows) {
        row->showMeters(values);
    }
}

ParameterPanel::Page ParameterPanel::nodePage(const Node& node) const {
    const NodeType* type = m_document.library().find(node.type);
    if (type == nullptr) {
        return {node.id, node.type.empty() ? toQt(node.id) : toQt(node.type),
                tr("This type of node is not installed. Its values are kept when you save.")};
    }
    const QString label = type->label.empty() ? toQt(node.id) : translated(type->label);
    Page page{node.id, node.bypassed ? tr("%1 (bypassed)").arg(label) : label, translated(type->help)};
    for (const ParameterType& parameter : type->parameters) {
        const Address address{node.id, parameter.name};
        page.subjects.push_back({address.text(),
                                 translated(parameter.label),
                                 translated(parameter.group),
                                 {address},
                                 &parameter});
    }
    for (const auto& [name, value] : node.values) {
        if (findNamed(type->parameters, name) == nullptr) {
            const Address address{node.id, name};
            page.subjects.push_back({address.text(), toQt(name), tr("Unknown values"), {address}});
        }
    }
    return page;
}

ParameterPanel::Page ParameterPanel::controlsPage() const {
    const Preset& preset = m_document.preset();
    Page page;
    for (const Control& control : preset.controls) {
        const Address first = control.targets.empty() ? Address() : control.targets.front();
        const ParameterType* type = findParameter(preset, m_document.library(), first).value_or(nullptr);
        const QString label = controlLabel(preset, m_document.library(), control.name);
        page.subjects.push_back({control.name, label, tr("Controls"), control.targets, type, true});
    }
    if (page.subjects.empty()) {
        page.help =
            tr("No controls yet. Select a node, right-click a parameter and choose Promote to Control.");
    }
    return page;
}

ParameterPanel::Page ParameterPanel::currentPage() const {
    const Selection& selection = m_document.selection();
    if (selection.size() > 1) {
        return {{}, tr("%1 nodes").arg(selection.size()), tr("Select one node to edit its parameters.")};
    }
    return selection.empty() ? controlsPage() : nodePage(*m_document.preset().find(*selection.begin()));
}

void ParameterPanel::refresh() {
    // Widgets outlive edits, or a slider would vanish under the mouse that drags it.
    if (!m_stale && currentPage() == m_page) {
        showValues();
    } else if (!std::exchange(m_stale, true)) {
        // Building waits for the event loop: a jump through the history passes many pages, and the old one
        // may be the very sender of this edit. Until then it must not write to a document that has moved on.
        m_focused.clear();
        for (const ParameterRow* row : std::exchange(m_rows, {})) {
            m_focused = row->isAncestorOf(QApplication::focusWidget()) ? row->name() : m_focused;
            if (row->editor() != nullptr) {
                row->editor()->blockSignals(true);
            }
        }
        QMetaObject::invokeMethod(this, &ParameterPanel::catchUp, Qt::QueuedConnection);
    }
}

void ParameterPanel::catchUp() {
    if (!std::exchange(m_stale, false)) {
        return;
    }
    const Page old = std::exchange(m_page, currentPage());
    const int scrolled = old.node == m_page.node ? verticalScrollBar()->value() : 0;
    QWidget* sheet = makeSheet();
    showValues();
    showTime(m_seconds);
    if (widget() != nullptr) {
        widget()->hide();
    }
    setWidget(sheet);
    verticalScrollBar()->setValue(scrolled);
    if (!m_focused.empty()) {
        focusRow(m_focused);
    }
}

void ParameterPanel::showValues() {
    std::map<QLabel*, bool> headings;
    for (size_t index = 0; ParameterRow * row : m_rows) {
        row->refresh();
        // Controls keep their places, and only dim.
        row->setVisible(m_page.node.empty() || row->matters());
        headings[m_headings[index++]] |= !row->isHidden();
    }
    for (const auto& [heading, shown] : headings) {
        heading->setVisible(shown);
    }
    for (LiquidShelf* shelf : m_shelves) {
        shelf->refresh();
    }
    if (m_liquidSheet != nullptr) {
        m_liquidSheet->refresh();
    }
    QStringList problems;
    for (const Diagnostic& problem : m_document.outline().problems) {
        // The code editor shows its own.
        if (problem.node == m_page.node && editor(problem.file) == nullptr) {
            problems += explainOnNode(problem);
        }
    }
    m_problems->setText(problems.join('\n'));
    m_problems->setHidden(problems.isEmpty());
    QStringList warnings;
    for (const Diagnostic& warning : m_document.outline().warnings) {
        if (m_page.node.empty() || warning.node == m_page.node) {
            warnings += m_page.node.empty() ? explain(warning) : explainOnNode(warning);
        }
    }
    m_warnings->setText(warnings.join('\n'));
    m_warnings->setHidden(warnings.isEmpty());
}

QWidget* ParameterPanel::makeSheet() {
    // Given its last parent at once, since each change of parent restyles all that is in it.
    auto* sheet = new QWidget(viewport());
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(10, 2, 4, 10);
    layout->setSpacing(3);
    if (m_page.title.isEmpty()) {
        layout->addWidget(new PresetHeading(m_document));
    } else {
        auto* back = new QPushButton(tr("Controls"));
        back->setProperty("role", "compact");
        back->setToolTip(tr("Show the preset's controls"));
        connect(back, &QPushButton::clicked, this, [this] { m_document.select({}); });
        auto* top = new QHBoxLayout;
        layout->addLayout(top);
        top->setStretchFactor(addParagraph(*top, m_page.title, "title"), 1);
        top->addWidget(back, 0, Qt::AlignTop);
    }
    addParagraph(*layout, m_page.help, "note");
    m_problems = addParagraph(*layout, {}, "problem");
    m_problems->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_warnings = addParagraph(*layout, {}, "advice");
    m_warnings->setObjectName("warnings");

    const Node* node = m_document.preset().find(m_page.node);
    if (node != nullptr && node->type == "mesh") {
        layout->addWidget(new MeshSheet(m_document, node->id));
    } else if (node != nullptr && node->type == "box") {
        layout->addWidget(new BoxFitter(m_document, BoxFitter::Form::Row));
    }
    addRows(*layout);
    layout->addStretch(1);
    m_dropLine = new QFrame(sheet);
    m_dropLine->setObjectName("dropLine");
    m_dropLine->hide();
    return sheet;
}

void ParameterPanel::addRows(QBoxLayout& layout) {
    m_headings.clear();
    m_shelves.clear();
    m_liquidSheet = nullptr;
    const ParameterType* choiceOfLiquid =
        findNamed(m_document.library().find(liquidNodeType)->parameters, "liquid");
    std::optional<QString> group;
    for (const RowSubject& subject : m_page.subjects) {
        const QString title = (subject.group.isEmpty() ? tr("Settings") : subject.group).toUpper();
        m_headings.push_back(std::exchange(group, subject.group) != subject.group
                                 ? addParagraph(layout, title, "heading")
                                 : m_headings.back());
        auto* row = new ParameterRow(m_document, subject);
        layout.addWidget(row);
        connect(row, &ParameterRow::carried, this,
                [this, row](QPoint position, bool dropped) { carry(*row, position, dropped); });
        if (row->editor() != nullptr) {
            connect(row->editor(), &ValueEditor::seekRequested, this, &ParameterPanel::seekRequested);
        }
        m_rows.push_back(row);
        if (subject.type == choiceOfLiquid) {
            const auto form = subject.control ? LiquidShelf::Form::Strip : LiquidShelf::Form::Grid;
            layout.addWidget(m_shelves.emplace_back(new LiquidShelf(m_document, subject.targets, form)));
        }
    }
    if (!m_shelves.empty() && !m_page.node.empty()) {
        m_liquidSheet = new LiquidSheet(m_document, m_page.node);
        layout.addWidget(m_liquidSheet);
    }
}

void ParameterPanel::carry(const ParameterRow& carried, QPoint globalPosition, bool dropped) {
    if (m_stale) {
        return;
    }
    const int y = widget()->mapFromGlobal(globalPosition).y();
    const auto under = std::find_if(m_rows.begin(), m_rows.end() - 1,
                                    [&](const ParameterRow* row) { return y <= row->geometry().bottom(); });
    const ParameterRow& target = **under;
    m_dropLine->setGeometry(target.x(),
                            target.y() < carried.y() ? target.y() - 2 : target.geometry().bottom() + 1,
                            target.width(), 2);
    m_dropLine->setVisible(!dropped && &target != &carried);
    if (dropped) {
        m_document.edit(tr("move control %1").arg(toQt(carried.name())),
                        [&](Preset& preset) { moveControl(preset, carried.name(), target.name()); });
    }
}

} // namespace seafire
