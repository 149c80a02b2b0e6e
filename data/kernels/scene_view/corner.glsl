// Fetches the corner of a mesh that the vertex stage is at. core/scene/mesh_arrays.h has the layout.
#include "scene/pose.glsl"

struct Corner {
    vec3 position;
    vec3 normal;
    vec3 color;
};

float ofCorner(vec3 three, int corner) {
    return corner == 0 ? three.x : corner == 1 ? three.y : three.z;
}

vec3 unpackColor(float bits) {
    vec3 root = unpackUnorm4x8(uint(bits)).rgb;
    return root * root;
}

vec3 unpackNormal(float bits) {
    vec2 folded = vec2(uint(bits) & 4095u, uint(bits) >> 12) / 2047.0 - 1.0;
    vec3 normal = vec3(folded, 1.0 - abs(folded.x) - abs(folded.y));
    normal.xy -= max(-normal.z, 0.0) * (2.0 * step(0.0, folded) - 1.0);
    return normal;
}

Corner currentCorner() {
    int triangle = gl_VertexID / 3;
    int corner = gl_VertexID - 3 * triangle;
    vec4 indices = triangleOf[triangle];
    vec4 vertex = vertexOf[int(ofCorner(indices.xyz, corner))];
    Pose pose = poseAtEnd(poseAt);
    mat3 own = mat3(own_x, own_y, own_z);
    mat3 turn = pose.axes * own;
    // The cofactors keep a normal upright under an uneven scale.
    mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
    return Corner(poseToWorld(pose, own * vertex.xyz + own_offset),
                  normalize(cofactors * unpackNormal(ofCorner(normalOf[triangle].xyz, corner))),
                  finish_color * unpackColor(vertex.w) * unpackColor(indices.w));
}
