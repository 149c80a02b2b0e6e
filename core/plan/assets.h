#pragma once

#include "core/audio/playlist.h"
#include "core/liquids/optics_page.h"
#include "core/media/distance.h"
#include "core/media/heights.h"
#include "core/media/image_file.h"
#include "core/media/mesh.h"
#include "core/media/panorama.h"
#include "core/scene/mesh_arrays.h"
#include "core/tracking/track.h"

#include <functional>
#include <list>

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
    FileCache<Mesh, loadMesh> meshes;

    /// What a distance map is made from: strokes, a path or a picture.
    using Outline = std::variant<std::string, Points, std::shared_ptr<const Image>>;

    std::shared_ptr<const DistanceMap> distanceTo(const Outline& outline,
                                                  const std::function<DistanceMap()>& make) {
        constexpr size_t mostKept = 32;
        const auto found = std::find_if(m_distances.begin(), m_distances.end(),
                                        [&](const auto& entry) { return entry.first == outline; });
        if (found != m_distances.end()) {
            m_distances.splice(m_distances.begin(), m_distances, found);
        } else {
            m_distances.emplace_front(outline, std::make_shared<const DistanceMap>(make()));
            m_distances.resize(std::min(m_distances.size(), mostKept));
        }
        return m_distances.front().second;
    }

private:
    std::list<std::pair<Outline, std::shared_ptr<const DistanceMap>>> m_distances; ///< The last used first.
};

} // namespace seafire
