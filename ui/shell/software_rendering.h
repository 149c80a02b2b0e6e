#pragma once

class QWidget;

namespace seafire {

// With a software renderer, the same cores run the steps and paint the window. These keep the window quick.

/// Makes one repaint of those that an edit causes. Each one composes the whole window, and a Quick view
/// asks for its own 5 ms after the widgets do.
void mergeRepaints(QWidget& window);

/// Lowers the priority of the threads that run steps, for the rest of the program's life. Call it once the
/// player runs.
void putInterfaceFirst();

} // namespace seafire
