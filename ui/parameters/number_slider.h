#pragma once

#include "core/nodes/node_type.h"
#include "ui/document/gesture.h"

#include <QWidget>

class QLineEdit;

namespace seafire {

/// Rounded in decimal, so that files hold 0.35 and not 0.35000000000000003.
double roundedTo(double value, int decimals);

/// A number that is dragged along its own bar, or typed after a click. Shift drags finely.
class NumberSlider : public QWidget {
    Q_OBJECT

public:
    /// Reads the ranges, unit and scale of `type`. `prefix` tells components apart, as "x" and "y" do.
    explicit NumberSlider(ParameterType type, QString prefix = {});

    [[nodiscard]] double value() const { return m_value; }
    void setValue(double value);
    /// Changes what the bar spans, unless it is being dragged.
    void setSpan(double least, double most);

    [[nodiscard]] QSize sizeHint() const override { return {56, 22}; }

signals:
    /// A typed value is passed on as it is, even out of range, so that the refusal can say why.
    void edited(double value, seafire::Gesture gesture);
    void misread(const QString& message);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double fractionOf(double value) const;
    [[nodiscard]] double valueAt(double fraction) const;
    void nudge(int direction);
    void beginTyping(const QString& text);
    void endTyping(bool accept);

    ParameterType m_type;
    QString m_prefix;
    double m_value = 0;
    QLineEdit* m_field = nullptr;

    Gesture m_gesture;
    double m_lastX = 0;
    std::optional<double> m_dragged; ///< The unrounded fraction of the bar, during a drag.
};

} // namespace seafire
