#pragma once

#include "core/inspect/probe_history.h"
#include "ui/inspector/analyst.h"

#include <QWidget>

class QLabel;

namespace seafire {

/// The probed cell's values, beside a plot of those that it has had. It hides while there is no probe.
class ProbeStrip : public QWidget {
    Q_OBJECT

public:
    ProbeStrip();

    /// `probe` runs from 0 to 1 across the field. The history starts afresh on another cell or quantity.
    void present(const SharedAnalysis& analysis, std::optional<QPointF> probe);
    [[nodiscard]] const ProbeHistory& history() const { return m_history; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Source {
        Subject subject;
        FieldFacts facts;
        Component component = Component::X;
        glm::ivec3 cell{0};

        bool operator==(const Source&) const = default;
    };

    QLabel* m_text;
    std::optional<Source> m_source;
    ProbeHistory m_history;
};

} // namespace seafire
