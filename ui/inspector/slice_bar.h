#pragma once

#include "core/inspect/slice.h"
#include "ui/inspector/analyst.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace seafire {

class NarrowCombo;

/// Chooses the layer of a volume to show. It hides for any other field.
class SliceBar : public QWidget {
    Q_OBJECT

public:
    SliceBar();

    void present(const SharedAnalysis& analysis, const VolumeSlice& slice);

signals:
    void chosen(const seafire::VolumeSlice& slice);

private:
    NarrowCombo* m_axis;
    QSlider* m_layer;
    QLabel* m_index;
    VolumeSlice m_slice;
};

} // namespace seafire
