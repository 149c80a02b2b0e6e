#pragma once

#include "core/nodes/library.h"
#include "core/preset/preset.h"

#include <QMap>
#include <QTest>
#include <QWidget>

#include <functional>

namespace seafire {

class Document;

/// The first draw builds every shader, which a busy software renderer takes its time over.
inline constexpr int patienceMs = 60000;

QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites();

template <typename Suite>
bool addSuite(const char* name) {
    suites()[name] = [] { return std::make_unique<Suite>(); };
    return true;
}

SharedLibrary shippedLibrary();
/// What File > New gives, on grids small enough for a software renderer to be quick.
Preset smallPreset();
/// A parameter's value in a preset, or its default.
Value valueAt(const Preset& preset, const std::string& address);
double numberAt(const Preset& preset, const std::string& address);

void removeNode(Document& document, const std::string& id);

/// The mean of the strongest channel, from 0 to 255, in a square around a place.
double brightness(const QImage& picture, QPointF centre);

/// Shows a window and waits until it has the keyboard.
bool showActive(QWidget& window);

// Input goes to the widget's window, as the user's does, so it meets the real focus, grabs and shortcuts.
// Positions are in the widget.

void press(QWidget& widget, QPointF position, Qt::MouseButton button = Qt::LeftButton);
void moveTo(QWidget& widget, QPointF position);
void release(QWidget& widget, QPointF position, Qt::MouseButton button = Qt::LeftButton);
void click(QWidget& widget, QPointF position, Qt::MouseButton button = Qt::LeftButton);
void doubleClick(QWidget& widget, QPointF position);
void drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton, int moves = 8);
void scroll(QWidget& widget, QPointF position, int notches);
void pressKeys(const QKeySequence& keys);
/// A line feed stands for Return.
void typeText(const QString& text);

} // namespace seafire
