#pragma once

#include "core/nodes/node_type.h"
#include "ui/document/gesture.h"

#include <QWidget>

namespace seafire {

class Document;
class NumberSlider;

/// Edits one kind of value. It proposes changes and shows what it is told, so the document stays the one
/// truth.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// `value` has the shape of the parameter's kind.
    virtual void display(const Value& value) = 0;
    /// Whether it needs the panel's whole width, under its label.
    [[nodiscard]] virtual bool wide() const { return false; }
    /// The simulation's time, for editors that have a playhead.
    virtual void showTime(double /*seconds*/) {}

signals:
    void edited(const seafire::Value& value, seafire::Gesture gesture);
    void misread(const QString& message);
    void seekRequested(double seconds);

protected:
    /// Puts widgets side by side in `parent`.
    static void lineUp(QWidget& parent, const std::vector<QWidget*>& widgets);
    NumberSlider* makeSlider(const ParameterType& type, const QString& prefix,
                             std::function<void(double, Gesture)> apply);
};

/// The editor for a parameter's kind. Its edits go to `name`, a control or a "node.parameter", and it
/// explains any that the document refuses. The caller keeps it up to date through display().
ValueEditor* makeEditor(const ParameterType& type, const std::string& name, Document& document);

} // namespace seafire
