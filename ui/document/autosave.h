#pragma once

#include "core/files.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace seafire {

class Document;

/// Unsaved work that an editor left behind. Holding one keeps other editors from offering it too.
struct Orphan {
    Path copy;   ///< An ordinary preset.
    Path origin; ///< The file that was being edited, if there was one.
    QDateTime written;
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// Keeps a copy of unsaved work for as long as there is any, and never touches the preset's own file.
/// Each editor holds a lock on its copy, so a copy whose lock is free has lost its editor.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    /// The user has by now saved or discarded the work, so the copy goes.
    ~Autosave() override;

    /// The newest first.
    static std::vector<Orphan> orphans();
    /// Opens an orphan as unsaved work on its original file.
    Status adopt(const Orphan& orphan);

signals:
    /// Follows every attempt to write the copy. No causes means success.
    void written(const seafire::Diagnostics& causes);

private:
    void schedule();
    void write();

    Document& m_document;
    Path m_copy;
    QLockFile m_lock;
    QTimer m_timer;
    QThreadPool m_writer; ///< One thread, so that writes keep their order and a slow disk stalls no drag.
};

} // namespace seafire
