#include "ui/inspector/slice_bar.h"

#include "ui/inspector/narrow_combo.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace seafire {

SliceBar::SliceBar()
    : m_axis(new NarrowCombo("sliceAxis", tr("The side from which the volume is seen"), 6)),
      m_layer(new QSlider(Qt::Horizontal)), m_index(plainLabel({}, "small")) {
    m_axis->addItems({tr("Left"), tr("Top"), tr("Front")});
    m_layer->setObjectName("sliceLayer");
    m_layer->setToolTip(tr("The layer to show"));
    m_layer->setAccessibleName(m_layer->toolTip());
    m_index->setMinimumWidth(44);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 4, 5);
    row->addWidget(m_axis);
    row->addWidget(m_layer, 1);
    row->addWidget(m_index);
    hide();

    connect(m_axis, &QComboBox::activated, this, [this](int index) {
        emit chosen({static_cast<VolumeSlice::Axis>(index), m_slice.place});
    });
    connect(m_layer, &QSlider::valueChanged, this, [this](int index) {
        emit chosen({m_slice.axis, (index + 0.5) / (m_layer->maximum() + 1)});
    });
}

void SliceBar::present(const SharedAnalysis& analysis, const VolumeSlice& slice) {
    m_slice = slice;
    setVisible(analysis && analysis->slice);
    if (isHidden()) {
        return;
    }
    const glm::ivec3 volume = analysis->reading->facts.volume();
    const int axis = static_cast<int>(slice.axis);
    const QSignalBlocker quiet(m_layer);
    m_axis->setCurrentIndex(axis);
    m_layer->setRange(0, slice.countIn(volume) - 1);
    m_layer->setValue(slice.indexIn(volume));
    m_index->setText(QString("%1 = %2").arg(QString("xyz").at(axis)).arg(m_layer->value()));
}

} // namespace seafire
