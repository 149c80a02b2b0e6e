#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace seafire {

/// Prints a line for a milestone of the start: the time since the process began, and the processor time that
/// the calling thread and all threads have used by then.
void printMilestone(const QString& name);

/// Calls `shown` once, when `window` has put a picture in its main viewport on the screen.
void onFirstFrame(QWidget& window, std::function<void()> shown);

} // namespace seafire
