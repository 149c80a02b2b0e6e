#pragma once

#include "ui/parameters/value_editor.h"
#include "ui/theme/hdr_color.h"

namespace seafire {

/// A swatch that opens a picker for the tint, beside a slider for how far the colour exceeds white.
class ColorEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ColorEditor(const ParameterType& type);

    void display(const Value& value) override;

signals:
    void displayed();

private:
    void openPicker();
    void propose(const LinearColor& color, Gesture gesture);

    ParameterType m_type;
    LinearColor m_color{};
    QWidget* m_swatch;
    NumberSlider* m_intensity = nullptr;
};

} // namespace seafire
