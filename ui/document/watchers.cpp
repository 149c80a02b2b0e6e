#include "ui/document/watchers.h"

#include "core/find_file.h"
#include "core/preset/letter_case.h"
#include "core/preset/preset_file.h"
#include "core/scene/shown_scene.h"
#include "ui/document/assets.h"
#include "ui/document/document.h"
#include "ui/wording.h"

#include <QSet>

namespace seafire {
namespace fs = std::filesystem;

Watcher::Watcher() {
    // Long enough for another program to finish writing.
    constexpr int quietMs = 150;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMs);
    m_quiet.callOnTimeout(this, [this] { check(); });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, &m_quiet, qOverload<>(&QTimer::start));
    }
}

void Watcher::watch(const std::vector<Path>& paths) {
    QSet<QString> wanted;
    for (Path path : paths) {
        std::error_code ignored;
        while (path.has_relative_path() && !fs::exists(path, ignored)) {
            path = path.parent_path();
        }
        if (!path.empty()) {
            wanted += toQt(path.string());
        }
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(watched)) {
            m_watcher.removePath(watched);
        }
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted.values());
    }
}

LibraryWatcher::LibraryWatcher(Document& document) : m_document(document), m_stamps(survey()) {
    connect(&document, &Document::changed, this, &LibraryWatcher::followAssets);
    connect(&document, &Document::outlineChanged, this, &LibraryWatcher::followAssets);
    followAssets();
}

void LibraryWatcher::followAssets() {
    std::vector<Path> assets;
    for (const AssetUse& use : assetsOf(m_document.preset(), m_document.library())) {
        assets.push_back(findFile(m_document.folder(), use.file));
    }
    if (const std::shared_ptr<const ShownScene>& scene = m_document.outline().scene) {
        for (const MeshPort& mesh : scene->meshes) {
            assets.insert(assets.end(), mesh.mesh->libraries.begin(), mesh.mesh->libraries.end());
        }
    }
    if (assets == m_assets) {
        return;
    }
    for (const Path& old : std::exchange(m_assets, std::move(assets))) {
        m_stamps.erase(old);
    }
    // Only the assets' stamps are renewed, so a change to a node that is not yet checked still counts.
    for (const auto& [file, stamp] : survey()) {
        if (std::count(m_assets.begin(), m_assets.end(), file) > 0) {
            m_stamps[file] = stamp;
        }
    }
}

LibraryWatcher::Stamps LibraryWatcher::survey() {
    std::vector<Path> files = m_assets;
    std::vector<Path> watched = userNodeFolders();
    for (const Path& folder : userNodeFolders()) {
        std::error_code error;
        fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
        for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
            std::error_code ignored;
            if (entry->is_directory(ignored)) {
                watched.push_back(entry->path());
            } else if (entry->path().extension() == ".json" || entry->path().extension() == ".glsl") {
                files.push_back(entry->path());
            }
        }
    }
    watched.insert(watched.end(), files.begin(), files.end());
    watch(watched);

    Stamps stamps;
    for (const Path& file : files) {
        std::error_code ignored;
        stamps[file] = {fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
    }
    return stamps;
}

void LibraryWatcher::check() {
    if (survey() != m_stamps) {
        reload();
    }
}

void LibraryWatcher::reload() {
    m_stamps = survey();
    if (const Result<SharedLibrary> library = loadLibrary()) {
        m_document.setLibrary(*library);
    } else {
        emit failed(library.error());
    }
}

PresetWatcher::PresetWatcher(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] { remember(readFile()); });
    connect(&document, &Document::fileChanged, this, [this] {
        // This is how the editor's own saves are told from other programs'.
        if (!m_document.modified()) {
            if (std::string text = readFile(); text == formatPreset(m_document.preset())) {
                remember(std::move(text));
            }
        }
    });
    remember(readFile());
}

std::string PresetWatcher::readFile() const {
    return openPreset(m_document.path(), m_document.library()).map(formatPreset).value_or("");
}

void PresetWatcher::remember(std::string text) {
    m_known = std::move(text);
    watch({m_document.path(), m_document.path().parent_path()});
    emit agreed();
}

void PresetWatcher::check() {
    watch({m_document.path(), m_document.path().parent_path()});
    const std::string text = readFile();
    if (std::exchange(m_known, text) == text) {
        return;
    }
    if (text.empty() || !m_document.modified() || text == formatPreset(m_document.preset())) {
        reload();
    } else {
        m_document.history().resetClean();
        emit conflicted();
    }
}

void PresetWatcher::reload() {
    const Result<Preset> onDisk = openPreset(m_document.path(), m_document.library());
    if (!onDisk) {
        m_document.history().resetClean();
        emit lost(onDisk.error());
        return;
    }
    m_document.vet(*onDisk);
    m_document.edit(tr("reload from disk"), [&](Preset& preset) { preset = *onDisk; });
    m_document.history().setClean();
    emit reloaded();
}

} // namespace seafire
