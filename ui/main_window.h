#pragma once

#include <QMainWindow>

namespace seafire {

class Document;
class EditorPanel;
class FileCommands;
class GraphPanel;
class Inspectors;
class Layouts;
class NoticeBar;
class ParameterPanel;
class Player;
class Session;
class Stage;
class Timeline;
struct Address;

/// Arranges the panels and their menus. `document` and `player` must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Document& document, Player& player);

    /// Makes this a user's window: it takes their last layout, autosaves, offers work that a crash left, and
    /// watches files. Call it before showing the window. True if it also has its last size and place.
    bool startSession();

    /// The whole window, with every panel up to date.
    QImage screenshot();

signals:
    /// Its words are in a language that the user has left, and its layout is saved for the next.
    void replacementRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* panel);
    /// It shows the first of `buffers` that the preset has.
    void addBufferDock(const std::vector<std::string>& buffers);
    void addMenus();
    void addViewMenu();
    void changeLanguage();
    void connectPanels();
    void acceptDrops();
    void showEditor(const Address& parameter);
    void remark(const QString& message);
    void arrangeDocks();
    void arrangeForAuthoring();
    void sizeDocks();
    void showTitle();

    Document& m_document;
    Player& m_player;
    FileCommands* m_files;
    Stage* m_stage;
    GraphPanel* m_graph;
    Timeline* m_timeline;
    ParameterPanel* m_parameters;
    EditorPanel* m_editor;
    NoticeBar* m_notices;
    Layouts* m_layouts;
    Inspectors* m_inspectors;
    Session* m_session = nullptr;

    QDockWidget* m_graphDock = nullptr;
    QDockWidget* m_parameterDock = nullptr;
    QDockWidget* m_timelineDock = nullptr;
    QDockWidget* m_editorDock = nullptr;
    QDockWidget* m_historyDock = nullptr;
    QList<QDockWidget*> m_bufferDocks;
    bool m_sized = false;
};

} // namespace seafire
