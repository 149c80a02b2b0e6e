#include "ui/document/autosave.h"

#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "ui/document/document.h"
#include "ui/document/user_files.h"
#include "ui/wording.h"

#include <QFileInfo>
#include <QUuid>

namespace seafire {
namespace fs = std::filesystem;
namespace {

/// The most work that a crash can cost.
constexpr int delayMs = 1500;
constexpr size_t maxPathBytes = 1 << 16;

Path beside(Path copy, const char* extension) {
    return copy.replace_extension(extension);
}

/// With links resolved, as a document's is.
Path realFolder() {
    std::error_code ignored;
    return fs::weakly_canonical(autosaveFolder(), ignored);
}

void removeCopy(const Path& copy) {
    std::error_code ignored;
    fs::remove(copy, ignored);
    fs::remove(beside(copy, ".origin"), ignored);
}

} // namespace

void Orphan::discard() const {
    removeCopy(copy);
}

Autosave::Autosave(Document& document)
    : m_document(document),
      m_copy(realFolder() / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".seafire")),
      m_lock(toQt(beside(m_copy, ".lock").string())) {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    m_timer.callOnTimeout(this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document, &Document::fileChanged, this, &Autosave::schedule);
    schedule();
}

Autosave::~Autosave() {
    m_writer.waitForDone();
    removeCopy(m_copy);
}

std::vector<Orphan> Autosave::orphans() {
    std::vector<Orphan> found;
    for (const Path& copy : filesUnder(realFolder(), ".seafire")) {
        const auto lock = std::make_shared<QLockFile>(toQt(beside(copy, ".lock").string()));
        // A lock is stale when its process has gone, and never by age.
        lock->setStaleLockTime(0);
        if (lock->tryLock(0)) {
            found.push_back({copy, readText(beside(copy, ".origin"), maxPathBytes).value_or(""),
                             QFileInfo(toQt(copy.string())).lastModified(), lock});
        }
    }
    std::sort(found.begin(), found.end(),
              [](const Orphan& a, const Orphan& b) { return a.written > b.written; });
    return found;
}

Status Autosave::adopt(const Orphan& orphan) {
    return loadPreset(orphan.copy).map([&](Preset preset) {
        std::error_code ignored;
        const Path folder = orphan.origin.empty() ? fs::current_path(ignored) : orphan.origin.parent_path();
        rebaseFiles(preset, m_document.library(), orphan.copy.parent_path(), folder);
        m_document.replace(std::move(preset), orphan.origin, true);
        m_document.history().resetClean();
        // The old copy goes only once the new one is on disk.
        m_writer.waitForDone();
        removeCopy(m_copy);
        write();
        m_writer.waitForDone();
        if (fs::exists(m_copy, ignored)) {
            orphan.discard();
        }
    });
}

void Autosave::schedule() {
    if (!m_document.modified() && m_lock.isLocked()) {
        m_writer.start([copy = m_copy] { removeCopy(copy); });
    }
    // A timer that each edit restarted would never fire during a long drag.
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Autosave::write() {
    if (!m_document.modified()) {
        return;
    }
    Status ready = makeFolder(m_copy.parent_path());
    if (ready && !m_lock.isLocked() && !m_lock.tryLock(0)) {
        ready = failure({problem("autosave.lock", "cannot be written to")}, m_copy.parent_path().string());
    }
    Preset moved = m_document.preset();
    rebaseFiles(moved, m_document.library(), m_document.folder(), m_copy.parent_path());
    m_writer.start([this, ready, origin = m_document.path(), preset = std::move(moved)] {
        const Status status =
            ready.and_then([&] { return writeAtomically(beside(m_copy, ".origin"), origin.string()); })
                .and_then([&] { return savePreset(preset, m_copy); });
        QMetaObject::invokeMethod(
            this, [this, status] { emit written(status ? Diagnostics() : status.error()); },
            Qt::QueuedConnection);
    });
}

} // namespace seafire
