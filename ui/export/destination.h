#pragma once

#include "core/files.h"

#include <QStringList>

namespace seafire {

/// Where a user last exported a preset for one target. It is kept in their settings and never in the preset,
/// which must not be able to choose where files are written.
struct Destination {
    QString folder;       ///< As it was typed.
    QStringList sidecars; ///< Of what was baked there.

    /// Empty for a preset that has no file yet.
    static Destination recall(const Path& preset, std::string_view target);
    void remember(const Path& preset, std::string_view target) const;
};

} // namespace seafire
