#include "ui/scene/mesh_sheet.h"

#include "ui/document/document.h"
#include "ui/scene/body.h"
#include "ui/scene/mesh_report.h"
#include "ui/wording.h"

#include <QGridLayout>
#include <QLabel>

namespace seafire {

MeshSheet::MeshSheet(const Document& document, std::string node)
    : m_document(document), m_node(std::move(node)), m_labels(plainLabel({}, "small")),
      m_figures(plainLabel({}, "figure")), m_hint(plainLabel({}, "advice")) {
    m_figures->setObjectName("meshFigures");
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setObjectName("unitsHint");
    m_hint->setWordWrap(true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setHorizontalSpacing(0);
    grid->setColumnMinimumWidth(0, 118);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_labels, 0, 0);
    grid->addWidget(m_figures, 0, 1);
    grid->addWidget(m_hint, 1, 0, 1, 2);
    connect(&document, &Document::outlineChanged, this, &MeshSheet::refresh);
    refresh();
}

void MeshSheet::refresh() {
    const Outline& outline = m_document.outline();
    const Node* node = m_document.preset().find(m_node);
    // With problems, the scene is that of an earlier version.
    const MeshPort* mesh =
        node != nullptr && outline.problems.empty() ? meshOf(outline.scene.get(), m_node) : nullptr;
    QStringList labels;
    QStringList figures;
    if (mesh != nullptr) {
        for (const auto& [label, figure] : figuresOf(*mesh)) {
            labels += label;
            figures += figure;
        }
    }
    m_labels->setText(mesh != nullptr ? labels.join('\n')
                                      : tr("Its file is read once it is part of the effect."));
    m_figures->setText(figures.join('\n'));
    m_hint->setText(mesh != nullptr ? unitsHintFor(*mesh, *node).text : QString());
    m_hint->setHidden(m_hint->text().isEmpty());
}

} // namespace seafire
