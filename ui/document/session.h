#pragma once

#include "ui/document/autosave.h"
#include "ui/document/watchers.h"

namespace seafire {

class FileCommands;
class NoticeBar;

/// Looks after a document while someone works on it, and asks on the notice bar what only they can decide.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Document& document, FileCommands& files, NoticeBar& notices);

signals:
    /// For the status bar.
    void remarked(const QString& message);

private:
    void watchPreset();
    void offerOrphan();
    void showSkippedNodes();
    void showMissingFiles();
    void askAboutCode();

    Document& m_document;
    FileCommands& m_files;
    NoticeBar& m_notices;
    std::vector<Orphan> m_orphans = Autosave::orphans();
    Autosave m_autosave;
    LibraryWatcher m_library;
    PresetWatcher m_preset;
};

} // namespace seafire
