// Fits a linear flow to the cells around each, by least squares. A cell's mean velocity belongs to its
// particles' centroid and not to its centre, so the fit is exact for any linear flow, at a free surface too.
#include "particle_effects/local_flow.glsl"

// A direction in which the centroids spread less than this, in cells squared, tells nothing of the gradient.
const float leastSpread = 0.03;

vec3 meanIn(int plane, int index) {
    ivec3 sum = ivec3(talliesOf[plane * cellCount + index], talliesOf[(plane + 1) * cellCount + index],
                      talliesOf[(plane + 2) * cellCount + index]);
    return vec3(sum) / (tallyUnit * float(talliesOf[index]));
}

// `spread` is the covariance of the places, and `motion` that of the velocities with them.
float strainRateOf(mat3 spread, mat3 motion) {
    // A sheet or a thread shows only half of a rotation, which would pass for shear. So that goes first.
    mat3 inertia = mat3(spread[0].x + spread[1].y + spread[2].z + 1e-4) - spread;
    vec3 spin = inverse(inertia) * vec3(motion[1].z - motion[2].y, motion[2].x - motion[0].z, motion[0].y - motion[1].x);
    motion -= mat3(cross(spin, spread[0]), cross(spin, spread[1]), cross(spin, spread[2]));

    mat3 gradient = motion * spread * inverse(spread * spread + mat3(leastSpread * leastSpread));
    mat3 twice = gradient + transpose(gradient);
    return sqrt(0.5 * (dot(twice[0], twice[0]) + dot(twice[1], twice[1]) + dot(twice[2], twice[2]))) * cells_per_metre;
}

void run() {
    int index = threadIndex();
    if (index >= cellCount) {
        return;
    }
    if (talliesOf[index] == 0) {
        flowOf[index] = vec4(0.0);
        return;
    }
    ivec3 cell = unflatten(index, boxCells);
    vec3 ownPlace = meanIn(placePlane, index);
    vec3 ownVelocity = meanIn(velocityPlane, index);
    float mass = 0.0;
    vec3 places = vec3(0.0);
    vec3 velocities = vec3(0.0);
    mat3 spread = mat3(0.0);
    mat3 motion = mat3(0.0);
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
        ivec3 offset = neighbourOffset(neighbour);
        int other = nearestIndex(cell + offset);
        if (inBox(cell + offset) && talliesOf[other] > 0) {
            float weight = neighbourWeight(offset) * float(talliesOf[other]);
            vec3 place = vec3(offset) + meanIn(placePlane, other) - ownPlace;
            vec3 velocity = meanIn(velocityPlane, other) - ownVelocity;
            mass += weight;
            places += weight * place;
            velocities += weight * velocity;
            spread += outerProduct(weight * place, place);
            motion += outerProduct(weight * velocity, place);
        }
    }
    vec3 middle = places / mass;
    flowOf[index] = vec4(ownVelocity, strainRateOf((spread - outerProduct(places, middle)) / mass,
                                                   (motion - outerProduct(velocities, middle)) / mass));
}
