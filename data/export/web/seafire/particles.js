// Plays Seafire's particle textures, moving each particle in a straight line from one frame to the next.
import { finishProgram, loadPixels, plainState, startProgram } from './gl.js';

/**
 * @typedef {{frames: number, rate: number, loop: boolean, count: number, simulated: number, radius: number,
 *     bounds_min: number[], bounds_max: number[], block_size: number[], eye: number[], target: number[],
 *     field_of_view: number, exposure: number, position_high: string, position_low: string, color: string}} ParticleSet
 *     The sidecar, with URLs for the last three.
 */

export const particleSamplers = ['particleHigh', 'particleLow', 'particleColor'];

/**
 * @param {ParticleSet} set
 * @returns {string} GLSL that defines `bool playParticle(int index, float frame, out vec3 place, out vec3 light)`,
 *     which is false while the particle does not exist.
 */
export function particleShader(set) {
    return `
uniform highp sampler2D ${particleSamplers.join(', ')};

// Returns 0 if there is none, 1 if it goes on into the next frame, and a half if it does not.
float particleAt(int index, int frame, out vec3 place, out vec3 light) {
    const ivec2 block = ivec2(${set.block_size});
    ivec2 texel = ivec2(index % block.x, frame * block.y + index / block.x);
    vec4 high = texelFetch(particleHigh, texel, 0);
    vec3 share = (256.0 * high.xyz + texelFetch(particleLow, texel, 0).xyz) / 257.0;
    place = mix(vec3(${set.bounds_min}), vec3(${set.bounds_max}), share);
    vec4 color = texelFetch(particleColor, texel, 0);
    light = mix(color.rgb / 12.92, pow((color.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, color.rgb));
    light *= exp2(8.0 - 8.0 * color.a);
    return high.a;
}

bool playParticle(int index, float frame, out vec3 place, out vec3 light) {
    const int frames = ${set.frames};
    frame = ${set.loop ? 'mod(frame, float(frames))' : 'clamp(frame, 0.0, float(frames - 1))'};
    int current = min(int(frame), frames - 1);
    vec3 nextPlace, nextLight;
    float state = particleAt(index, current, place, light);
    float nextState = particleAt(index, (current + 1) % frames, nextPlace, nextLight);
    float t = frame - float(current);
    // Across a birth or a death, the nearer frame shows as it is.
    t = state > 0.75 ? t : step(0.5, t);
    place = mix(place, nextPlace, t);
    light = mix(light, nextLight, t);
    return mix(state, nextState, t) > 0.25;
}
`;
}

/**
 * Each particle is a square that faces the camera, on which a ball is painted.
 * @param {ParticleSet} set
 * @returns {{vertex: string, fragment: string}} GLSL that defines `vec4 ballCorner(vec2 corner, mat4 toView)`, in
 *     view space, and `vec3 ballLight()`, in linear light.
 */
export function ballShaders(set) {
    const vertex = `${particleShader(set)}
uniform float particleFrame;
out vec2 onBall;
out vec3 ballColor;

vec4 ballCorner(vec2 corner, mat4 toView) {
    vec3 place;
    float radius = playParticle(gl_InstanceID, particleFrame, place, ballColor) ? float(${set.radius}) : 0.0;
    onBall = corner;
    return toView * vec4(place, 1.0) + vec4(corner * radius * length(toView[0].xyz), 0.0, 0.0);
}
`;
    const fragment = `
in vec2 onBall;
in vec3 ballColor;

// The colour already holds the scene's light. This only rounds it, as the Scene view does.
vec3 ballLight() {
    float inside = 1.0 - dot(onBall, onBall);
    if (inside < 0.0) {
        discard;
    }
    return ballColor * float(${set.exposure}) * (0.45 + 0.5 * sqrt(inside) + 0.2 * onBall.y);
}
`;
    return { vertex, fragment };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {ParticleSet} set
 * @returns {Promise<(WebGLTexture | null)[]>} In the order of `particleSamplers`.
 */
export function loadParticles(gl, set) {
    const side = Math.max(set.block_size[0], set.block_size[1] * set.frames);
    if (side > gl.getParameter(gl.MAX_TEXTURE_SIZE) && !gl.isContextLost()) {
        throw new Error(`This GPU takes no texture of ${side} texels a side. Export fewer particles or frames.`);
    }
    return Promise.all([set.position_high, set.position_low, set.color].map(async (url) => {
        const texture = await loadPixels(gl, url, gl.RGBA8);
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
        return texture;
    }));
}

/**
 * @param {WebGL2RenderingContext} gl With a depth buffer.
 * @param {ParticleSet} set
 * @returns {Promise<(seconds: number, view: Float32List, projection: Float32List) => void>} Draws the particles
 *     into whatever is bound, in sRGB. The matrices are by columns.
 */
export async function createParticlePlayer(gl, set) {
    const textures = await loadParticles(gl, set);
    const { vertex, fragment } = ballShaders(set);
    const program = startProgram(gl, `#version 300 es
precision highp float;
${fragment}
out vec4 pixel;

void main() {
    vec3 light = ballLight();
    // As in the editor, the brightest channel rolls off and takes the others with it, which keeps the hue.
    float peak = max(0.5, max(light.r, max(light.g, light.b)));
    light *= (1.0 - 0.25 / peak) / peak;
    pixel = vec4(mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light)), 1.0);
}`, `#version 300 es
${vertex}
uniform mat4 view, projection;

void main() {
    gl_Position = projection * ballCorner(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, view);
}`);
    finishProgram(gl, program, 'particles');
    return (seconds, view, projection) => {
        plainState(gl);
        gl.enable(gl.DEPTH_TEST);
        gl.useProgram(program);
        particleSamplers.forEach((name, unit) => {
            gl.activeTexture(gl.TEXTURE0 + unit);
            gl.bindTexture(gl.TEXTURE_2D, textures[unit]);
            gl.uniform1i(gl.getUniformLocation(program, name), unit);
        });
        const frame = seconds * set.rate;
        gl.uniform1f(gl.getUniformLocation(program, 'particleFrame'), set.loop ? frame % set.frames : frame);
        gl.uniformMatrix4fv(gl.getUniformLocation(program, 'view'), false, view);
        gl.uniformMatrix4fv(gl.getUniformLocation(program, 'projection'), false, projection);
        gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, set.count);
    };
}
