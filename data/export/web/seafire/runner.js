// Runs one tier of a Seafire effect as full-screen draws. It only walks lists: all logic is in the kernels.
import { finishProgram, plainState, startProgram } from './gl.js';

/**
 * @typedef {{first: number, last: number}} Range
 * @typedef {'r32f' | 'rg32f' | 'rgba32f' | 'rgba16f' | 'rgba8'} Format
 * @typedef {{name: string, width: number, height: number, format: Format, wrap_x: boolean, wrap_y: boolean,
 *     twin: boolean, pixels: number, halvings?: number}} Field
 * @typedef {{stage: string, kernel: number, reads: number[], writes: number[]}} Pass
 * @typedef {{control: number, offset: number, size: number, limits: number[], counts: number[]}} Binding
 * @typedef {{name: string, snap: number[], values: number[], fields: Field[], passes: Pass[],
 *     loops: (Range & {count: number})[], init: Range, shift: Range, step: Range, view: Range,
 *     frame: Range, query: Range, bindings: Binding[], composite: number, height: number, motion: number,
 *     shading: number, caustics: number, answers: number, questions: number, water?: Record<string, number[]>}} Tier
 * @typedef {{name: string, identifier: string, label: string, help: string, unit: string, kind: string, value: number[],
 *     min: number, max: number, slider_min: number, slider_max: number, logarithmic: boolean}} Control
 * @typedef {{perspective: boolean, eye: number[], forward: number[], right: number[], up: number[]}} Camera
 * @typedef {{name: string, description: string, step_s: number, seed: number, extent: number[],
 *     detector_slots: number, detector: {radius: number, force: number, depth: number, color: number[]},
 *     camera: Camera, controls: Control[], kernels: string[], tiers: Tier[], sources: string[],
 *     pixels: string}} Effect
 * @typedef {{texture: WebGLTexture | null, width: number, height: number}} Storage
 */

// The last two that every browser has, since three.js hands them out from the first.
const blockBindings = { Values: 22, Inputs: 23 };

/**
 * @param {WebGL2RenderingContext} gl
 * @returns {Record<Format, number[]>} The storage, and the layout of texels that are uploaded.
 */
function formatsOf(gl) {
    return {
        r32f: [gl.R32F, gl.RED],
        rg32f: [gl.RG32F, gl.RG],
        rgba32f: [gl.RGBA32F, gl.RGBA],
        rgba16f: [gl.RGBA16F, gl.RGBA],
        rgba8: [gl.RGBA8, gl.RGBA],
    };
}

export class Runner {
    /**
     * Every field starts at zero, or with its fixed texels.
     * @param {WebGL2RenderingContext} gl
     * @param {Effect} effect
     * @param {Tier} tier
     */
    constructor(gl, effect, tier) {
        if (!gl.getExtension('EXT_color_buffer_float')) {
            throw new Error('This browser cannot draw into float textures (EXT_color_buffer_float).');
        }
        this.gl = gl;
        this.effect = effect;
        this.tier = tier;
        this.filtersFloats = Boolean(gl.getExtension('OES_texture_float_linear'));
        this.pixels = Uint8Array.from(atob(effect.pixels), (letter) => letter.charCodeAt(0));
        this.values = Float32Array.from(tier.values);
        this.counts = tier.loops.map((loop) => loop.count);
        this.blocks = { Values: gl.createBuffer(), Inputs: gl.createBuffer() };
        /** @type {Map<number, {program: WebGLProgram, constants: WebGLUniformLocation | null}>} */
        this.kernels = new Map();
        /** @type {Map<string, WebGLFramebuffer | null>} */
        this.framebuffers = new Map();
        this.swapped = tier.fields.map(() => 0);

        plainState(gl);
        this.storage = tier.fields.map((field) => (field.twin ? [0, 1] : [0]).map(
            () => this.allocate(field, field.width, field.height)));
        this.build({ first: 0, last: tier.step.last });
    }

    /**
     * @param {number} field An index into the tier's fields.
     * @returns {Storage} Where its newest values are.
     */
    front(field) {
        return this.storage[field][this.swapped[field]];
    }

