#include "ui/export/destination.h"

#include "ui/document/user_files.h"

#include <QCryptographicHash>

namespace seafire {
namespace {

/// Hashed, because QSettings reads slashes as groups.
QString groupOf(const Path& preset, std::string_view target) {
    const QByteArray key = QByteArray::fromStdString(std::string(target) + " " + preset.string());
    return "exports/" + QString::fromLatin1(QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex());
}

} // namespace

Destination Destination::recall(const Path& preset, std::string_view target) {
    QSettings settings = userSettings();
    settings.beginGroup(groupOf(preset, target));
    return {settings.value("folder").toString(), settings.value("sidecar").toStringList()};
}

void Destination::remember(const Path& preset, std::string_view target) const {
    if (preset.empty()) {
        return;
    }
    QSettings settings = userSettings();
    settings.beginGroup(groupOf(preset, target));
    settings.setValue("folder", folder);
    settings.setValue("sidecar", sidecars);
}

} // namespace seafire
