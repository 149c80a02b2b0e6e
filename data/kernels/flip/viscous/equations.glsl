// Each free face's equation, mass * (u - target) = the stresses' pull, and the residual that the particles'
// velocity leaves in it. The target has the last substep's pressure in it. Without that, the projection would
// add all of the pressure's push after viscosity has acted, and a thin layer would slide.
#include "flip/grid.glsl"
#include "flip/progress.glsl"
#include "flip/surface.glsl"

#define speedAt(index) slowedOf[index].xyz
#include "flip/viscous/stress.glsl"

#define elasticNormal(index) elasticOf[2 * (index)].xyz
#define elasticShear(index) elasticOf[2 * (index) + 1].xyz

// The wet share of each lower face of a cell, and what pressure and surface tension add to it times that share.
mat2x3 pushAt(int index) {
    if (!inBox(cellOfIndex(index))) {
        return mat2x3(0.0);
    }
    vec3 ease = conductance(index);
    vec3 wet = vec3(greaterThan(ease, vec3(0.0))) / max(ease, 1.0);
    return mat2x3(wet, wet * (pressurePush(index) + drivenOf[index].xyz - carriedOf[index].xyz));
}

// A face just outside the surface is borne by the pressure beside it.
vec3 pushNear(int index) {
    mat2x3 sum = pushAt(index - strides.x) + pushAt(index + strides.x) + pushAt(index - strides.y) +
                 pushAt(index + strides.y) + pushAt(index - strides.z) + pushAt(index + strides.z);
    return sum[1] / max(sum[0], 0.5);
}

void run() {
    // Per second. A face that follows its neighbours faster than this needs no velocity extended to it.
    const float leastRate = 40.0;
    int index = threadIndex();
    if (index == 0) {
        solved = 0.0;
    }
    if (index >= paddedCount) {
        return;
    }
    vec3 masses = sharesOf[index].xyz * vec3(greaterThan(gapsOf[index].xyz, vec3(0.0)));
    bvec3 free = greaterThan(masses, vec3(0.0));
    liveOf[index] = float(any(free));
    if (!any(free)) {
        guessOf[index] = vec4(0.0);
        return;
    }
    mat2x3 own = pushAt(index);
    bvec3 wet = greaterThan(own[0], vec3(0.0));
    vec3 push = own[1] / max(own[0], 1e-9);
    if (any(both(free, not(wet)))) {
        push = mix(pushNear(index), push, wet);
    }
    // The pressure pushes a barely wet face very hard, since it takes it for very light. It must be so here too.
    masses = mix(masses, min(masses, own[0]), wet);

    vec3 residual = masses * (fall + push) + pullOf(normalStress, shearStress, index);
#if SLIME
    residual += pullOf(elasticNormal, elasticShear, index);
#endif
    vec3 stiffness = stiffnessAt(index);
    vec3 inverse = vec3(free) / max(masses + stiffness, 1e-9);
    massesOf[index] = vec4(masses, packFlags(both(free, greaterThan(stiffness, leastRate * substep_s * masses))));
    inverseOf[index] = widen(inverse);
    rightOf[index] = widen(residual);
    guessOf[index] = widen(residual * inverse);
}