    /**
     * @param {number} control An index into the effect's controls.
     * @param {number[]} value
     */
    setControl(control, value) {
        for (const { offset, size, limits, counts } of this.tier.bindings.filter((each) => each.control === control)) {
            this.values.set(value.slice(0, size), offset);
            if (value.length > size) {
                this.values[offset] = size / 4 - 1;
            }
            if (limits.length > 0) {
                const row = Math.min(limits.filter((limit) => limit < value[0]).length, limits.length - 1);
                this.counts = counts.slice(row * this.counts.length, (row + 1) * this.counts.length);
            }
        }
    }

    /** Zeroes the fields that passes write. */
    clear() {
        const gl = this.gl;
        plainState(gl);
        for (const field of new Set(this.tier.passes.flatMap((pass) => pass.writes))) {
            this.bindTargets([field]);
            gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
        }
    }

    /**
     * @param {Range[]} ranges
     * @param {ArrayBuffer} inputs
     */
    run(ranges, inputs) {
        this.begin(inputs);
        for (const range of ranges) {
            this.build(range);
            this.walk(range, 0, 0);
        }
        this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
    }

    /**
     * Draws the preset's own scene over the whole canvas.
     * @param {ArrayBuffer} inputs
     */
    drawScene(inputs) {
        const { gl, tier } = this;
        this.begin(inputs);
        this.build(tier.view);
        tier.fields.forEach((field, index) => {
            const width = Math.max(gl.drawingBufferWidth >> (field.halvings || 0), 1);
            const height = Math.max(gl.drawingBufferHeight >> (field.halvings || 0), 1);
            const old = this.front(index);
            if (field.halvings !== undefined && (old.width !== width || old.height !== height)) {
                gl.deleteTexture(old.texture);
                this.storage[index][0] = this.allocate(field, width, height);
                this.forgetFramebuffers();
            }
        });
        for (let pass = tier.view.first; pass < tier.view.last; ++pass) {
            this.draw(tier.passes[pass], 0, pass === tier.view.last - 1);
        }
    }

