#pragma once

#include <QQuickWidget>

#include <optional>

class QMenu;

namespace seafire {

class Document;
class GraphCanvas;
class GraphCommands;
class Player;
class Popups;

/// Puts the canvas in a widget, with its commands, menus and tool tips. Its actions() suit an Edit menu.
class GraphPanel : public QQuickWidget {
    Q_OBJECT

public:
    /// Without a player, cards have no thumbnails, meters or costs.
    explicit GraphPanel(Document& document, Player* player = nullptr);

    [[nodiscard]] GraphCanvas& canvas() const;
    [[nodiscard]] Popups popups();
    /// The rest of its commands, for a menu bar.
    [[nodiscard]] QMenu* menu() const;
    /// The position of the mouse, while it is over the canvas.
    [[nodiscard]] std::optional<QPointF> mouse() const;

protected:
    bool event(QEvent* event) override;

private:
    void attachCanvas();
    void addButtons();
    bool takeKey(QKeyEvent& event);

    Document& m_document;
    Player* m_player;
    GraphCommands* m_commands;
    std::optional<QPointF> m_mouse;
};

} // namespace seafire
