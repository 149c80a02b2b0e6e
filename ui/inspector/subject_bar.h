#pragma once

#include "core/inspect/catalogue.h"

#include <QWidget>

namespace seafire {

class NarrowCombo;

/// Chooses a stage, a moment and a field.
class SubjectBar : public QWidget {
    Q_OBJECT

public:
    /// The widgets end its first and second row.
    SubjectBar(const QList<QWidget*>& firstRow, const QList<QWidget*>& secondRow);

    void present(const Catalogue& catalogue, const Subject& subject);

signals:
    void stageChosen(const std::string& stage);
    void fieldChosen(const std::string& field);
    void momentChosen(seafire::Moment moment);

private:
    NarrowCombo* m_moment;
    NarrowCombo* m_stage;
    NarrowCombo* m_field;
};

} // namespace seafire
