#include "ui/shell/layouts.h"

#include "ui/document/user_files.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace seafire {
namespace {

/// One map and not one key each, since a name may hold what a key cannot.
QVariantMap namedLayouts() {
    return userSettings().value("window/layouts").toMap();
}

void store(const QVariantMap& layouts) {
    userSettings().setValue("window/layouts", layouts);
}

} // namespace

Layouts::Layouts(QMainWindow& window) : QObject(&window), m_window(window) {}

void Layouts::addTo(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this,
            [this, &menu, fixed = menu.actions().size()] { list(menu, fixed); });
}

void Layouts::list(QMenu& menu, qsizetype fixedEntries) {
    qDeleteAll(menu.findChildren<QMenu*>());
    qDeleteAll(menu.actions().mid(fixedEntries));
    auto* deletions = new QMenu(tr("&Delete Layout"), &menu);
    menu.addSeparator();
    const QVariantMap layouts = namedLayouts();
    for (const QString& name : layouts.keys()) {
        const QString text = QString(name).replace('&', "&&");
        menu.addAction(text, this,
                       [this, state = layouts[name].toByteArray()] { m_window.restoreState(state); });
        deletions->addAction(text, this, [name] {
            QVariantMap kept = namedLayouts();
            kept.remove(name);
            store(kept);
        });
    }
    menu.addSeparator();
    menu.addAction(tr("&Save Layout…"), this, &Layouts::saveNamed);
    menu.addMenu(deletions)->setEnabled(!layouts.isEmpty());
}

void Layouts::saveNamed() {
    const QString name =
        QInputDialog::getText(&m_window, tr("Save Layout"), tr("A name for this arrangement of panels:"))
            .simplified();
    if (!name.isEmpty()) {
        QVariantMap layouts = namedLayouts();
        layouts[name] = m_window.saveState();
        store(layouts);
    }
}

void Layouts::remember() const {
    QSettings settings = userSettings();
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/docks", m_window.saveState());
}

bool Layouts::recallGeometry() {
    return m_window.restoreGeometry(userSettings().value("window/geometry").toByteArray());
}

bool Layouts::recallDocks() {
    return m_window.restoreState(userSettings().value("window/docks").toByteArray());
}

} // namespace seafire
