#pragma once

#include "core/preset/effect.h"
#include "ui/document/document.h"

namespace seafire {

/// The open preset as it is now, for a job to take away.
inline Effect openEffect(const Document& document) {
    const Path& path = document.path();
    return {document.preset(), path.empty() ? document.folder() / document.title().toStdString() : path,
            document.sharedLibrary()};
}

} // namespace seafire
