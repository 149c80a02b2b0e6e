// Moves each sorted particle by its new velocity, and stores it in the world's frame.
#include "particles/box.glsl"
#include "particles/solids.glsl"
#include "particles/collide.glsl"
#include "particles/tiles.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= livingCount()) {
        if (slot < placesOf.length()) {
            placesOf[slot] = vec4(0.0);
            velocitiesOf[slot] = vec4(0.0);
        }
        return;
    }
    vec3 point = pointsOf[slot].xyz;
    vec4 flow = flowOf[slot];
    float speed = length(flow.xyz);
    bool tooFast = speed > p_top_speed;
    vec3 velocity = tooFast ? flow.xyz * (p_top_speed / speed) : flow.xyz;
    travel(point, velocity, velocity * cells_per_speed);
    placesOf[slot] = vec4(toWorld(point), pointsOf[slot].w);
    velocitiesOf[slot] = vec4(boxAxes() * velocity, flow.w + float(tooFast));
}
