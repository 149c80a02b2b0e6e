// From the cells' sums of strain to the elastic stress, where viscous/stress.glsl has the viscous one.
#include "lib/slime.glsl"

// Sums of the normal strains with the count of particles, and of the shear strains.
mat2x4 strainSums(int index) {
    return mat2x4(cellStrainOf[2 * index], cellStrainOf[2 * index + 1]);
}

Strain meanStrain(mat2x4 sums) {
    sums /= max(sums[0].w, 1.0);
    return Strain(sums[0].xyz, sums[1].xyz);
}

Strain strainOnEdge(int index, int side, int up) {
    return meanStrain(strainSums(index) + strainSums(index - side) + strainSums(index - up) + strainSums(index - side - up));
}

float stiffening(Strain strain) {
    return elasticViscosity(strain, modulus, substep_s) * cells_per_metre;
}

// Stores the stresses of a cell's edges and centre, which the liquid fills by `shares`. Returns what each
// adds to ν dt / dx².
vec4 spreadStress(int index, vec4 shares) {
    Strain x = strainOnEdge(index, strides.y, strides.z);
    Strain y = strainOnEdge(index, strides.z, strides.x);
    Strain z = strainOnEdge(index, strides.x, strides.y);
    Strain centre = meanStrain(strainSums(index));
    mat3 stress = elasticStress(Strain(shares.w * centre.normal, shares.xyz * vec3(x.shear.x, y.shear.y, z.shear.z)), modulus);
    elasticOf[2 * index] = vec4(stress[0][0], stress[1][1], stress[2][2], 0.0);
    elasticOf[2 * index + 1] = vec4(stress[1][2], stress[2][0], stress[0][1], 0.0);
    return vec4(stiffening(x), stiffening(y), stiffening(z), stiffening(centre));
}
