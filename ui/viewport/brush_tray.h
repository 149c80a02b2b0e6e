#pragma once

#include <QFrame>

namespace seafire {

class BrushTool;

/// The brush's controls, shown while there is something to paint. Its actions() are for a menu.
class BrushTray : public QFrame {
    Q_OBJECT

public:
    explicit BrushTray(BrushTool& brush);
};

} // namespace seafire
