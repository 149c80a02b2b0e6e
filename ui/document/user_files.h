#pragma once

#include "core/files.h"

#include <QSettings>
#include <QStandardPaths>

namespace seafire {

// Where the editor keeps what belongs to its user and to no preset.

inline QSettings userSettings() {
    return {QSettings::IniFormat, QSettings::UserScope, "seafire", "editor"};
}

inline Path userFolder(QStandardPaths::StandardLocation location, const char* name) {
    return Path(QStandardPaths::writableLocation(location).toStdString()) / "seafire" / name;
}

inline Path autosaveFolder() {
    return userFolder(QStandardPaths::GenericDataLocation, "autosave");
}

inline Path thumbnailFolder() {
    return userFolder(QStandardPaths::GenericCacheLocation, "thumbnails");
}

} // namespace seafire
