#pragma once

#include "core/profile/fit.h"

#include <QDialog>

#include <array>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QRadioButton;

namespace seafire {

class Document;
class FitPlot;
class JobBar;
class JobRunner;
class Player;

/// Searches grids and pressure solves for a GPU budget, and stores three of them as the preset's tiers.
class FitWindow : public QDialog {
    Q_OBJECT

public:
    FitWindow(Document& document, Player& player, JobRunner& runner, QWidget* parent);

    /// Offers measured candidates, and chooses among them for the budget.
    void setCandidates(std::vector<Candidate> candidates);
    /// Cheapest first.
    [[nodiscard]] const std::vector<Candidate>& candidates() const { return m_candidates; }

    /// Closing cancels a search.
    void reject() override;

private:
    struct TierRow {
        QRadioButton* active = nullptr;
        QComboBox* choice = nullptr; ///< Each item's data is an index of a candidate.
        QLabel* figures = nullptr;
    };

    QLayout* makeTiers();
    void search();
    void chooseForBudget();
    void pick(int candidate);
    void showChoices();
    void showWhetherStored();
    void store();
    /// Empty unless each tier has one.
    [[nodiscard]] std::vector<Candidate> chosen() const;

    Document& m_document;
    Player& m_player;
    std::vector<Candidate> m_candidates;
    JobBar* m_job;
    QDoubleSpinBox* m_budget;
    FitPlot* m_plot;
    std::array<TierRow, 3> m_tiers;
    QPushButton* m_store;
    QLabel* m_note;
};

} // namespace seafire
