#pragma once

#include "ui/export/flipbook_reader.h"

#include <functional>

namespace seafire {

/// One thing of an export that the player can show.
struct BakedClip {
    QString title;
    QString facts; ///< What it is part of, in a few words.
    int frames = 1;
    double rate = 30;
    bool loop = false;
    bool animated = true;
    /// Which of a shot's choices bear on it.
    bool hasAtlas = false;
    bool hasVectors = false;
    bool hasBackdrop = false;
    size_t texture = 0; ///< For its shots.
    /// It reads files, so it belongs on a worker. One call at a time.
    std::function<Result<QImage>(const FlipbookShot&)> render;
};

bool isSidecar(const Path& file);

/// What a sidecar of any kind describes.
Result<std::vector<BakedClip>> clipsOf(const Path& sidecar);

} // namespace seafire
