// Where a mesh is: world = axes * own + position.

struct Pose {
    mat3 axes;
    vec3 position;
};

// These take the accessor of a mesh's pose field, as in poseAtEnd(poseAt).
#define poseInRow(at, row) Pose(mat3(at(ivec2(0, row)).xyz, at(ivec2(1, row)).xyz, at(ivec2(2, row)).xyz), at(ivec2(3, row)).xyz)
#define poseAtEnd(at) poseInRow(at, 0)
#define poseAtStart(at) poseInRow(at, 1)

vec3 poseToWorld(Pose pose, vec3 own) {
    return pose.axes * own + pose.position;
}

vec3 poseFromWorld(Pose pose, vec3 world) {
    return (world - pose.position) * pose.axes;
}

// A share of the way through a step, in which a mesh turns too little for its axes to shrink.
Pose poseBetween(Pose start, Pose end, float share) {
    return Pose(start.axes + (end.axes - start.axes) * share, mix(start.position, end.position, share));
}

// Of a point of the mesh over the step, in the world's axes.
vec3 poseVelocity(Pose start, Pose end, vec3 own) {
    return (poseToWorld(end, own) - poseToWorld(start, own)) / stepSeconds();
}
