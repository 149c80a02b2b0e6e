#pragma once

#include "ui/document/gesture.h"

#include <QAction>

#include <functional>

class QMenu;

namespace seafire {

class GraphPanel;

/// The canvas's actions, with their keys and menus. Each is enabled while the selection suits it.
class GraphCommands : public QObject {
    Q_OBJECT

public:
    /// Adds the actions that suit an Edit menu to the panel.
    explicit GraphCommands(GraphPanel& panel);

    /// All the others.
    [[nodiscard]] QMenu& menu() const { return *m_menu; }
    [[nodiscard]] const QList<QAction*>& buttons() const { return m_buttons; }
    /// The enabled action that has a key as its shortcut, or null.
    [[nodiscard]] QAction* actionFor(QKeyCombination key) const;

    void followSelection();
    /// Shows what can be done to the selection.
    void showContextMenu(QPointF position);

private:
    /// What must be selected.
    enum Need { Nothing = 0, OneNode = 1, Nodes = 2, OneFrame = 4, Frames = 8, AWire = 16 };

    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys, int needs,
                 const std::function<void()>& run);
    void addEditCommands();
    void addGraphCommands();
    void addArrowCommands();
    void addViewCommands();

    /// Where a command puts things: at the context menu, or the mouse, or in the middle of the view.
    [[nodiscard]] QPointF place() const;
    void walk(QPointF direction, bool extend);
    void nudge(QPointF direction);

    GraphPanel& m_panel;
    QMenu* m_menu;
    QList<QAction*> m_buttons;
    QList<QPair<QAction*, int>> m_needs;
    QList<QAction*> m_contextual;
    QAction* m_bypass = nullptr;
    std::optional<QPointF> m_menuPoint;
    QPointF m_walkedTo;
    Gesture m_nudge;
};

} // namespace seafire
