#include "ui/shell/help.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>

namespace seafire {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

using Pairs = QList<std::pair<QString, QString>>;

Pairs shortcutsIn(const QMenu& menu) {
    Pairs pairs;
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& sequence : action->shortcuts().mid(0, 2)) {
            keys += sequence.toString(QKeySequence::NativeText);
        }
        if (action->menu() != nullptr) {
            pairs += shortcutsIn(*action->menu());
        } else if (!keys.isEmpty()) {
            pairs.append({action->iconText(), keys.join(",  ")});
        }
    }
    return pairs;
}

void addSection(QTreeWidget& tree, const QString& title, const Pairs& pairs) {
    if (pairs.isEmpty()) {
        return;
    }
    auto* section = new QTreeWidgetItem(&tree, {title.toUpper()});
    section->setForeground(0, Theme::accent);
    for (const auto& [what, keys] : pairs) {
        (new QTreeWidgetItem(section, {what, keys}))->setForeground(1, Theme::muted);
    }
    section->setExpanded(true);
}

QDialog* makeDialog(QWidget& window, const QString& title, const std::function<void(QBoxLayout&)>& fill) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(16, 14, 16, 12);
    fill(*layout);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    layout->addWidget(buttons);
    return dialog;
}

void showShortcuts(QMainWindow& window) {
    auto* tree = new QTreeWidget;
    tree->setObjectName("shortcuts");
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setIndentation(12);
    tree->setSelectionMode(QTreeWidget::NoSelection);
    tree->header()->resizeSection(0, 300);
    for (const QAction* entry : window.menuBar()->actions()) {
        addSection(*tree, entry->iconText(), shortcutsIn(*entry->menu()));
    }
    addSection(*tree, Help::tr("On a parameter"),
               {{Help::tr("Type a value"), Help::tr("Return, or a digit")},
                {Help::tr("Nudge a number, or choose a stop or key"), Help::tr("Left,  Right")},
                {Help::tr("Add or remove a stop or key"), Help::tr("Insert,  Del")},
                {Help::tr("Reset to default"), Help::tr("Backspace")},
                {Help::tr("Animate it, or make it a control"), Help::tr("Menu,  Shift+F10")},
                {Help::tr("Rename a control"), Help::tr("F2")},
                {Help::tr("Move a control"), Help::tr("Ctrl+Up,  Ctrl+Down")}});
    addSection(*tree, Help::tr("In code"),
               {{Help::tr("Run it now"), Help::tr("Ctrl+Return")},
                {Help::tr("Indent or outdent"), Help::tr("Tab,  Shift+Tab")},
                {Help::tr("Comment or uncomment"), Help::tr("Ctrl+/")},
                {Help::tr("Leave the code"), Help::tr("Esc")}});
    QDialog* dialog =
        makeDialog(window, Help::tr("Shortcuts"), [&](QBoxLayout& layout) { layout.addWidget(tree); });
    dialog->resize(520, 600);
    dialog->show();
}

void showAbout(QWidget& window) {
    const Pairs parts = {{QString("Qt %1").arg(qVersion()), "LGPL 3"},
                         {"QCustomPlot", "GPL 3"},
                         {"libsndfile, mpg123", "LGPL 2.1"},
                         {"GLM, {fmt}, libepoxy, JSON for Modern C++", "MIT"},
                         {"Fontconfig, stb, tinyobjloader, yaml-cpp", "MIT"},
                         {"glslang, tinyexr, xxHash", "BSD"},
                         {"SPIRV-Cross, SPIRV-Tools", "Apache 2.0"},
                         {"FreeType", "FreeType License"},
                         {"libpng", "PNG Reference Library License"},
                         {"zlib", "zlib License"},
                         {"tl::expected", "CC0"}};
    makeDialog(window, Help::tr("About"), [&](QBoxLayout& layout) {
        auto* logo = new QLabel;
        logo->setPixmap(Theme::icon("seafire").pixmap(40));
        auto* top = new QHBoxLayout;
        top->addWidget(logo);
        top->addWidget(plainLabel(Help::tr("Seafire %1").arg(SEAFIRE_VERSION), "title"), 1);
        layout.addLayout(top);
        QLabel* terms = plainLabel(Help::tr(
            "An editor for real-time liquid effects.\n\nSeafire's own code is under the MIT licence. "
            "This program includes QCustomPlot, so as a whole it is distributed under the GNU General "
            "Public License, version 3, with no warranty. What you make with it is yours."));
        terms->setWordWrap(true);
        layout.addWidget(terms);
        layout.addWidget(plainLabel(Help::tr("Built with").toUpper(), "heading"));
        auto* table = new QGridLayout;
        table->setHorizontalSpacing(24);
        for (int row = 0; row < parts.size(); ++row) {
            table->addWidget(plainLabel(parts[row].first), row, 0);
            table->addWidget(plainLabel(parts[row].second, "note"), row, 1);
        }
        layout.addLayout(table);
    })->show();
}

} // namespace

void addHelpMenu(QMainWindow& window) {
    QMenu* help = window.menuBar()->addMenu(Help::tr("&Help"));
    help->addAction(Theme::icon("keyboard"), Help::tr("&Shortcuts"), Qt::Key_F1, &window,
                    [&window] { showShortcuts(window); });
    help->addAction(Help::tr("&About Seafire"), &window, [&window] { showAbout(window); });
}

} // namespace seafire
