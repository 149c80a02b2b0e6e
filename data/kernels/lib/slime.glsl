// A slime's law: an upper-convected Maxwell liquid beside its plain viscosity (Oldroyd-B), whose chains slip
// once they are taut. A particle carries a strain B - I, where B is the left Cauchy-Green tensor of the
// deformation that it still remembers. So zeroes mean rest.
//
// In each substep a solver adds the divergence of elasticStress() to the forces, solves for viscosity with
// elasticViscosity() added to the liquid's own, and then gives strainAfter() the motion that resulted.

// The trace of B at which chains are taut: a strand at five times its length.
const float tautTrace = 25.0;

// The six numbers of a symmetric tensor, as an array holds them.
struct Strain {
    vec3 normal; // xx, yy and zz.
    vec3 shear;  // yz, zx and xy.
};

mat3 tensorOf(Strain strain) {
    vec3 n = strain.normal;
    vec3 s = strain.shear;
    return mat3(n.x, s.z, s.y, s.z, n.y, s.x, s.y, s.x, n.z);
}

// In the unit of `modulus`. Its trace is left in, for the pressure to take up.
mat3 elasticStress(Strain strain, float modulus) {
    return modulus * tensorOf(strain);
}

// The stress that a substep's own motion will add, as a viscosity. It makes any modulus stable. It grows with
// the strain, since a taut strand is stiffer.
float elasticViscosity(Strain strain, float modulus, float seconds) {
    return modulus * seconds * (1.0 + max(total(strain.normal), 0.0));
}

// What a velocity gradient, whose column j is the derivative along axis j, does to a neighbourhood in
// `seconds`. Cayley's form turns a spin into an exact rotation, which strains nothing.
mat3 deformationOver(mat3 gradient, float seconds) {
    mat3 midway = 0.5 * seconds * gradient;
    float size = sqrt(dot(midway[0], midway[0]) + dot(midway[1], midway[1]) + dot(midway[2], midway[2]));
    // Beyond this, a collision could turn the neighbourhood inside out.
    const float largestSize = 0.5;
    midway *= largestSize / max(size, largestSize);
    return inverse(mat3(1.0) - midway) * (mat3(1.0) + midway);
}

// `kept` is exp(-seconds / relaxation). B is only ever transformed, scaled and blended with the identity, so
// it stays positive definite.
Strain strainAfter(Strain strain, mat3 deformation, float kept) {
    // The liquid keeps its volume, so any change of it is the solver's error.
    float squeeze = pow(max(determinant(deformation), 1e-3), -2.0 / 3.0);
    mat3 b = squeeze * deformation * (tensorOf(strain) + mat3(1.0)) * transpose(deformation);
    vec3 normal = vec3(b[0][0], b[1][1], b[2][2]) - 1.0;
    float share = min(kept, (tautTrace - 3.0) / max(total(normal), 1e-6));
    return Strain(share * normal, share * vec3(b[1][2], b[2][0], b[0][1]));
}
