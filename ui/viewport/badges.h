#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace seafire {

class Document;
class Player;

/// Says over the picture why it is not yet what was asked for, or not all that it could be.
class Badges : public QWidget {
    Q_OBJECT

public:
    Badges(const Document& document, Player& player);

private:
    void showLoading();
    void showLighter();

    const Document& m_document;
    Player& m_player;
    QLabel* m_loading;
    QLabel* m_lighter;
    QTimer m_patience; ///< Runs from the start of a job, so that quick ones flash nothing.
};

} // namespace seafire
