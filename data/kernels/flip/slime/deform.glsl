// Strains each particle by the motion that the substep gave it.
#include "flip/grid.glsl"
#include "lib/slime.glsl"
#include "particles/solids.glsl"
#include "particles/tiles.glsl"
#include "flip/viscous/slip.glsl"

void run() {
    int slot = threadIndex();
    if (slot >= velocitiesOf.length()) {
        return;
    }
    Strain strain = Strain(vec3(0.0), vec3(0.0));
    if (slot < livingCount()) {
        vec3 wallVelocity;
        vec4 slip = slipAt(pointsOf[slot].xyz, wallVelocity);
        mat3 onGrid = transpose(mat3(affineOf[3 * slot].xyz, affineOf[3 * slot + 1].xyz, affineOf[3 * slot + 2].xyz));
        mat3 gradient = slip.w * onGrid + outerProduct(velocitiesOf[slot].xyz * boxAxes() - wallVelocity, slip.xyz);
        strain = strainAfter(Strain(sortedStrainOf[2 * slot].xyz, sortedStrainOf[2 * slot + 1].xyz),
                             deformationOver(gradient * cells_per_metre, substep_s), strain_kept);
    }
    strainOf[2 * slot] = widen(strain.normal);
    strainOf[2 * slot + 1] = widen(strain.shear);
}
