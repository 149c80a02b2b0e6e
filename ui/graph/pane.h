#pragma once

#include <QQuickItem>

namespace seafire {

/// Shifts and scales its children in the scene graph alone. Moving an Item tells each of its descendants,
/// which takes milliseconds for a large graph. Children's own coordinates therefore ignore the pane.
class Pane : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY moved FINAL)
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY moved FINAL)

public:
    explicit Pane(QQuickItem* parent = nullptr);

signals:
    void moved();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QPointF m_origin;
    double m_zoom = 1;
};

} // namespace seafire
