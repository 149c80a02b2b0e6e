// The mark of a drop: a hollow inside a raised rim, which holds exactly the liquid that the hollow lacks.
#include "lib/site.glsl"

// How many radii from its centre a crater ends.
const float craterReach = 3.0;

// A crater narrower than this would fall between the cells, and change the volume.
float resolvedRadius(float radius) {
    return max(radius, 1.5 * siteSpacing());
}

// -1 at the centre, and 0 at `radius`. It is the Laplacian of a bump, which is why it adds up to nothing.
float craterAt(vec2 offset, float radius) {
    float square = dot(offset, offset) / (radius * radius);
    float bump = max(1.0 - square / (craterReach * craterReach), 0.0);
    float cube = bump * bump * bump;
    return (square - 1.0) * cube * cube * bump;
}
