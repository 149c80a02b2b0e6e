#pragma once

#include <QDialog>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;
class QSpinBox;

namespace seafire {

class ComparisonView;
class Document;
class JobBar;
class JobRunner;
class Player;
class VariantRow;

/// Measures variants of presets in turns, and shows them beside each other and beside saved captures.
class CompareWindow : public QDialog {
    Q_OBJECT

public:
    CompareWindow(Document& document, Player& player, JobRunner& runner, QWidget* parent);

    /// Closing cancels a run.
    void reject() override;

private:
    QLayout* makeCommands();
    VariantRow& addRow(VariantRow* row);
    void loadCaptures();
    void run();
    void showResults();
    void showDropped();

    Document& m_document;
    Player& m_player;
    std::vector<VariantRow*> m_rows;
    QScrollArea* m_list;
    QBoxLayout* m_rowLayout;
    QLabel* m_dropped;
    QSpinBox* m_steps;
    JobBar* m_job;
    ComparisonView* m_view;
    QPushButton* m_add;
    QPushButton* m_export;
};

} // namespace seafire
