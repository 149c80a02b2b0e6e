#include "ui/document/file_commands.h"

#include "core/preset/preset_file.h"
#include "core/text.h"
#include "ui/document/assets.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/document/start_browser.h"
#include "ui/document/user_files.h"
#include "ui/player/player.h"
#include "ui/scene/importer.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>

namespace seafire {
namespace {

constexpr qsizetype mostRecent = 10;

/// Those on a drive that is not there today are kept for when it is.
std::vector<Path> recentFiles() {
    std::vector<Path> files;
    for (const QString& file : userSettings().value("recent").toStringList()) {
        if (QFile::exists(file)) {
            files.emplace_back(file.toStdString());
        }
    }
    return files;
}

bool isAsset(const Path& file) {
    const std::string extension = lowerCase(file.extension().string());
    constexpr std::array known = {".png", ".csv", ".yml", ".yaml", ".hdr", ".exr"};
    return std::count(known.begin(), known.end(), extension) > 0 || Importer::takes(file);
}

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

FileCommands::FileCommands(Document& document, Player& player, QWidget& window)
    : QObject(&window), m_document(document), m_player(player), m_window(window) {}

void FileCommands::addTo(QMenu& menu) {
    menu.addAction(Theme::icon("new"), tr("&New or Browse…"), QKeySequence::New, this,
                   &FileCommands::browseStarts);
    menu.addAction(tr("New &Empty Graph"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, [this] {
        if (mayDiscard()) {
            m_document.replace({});
        }
    });
    menu.addAction(Theme::icon("folder"), tr("&Open…"), QKeySequence::Open, this, &FileCommands::browseFiles);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    addShippedPresets(*menu.addMenu(tr("Open &Preset")));
    menu.addSeparator();
    menu.addAction(Theme::icon("save"), tr("&Save"), QKeySequence::Save, this, &FileCommands::save);
    menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileCommands::saveAs);
    menu.addSeparator();
    menu.addAction(Theme::icon("import"), tr("&Import…"), Qt::CTRL | Qt::Key_I, this,
                   &FileCommands::browseAssets);
    QAction* locate =
        menu.addAction(Theme::icon("find"), tr("&Locate Missing Files…"), this, &FileCommands::locateMissing);
    menu.addSeparator();
    menu.addAction(tr("Open Node &Folder"), this, &FileCommands::openNodeFolder);
    menu.addAction(tr("Reloa&d Nodes and Files"), Qt::Key_F5, this, &FileCommands::reloadRequested);

    connect(&menu, &QMenu::aboutToShow, this, [this, recent, locate] {
        listRecent(*recent);
        locate->setEnabled(
            !missingAssets(m_document.preset(), m_document.library(), m_document.folder()).empty());
    });
}

void FileCommands::listRecent(QMenu& menu) {
    menu.clear();
    for (const Path& file : recentFiles()) {
        const QString folder =
            menu.fontMetrics().elidedText(toQt(file.parent_path().string()), Qt::ElideLeft, 260);
        menu.addAction(QString("%1  ·  %2").arg(toQt(file.stem().string()), folder).replace('&', "&&"), this,
                       [this, file] { open(file); });
    }
    menu.setEnabled(!menu.isEmpty());
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), this, [] { userSettings().remove("recent"); });
}

void FileCommands::noteRecent() {
    if (!m_document.needsPath()) {
        const QString file = toQt(m_document.path().string());
        QStringList files = userSettings().value("recent").toStringList();
        files.removeAll(file);
        files.prepend(file);
        userSettings().setValue("recent", files.mid(0, mostRecent));
    }
}

