#pragma once

#include "core/inspect/slice.h"

#include <QObject>
#include <QPointF>

#include <optional>
#include <string>

namespace seafire {

/// Where an inspector looks. Positions run from 0 to 1 across the field with y up, so they mean the same
/// place on grids of any size.
struct Framing {
    QPointF centre{0.5, 0.5};
    double zoom = 1; ///< At 1 the whole field fits.
    std::optional<QPointF> probe;
    VolumeSlice slice;

    bool operator==(const Framing&) const = default;
};

/// What the inspectors of one window share.
class InspectorLink : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Framing& framing() const { return m_framing; }
    void setFraming(const Framing& framing) {
        m_framing = framing;
        emit reframed();
    }

    /// The last stage that was chosen in one of them. The document knows only its row, which may be fused.
    [[nodiscard]] const std::string& chosenStage() const { return m_chosenStage; }
    void chooseStage(const std::string& stage) {
        m_chosenStage = stage;
        emit stageChosen();
    }

signals:
    void reframed();
    void stageChosen();

private:
    Framing m_framing;
    std::string m_chosenStage;
};

} // namespace seafire
