#pragma once

#include "ui/timeline/cost_log.h"
#include "ui/timeline/figures.h"

#include <QTreeWidget>

namespace seafire {

/// The cost of each stage under its subsystem, between that of the whole step and of what is no part of it.
/// Sorting reorders the stages and leaves the groups in place.
class StageTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Gpu, Gpu95, Gpu99, Cpu, Cpu95, Cpu99, Dispatches, Moved, Memory, ColumnCount };
    /// More steps than this are thinned evenly.
    static constexpr size_t mostSteps = 600;

    StageTable();

    void showCosts(const CostLog& log, StepSpan span, const std::vector<StageLook>& looks);
    /// What the row for drawing the scene is called.
    void setSceneName(const QString& name) { m_sceneName = name; }
    /// Only the name and the medians.
    void setBrief(bool brief);

signals:
    void stagePicked(int stage);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Row;

    Row& row(const QString& key, const QString& name, Row* parent = nullptr);
    void showGroup(const ProfileRun& run, const std::string& subsystem, const QString& name,
                   const std::vector<StageLook>& looks);
    void showBeyondSteps(const CostLog& log, StepSpan span);
    void fitColumns();

    QHash<QString, Row*> m_rows;
    QStringList m_layout; ///< What decides which rows there are.
    QString m_sceneName = tr("Landscape");
    bool m_brief = false;
    bool m_untimed = false;
};

} // namespace seafire
