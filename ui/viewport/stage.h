#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QToolBar;

namespace seafire {

class Document;
class Player;
class StageViewport;

/// The middle of the window: the main viewport under its transport bar, and what is wrong with the preset.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Document& document, Player& player);

    /// Play or pause, step and reset.
    [[nodiscard]] const QList<QAction*>& transport() const { return m_transport; }

private:
    void addTransport(QToolBar& bar);
    void addChoosers(QToolBar& bar);
    void showOutline();
    void showHint();

    Document& m_document;
    Player& m_player;
    StageViewport* m_viewport;
    QComboBox* m_buffers;
    QComboBox* m_pipelines;
    QLabel* m_problems;
    QList<QAction*> m_transport;
    std::vector<std::string> m_bufferNames;
};

} // namespace seafire
