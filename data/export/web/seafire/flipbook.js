// Plays a Seafire flipbook, sliding each frame along its motion vectors towards the next.
import { finishProgram, loadPixels, plainState, startProgram } from './gl.js';

/**
 * @typedef {{frames: number, grid: number[], content: number[], mip_levels: number, rate: number, loop: boolean,
 *     world_size: number[], premultiplied: boolean, intensity: number, motion_scale: number[],
 *     srgb: boolean, color: string, motion: string}} Sheet
 *     `content` is the share of a cell inside its gutters. `motion_scale` has y up. The last two are URLs.
 */

/**
 * @param {Sheet} sheet
 * @returns {string} GLSL that defines `vec4 playFlipbook(vec2 uv, float frame)`, in premultiplied linear light.
 */
export function flipbookShader(sheet) {
    return `
uniform sampler2D flipbookColor;
uniform sampler2D flipbookMotion;

// The atlas is uploaded as it is in the file, with its top row first.
vec2 inAtlas(vec2 uv, float frame) {
    const vec2 grid = vec2(${sheet.grid});
    float row = floor((frame + 0.5) / grid.x);
    vec2 inCell = clamp(0.5 + (uv - 0.5) * vec2(1, -1) * vec2(${sheet.content}), 0.0, 1.0);
    return (vec2(frame - row * grid.x, row) + inCell) / grid;
}

vec4 slidFrame(vec2 uv, float frame, float frames) {
    vec2 motion = (255.0 * texture(flipbookMotion, inAtlas(uv, frame)).xy - 128.0) / 127.0 * vec2(${sheet.motion_scale});
    vec4 color = texture(flipbookColor, inAtlas(uv + motion * frames, frame));
    return vec4(color.rgb * float(${sheet.intensity}) * ${sheet.premultiplied ? '1.0' : 'color.a'}, color.a);
}

vec4 playFlipbook(vec2 uv, float frame) {
    const float frames = float(${sheet.frames});
    frame = ${sheet.loop ? 'mod(frame, frames)' : 'clamp(frame, 0.0, frames - 1.0)'};
    float current = min(floor(frame), frames - 1.0);
    float t = frame - current;
    float next = current + 1.0 < frames ? current + 1.0 : 0.0;
    return mix(slidFrame(uv, current, -t), slidFrame(uv, next, 1.0 - t), t);
}
`;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} url Empty for a single texel of no motion.
 * @param {boolean} srgb
 * @param {number} levels No more than the gutters keep clean.
 * @returns {Promise<WebGLTexture | null>}
 */
async function loadTexture(gl, url, srgb, levels) {
    const texture = await loadPixels(gl, url || new ImageData(Uint8ClampedArray.of(128, 128, 0, 255), 1), srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, levels - 1);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {Sheet} sheet
 * @returns {Promise<(WebGLTexture | null)[]>} Colour and motion.
 */
export function loadFlipbook(gl, sheet) {
    return Promise.all([loadTexture(gl, sheet.color, sheet.srgb, sheet.mip_levels), loadTexture(gl, sheet.motion, false, 1)]);
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {Sheet} sheet
 * @returns {Promise<(seconds: number, background: number[]) => void>} Draws the flipbook on the canvas, as large
 *     as fits, over a colour in linear light.
 */
export async function createPlayer(gl, sheet) {
    const textures = await loadFlipbook(gl, sheet);
    const program = startProgram(gl, `#version 300 es
precision highp float;
precision highp sampler2D;
${flipbookShader(sheet)}
uniform vec3 view; // The canvas's size, and the frame.
uniform vec3 background;
out vec4 pixel;

void main() {
    const vec2 size = vec2(${sheet.world_size});
    vec2 uv = 0.5 + (gl_FragCoord.xy - 0.5 * view.xy) / (size * min(view.x / size.x, view.y / size.y));
    vec4 layer = playFlipbook(uv, view.z) * float(uv == clamp(uv, 0.0, 1.0));
    vec3 light = layer.rgb + background * (1.0 - layer.a);
    // Scaling all three channels, where one is too bright, keeps the hue.
    light /= max(1.0, max(light.r, max(light.g, light.b)));
    pixel = vec4(mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light)), 1.0);
}`);
    finishProgram(gl, program, 'flipbook');
    return (seconds, background) => {
        plainState(gl);
        gl.useProgram(program);
        ['flipbookColor', 'flipbookMotion'].forEach((name, unit) => {
            gl.activeTexture(gl.TEXTURE0 + unit);
            gl.bindTexture(gl.TEXTURE_2D, textures[unit]);
            gl.uniform1i(gl.getUniformLocation(program, name), unit);
        });
        gl.uniform3f(gl.getUniformLocation(program, 'view'), gl.drawingBufferWidth, gl.drawingBufferHeight, seconds * sheet.rate);
        gl.uniform3fv(gl.getUniformLocation(program, 'background'), background);
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
    };
}
