#include "ui/parameters/value_editor.h"

#include "core/liquids/table.h"
#include "core/preset/shown_solver.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/parameters/color_editor.h"
#include "ui/parameters/editors.h"
#include "ui/parameters/number_slider.h"
#include "ui/sound/playlist_editor.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QToolTip>

#include <cmath>

namespace seafire {
namespace {

class NumberEditor : public ValueEditor {
public:
    explicit NumberEditor(const ParameterType& type)
        : m_slider(
              makeSlider(type, {}, [this](double value, Gesture gesture) { emit edited(value, gesture); })) {
        lineUp(*this, {m_slider});
    }

    void display(const Value& value) override { m_slider->setValue(std::get<double>(value)); }

private:
    NumberSlider* m_slider;
};

class VectorEditor : public ValueEditor {
public:
    explicit VectorEditor(const ParameterType& type) {
        for (size_t axis = 0; axis < type.dimensions(); ++axis) {
            m_sliders.push_back(makeSlider(type, QString("xyz").mid(static_cast<int>(axis), 1),
                                           [this, axis](double value, Gesture gesture) {
                                               Numbers vector;
                                               for (const NumberSlider* slider : m_sliders) {
                                                   vector.push_back(slider->value());
                                               }
                                               vector[axis] = value;
                                               emit edited(vector, gesture);
                                           }));
            m_sliders.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        lineUp(*this, {m_sliders.begin(), m_sliders.end()});
    }

    void display(const Value& value) override {
        for (size_t axis = 0; axis < m_sliders.size(); ++axis) {
            m_sliders[axis]->setValue(std::get<Numbers>(value)[axis]);
        }
    }

private:
    std::vector<NumberSlider*> m_sliders;
};

class ToggleEditor : public ValueEditor {
public:
    ToggleEditor() {
        lineUp(*this, {m_box});
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { emit edited(on, {}); });
    }

    void display(const Value& value) override { m_box->setChecked(std::get<bool>(value)); }

private:
    QCheckBox* m_box = new QCheckBox;
};

class ChoiceEditor : public ValueEditor {
public:
    explicit ChoiceEditor(const ParameterType& type) {
        for (const std::string& option : type.options) {
            const Result<Liquid> liquid = findLiquid(option);
            m_box->addItem(liquid ? translated(liquid->label) : labelOf(option), toQt(option));
        }
        m_box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->setAccessibleName(translated(type.label));
        lineUp(*this, {m_box});
        connect(m_box, &QComboBox::activated, this,
                [this] { emit edited(m_box->currentData().toString().toStdString(), {}); });
    }

    void display(const Value& value) override {
        m_box->setCurrentIndex(m_box->findData(toQt(std::get<std::string>(value))));
    }

private:
    QComboBox* m_box = new QComboBox;
};

/// Sliders of lengths are described for a Box of two metres. Around a far smaller one they shrink by tens.
ParameterType inScale(ParameterType type, const Document& document) {
    constexpr double usualSide = 2;
    const Node* box = type.unit == "m" ? shownBox(document.preset(), document.library()) : nullptr;
    if (box == nullptr || box->type != "box") {
        return type;
    }
    const ParameterType& size = *findNamed(document.library().find(box->type)->parameters, "size");
    const double side = std::max(std::ranges::max(std::get<Numbers>(shownValue(*box, size))), size.min);
    const double shrinking = std::pow(10, std::round(std::log10(usualSide / side)));
    if (shrinking > 1 && type.softMax - type.softMin > side && type.softMax / shrinking > type.min) {
        type.softMin = std::max(type.softMin / shrinking, type.min);
        type.softMax /= shrinking;
    }
    return type;
}

ValueEditor* editorOfKind(const ParameterType& type, const Address& address, Document& document) {
    switch (type.kind) {
    case ValueKind::Number:
    case ValueKind::Integer:
        return new NumberEditor(inScale(type, document));
    case ValueKind::Toggle:
        return new ToggleEditor;
    case ValueKind::Choice:
        return new ChoiceEditor(type);
    case ValueKind::Vector:
        return new VectorEditor(inScale(type, document));
    case ValueKind::Color:
        return new ColorEditor(type);
    case ValueKind::Ramp:
        return makeRampEditor(type);
    case ValueKind::Curve:
        return makeCurveEditor(type, address, document);
    case ValueKind::Points:
        return makePointsEditor(type, document);
    case ValueKind::Text:
        return type.syntax == "glsl" ? makeCodeEditor(address, document) : makeTextEditor(type);
    case ValueKind::File:
        return type.syntax == "list" ? makePlaylistEditor(type, address, document)
                                     : makeFileEditor(type, address, document);
    }
    return nullptr;
}

} // namespace

void ValueEditor::lineUp(QWidget& parent, const std::vector<QWidget*>& widgets) {
    parent.setFocusProxy(widgets.front());
    auto* layout = new QHBoxLayout(&parent);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
}

NumberSlider* ValueEditor::makeSlider(const ParameterType& type, const QString& prefix,
                                      std::function<void(double, Gesture)> apply) {
    auto* slider = new NumberSlider(type, prefix);
    connect(slider, &NumberSlider::edited, this, std::move(apply));
    connect(slider, &NumberSlider::misread, this, &ValueEditor::misread);
    return slider;
}

ValueEditor* makeEditor(const ParameterType& type, const std::string& name, Document& document) {
    const Control* control = findNamed(document.preset().controls, name);
    const Address address = control != nullptr && !control->targets.empty()
                                ? control->targets.front()
                                : Address::parse(name).value_or(Address());
    ValueEditor* editor = editorOfKind(type, address, document);
    const auto complain = [editor](const QString& message) {
        QToolTip::showText(editor->mapToGlobal(QPoint(0, editor->height() / 2)),
                           plainTip(message, ValueEditor::tr("Not changed")));
    };
    const auto apply = [&document, name, complain](const Value& value, Gesture gesture) {
        if (const Status status = document.setValue(name, value, gesture); !status) {
            complain(explain(status.error().front()));
        }
    };
    QObject::connect(editor, &ValueEditor::misread, editor, complain);
    QObject::connect(editor, &ValueEditor::edited, editor, apply);
    return editor;
}

} // namespace seafire
