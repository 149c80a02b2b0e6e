#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace seafire {

/// Keeps a window's arrangement of docks between runs, and others under names.
class Layouts : public QObject {
    Q_OBJECT

public:
    explicit Layouts(QMainWindow& window);

    /// Adds the named layouts after whatever the menu holds, with the commands to save and delete them.
    void addTo(QMenu& menu);

    void remember() const;
    /// These two are false if nothing usable was remembered.
    bool recallGeometry();
    bool recallDocks();

private:
    void list(QMenu& menu, qsizetype fixedEntries);
    void saveNamed();

    QMainWindow& m_window;
};

} // namespace seafire
