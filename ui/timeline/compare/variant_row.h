#pragma once

#include "gpu/jobs/profile.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace seafire {

class Document;

/// "A" for the first run of a comparison, and so on.
QString runLetter(size_t index);

/// One line of a comparison: a preset with changes, which is to be measured, or a run from a capture.
class VariantRow : public QWidget {
    Q_OBJECT

public:
    /// The titles above the rows.
    static QWidget* makeHeader();

    explicit VariantRow(const Document& document);
    VariantRow(ProfileRun captured, const QString& file);

    void setIndex(size_t index);
    /// Makes it differ from the preset: in its solver, or if there is no other, in its pipeline.
    void suggestRival();
    /// Offers the tiers and the settings that the chosen preset has now.
    void listChoices();

    [[nodiscard]] bool captured() const { return m_document == nullptr; }
    /// Of a row that is not captured().
    [[nodiscard]] Result<Variant> variant(const Effect& open, Pipeline usual) const;
    /// What the preset has to give up for the chosen solver.
    [[nodiscard]] Diagnostics dropped() const;
    /// Nothing until it is measured, and again once it is edited.
    [[nodiscard]] const std::optional<ProfileRun>& run() const { return m_run; }
    void setRun(ProfileRun run) { m_run = std::move(run); }

signals:
    void edited();
    void removeRequested();

private:
    void arrange(const QList<QWidget*>& cells);
    void choosePreset(int index);
    void outdate();
    [[nodiscard]] Preset chosenPreset() const;
    Status applyChanges(Effect& effect, QStringList& words) const;
    Status applyCounts(Effect& effect, QStringList& words) const;

    const Document* m_document = nullptr;
    std::optional<ProfileRun> m_run;
    QLabel* m_letter = nullptr;
    QComboBox* m_preset = nullptr;
    QComboBox* m_tier = nullptr;
    QComboBox* m_pipeline = nullptr;
    QComboBox* m_solver = nullptr;
    bool m_ofFlow = false; ///< m_solver lists a Flow's pressure solvers, and otherwise types of node.
    QSpinBox* m_iterations = nullptr;
    QSpinBox* m_cells = nullptr;
    QSpinBox* m_dyeCells = nullptr;
};

} // namespace seafire
