#pragma once

#include <QObject>

#include <memory>

namespace seafire {

class Document;
class MainWindow;
class Player;

/// Owns a user's window, and replaces it when they choose another language. The document, its history and the
/// running liquid are not the window's, and so carry on.
class Desk : public QObject {
public:
    Desk(Document& document, Player& player);
    ~Desk() override;

    [[nodiscard]] MainWindow& window() const { return *m_window; }

private:
    void build();
    void rebuild();

    Document& m_document;
    Player& m_player;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace seafire
