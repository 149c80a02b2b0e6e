#pragma once

#include "ui/timeline/cost_log.h"

#include <QTimer>
#include <QWidget>

class QDoubleSpinBox;
class QGridLayout;
class QLabel;
class QMenu;
class QTabBar;

namespace seafire {

class CostPlot;
class Document;
class Player;
class StageTable;
class StepLanes;
struct Device;

/// What the running preset costs: a plot over time, a table of stages and the lanes of one step. They share
/// a small dock through tabs, and a large one side by side.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, const Device& device);

    /// Records all that a player measures.
    void listenTo(const Player& player);
    void add(const std::vector<StepTiming>& timings);
    /// Shows what has been added now, instead of at the next of its unhurried redraws.
    void redraw();

    [[nodiscard]] const CostLog& log() const { return m_log; }
    /// The selected steps, or else all. Empty if there are none.
    [[nodiscard]] Capture capture() const;
    /// Its commands, for the menu bar too.
    [[nodiscard]] QMenu& menu() const { return *m_menu; }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab { PlotTab, TableTab, StepTab };

    void addCommands();
    QLayout* makeBar();
    void arrange();
    void describe();
    void clear();
    void addDraws(const std::vector<StepTiming>& draws, bool playing);
    void pickStage(int stage);
    void redrawSoon();
    void redrawNext();
    void showScope(StepSpan span);
    [[nodiscard]] bool recording() const;

    Document& m_document;
    CostLog m_log;
    QMenu* m_menu;
    QAction* m_pause = nullptr;
    QTabBar* m_tabs;
    QLabel* m_scope;
    QDoubleSpinBox* m_budget;
    QGridLayout* m_grid;
    CostPlot* m_plot;
    StepLanes* m_lanes;
    StageTable* m_table;
    QTimer m_redrawTimer;
    int m_redrawMs;
    std::optional<double> m_threadMs; ///< This thread's processor time at the last picture, while playing.
};

} // namespace seafire
