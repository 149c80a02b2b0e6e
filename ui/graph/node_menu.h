#pragma once

#include "core/nodes/library.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace seafire {

/// A pop-up that lists the library by category and narrows it as the user types. It deletes itself.
class NodeMenu : public QFrame {
    Q_OBJECT

public:
    NodeMenu(const Library& library, QWidget* parent);

signals:
    void chosen(const std::string& type);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void choose(const QTreeWidgetItem* item);

    const Library& m_library;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_help;
};

} // namespace seafire
