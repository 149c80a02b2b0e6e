#include "ui/graph/pane.h"

#include <QSGTransformNode>

namespace seafire {

Pane::Pane(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &Pane::moved, this, &QQuickItem::update);
}

QSGNode* Pane::updatePaintNode(QSGNode* /*old*/, UpdatePaintNodeData* data) {
    data->transformNode->setMatrix(QTransform(m_zoom, 0, 0, m_zoom, m_origin.x(), m_origin.y()));
    return nullptr;
}

} // namespace seafire
