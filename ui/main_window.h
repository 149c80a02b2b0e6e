#pragma once

#include <QMainWindow>

namespace seafire {

class Document;
class FileCommands;
class GraphPanel;
class Player;
class Stage;
class Timeline;

/// Arranges the panels and their menus. `document` and `player` must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Document& document, Player& player);

    /// The whole window, with every panel up to date.
    QImage screenshot();

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* panel);
    void addBufferDock(const std::string& buffer, const QString& title);
    void addMenus();
    void arrangeDocks();
    void sizeDocks();
    void showTitle();

    Document& m_document;
    Player& m_player;
    FileCommands* m_files;
    Stage* m_stage;
    GraphPanel* m_graph;
    Timeline* m_timeline;

    QDockWidget* m_graphDock = nullptr;
    QDockWidget* m_parameterDock = nullptr;
    QDockWidget* m_timelineDock = nullptr;
    QList<QDockWidget*> m_bufferDocks;
    bool m_sized = false;
};

} // namespace seafire
