#include "ui/inspector/figures.h"

#include "ui/wording.h"

#include <QCoreApplication>

#include <cmath>

namespace seafire {

QString figure(double value, int digits) {
    if (std::isnan(value)) {
        return QCoreApplication::translate("Inspector", "NaN");
    }
    if (std::isinf(value)) {
        return value > 0 ? "+∞" : "-∞";
    }
    // Adding zero drops the sign of a negative zero.
    return QString::number(value + 0.0, 'g', digits).replace("e-0", "e-").replace("e+0", "e");
}

QString unitSuffix(const FieldFacts& facts) {
    // After a number, "1/s" would read as more digits.
    return facts.unit.empty() ? QString() : " " + toQt(facts.unit).mid(facts.unit.starts_with("1/") ? 1 : 0);
}

QString nameOf(Component component, const FieldFacts& facts) {
    if (component == Component::Length) {
        return facts.unit == "m/s" ? QCoreApplication::translate("Inspector", "Speed")
                                   : QCoreApplication::translate("Inspector", "Length");
    }
    if (component == Component::Color) {
        return QCoreApplication::translate("Inspector", "RGB");
    }
    if (facts.channels == 1) {
        return QCoreApplication::translate("Inspector", "Value");
    }
    if (facts.name.ends_with(".surface")) {
        constexpr std::array names = {
            QT_TRANSLATE_NOOP("Inspector", "Height"), QT_TRANSLATE_NOOP("Inspector", "Depth"),
            QT_TRANSLATE_NOOP("Inspector", "Speed X"), QT_TRANSLATE_NOOP("Inspector", "Speed Y")};
        return QCoreApplication::translate("Inspector", names.at(static_cast<size_t>(component)));
    }
    return QString(facts.channels == 2 || isSpatial(facts) ? "XYZW" : "RGBA")
        .mid(static_cast<int>(component), 1);
}

QString indicesOf(const Analysis& analysis, glm::ivec2 cell) {
    if (!analysis.slice) {
        return QString("%1, %2").arg(cell.x).arg(cell.y);
    }
    const glm::ivec3 deep = analysis.slice->cellOf(cell, analysis.reading->facts.volume());
    return QString("%1, %2, %3").arg(deep.x).arg(deep.y).arg(deep.z);
}

QString valuesAt(const Analysis& analysis, glm::ivec2 cell, int digits) {
    QStringList values;
    for (int channel = 0; channel < analysis.cells.channels; ++channel) {
        values += figure(analysis.cells.at(cell.x, cell.y, channel), digits);
    }
    return values.join(", ") + unitSuffix(analysis.reading->facts);
}

} // namespace seafire