    /**
     * Waits for the GPU.
     * @param {number} field
     * @returns {Float32Array} Four channels a texel, with row 0 at the smallest y.
     */
    read(field) {
        const gl = this.gl;
        const { width, height } = this.front(field);
        const texels = new Float32Array(4 * width * height);
        this.bindTargets([field]);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, texels);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        return texels;
    }

    dispose() {
        this.forgetFramebuffers();
        this.storage.flat().forEach((storage) => this.gl.deleteTexture(storage.texture));
        this.kernels.forEach((kernel) => this.gl.deleteProgram(kernel.program));
        Object.values(this.blocks).forEach((block) => this.gl.deleteBuffer(block));
    }

    /**
     * @private
     * @param {Field} field
     * @param {number} width
     * @param {number} height
     * @returns {Storage}
     */
    allocate(field, width, height) {
        const gl = this.gl;
        const [format, layout] = formatsOf(gl)[field.format];
        const texture = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
        // With a filter that it does not support, a texture reads as black even to texelFetch.
        const filter = this.filtersFloats || !field.format.endsWith('32f') ? gl.LINEAR : gl.NEAREST;
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, field.wrap_x ? gl.REPEAT : gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, field.wrap_y ? gl.REPEAT : gl.CLAMP_TO_EDGE);
        if (field.pixels >= 0) {
            const bytes = field.format === 'rgba8';
            const texels = new (bytes ? Uint8Array : Float32Array)(this.pixels.buffer, field.pixels);
            gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, layout, bytes ? gl.UNSIGNED_BYTE : gl.FLOAT, texels);
        }
        return { texture, width, height };
    }

    /**
     * @private
     * @param {Range} range
     */
    build(range) {
        const gl = this.gl;
        const wanted = new Set(this.tier.passes.slice(range.first, range.last).map((pass) => pass.kernel));
        const missing = [...wanted].filter((kernel) => !this.kernels.has(kernel));
        missing.map((kernel) => startProgram(gl, this.effect.sources[kernel])).forEach((program, index) => {
            finishProgram(gl, program, this.effect.kernels[missing[index]]);
            gl.useProgram(program);
            for (const [name, binding] of Object.entries(blockBindings)) {
                const block = gl.getUniformBlockIndex(program, name);
                if (block !== gl.INVALID_INDEX) {
                    gl.uniformBlockBinding(program, block, binding);
                }
            }
            for (let unit = 0; unit < 16; ++unit) {
                gl.uniform1i(gl.getUniformLocation(program, `uRead${unit}`), unit);
            }
            this.kernels.set(missing[index], { program, constants: gl.getUniformLocation(program, 'thePass.uPass') });
        });
    }

    /**
     * @private
     * @param {ArrayBuffer} inputs
     */
    begin(inputs) {
        const gl = this.gl;
        plainState(gl);
        gl.bindBufferBase(gl.UNIFORM_BUFFER, blockBindings.Values, this.blocks.Values);
        gl.bufferData(gl.UNIFORM_BUFFER, this.values, gl.DYNAMIC_DRAW);
        gl.bindBufferBase(gl.UNIFORM_BUFFER, blockBindings.Inputs, this.blocks.Inputs);
        gl.bufferData(gl.UNIFORM_BUFFER, inputs, gl.DYNAMIC_DRAW);
    }

    /**
     * @private
     * @param {Range} range
     * @param {number} nextLoop Only loops from this one on can start within the range.
     * @param {number} turn
     */
    walk(range, nextLoop, turn) {
        const { loops, passes } = this.tier;
        for (let pass = range.first; pass < range.last;) {
            const loop = loops.findIndex((each, index) => index >= nextLoop && each.first === pass);
            if (loop < 0) {
                this.draw(passes[pass++], turn, false);
                continue;
            }
            for (let inner = 0; inner < this.counts[loop]; ++inner) {
                this.walk(loops[loop], loop + 1, inner);
            }
            pass = loops[loop].last;
        }
    }

    /**
     * @private
     * @param {Pass} pass
     * @param {number} turn
     * @param {boolean} toCanvas
     */
    draw(pass, turn, toCanvas) {
        const gl = this.gl;
        pass.reads.forEach((field, unit) => {
            gl.activeTexture(gl.TEXTURE0 + unit);
            gl.bindTexture(gl.TEXTURE_2D, this.front(field).texture);
        });
        for (const field of pass.writes) {
            this.swapped[field] ^= Number(pass.reads.includes(field));
        }
        if (toCanvas) {
            gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        } else {
            this.bindTargets(pass.writes);
        }
        const { width, height } = this.front(pass.writes[0]);
        const kernel = /** @type {{program: WebGLProgram, constants: WebGLUniformLocation}} */ (this.kernels.get(pass.kernel));
        gl.useProgram(kernel.program);
        gl.uniform4i(kernel.constants, width, height, turn, 0);
        gl.viewport(0, 0, width, height);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
    }

    /**
     * Binds the framebuffer that holds the fields' newest values.
     * @param {number[]} fields
     */
    bindTargets(fields) {
        const gl = this.gl;
        const key = fields.map((field) => 2 * field + this.swapped[field]).join();
        const known = this.framebuffers.get(key);
        const framebuffer = known || gl.createFramebuffer();
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
        if (!known) {
            this.framebuffers.set(key, framebuffer);
            fields.forEach((field, index) => gl.framebufferTexture2D(
                gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + index, gl.TEXTURE_2D, this.front(field).texture, 0));
            gl.drawBuffers(fields.map((_, index) => gl.COLOR_ATTACHMENT0 + index));
            if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE && !gl.isContextLost()) {
                throw new Error(`This GPU cannot draw into ${fields.map((field) => this.tier.fields[field].name).join(', ')}.`);
            }
        }
    }

    /** @private */
    forgetFramebuffers() {
        this.framebuffers.forEach((framebuffer) => this.gl.deleteFramebuffer(framebuffer));
        this.framebuffers.clear();
    }
}
