// The viscous stress of the velocities speedAt(index), in the variational form of Batty and Bridson 2008.
// Normal stresses lie at a cell's centre, and shear stresses on its lower edges along x, y and z. Each is
// in m/s: what it adds to a full face in a substep.

// A bulk viscosity, as a multiple of the shear one. It is idle once the pressure is right, and stands in
// for it until then.
const float bulk = 2.0;

vec3 normalStress(int i) {
    vec3 stretch = vec3(speedAt(i + strides.x).x, speedAt(i + strides.y).y, speedAt(i + strides.z).z) - speedAt(i);
    return linksOf[i].w * (2.0 * stretch + bulk * total(stretch));
}

vec3 shearStress(int i) {
    vec3 x = speedAt(i) - speedAt(i - strides.x);
    vec3 y = speedAt(i) - speedAt(i - strides.y);
    vec3 z = speedAt(i) - speedAt(i - strides.z);
    return linksOf[i].xyz * vec3(y.z + z.y, z.x + x.z, x.y + y.x);
}

// What stresses add to the three lower faces of a cell.
#define pullOf(normal, shear, i) (normal(i) - vec3(normal(i - strides.x).x, normal(i - strides.y).y, normal(i - strides.z).z) + overEdges(shear(i + strides.x), shear(i + strides.y), shear(i + strides.z)) - shear(i).yzx - shear(i).zxy)

// For each face, the sum over the two of its edges that belong to the next cells.
vec3 overEdges(vec3 nextX, vec3 nextY, vec3 nextZ) {
    return vec3(nextY.z + nextZ.y, nextZ.x + nextX.z, nextX.y + nextY.x);
}

// How much a face's own velocity holds it back.
vec3 stiffnessAt(int i) {
    vec3 centres = linksOf[i].w + vec3(linksOf[i - strides.x].w, linksOf[i - strides.y].w, linksOf[i - strides.z].w);
    vec3 edges = overEdges(linksOf[i + strides.x].xyz, linksOf[i + strides.y].xyz, linksOf[i + strides.z].xyz);
    return (2.0 + bulk) * centres + edges + linksOf[i].yzx + linksOf[i].zxy;
}
