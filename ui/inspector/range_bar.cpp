#include "ui/inspector/range_bar.h"

#include "ui/inspector/figures.h"
#include "ui/inspector/narrow_combo.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>
#include <QToolTip>

#include <cmath>

namespace seafire {

RangeBar::RangeBar()
    : m_low(new QLineEdit), m_high(new QLineEdit), m_automatic(new QToolButton),
      m_map(
          new NarrowCombo("map", tr("The colour map. Automatic is Diverging where values have a sign."), 7)) {
    m_low->setObjectName("low");
    m_low->setToolTip(tr("The value at the left end of the colour map"));
    m_high->setObjectName("high");
    m_high->setToolTip(tr("The value at the right end of the colour map"));
    // Cut short, a number would lose its exponent and read as another.
    for (QLineEdit* edit : {m_low, m_high}) {
        edit->setMinimumWidth(fontMetrics().horizontalAdvance("-8.888e-8") + 10);
    }
    m_automatic->setObjectName("automatic");
    m_automatic->setText(tr("Auto"));
    m_automatic->setToolTip(tr("Fit the range to the values at each step"));
    m_automatic->setCheckable(true);
    m_automatic->setChecked(true);
    m_map->addItems({tr("Automatic"), tr("Sea"), tr("Ember"), tr("Grey"), tr("Diverging")});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 1, 6, 5);
    row->setSpacing(3);
    row->addWidget(m_low, 1);
    row->addWidget(m_high, 1);
    row->addWidget(m_automatic);
    row->addWidget(m_map);

    connect(m_low, &QLineEdit::editingFinished, this, [this] { takeTyped(*m_low, &ValueRange::low); });
    connect(m_high, &QLineEdit::editingFinished, this, [this] { takeTyped(*m_high, &ValueRange::high); });
    connect(m_automatic, &QToolButton::clicked, this,
            [this](bool automatic) { setRange(automatic ? std::nullopt : std::optional(m_shown)); });
    connect(m_map, &QComboBox::activated, this, &RangeBar::changed);
}

std::optional<ColorMap> RangeBar::map() const {
    const int index = m_map->currentIndex();
    return index > 0 ? std::optional(static_cast<ColorMap>(index - 1)) : std::nullopt;
}

void RangeBar::present(const SharedAnalysis& analysis) {
    setEnabled(analysis != nullptr);
    if (analysis) {
        m_shown = m_fixed.value_or(analysis->range);
        m_unit = toQt(analysis->reading->facts.unit);
        m_map->setEnabled(analysis->component != Component::Color);
        showRange();
    }
}

void RangeBar::setRange(std::optional<ValueRange> range) {
    if (range && !(range->low < range->high && std::isnormal(range->high - range->low))) {
        refuse(tr("The low end of the range must be below the high end."));
        return;
    }
    m_fixed = range;
    m_shown = range.value_or(m_shown);
    m_automatic->setChecked(!range);
    showRange();
    emit changed();
}

void RangeBar::takeTyped(QLineEdit& edit, double ValueRange::*end) {
    if (!edit.isModified()) {
        return;
    }
    edit.setModified(false);
    if (const std::optional<double> typed = parseTyped(edit.text(), m_unit)) {
        ValueRange range = m_shown;
        range.*end = *typed;
        setRange(range);
    } else {
        refuse(tr("\"%1\" is not a number.").arg(edit.text()));
    }
    edit.setText(figure(m_shown.*end));
}

void RangeBar::refuse(const QString& cause) {
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(cause), this);
}

void RangeBar::showRange() {
    for (const auto& [edit, value] : {std::pair(m_low, m_shown.low), std::pair(m_high, m_shown.high)}) {
        // A new step must not take away what is being typed, or selected in order to type over it.
        if (!edit->isModified() && !edit->hasSelectedText()) {
            edit->setText(figure(value));
            edit->setCursorPosition(0);
        }
    }
}

} // namespace seafire
