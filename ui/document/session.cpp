#include "ui/document/session.h"

#include "ui/document/assets.h"
#include "ui/document/document.h"
#include "ui/document/file_commands.h"
#include "ui/document/notice_bar.h"
#include "ui/wording.h"

#include <QLocale>

namespace seafire {
namespace {

constexpr size_t mostLines = 2;

} // namespace

Session::Session(Document& document, FileCommands& files, NoticeBar& notices)
    : m_document(document), m_files(files), m_notices(notices), m_autosave(document), m_library(document),
      m_preset(document) {
    connect(&m_autosave, &Autosave::written, this, [this](const Diagnostics& causes) {
        causes.empty()
            ? m_notices.withdraw("autosave")
            : m_notices.post("autosave", tr("Autosave is not working. %1").arg(explain(causes, 1)));
    });
    connect(&m_library, &LibraryWatcher::failed, this, [this](const Diagnostics& causes) {
        m_notices.post("nodes", tr("The nodes could not be reloaded.\n%1").arg(explain(causes, mostLines)));
    });
    connect(&document, &Document::libraryChanged, this, [this] {
        emit remarked(tr("Reloaded nodes and files"));
        showSkippedNodes();
    });
    connect(&document, &Document::changed, this, &Session::showMissingFiles);
    connect(&document, &Document::replaced, this, [this] { m_notices.withdraw("code"); });
    connect(&document, &Document::changed, this, &Session::askAboutCode);
    connect(&files, &FileCommands::reloadRequested, &m_library, &LibraryWatcher::reload);
    connect(&document, &Document::replaced, &files, &FileCommands::noteRecent);
    files.noteRecent();
    watchPreset();
    offerOrphan();
    showSkippedNodes();
    showMissingFiles();
    askAboutCode();
}

void Session::askAboutCode() {
    const Diagnostics held = m_document.heldCode();
    if (held.empty()) {
        m_notices.withdraw("code");
        return;
    }
    QStringList nodes;
    for (const Diagnostic& code : held) {
        nodes += toQt(code.node);
    }
    const auto show = [this, first = Address::parse(held.front().place).value_or(Address())] {
        m_document.select({first.node});
        m_document.requestEdit(first);
        askAboutCode();
    };
    constexpr int mostNamed = 8;
    m_notices.post("code",
                   tr("This preset holds custom GLSL that has not run here before, in %1. Such code cannot "
                      "reach your files, but it can freeze the GPU.")
                       .arg(nodes.mid(0, mostNamed).join(", ") + (nodes.size() > mostNamed ? ", …" : "")),
                   {{tr("Show the Code"), show}, {tr("Run It"), [this] { m_document.allowCode(); }}});
}

void Session::watchPreset() {
    connect(&m_preset, &PresetWatcher::agreed, this, [this] { m_notices.withdraw("disk"); });
    connect(&m_preset, &PresetWatcher::reloaded, this, [this] {
        m_notices.withdraw("disk");
        emit remarked(tr("Reloaded “%1”, which changed on disk").arg(m_document.title()));
    });
    connect(&m_preset, &PresetWatcher::conflicted, this, [this] {
        m_notices.withdraw("disk");
        m_notices.post("disk",
                       tr("“%1” changed on disk, and you have unsaved edits. Reloading can be undone.")
                           .arg(m_document.title()),
                       {{tr("Reload"), [this] { m_preset.reload(); }}, {tr("Keep Mine")}});
    });
    connect(&m_preset, &PresetWatcher::lost, this, [this](const Diagnostics& causes) {
        m_notices.post(
            "disk",
            tr("The file can no longer be read, so your version stays open.\n%1").arg(explain(causes, 1)),
            {{tr("Save As…"), [this] { m_files.saveAs(); }}});
    });
}

void Session::offerOrphan() {
    if (m_orphans.empty()) {
        return;
    }
    const auto next = [this] {
        m_orphans.erase(m_orphans.begin());
        offerOrphan();
    };
    const auto restore = [this, next] {
        if (!m_files.mayDiscard()) {
            offerOrphan();
            return;
        }
        if (const Status adopted = m_autosave.adopt(m_orphans.front()); !adopted) {
            m_files.complain(tr("The work could not be restored."), adopted.error());
            offerOrphan();
            return;
        }
        next();
    };
    const auto discard = [this, next] {
        m_orphans.front().discard();
        next();
    };
    const Orphan& orphan = m_orphans.front();
    const QString title =
        orphan.origin.empty() ? Document::tr("untitled") : toQt(orphan.origin.stem().string());
    m_notices.post("recovery",
                   tr("Seafire ended with unsaved work on “%1” (%2).")
                       .arg(title, QLocale().toString(orphan.written, QLocale::ShortFormat)),
                   {{tr("Restore"), restore}, {tr("Discard"), discard}});
}

void Session::showSkippedNodes() {
    const Diagnostics& skipped = m_document.library().skipped;
    if (skipped.empty()) {
        m_notices.withdraw("nodes");
        return;
    }
    m_notices.post("nodes", tr("Some of your nodes were left out.\n%1").arg(explain(skipped, mostLines)),
                   {{tr("Open Folder"), [this] {
                         m_files.openNodeFolder();
                         showSkippedNodes();
                     }}});
}

void Session::showMissingFiles() {
    const std::vector<AssetUse> missing =
        missingAssets(m_document.preset(), m_document.library(), m_document.folder());
    if (missing.empty()) {
        m_notices.withdraw("missing");
        return;
    }
    const QString first = toQt(missing.front().file);
    m_notices.post(
        "missing",
        missing.size() == 1
            ? tr("The file “%1” is missing.").arg(first)
            : tr("The file “%1” and %2 more are missing.").arg(first, QString::number(missing.size() - 1)),
        {{tr("Locate…"), [this] {
              m_files.locateMissing();
              showMissingFiles();
          }}});
}

} // namespace seafire
