#include "ui/scene/box_fitter.h"

#include "core/scene/fit.h"
#include "core/scene/shown_scene.h"
#include "ui/document/document.h"
#include "ui/scene/body.h"
#include "ui/scene/mesh_swap.h"
#include "ui/viewport/commands.h"
#include "ui/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace seafire {

BoxFitter::BoxFitter(Document& document, Form form) : m_document(document) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(form == Form::Tray ? QMargins(3, 3, 3, 3) : QMargins(0, 4, 0, 0));
    row->setSpacing(3);
    if (form == Form::Tray) {
        setProperty("role", "tray");
        setCursor(Qt::ArrowCursor);
        setAttribute(Qt::WA_NoMousePropagation);
    }
    const auto add = [&](const CommandText& text, const QString& label, bool turned) {
        QAction* action = makeCommand(*this, text);
        connect(action, &QAction::triggered, this, [this, turned] { fit(turned); });
        addAction(action);
        auto* button = new QPushButton(label);
        button->setObjectName(text.name);
        button->setProperty("role", "compact");
        button->setToolTip(text.tip);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        row->addWidget(button);
    };
    add({"fitBounds",
         {},
         tr("Fit Box to Bo&unds"),
         {},
         tr("Fit the box around its walls, along the world's axes")},
        tr("Fit to Bounds"), false);
    add({"fitAxes",
         {},
         tr("Fit Box to Principal Axe&s"),
         {},
         tr("Turn the box the way its walls lie, and fit it around them")},
        tr("Fit to Axes"), true);

    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::outlineChanged}) {
        connect(&document, signal, this, &BoxFitter::follow);
    }
    // Shown before it has a parent, it would be a window.
    QMetaObject::invokeMethod(this, &BoxFitter::follow, Qt::QueuedConnection);
    if (form == Form::Tray) {
        hide();
    }
}

std::string BoxFitter::box() const {
    const Selection& selection = m_document.selection();
    const Node* node = selection.size() == 1 ? m_document.preset().find(*selection.begin()) : nullptr;
    return node != nullptr && node->type == "box" ? node->id : "";
}

std::vector<PlacedMesh> BoxFitter::walls() const {
    std::vector<PlacedMesh> meshes;
    for (const std::string& node : wallsOf(m_document.preset(), m_document.library(), box())) {
        if (const MeshPort* mesh = meshOf(m_document.outline().scene.get(), node)) {
            meshes.push_back(mesh->inWorld());
        }
    }
    return meshes;
}

void BoxFitter::fit(bool turned) {
    const BoxPlace place = turned ? fitToPrincipalAxes(walls()) : fitToBounds(walls());
    m_document.edit(tr("fit %1").arg(toQt(box())),
                    [&](Preset& preset) { placeBox(*preset.find(box()), place); });
}

void BoxFitter::follow() {
    setHidden(box().empty());
    const bool fits = !walls().empty();
    setToolTip(fits ? QString() : tr("Wire a Mesh into the box's walls, and the box into the effect"));
    for (QAction* action : actions()) {
        action->setEnabled(fits);
    }
}

} // namespace seafire
