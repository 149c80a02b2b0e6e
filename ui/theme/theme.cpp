#include "ui/theme/theme.h"

#include "core/files.h"
#include "core/nodes/node_type.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QFontDatabase>
#include <QMetaProperty>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QTimer>

#include <numeric>

namespace seafire {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
                              hint == SH_ComboBox_AllowWheelScrolling || hint == SH_UnderlineShortcut ||
                              hint == SH_EtchDisabledText;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette darkPalette() {
    QPalette palette(Theme::text, Theme::raised, Theme::line, Theme::abyss, Theme::line, Theme::text,
                     Theme::text, Theme::well, Theme::panel);
    palette.setColor(QPalette::AlternateBase, Theme::panel);
    palette.setColor(QPalette::Highlight, Theme::selection);
    palette.setColor(QPalette::HighlightedText, Theme::text);
    palette.setColor(QPalette::PlaceholderText, Theme::faint);
    palette.setColor(QPalette::Link, Theme::accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, Theme::faint);
    }
    return palette;
}

QString styleSheet() {
    QFile file(":/Seafire/theme/theme.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const Theme theme;
    const QMetaObject& meta = Theme::staticMetaObject;
    for (int index = meta.propertyOffset(); index < meta.propertyCount(); ++index) {
        const QMetaProperty color = meta.property(index);
        sheet.replace(QRegularExpression(QString("@%1\\b").arg(color.name())),
                      color.read(&theme).value<QColor>().name());
    }
    return sheet;
}

/// Qt's style sheets keep their rules for the inner parts of every list and combo box that ever lived.
void forgetStyleRulesNowAndThen() {
    auto* timer = new QTimer(qApp);
    timer->callOnTimeout([] {
        QApplication::style()->unpolish(qApp);
        QApplication::style()->polish(qApp);
    });
    timer->start(std::chrono::minutes(1));
}

/// Each QIcon has its own entries in Qt's cache of pixmaps, which new ones would fill with copies.
template <typename Make>
QIcon sharedIcon(const QString& name, const Make& make) {
    static QHash<QString, QIcon> icons;
    if (icons.isEmpty()) {
        qAddPostRoutine([] { icons.clear(); });
    }
    if (!icons.contains(name)) {
        icons[name] = make();
    }
    return icons[name];
}

} // namespace

void Theme::install() {
    // The tarball brings its own fonts.
    for (const Path& file : filesUnder(shareFolder() / "fonts", ".otf")) {
        QFontDatabase::addApplicationFont(QString::fromStdString(file.string()));
    }
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setStyle(new Style);
    QApplication::setFont(font);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(icon("seafire"));
    qApp->setStyleSheet(styleSheet());
    forgetStyleRulesNowAndThen();
}

QIcon Theme::icon(const QString& name) {
    return sharedIcon(name, [&] { return QIcon(QString(":/Seafire/theme/icons/%1.svg").arg(name)); });
}

QIcon Theme::swatch(const QColor& color) {
    return sharedIcon(color.name(), [&] {
        QPixmap square(32, 32);
        square.fill(color);
        return QIcon(square);
    });
}

QColor Theme::portColor(std::string_view type) {
    static constexpr std::pair<std::string_view, QRgb> known[] = {
        {"detector", 0xf2b155},  {"tracking", 0xe8d97a}, {"force", 0xf08068},       {"mask", 0xa9b4c6},
        {"emitter", 0xee82bd},   {"flow", 0x55a8ff},     {"glow", 0x4fdcc4},        {"surface", 0xb08cff},
        {"liquid", 0x7fe0e8},    {"water", 0x3f8fe0},    {"disturbance", 0xffa38f}, {"sky", 0xf5e3a8},
        {"scene", 0x92d872},     {"domain", 0x8fa3e8},   {"number", 0xc3e86b},      {"vector", 0x6fd6f2},
        {"color", 0xe58cf5},     {"any", 0x667284},      {"mesh", 0xd0b596},        {"tank", 0x7f8fd8},
        {"particles", 0x48c8f8}, {"force3d", 0xf2607c},  {"vector3", 0x74e6c0},     {"nozzle", 0xf0a0d8},
        {"drain", 0x9a8cb8}};
    for (const auto& [name, rgb] : known) {
        if (name == type) {
            return {rgb};
        }
    }
    // A studio's own type gets a hue from its name.
    return QColor::fromHsv(std::abs(std::accumulate(type.begin(), type.end(), 0)) % 360, 130, 220);
}

QColor Theme::nodeColor(const NodeType& type) {
    const std::vector<Port>& ports = type.outputs.empty() ? type.inputs : type.outputs;
    return ports.empty() ? muted : portColor(ports.front().type);
}

QColor Theme::shade(const QColor& color, int index, int count) {
    constexpr int degreesPerShade = 4;
    constexpr std::array brightness = {0.88, 0.52, 0.7};
    const int hue = color.hsvHue() + (index - count / 2) * degreesPerShade;
    return QColor::fromHsv((hue % 360 + 360) % 360, color.hsvSaturation(),
                           static_cast<int>(color.value() * brightness[index % brightness.size()]));
}

} // namespace seafire