void FileCommands::addShippedPresets(QMenu& menu) {
    const auto menuText = [](const Path& name) {
        return labelOf(replaced(name.string(), "-", " ")).replace('&', "&&");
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
        folder->addAction(menuText(name.filename()), this, [this, path = preset.path] { open(path); });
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

void FileCommands::browseStarts() {
    // The effect is behind the dialogue, and the thumbnails need the device more.
    const bool playing = m_player.playing();
    m_player.setPlaying(false);
    std::optional<StartBrowser::Choice> choice;
    int result = QDialog::Rejected;
    {
        StartBrowser browser(m_document.sharedLibrary(), recentFiles(), m_player.device().software,
                             &m_window);
        result = browser.exec();
        choice = result == QDialog::Accepted ? std::optional(browser.choice()) : std::nullopt;
    }
    m_player.setPlaying(playing);

    if (result == StartBrowser::elsewhere) {
        browseFiles();
    } else if (choice && std::holds_alternative<Path>(*choice)) {
        open(std::get<Path>(*choice));
    } else if (choice && mayDiscard()) {
        m_document.replace(std::get<Preset>(*choice));
    }
}

void FileCommands::browseFiles() {
    const QString chosen =
        QFileDialog::getOpenFileName(&m_window, tr("Open Preset"), startFolder(), presetFilter());
    if (!chosen.isEmpty()) {
        open(chosen.toStdString());
    }
}

void FileCommands::browseAssets() {
    std::vector<Path> files;
    for (const QString& file : QFileDialog::getOpenFileNames(
             &m_window, tr("Import"), startFolder(),
             tr("Meshes, recordings, pictures, tracks, skies and liquids (*.obj *.wav *.flac *.ogg *.oga "
                "*.opus *.mp3 *.aif *.aiff *.png *.csv *.hdr *.exr *.yml *.yaml)"))) {
        files.emplace_back(file.toStdString());
    }
    take(files);
}

void FileCommands::open(const Path& path) {
    // Tried first, so that nobody discards work for a file that will not open.
    Status status = loadPreset(path).map([](const Preset&) {});
    if (status && mayDiscard()) {
        status = m_document.open(path);
    }
    if (!status) {
        complain(tr("The preset could not be opened."), status.error());
    }
}

bool FileCommands::takes(const Path& file) {
    return isAsset(file) || lowerCase(file.extension().string()) == ".seafire";
}

void FileCommands::take(const std::vector<Path>& files, std::optional<std::array<double, 2>> position) {
    if (const auto preset = std::find_if_not(files.begin(), files.end(), isAsset); preset != files.end()) {
        open(*preset);
        return;
    }
    std::vector<Path> large;
    std::vector<Path> small;
    std::ranges::partition_copy(files, std::back_inserter(large), std::back_inserter(small), Importer::takes);

    constexpr double cascade = 40;
    Selection added;
    Diagnostics refusals;
    m_document.edit(tr("import"), [&](Preset& preset) {
        for (const Path& file : small) {
            if (const auto id =
                    addAssetNode(preset, m_document.library(), m_document.folder(), file, position)) {
                added.insert(*id);
            } else {
                refusals.push_back(id.error().front());
            }
            if (position) {
                position = {position->front() + cascade, position->back() + cascade};
            }
        }
    });
    if (!large.empty()) {
        emit importRequested(large);
    }
    if (!added.empty()) {
        m_document.select(added);
    }
    if (!refusals.empty()) {
        complain(tr("Not every file could be imported."), refusals);
    }
}

void FileCommands::locateMissing() {
    const std::vector<AssetUse> missing =
        missingAssets(m_document.preset(), m_document.library(), m_document.folder());
    if (missing.empty()) {
        return;
    }
    const Path lost = missing.front().file;
    const QString found = QFileDialog::getOpenFileName(
        &m_window, tr("Locate %1").arg(toQt(lost.filename().string())), startFolder());
    if (!found.isEmpty()) {
        m_document.edit(tr("relink files"), [&](Preset& preset) {
            relink(preset, m_document.library(), m_document.folder(), missing.front().file,
                   found.toStdString());
        });
    }
}

void FileCommands::openNodeFolder() {
    const Path folder = userNodeFolders().front();
    Status status = makeFolder(folder);
    if (status && !QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(folder.string())))) {
        status =
            failure({problem("desktop.folder", "no file manager is set up to show it")}, folder.string());
    }
    if (!status) {
        complain(tr("The folder for your own nodes could not be opened."), status.error());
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
    const QString named =
        toQt(m_document.preset().name).remove(QRegularExpression(R"([/\\:*?"<>|\x00-\x1F])")).trimmed();
    const QString stem = m_document.path().empty() && !named.isEmpty() ? named : m_document.title();
    dialog.selectFile((shipped ? tr("my-%1").arg(stem) : stem) + ".seafire");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front().toStdString());
}

bool FileCommands::saveTo(const Path& path) {
    const Status status = m_document.save(path);
    if (status) {
        noteRecent();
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
