#pragma once

#include "core/files.h"
#include "core/preset/preset.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace seafire {

class Document;

/// Calls check() once a burst of changes to some files and folders has died down.
class Watcher : public QObject {
    Q_OBJECT

protected:
    Watcher();

    /// A path that does not exist yet is watched through the nearest folder that does.
    void watch(const std::vector<Path>& paths);
    virtual void check() = 0;

private:
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

/// Gives the document a new library whenever a user's node, or a file that the preset uses, changes.
class LibraryWatcher : public Watcher {
    Q_OBJECT

public:
    explicit LibraryWatcher(Document& document);

    void reload();

signals:
    /// The shipped nodes could not be read, so the library stays as it was.
    void failed(const seafire::Diagnostics& causes);

private:
    using Stamps = std::map<Path, std::pair<std::filesystem::file_time_type, uintmax_t>>;

    /// Also renews the watch, which a file loses when it is replaced.
    Stamps survey();
    void followAssets();
    void check() override;

    Document& m_document;
    std::vector<Path> m_assets;
    Stamps m_stamps;
};

/// Follows the document's own file. A change is taken on at once, unless there are unsaved edits.
class PresetWatcher : public Watcher {
    Q_OBJECT

public:
    explicit PresetWatcher(Document& document);

    /// Takes the file's version as one step, which can be undone.
    void reload();

signals:
    void reloaded();
    /// Both the file and the document have changed.
    void conflicted();
    /// The file is gone, broken or too new. The document stays, and counts as unsaved.
    void lost(const seafire::Diagnostics& causes);
    /// Whatever was reported no longer holds.
    void agreed();

private:
    /// The file as it would be saved, so that spacing is no change. Empty if it cannot be read.
    [[nodiscard]] std::string readFile() const;
    void remember(std::string text);
    void check() override;

    Document& m_document;
    std::string m_known;
};

} // namespace seafire
