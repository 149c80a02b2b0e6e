#pragma once

#include "core/export/coverage.h"

#include <QWidget>

class QTabBar;
class QTreeWidget;

namespace seafire {

/// Lists how each node and control reaches the target, and the files that an export wrote.
class ContentsView : public QWidget {
    Q_OBJECT

public:
    ContentsView();

    void showCoverage(const Effect& effect, const std::vector<Coverage>& coverage);
    void showFiles(const Path& folder, const std::vector<Path>& files);

private:
    enum Tab { NodeTab, ControlTab, FileTab };

    QTreeWidget* addList(const char* name, const QStringList& titles, const QList<int>& widths);
    void showTabs();

    QTabBar* m_tabs;
    QList<QTreeWidget*> m_lists;
    qsizetype m_fileCount = 0;
};

} // namespace seafire
