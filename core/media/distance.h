#pragma once

#include "core/media/image.h"
#include "core/media/strokes.h"

namespace seafire {

/// The distance to an outline in the first channel, negative inside, over a rectangle that holds all of it.
struct DistanceMap {
    Image image;
    glm::vec2 origin{0};
    glm::vec2 extent{1};
};

/// Keeps the values beside the outline, and walks outwards and inwards from them in two sweeps.
void spreadFromOutline(DistanceMap& map);

DistanceMap distanceToStrokes(const std::vector<Stroke>& strokes);

/// To the closed spline through `points`. The next two channels are the cosine and sine of how far round it
/// the nearest point lies.
DistanceMap distanceToPath(const Points& points);

/// To the shape of a picture: its opaque part, or its bright part if all is opaque. The picture is centred
/// on the origin, and its longer side is 1.
DistanceMap distanceToPicture(const Image& picture);

} // namespace seafire
