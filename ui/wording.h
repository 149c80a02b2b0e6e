#pragma once

#include "core/nodes/library.h"

#include <QString>

class QLabel;

namespace seafire {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A label or help text from a node's description, in the user's language.
QString translated(const std::string& description);
/// "file: place: message" in the user's language, without the parts that are empty.
QString explain(const Diagnostic& diagnostic);
/// One line for each, and a count of those beyond `most`.
QString explain(const Diagnostics& diagnostics, size_t most);
/// For showing on the node itself, where its id would only repeat.
QString explainOnNode(Diagnostic diagnostic);

/// "pressure_solver" as "Pressure solver".
QString titleOf(std::string_view name);
/// The same in the user's language, if the name is one of Seafire's own.
QString labelOf(std::string_view name);
/// A control that is named after its parameter takes that one's label.
QString controlLabel(const Preset& preset, const Library& library, const std::string& name);
/// About four digits, and every digit before the point.
QString shortNumber(double number);
/// The unit as it follows a number.
QString unitOf(const ParameterType& parameter);
/// A value in a few characters. Empty for colours and ramps, which are shown and not spelt.
QString summary(const ParameterType& parameter, const Value& value);
/// A number as people type it: with a decimal point or comma, and perhaps followed by its unit.
std::optional<double> parseTyped(QString text, const QString& unit = {});

/// Qt guesses whether a tool tip is HTML. This one shows `text` literally, under an optional heading.
QString plainTip(const QString& text, const QString& heading = {});
/// A label that never reads its text as HTML. `role` picks its style from theme.qss.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// A plain label that wraps, and in which a long unbroken word cannot widen its panel.
QLabel* wrappingLabel(const QString& text = {}, const char* role = "");

} // namespace seafire
