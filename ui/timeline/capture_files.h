#pragma once

#include "core/profile/capture.h"

#include <QCoreApplication>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace seafire {

/// The commands that write a capture to a file.
class CaptureFiles {
    Q_DECLARE_TR_FUNCTIONS(CaptureFiles)

public:
    /// Save, and export as a trace, a table and a report. `source` is asked before a file is chosen.
    static QList<QAction*> addTo(QMenu& menu, QWidget& owner, const std::function<Capture()>& source);
    static QString captureFilter();
};

} // namespace seafire
