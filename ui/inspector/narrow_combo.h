#pragma once

#include <QAbstractItemView>
#include <QComboBox>

namespace seafire {

/// A combo box that shrinks with a narrow dock, while its list stays wide enough to read.
class NarrowCombo : public QComboBox {
public:
    NarrowCombo(const QString& name, const QString& tip, int leastLetters) {
        constexpr int mostRows = 32;
        setObjectName(name);
        setToolTip(tip);
        setAccessibleName(tip);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setIconSize({0, 0});
        setMinimumContentsLength(leastLetters);
        setMaxVisibleItems(mostRows);
    }

    void showPopup() override {
        constexpr int padding = 24;
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + padding);
        QComboBox::showPopup();
    }

    void choose(const QVariant& data) { setCurrentIndex(findData(data)); }
};

} // namespace seafire
