#include "ui/document/file_commands.h"

#include "core/preset/preset_file.h"
#include "ui/document/document.h"
#include "ui/wording.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>

namespace seafire {
namespace {

QString presetFilter() {
    return FileCommands::tr("Seafire presets (*.seafire);;All files (*)");
}

QMessageBox::StandardButton ask(QWidget& window, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {}, buttons, &window);
    // All in the main text, because Qt 6.4 would guess at the format of an informative one.
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

FileCommands::FileCommands(Document& document, QWidget& window)
    : QObject(&window), m_document(document), m_window(window) {}

void FileCommands::addTo(QMenu& menu) {
    menu.addAction(tr("&New"), QKeySequence::New, this, &FileCommands::startNew);
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileCommands::browse);
    addShippedPresets(*menu.addMenu(tr("Open &Preset")));
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, &FileCommands::save);
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileCommands::saveAs);
}

void FileCommands::addShippedPresets(QMenu& menu) {
    const auto menuText = [](const Path& name) {
        return titleOf(name.string()).replace('-', ' ').replace('&', "&&");
    };
    std::vector<ShippedPreset> presets = shippedPresets();
    std::stable_partition(presets.begin(), presets.end(),
                          [](const ShippedPreset& preset) { return !Path(preset.name).has_parent_path(); });
    std::map<Path, QMenu*> folders = {{{}, &menu}};
    for (const ShippedPreset& preset : presets) {
        const Path name = preset.name;
        QMenu*& folder = folders[name.parent_path()];
        if (folder == nullptr) {
            folder = menu.addMenu(menuText(name.parent_path()));
        }
        folder->addAction(menuText(name.filename()), this, [this, path = preset.path] {
            if (mayDiscard()) {
                open(path);
            }
        });
    }
}

bool FileCommands::mayDiscard() {
    if (!m_document.modified()) {
        return true;
    }
    const auto answer = ask(m_window, tr("Save the changes to “%1”?").arg(m_document.title()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

void FileCommands::startNew() {
    QFile starter(":/Seafire/document/starter.seafire");
    if (starter.open(QFile::ReadOnly) && mayDiscard()) {
        m_document.replace(parsePreset(starter.readAll().toStdString()).value());
    }
}

void FileCommands::browse() {
    if (!mayDiscard()) {
        return;
    }
    const QString chosen =
        QFileDialog::getOpenFileName(&m_window, tr("Open Preset"), startFolder(), presetFilter());
    if (!chosen.isEmpty()) {
        open(chosen.toStdString());
    }
}

void FileCommands::open(const Path& path) {
    if (const Status status = m_document.open(path); !status) {
        complain(tr("The preset could not be opened."), status.error());
    }
}

bool FileCommands::save() {
    return m_document.needsPath() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs() {
    const bool shipped = m_document.needsPath() && !m_document.path().empty();
    QFileDialog dialog(&m_window, shipped ? tr("Save a Copy") : tr("Save Preset"), startFolder(),
                       presetFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("seafire");
    dialog.selectFile((shipped ? tr("my-%1").arg(m_document.title()) : m_document.title()) + ".seafire");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front().toStdString());
}

bool FileCommands::saveTo(const Path& path) {
    const Status status = m_document.save(path);
    if (status) {
        emit saved();
    } else {
        complain(tr("The preset was not saved."), status.error());
    }
    return status.has_value();
}

QString FileCommands::startFolder() const {
    return m_document.needsPath() ? QDir::currentPath() : toQt(m_document.folder().string());
}

void FileCommands::complain(const QString& headline, const Diagnostics& diagnostics) {
    constexpr size_t mostProblems = 8;
    ask(m_window, headline + "\n\n" + explain(diagnostics, mostProblems), QMessageBox::Ok);
}

} // namespace seafire
