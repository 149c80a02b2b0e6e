#pragma once

#include "core/liquids/liquid.h"
#include "core/liquids/optics_page.h"
#include "ui/graph/cost_history.h"

#include <QElapsedTimer>
#include <QImage>
#include <QObject>
#include <QTimer>

#include <glm/vec3.hpp>

#include <map>

namespace seafire {

class GraphCanvas;
class Player;

/// Keeps the cards' thumbnails, meters and costs up with a player. It redraws them only a few times a second,
/// because each time repaints the whole canvas.
class Monitor : public QObject {
    Q_OBJECT

public:
    /// It lives as long as the canvas.
    Monitor(GraphCanvas& canvas, Player& player);

private:
    void askForThumbnails();
    void noteSignals(const std::map<std::string, glm::vec3>& values);
    void refreshSoon();
    void refresh();
    void showDrops();
    void showMeters();
    void showCosts();

    GraphCanvas& m_canvas;
    Player& m_player;
    std::map<std::string, QImage> m_thumbnails;                   ///< Not shown yet.
    std::map<std::string, std::map<int64_t, glm::vec3>> m_traces; ///< Recent values of signals, by step.
    std::map<std::string, std::pair<Liquid, QImage>> m_drops;
    OpticsCache m_pages;
    CostHistory m_costs;
    QElapsedTimer m_sinceCosts;
    QTimer m_timer;
};

} // namespace seafire
