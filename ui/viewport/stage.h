#pragma once

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QStatusBar;

namespace seafire {

class Document;
class Player;
class StageViewport;
class TransportBar;

/// The middle of the window: the main viewport between its view and transport bars, and what is wrong with
/// the preset.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// `status` gets a line on what the mouse does in the viewport.
    Stage(Document& document, Player& player, QStatusBar& status);

    /// The entries of the Simulation menu, and of the Viewport menu.
    [[nodiscard]] QList<QAction*> transport() const;
    [[nodiscard]] const QList<QAction*>& viewActions() const { return m_viewActions; }
    /// Shows the time now, instead of with the next picture.
    void showClock();

private:
    void addClock(QBoxLayout& bar);
    void addChoosers(QBoxLayout& bar);
    void addViewAids(QBoxLayout& bar);
    void addViewTools(QBoxLayout& bar, QBoxLayout& home);
    void addOverlays();
    void showOutline();
    void showHint();

    Document& m_document;
    Player& m_player;
    StageViewport* m_viewport;
    TransportBar* m_transport;
    QLabel* m_clock;
    QComboBox* m_buffers;
    QComboBox* m_pipelines;
    QLabel* m_problems;
    QLabel* m_hint;
    QTimer m_clockTimer;
    QList<QAction*> m_viewActions;
    std::vector<std::string> m_bufferNames;
};

} // namespace seafire
