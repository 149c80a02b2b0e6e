#pragma once

#include <QQuickItem>

#include <memory>

namespace seafire {

class FrameExchange;

/// Shows the newest frame of an exchange, centred and as large as fits. Call update() when there is one.
class FrameItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString excuse READ excuse NOTIFY excuseChanged FINAL)

public:
    explicit FrameItem(QQuickItem* parent = nullptr);

    void setExchange(std::weak_ptr<FrameExchange> exchange);

    /// Why there is no picture. Unless it is empty, it is shown instead of one.
    [[nodiscard]] QString excuse() const { return m_excuse; }
    void setExcuse(const QString& excuse);

signals:
    void excuseChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    std::weak_ptr<FrameExchange> m_exchange;
    QString m_excuse;
};

} // namespace seafire
