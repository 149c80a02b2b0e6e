// Fits a gradient to the neighbours' last velocities, and from it updates the stress that a particle carries.
#include "lib/slime.glsl"
#include "particles/box.glsl"
#include "pbf/bonds.glsl"
#include "pbf/memory.glsl"
#include "pbf/neighbours.glsl"
#include "pbf/walls.glsl"

// The density constraint never pulls, so a stretched thread would turn to froth. A pressure of either sign
// therefore grows against each change of volume, by this many viscosities: about half of what is stable.
const float firmness = 1.5;
// It gives way beyond this change, as where the liquid tears. A slime bears some moduli of suction besides.
const float greatestSwelling = 0.08;
const float greatestSuction = 6.0;

// The inverse, but for the directions in which a particle has next to no neighbours.
mat3 guardedInverse(mat3 moments) {
    const float least = 0.03 * fullMoment;
    return moments * inverse(moments * moments + mat3(least * least));
}

float traceOf(mat3 tensor) {
    return tensor[0][0] + tensor[1][1] + tensor[2][2];
}

void run() {
    int index = threadIndex();
    if (!isLiving(index)) {
        return;
    }
    vec3 point = pointsOf[index].xyz;
    // The sorted velocities have felt the force nodes, which have not moved anything yet.
    int origin = originsOf[index];
    vec3 velocity = velocitiesOf[origin].xyz;
    mat3 moments = mat3(0.0);
    mat3 rates = mat3(0.0);
    forEachNeighbour(index, other) {
        vec3 offset = pointsOf[other].xyz - point;
        vec3 weighted = bondWeight(dot(offset, offset)) * offset;
        moments += outerProduct(offset, weighted);
        rates += outerProduct(velocitiesOf[originsOf[other]].xyz - velocity, weighted);
    }
    mat3 fit = guardedInverse(moments);
    mat3 gradient = cells_per_speed * transpose(boxAxes()) * rates * fit;

    vec4 memory = memoryOf[origin];
    float viscosity = plain_viscosity;
    mat3 stress = mat3(0.0);
#if ELASTIC
    Strain strain = Strain(memoryOf[inPlane(1, origin)].xyz, memoryOf[inPlane(2, origin)].xyz);
    strain = strainAfter(strain, deformationOver(gradient, 1.0), strain_kept);
    recalledOf[inPlane(1, index)] = widen(strain.normal);
    recalledOf[inPlane(2, index)] = widen(strain.shear);
    stress = elasticStress(strain, elastic_load);
    viscosity += elasticViscosity(strain, elastic_load, 1.0);
#endif
    float most = firmness * viscosity * greatestSwelling;
    // Tension pulls rows of particles apart, at a rate of itself over the viscosity. So a taut slime is also thicker.
    viscosity += toughness * (max(traceOf(stress), 0.0) + max(memory.w - most - elastic_load, 0.0));
    memory.w = swelling_kept * memory.w + firmness * viscosity * traceOf(gradient);
    memory.w = clamp(memory.w, -most, most + greatestSuction * elastic_load);
    recalledOf[index] = memory;
    nodesOf[index] = vec4(point, viscosity);

    // A lopsided neighbourhood has a steep fit and few dashpots to steady it, so it bears less.
    float bearing = min(3.0 / (fullMoment * traceOf(inverse(moments + mat3(0.01)))), 1.0);
    bearing *= smoothstep(0.08, 0.3, bearing);
    mat3 traction = bearing * (stress + mat3(memory.w)) * fit / cells_per_speed;
    tractionsOf[3 * index] = widen(traction[0]);
    tractionsOf[3 * index + 1] = widen(traction[1]);
    tractionsOf[3 * index + 2] = widen(traction[2]);

    // Repeating the last solve's change is the better guess, but it would amplify what a solve leaves undone.
    vec3 guess = mix(velocity * boxAxes(), flowOf[index].xyz + memory.xyz, foresight);
    vec4 contact = contactsOf[index];
    solutionOf[index] = widen(isCarried(contact) ? contact.xyz : guess);
}
