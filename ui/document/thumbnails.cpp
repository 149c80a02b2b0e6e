#include "ui/document/thumbnails.h"

#include "core/find_file.h"
#include "core/preset/letter_case.h"
#include "core/preset/preset_file.h"
#include "ui/document/assets.h"
#include "ui/document/trust.h"
#include "ui/document/user_files.h"
#include "ui/wording.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

namespace seafire {
namespace {

constexpr int patienceMs = 90000;
constexpr qsizetype mostCached = 200;

/// With absolute file names, and grids no finer than a thumbnail shows.
Preset miniature(Preset preset, const Library& library, const Path& folder, bool software) {
    for (const AssetUse& use : assetsOf(preset, library)) {
        renameAsset(preset, library, use, findFile(folder, use.file).string());
    }
    const std::pair<std::string, double> limits[] = {{"flow_cells", software ? 64 : 256},
                                                     {"dye_cells", software ? 192 : 512},
                                                     {"cells", software ? 24 : 64}};
    for (Node& node : preset.nodes) {
        for (const auto& [name, most] : limits) {
            const auto* cells = node.type == (name == "cells" ? "box" : "domain")
                                    ? std::get_if<double>(&library.find(node.type)->valueOf(node, name))
                                    : nullptr;
            if (cells != nullptr && *cells > most) {
                node.values[name] = most;
            }
        }
        node.position = {};
    }
    return preset;
}

/// Changes with anything that could change the picture.
std::string fingerprint(const Preset& preset, const Library& library) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(SEAFIRE_VERSION + formatPreset(preset));
    for (const Node& node : preset.nodes) {
        const NodeType* type = library.find(node.type);
        hash.addData(type != nullptr ? type->glsl : "");
    }
    for (const AssetUse& use : assetsOf(preset, library)) {
        hash.addData(QByteArray::number(QFileInfo(toQt(use.file)).lastModified().toMSecsSinceEpoch()));
    }
    return hash.result().left(16).toHex().toStdString();
}

void pruneCache() {
    const QDir cache(toQt(thumbnailFolder().string()));
    for (const QString& name : cache.entryList({"*.png"}, QDir::Files, QDir::Time).mid(mostCached)) {
        QFile::remove(cache.filePath(name));
    }
}

} // namespace

Thumbnails::Thumbnails(SharedLibrary library, bool software)
    : m_library(std::move(library)), m_software(software) {
    m_renderer.setProgram(QCoreApplication::applicationDirPath() + "/../bin/seafire-cli");
    m_renderer.setArguments({"render", m_scratch.filePath("preset.seafire"), "--out", m_scratch.path(),
                             "--seconds", "4", "--size",
                             QString("%1x%2").arg(size.width()).arg(size.height())});
#ifdef Q_OS_LINUX
    m_renderer.setChildProcessModifier([] {
        constexpr int lowestPriority = 19;
        setpriority(PRIO_PROCESS, 0, lowestPriority);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
#endif
    connect(
        &m_renderer, &QProcess::stateChanged, this,
        [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning) {
                finish();
            }
        },
        Qt::QueuedConnection);
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(&m_renderer, &QProcess::kill);
}

Thumbnails::~Thumbnails() {
    m_renderer.disconnect(this);
    m_renderer.kill();
    m_renderer.waitForFinished();
    pruneCache();
}

void Thumbnails::request(int id, const Preset& preset, const Path& folder) {
    const Preset small = miniature(withKnownCase(preset, *m_library), *m_library, folder, m_software);
    if (!untrustedCode(small, *m_library).empty()) {
        emit finished(id, {});
        return;
    }
    const Path cached = thumbnailFolder() / (fingerprint(small, *m_library) + ".png");
    if (const QImage picture(toQt(cached.string())); !picture.isNull() || !m_scratch.isValid()) {
        emit finished(id, picture);
        return;
    }
    m_jobs.push_back({id, formatPreset(small), cached});
    if (m_jobs.size() == 1) {
        startNext();
    }
}

void Thumbnails::startNext() {
    QFile::remove(m_scratch.filePath("beauty.png"));
    QFile file(m_scratch.filePath("preset.seafire"));
    if (file.open(QFile::WriteOnly) && file.write(m_jobs.front().preset.c_str()) > 0 && file.flush()) {
        m_patience.start(patienceMs);
        m_renderer.start();
    } else {
        finish();
    }
}

void Thumbnails::finish() {
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    const QString rendered = m_scratch.filePath("beauty.png");
    const QImage picture(rendered);
    // Without a cache the picture is still good; it will only be rendered again.
    if (!picture.isNull() && makeFolder(thumbnailFolder())) {
        QFile::remove(toQt(job.cached.string()));
        QFile::rename(rendered, toQt(job.cached.string()));
    }
    if (!m_jobs.empty()) {
        startNext();
    }
    emit finished(job.id, picture);
}

} // namespace seafire
