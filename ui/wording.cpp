#include "ui/wording.h"

#include "core/preset/file_list.h"
#include "core/preset/validate.h"
#include "core/text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QRegularExpression>

#include <cmath>

namespace seafire {

QString translated(const std::string& description) {
    return QCoreApplication::translate("Nodes", description.c_str());
}

QString explain(const Diagnostic& diagnostic) {
    Diagnostic local = diagnostic;
    local.text = QCoreApplication::translate("Diagnostics", diagnostic.text.c_str()).toStdString();
    // These name a kind of thing, where other arguments are the user's own words.
    const size_t nouns = diagnostic.id == "json.type" ? 2
                         : diagnostic.id.starts_with("name.") || diagnostic.id.starts_with("optics.") ||
                                 diagnostic.id == "file.format"
                             ? 1
                             : 0;
    for (size_t index = 0; index < std::min(nouns, local.arguments.size()); ++index) {
        local.arguments[index] =
            QCoreApplication::translate("Nouns", local.arguments[index].c_str()).toStdString();
    }
    static const QRegularExpression position("^line ([0-9]+)(?:, column ([0-9]+))?$");
    if (const QRegularExpressionMatch found = position.match(toQt(local.place)); found.hasMatch()) {
        const QString place = found.hasCaptured(2)
                                  ? QCoreApplication::translate("Wording", "line %1, column %2")
                                        .arg(found.captured(1), found.captured(2))
                                  : QCoreApplication::translate("Wording", "line %1").arg(found.captured(1));
        local.place = place.toStdString();
    }
    return toQt(local.describe());
}

QString explain(const Diagnostics& diagnostics, size_t most) {
    QStringList lines;
    for (size_t index = 0; index < std::min(most, diagnostics.size()); ++index) {
        lines += explain(diagnostics[index]);
    }
    if (diagnostics.size() > most) {
        lines += QCoreApplication::translate("Wording", "…and %1 more").arg(diagnostics.size() - most);
    }
    return lines.join('\n');
}

QString explainOnNode(Diagnostic diagnostic) {
    if (diagnostic.place == diagnostic.node || diagnostic.place.starts_with(diagnostic.node + ".")) {
        diagnostic.place.erase(0, diagnostic.node.size() + 1);
    }
    return explain(diagnostic);
}

QString titleOf(std::string_view name) {
    if (name == "png8" || name == "png16" || name == "exr" || name == "ply") {
        return toQt(name).toUpper().replace("G", "G ");
    }
    static const std::map<std::string_view, const char*> spelt = {
        {"gltf", "glTF"},      {"sdf", "SDF"},
        {"apic", "APIC"},      {"pic-flip", "PIC/FLIP"},
        {"m", "Metres"},       {"cm", "Centimetres"},
        {"mm", "Millimetres"}, {"in", "Inches"},
        {"ft", "Feet"},        {"maccormack", "MacCormack"}};
    if (const auto found = spelt.find(name); found != spelt.end()) {
        return found->second;
    }
    const QString words = toQt(name).replace('_', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

QString labelOf(std::string_view name) {
    // Names are spelt as in code, and labels as in the rest of the editor.
    return translated(titleOf(replaced(std::string(name), "color", "colour")).toStdString());
}

QString controlLabel(const Preset& preset, const Library& library, const std::string& name) {
    const Control* control = findNamed(preset.controls, name);
    const ParameterType* type =
        control != nullptr && !control->targets.empty()
            ? findParameter(preset, library, control->targets.front()).value_or(nullptr)
            : nullptr;
    return type != nullptr && type->name == name ? translated(type->label) : labelOf(name);
}

QString shortNumber(double number) {
    const bool whole = std::abs(number) >= 1000 && std::abs(number) < 1e10;
    return QString::number(number + 0.0, whole ? 'f' : 'g', whole ? 0 : 4).replace("e-0", "e-");
}

QString unitOf(const ParameterType& parameter) {
    // After a number, "1/s" would read as more digits.
    return toQt(parameter.unit).mid(parameter.unit.starts_with("1/") ? 1 : 0);
}

QString summary(const ParameterType& parameter, const Value& value) {
    const QString unit = parameter.unit.empty() ? QString() : " " + unitOf(parameter);
    if (const auto* number = std::get_if<double>(&value)) {
        return shortNumber(*number) + unit;
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? QCoreApplication::translate("Wording", "on")
                   : QCoreApplication::translate("Wording", "off");
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (const size_t files = parameter.syntax == "list" ? fileNames(parameter, *text).size() : 0;
            files > 1) {
            return QCoreApplication::translate("Wording", "%1 files").arg(files);
        }
        if (parameter.kind == ValueKind::Choice && labelOf(*text) != titleOf(*text)) {
            return labelOf(*text);
        }
        return parameter.kind == ValueKind::File ? toQt(*text).section('/', -1) : toQt(*text);
    }
    if (const auto* points = std::get_if<Points>(&value)) {
        return QCoreApplication::translate("Wording", "%1 points").arg(points->size());
    }
    if (const auto* numbers = std::get_if<Numbers>(&value);
        numbers != nullptr && parameter.kind == ValueKind::Vector) {
        QStringList parts;
        for (const double part : *numbers) {
            parts += shortNumber(part);
        }
        return parts.join(", ") + unit;
    }
    return {};
}

std::optional<double> parseTyped(QString text, const QString& unit) {
    text = text.trimmed();
    if (text.endsWith(unit)) {
        text.chop(unit.size());
    }
    return parseNumber(text.replace(',', '.').replace(u'−', '-').toStdString());
}

QString plainTip(const QString& text, const QString& heading) {
    const QString top = heading.isEmpty() ? QString() : "<b>" + heading.toHtmlEscaped() + "</b><br>";
    return "<qt>" + top + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappingLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace seafire
