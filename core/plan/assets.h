#pragma once

#include "core/audio/playlist.h"
#include "core/liquids/optics_page.h"
#include "core/media/distance.h"
#include "core/media/heights.h"
#include "core/media/image_file.h"
#include "core/media/panorama.h"
#include "core/scene/field_cache.h"
#include "core/scene/mesh_arrays.h"
#include "core/scene/mesh_cache.h"
#include "core/tracking/track.h"

namespace seafire {

/// What the compiler reads or works out at length. Kept between edits, it spares doing so again.
class Assets {
public:
    MeshArrayCache meshArrays;
    OpticsCache pages;
    TrackCache tracks;
    ImageCache images;
    PanoramaCache panoramas;
    SpectrogramCache recordings;
    PlaylistCache playlists;
    FileCache<Image, loadHeights> heights;
    MeshCache meshes;
    FieldCache fields;

    /// What a distance map is made from: strokes, a path or a picture.
    using Outline = std::variant<std::string, Points, std::shared_ptr<const Image>>;

    RecentCache<Outline, DistanceMap, 32> distances;
};

} // namespace seafire
