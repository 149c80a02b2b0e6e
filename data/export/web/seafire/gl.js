// What the live runner and the players all need of WebGL2.

const triangle = `#version 300 es
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

/**
 * Starts to build a program. Ask `finishProgram` later, so that many build at once.
 * @param {WebGL2RenderingContext} gl
 * @param {string} source A fragment shader.
 * @param {string} vertexSource By default, one that covers the viewport.
 * @returns {WebGLProgram}
 */
export function startProgram(gl, source, vertexSource = triangle) {
    const program = /** @type {WebGLProgram} */ (gl.createProgram());
    for (const stage of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
        const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
        gl.shaderSource(shader, stage === gl.VERTEX_SHADER ? vertexSource : source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    return program;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 * @param {string} name For the error.
 */
export function finishProgram(gl, program, name) {
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
        const logs = (gl.getAttachedShaders(program) || []).map((shader) => gl.getShaderInfoLog(shader));
        throw new Error(`The shader ${name} does not build here: ${logs.join('')}${gl.getProgramInfoLog(program)}`);
    }
}

/**
 * Undoes whatever state another user of the context, such as three.js, may have left.
 * @param {WebGL2RenderingContext} gl
 */
export function plainState(gl) {
    for (const feature of [gl.BLEND, gl.CULL_FACE, gl.DEPTH_TEST, gl.DITHER, gl.SCISSOR_TEST, gl.STENCIL_TEST]) {
        gl.disable(feature);
    }
    gl.colorMask(true, true, true, true);
    gl.bindVertexArray(null);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string | ImageData} source A picture's URL, or its pixels.
 * @param {number} format Of 8 bits and four channels.
 * @returns {Promise<WebGLTexture | null>} The bytes as they are in the file, with its top row first.
 */
export async function loadPixels(gl, source, format) {
    // Left to itself, a browser would multiply by alpha and correct the colours.
    const image = typeof source !== 'string' ? source
        : await createImageBitmap(await (await fetch(source)).blob(), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    plainState(gl);
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, format, gl.RGBA, gl.UNSIGNED_BYTE, image);
    return texture;
}
