#pragma once

#include "core/files.h"
#include "core/preset/preset.h"

#include <QObject>

class QAction;

namespace seafire {

class Document;
class Player;
class StageViewport;

/// Holds a second version of the preset, B, and wipes between it and the document.
class Comparison : public QObject {
    Q_OBJECT

public:
    Comparison(Document& document, Player& player, StageViewport& viewport);

    [[nodiscard]] QList<QAction*> actions() const { return {m_wipe, m_hold, m_load, m_swap, m_revert}; }
    /// On failure B is unchanged.
    Status load(const Path& file);

private:
    struct Held {
        Preset preset;
        Path folder;
        QString name;
    };

    void hold();
    void browse();
    void revert();
    void show(bool shown);
    /// B as seen through the document's camera, or the two sides of the wipe would not line up.
    [[nodiscard]] Preset aligned(Preset preset) const;

    Document& m_document;
    Player& m_player;
    StageViewport& m_viewport;
    std::optional<Held> m_held;
    QAction* m_wipe;
    QAction* m_hold;
    QAction* m_load;
    QAction* m_swap;
    QAction* m_revert;
};

} // namespace seafire
