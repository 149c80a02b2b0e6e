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

/// The middle of the window: the main viewport under its transport bar, and what is wrong with the preset.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// `status` gets a line on what the mouse does in the viewport.
    Stage(Document& document, Player& player, QStatusBar& status);

    /// Play or pause, step and reset.
    [[nodiscard]] const QList<QAction*>& transport() const { return m_transport; }
    /// Shows the time now, instead of with the next picture.
    void showClock();

private:
    void addTransport(QBoxLayout& bar);
    void addClock(QBoxLayout& bar);
    void addChoosers(QBoxLayout& bar);
    void showOutline();
    void showHint();

    Document& m_document;
    Player& m_player;
    StageViewport* m_viewport;
    QLabel* m_clock;
    QComboBox* m_buffers;
    QComboBox* m_pipelines;
    QLabel* m_problems;
    QLabel* m_hint;
    QTimer m_clockTimer;
    QList<QAction*> m_transport;
    std::vector<std::string> m_bufferNames;
};

} // namespace seafire
