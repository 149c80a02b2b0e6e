#include "ui/parameters/editor_panel.h"

#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/parameters/value_editor.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace seafire {
namespace {

/// What a node's code can use of the node.
QString namesInCode(const NodeType& type) {
    QStringList names;
    for (const ParameterType& parameter : type.parameters) {
        if (parameter.syntax.empty()) {
            names += (parameter.clock ? "t_" : "p_") + toQt(parameter.name);
        }
    }
    return EditorPanel::tr("From the node: %1").arg(names.join(", "));
}

} // namespace

EditorPanel::EditorPanel(Document& document)
    : m_document(document), m_title(plainLabel({}, "strong")), m_note(wrappingLabel({}, "note")) {
    m_title->setMinimumWidth(1);
    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(m_title, 0, Qt::AlignTop);
    top->addWidget(m_note, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addStretch();

    connect(&document, &Document::replaced, this, [this] { open({}); });
    connect(&document, &Document::changed, this, &EditorPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &EditorPanel::followSelection);
    rebuild();
}

bool EditorPanel::suits(const ParameterType& type) {
    return type.syntax == "glsl" || type.syntax == "list" || type.kind == ValueKind::Curve ||
           type.kind == ValueKind::Ramp || type.kind == ValueKind::Points;
}

void EditorPanel::open(const Address& parameter) {
    if (std::exchange(m_address, parameter) != parameter) {
        rebuild();
    }
}

void EditorPanel::showTime(double seconds) {
    m_seconds = seconds;
    if (m_editor != nullptr) {
        m_editor->showTime(seconds);
    }
}

void EditorPanel::followSelection() {
    const Selection& selection = m_document.selection();
    if (selection.size() != 1 || selection.contains(m_address.node)) {
        return;
    }
    if (const auto type = findType(m_document.preset(), m_document.library(), *selection.begin())) {
        const std::vector<ParameterType>& parameters = (*type)->parameters;
        if (const auto first = std::find_if(parameters.begin(), parameters.end(), suits);
            first != parameters.end()) {
            open({*selection.begin(), first->name});
        }
    }
}

const ParameterType* EditorPanel::currentType() const {
    const Preset& preset = m_document.preset();
    // A closed panel builds no editor, so that it costs a selection nothing.
    return !isVisible() || preset.find(m_address.node) == nullptr
               ? nullptr
               : findParameter(preset, m_document.library(), m_address).value_or(nullptr);
}

void EditorPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void EditorPanel::refresh() {
    if (currentType() != m_type) {
        rebuild();
    } else if (m_type != nullptr) {
        m_editor->display(shownValue(*m_document.preset().find(m_address.node), *m_type));
    }
}

void EditorPanel::rebuild() {
    if (ValueEditor* old = std::exchange(m_editor, nullptr)) {
        setFocusProxy(nullptr);
        old->blockSignals(true);
        old->hide();
        old->deleteLater();
    }
    m_type = currentType();
    m_title->setVisible(m_type != nullptr);
    if (m_type == nullptr) {
        m_note->setText(tr("Select a node that has code, a curve, a ramp or a path."));
        return;
    }
    const Node& node = *m_document.preset().find(m_address.node);
    m_title->setText(tr("%1 · %2").arg(titleOf(node.id), translated(m_type->label)));
    m_note->setText(m_type->syntax == "glsl" ? namesInCode(*m_document.library().find(node.type))
                                             : QString());
    m_title->setToolTip(plainTip(translated(m_type->help)));
    m_editor = makeEditor(*m_type, m_address.text(), m_document);
    m_editor->display(shownValue(node, *m_type));
    m_editor->showTime(m_seconds);
    connect(m_editor, &ValueEditor::seekRequested, this, &EditorPanel::seekRequested);
    static_cast<QBoxLayout*>(layout())->insertWidget(1, m_editor, 1);
    m_editor->show();
    setFocusProxy(m_editor);
}

} // namespace seafire
