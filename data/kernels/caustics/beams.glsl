// The light that enters through one texel lands on a box. Neighbours share their edges, so the boxes leave
// none of the moire that counting points does.
void update(ivec2 ray) {
    vec4 lowerLeft = landingAt(ray);
    vec4 lowerRight = landingAt(ray + oneRight);
    vec4 upperLeft = landingAt(ray + oneUp);
    vec4 upperRight = landingAt(ray + 1);
    vec2 left = 0.5 * (lowerLeft.xz + upperLeft.xz);
    vec2 right = 0.5 * (lowerRight.xz + upperRight.xz);
    vec2 bottom = 0.5 * (lowerLeft.yw + lowerRight.yw);
    vec2 top = 0.5 * (upperLeft.yw + upperRight.yw);
    redOut = vec4(left.x, bottom.x, right.x, top.x);
    blueOut = vec4(left.y, bottom.y, right.y, top.y);
    powerOut = 0.25 * (fluxAt(ray) + fluxAt(ray + oneRight) + fluxAt(ray + oneUp) + fluxAt(ray + 1));
}
