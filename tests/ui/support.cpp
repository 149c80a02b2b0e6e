#include "tests/ui/support.h"

#include "core/preset/preset_file.h"
#include "ui/document/document.h"

#include <QApplication>
#include <QFile>
#include <QWindow>

namespace seafire {
namespace {

QWindow* windowOf(const QWidget& widget) {
    return widget.window()->windowHandle();
}

QPoint inWindow(const QWidget& widget, QPointF position) {
    return widget.mapTo(widget.window(), position).toPoint();
}

} // namespace

QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

SharedLibrary shippedLibrary() {
    static const SharedLibrary library = loadLibrary().value();
    return library;
}

Preset smallPreset() {
    QFile starter(":/Seafire/document/starter.seafire");
    Preset preset = parsePreset(starter.open(QFile::ReadOnly) ? starter.readAll().toStdString() : "").value();
    preset.find("domain")->values = {{"flow_cells", 32.0}, {"dye_cells", 64.0}};
    preset.find("flow")->values["pressure_iterations"] = 4.0;
    preset.find("pointer")->values["radius"] = 0.25;
    return preset;
}

Value valueAt(const Preset& preset, const std::string& address) {
    const Address parts = Address::parse(address).value_or(Address());
    const Node& node = *preset.find(parts.node);
    return shippedLibrary()->find(node.type)->valueOf(node, parts.member);
}

double numberAt(const Preset& preset, const std::string& address) {
    return std::get<double>(valueAt(preset, address));
}

void removeNode(Document& document, const std::string& id) {
    document.edit("remove", [&](Preset& preset) { preset.remove(id); });
}

double brightness(const QImage& picture, QPointF centre) {
    constexpr int reach = 12;
    double sum = 0;
    for (int y = -reach; y < reach; ++y) {
        for (int x = -reach; x < reach; ++x) {
            sum += picture.pixelColor(centre.toPoint() + QPoint(x, y)).value();
        }
    }
    return sum / (4 * reach * reach);
}

bool showActive(QWidget& window) {
    window.show();
    const bool exposed = QTest::qWaitForWindowExposed(&window);
    window.activateWindow();
    // A dialogue already counts as active while its parent has the keyboard, which would swallow the keys.
    return exposed &&
           QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == window.window()->windowHandle(); });
}

void press(QWidget& widget, QPointF position, Qt::MouseButton button) {
    QTest::mousePress(windowOf(widget), button, {}, inWindow(widget, position));
}

void moveTo(QWidget& widget, QPointF position) {
    QTest::mouseMove(windowOf(widget), inWindow(widget, position));
}

void release(QWidget& widget, QPointF position, Qt::MouseButton button) {
    QTest::mouseRelease(windowOf(widget), button, {}, inWindow(widget, position));
}

void click(QWidget& widget, QPointF position, Qt::MouseButton button) {
    QTest::mouseClick(windowOf(widget), button, {}, inWindow(widget, position));
}

void doubleClick(QWidget& widget, QPointF position) {
    QTest::mouseDClick(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, position));
}

void drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button, int moves) {
    press(widget, from, button);
    for (int move = 1; move <= moves; ++move) {
        moveTo(widget, from + (to - from) * move / moves);
    }
    release(widget, to, button);
}

void scroll(QWidget& widget, QPointF position, int notches) {
    constexpr int unitsPerNotch = 120;
    QWheelEvent event(inWindow(widget, position), widget.mapToGlobal(position), {},
                      {0, notches * unitsPerNotch}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(windowOf(widget), &event);
}

/// With no window manager, nobody hands the keyboard back when a popup closes, so this does.
static QWindow* keyboardWindow() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (QGuiApplication::focusWindow() == nullptr && window->isVisible() &&
            window->windowType() == Qt::Window) {
            showActive(*window);
        }
    }
    return QGuiApplication::focusWindow();
}

void pressKeys(const QKeySequence& keys) {
    QTest::keySequence(keyboardWindow(), keys);
}

void typeText(const QString& text) {
    for (const QChar letter : text) {
        if (letter == '\n') {
            pressKeys(Qt::Key_Return);
        } else {
            QTest::keyClick(keyboardWindow(), letter.toLatin1());
        }
    }
}

} // namespace seafire
