#pragma once

#include "core/diagnostic.h"
#include "ui/inspector/link.h"

#include <QList>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace seafire {

class Document;
class InspectorPanel;
class NoticeBar;
class Player;
class Viewport;

/// Opens a window's inspector docks, and announces what the watchdog finds. Closing a dock deletes it.
class Inspectors : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of `window`.
    Inspectors(Document& document, Player& player, QMainWindow& window, NoticeBar& notices);

    /// One that follows the selection.
    InspectorPanel& open();
    /// Lets a viewport open its buffer in an inspector, by its context menu or a double click.
    void offerFrom(Viewport& viewport, QDockWidget& dock);
    void addTo(QMenu& menu);
    /// Puts the inspectors on the left, two abreast and the rest on tabs, opening those that are missing.
    void arrangeAsPair();
    void closeAll();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QList<QDockWidget*> docks() const;
    void place(QDockWidget& dock);
    void showFault();
    void inspectFault(const Diagnostic& fault);

    Document& m_document;
    Player& m_player;
    QMainWindow& m_window;
    NoticeBar& m_notices;
    InspectorLink m_link;
    QList<QAction*> m_bufferActions;
};

} // namespace seafire
