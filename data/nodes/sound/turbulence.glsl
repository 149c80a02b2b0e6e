#include "lib/noise.glsl"
#include "lib/pond.glsl"

// Eddies along the contours of a noise field, and boils where it is high. Both are free of gradients, which
// pressure would take out.
Force3d evaluate(Site at) {
    if (p_level <= 0.0) {
        return noForce3d();
    }
    vec3 noise = evolvingNoiseWithSlope(fromMiddle() / resolvedLength(p_size, 4.0), t_rate + t_level);
    vec3 stir = vec3(noise.z, 2.0 * p_boil * noise.x, -noise.y);
    // Eddies hardly decay by themselves, so it takes out as much as it puts in once they are brisk.
    return p_strength * p_level * (stir - parcel.velocity / (0.5 * longWaveSpeed()));
}
