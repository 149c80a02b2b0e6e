#pragma once

class QMainWindow;

namespace seafire {

/// Adds the Help menu. Its list of shortcuts is read from the window's menus, so it cannot go stale.
void addHelpMenu(QMainWindow& window);

} // namespace seafire
