#pragma once

#include <QQuickWidget>

namespace seafire {

class Document;
class GraphCanvas;
struct Address;

/// Puts the canvas in a widget, with its commands, menus and tool tips. Its actions() suit an Edit menu.
class GraphPanel : public QQuickWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Document& document);

    [[nodiscard]] GraphCanvas& canvas() const;

protected:
    bool event(QEvent* event) override;

private:
    void attachCanvas();
    void addCommands();
    void showMenu(QPointF position);
    void showEditor(const Address& parameter, QPointF position);
    void offerNodes(QPointF position);

    Document& m_document;
    QAction* m_delete = nullptr;
};

} // namespace seafire
