// What a particle of a thick liquid carries from one substep to the next, in planes of one entry a slot.
// The first is the change that the last solve made to its velocity, and the load of its swelling. A slime's
// strain fills two more.

const int memoryPlanes = ELASTIC != 0 ? 3 : 1;

#define inPlane(plane, slot) ((plane) * slotCount() + (slot))
