// A Seafire effect on a WebGL2 context: its clock, its controls, its window and the objects that touch it.
import { Queries } from './queries.js';
import { Runner } from './runner.js';

/**
 * @typedef {import('./runner.js').Effect} Effect
 * @typedef {import('./runner.js').Control} Control
 * @typedef {{at: number, color: number[]}} Stop
 * @typedef {number | boolean | number[] | Stop[]} Value
 */

// After a stall the liquid falls behind, rather than stall the next frame too.
const mostStepsPerFrame = 4;
const clockFloats = 12;
const floatsPerSlot = 12;

/** Something that touches the liquid. Positions are metres from the lower left corner of the window at rest. */
export class Detector {
    /** @param {Effect['detector']} defaults */
    constructor(defaults) {
        this.x = 0;
        this.y = 0;
        /** Metres into the liquid. At 0 it is clear of it. */
        this.depth = defaults.depth;
        this.radius = defaults.radius;
        this.force = defaults.force;
        /** In linear light. */
        this.color = defaults.color.slice();
        /** @type {number[] | null} Where it was in the frame before. */
        this.before = null;
    }

    /** Call it when the object jumps, so that it draws no stroke on the way. */
    teleport() {
        this.before = null;
    }
}

/**
 * @param {Control} control
 * @returns {Value}
 */
function initialValue({ kind, value }) {
    if (kind === 'ramp') {
        return Array.from({ length: value[0] }, (_, stop) => (
            { at: value[4 * stop + 7], color: value.slice(4 * stop + 4, 4 * stop + 7) }));
    }
    return kind === 'toggle' ? value[0] !== 0 : kind === 'number' ? value[0] : value.slice();
}

/**
 * @param {Control} control
 * @param {Value} value
 * @returns {number[]}
 */
function packValue(control, value) {
    const stops = /** @type {Stop[]} */ (value);
    const ramp = control.kind === 'ramp' && Array.isArray(value);
    const floats = ramp ? Array(4).fill(stops.length).concat(stops.flatMap((stop) => [...stop.color, stop.at]))
        : [value].flat().map(Number);
    const fits = ramp ? stops.length > 0 && floats.length === 4 * stops.length + 4 : floats.length === control.value.length;
    if (!fits || !floats.every(Number.isFinite)) {
        throw new TypeError(`The control "${control.name}" takes a ${control.kind}, not ${JSON.stringify(value)}.`);
    }
    const ranged = control.kind === 'number' || control.kind === 'vector';
    return ranged ? floats.map((each) => Math.min(Math.max(each, control.min), control.max)) : floats;
}

export class Simulation {
    /**
     * @param {WebGL2RenderingContext} gl
     * @param {Effect} effect
     * @param {string} [tier]
     */
    constructor(gl, effect, tier = 'default') {
        this.gl = gl;
        this.effect = effect;
        this.seed = effect.seed;
        this.paused = false;
        /** Whether the preset's own detectors, such as its walker, play. */
        this.playRecorded = true;
        /** @type {number[] | null} A position on which the window stays centred, in whole cells. */
        this.follow = null;
        /** How far the window is from its place of rest, in metres. */
        this.offset = [0, 0];
        this.steps = 0;
        /** @type {Set<Detector>} */
        this.detectors = new Set();
        /** @type {Record<string, Value>} By name. Assign a whole value to change one. */
        this.controls = Object.create(null);

        /** @private @type {(Detector | null)[]} */
        this.slots = Array(effect.detector_slots).fill(null);
        /** @private */
        this.inputs = new Float32Array(clockFloats + floatsPerSlot * effect.detector_slots);
        /** @private */
        this.owed = 0;
        /** @private Whether the textures of a water material are up to date. */
        this.shaded = false;
        /** @private */
        this.queries = new Queries(gl);
        /** @private @type {number[][]} Only those that were set, so that a tier's own values hold until then. */
        this.packed = [];
        effect.controls.forEach((control, index) => this.defineControl(control, index));
        this.runner = this.createRunner(tier);
        this.reset();

        /** @private */
        this.listeners = {
            webglcontextlost: (/** @type {Event} */ event) => {
                event.preventDefault();
                this.queries.recall();
            },
            webglcontextrestored: () => {
                this.runner = this.createRunner(this.tier);
                this.reset();
            },
        };
        Object.entries(this.listeners).forEach(([name, listener]) => gl.canvas.addEventListener(name, listener));
    }

    /** The quality tier's name. A change restarts the liquid. */
    get tier() {
        return this.runner.tier.name;
    }

    set tier(name) {
        const next = this.createRunner(name);
        this.runner.dispose();
        this.runner = next;
        this.reset();
    }

    /** @returns {Detector} With the size and colour of the preset's pointer. Remove it from `detectors` to end it. */
    addDetector() {
        const detector = new Detector(this.effect.detector);
        this.detectors.add(detector);
        return detector;
    }

    /**
     * @param {'composite' | 'height' | 'motion' | 'shading' | 'caustics'} name Only a free surface has the last two.
     * @returns {WebGLTexture | null} It may be another after any step.
     */
    texture(name) {
        const { runner } = this;
        if (name === 'shading' || name === 'caustics') {
            this.requireWater(`The texture "${name}"`);
            if (!this.shaded && !this.gl.isContextLost()) {
                runner.run([runner.tier.frame], this.inputs.buffer);
                this.shaded = true;
            }
        }
        return runner.front(runner.tier[name]).texture;
    }

    /**
     * Asks about a free surface as the next update() leaves it. A later update() has the answer, and none waits for it.
     * @param {number} x
     * @param {number} y
     * @returns {Promise<import('./queries.js').Sample>} The depth is 0 on dry ground and outside the window.
     */
    query(x, y) {
        this.requireWater('A query');
        if (!Number.isFinite(x + y)) {
            throw new TypeError(`A query takes two numbers, not ${x} and ${y}.`);
        }
        return new Promise((resolve) => this.queries.asked.push({ x, y, resolve }));
    }

    reset() {
        this.steps = 0;
        this.owed = 0;
        this.shaded = false;
        this.writeClock([0, 0]);
        this.runner.clear();
        this.runner.run([this.runner.tier.init], this.inputs.buffer);
    }

    /**
     * Takes as many fixed steps as are due. Call it once a frame.
     * @param {number} seconds Since the frame before.
     */
    update(seconds) {
        const stepSeconds = this.effect.step_s;
        if (!this.paused && seconds > 0 && !this.gl.isContextLost()) {
            const owed = this.owed + seconds;
            this.owed = Math.min(owed, mostStepsPerFrame * stepSeconds);
            const span = seconds - (owed - this.owed);
            // The slack keeps a display that runs at the step's own rate from taking none and then two.
            while (this.owed > 0.999 * stepSeconds) {
                this.owed -= stepSeconds;
                this.advance(1 - Math.max(this.owed, 0) / span);
            }
        }
        this.queries.exchange(this.runner, this.inputs.buffer);
        this.rememberPositions();
    }

    /** Takes one step, whatever the clock says. */
    step() {
        this.advance(1);
        this.rememberPositions();
    }

    /** Draws the preset's own scene, as the editor shows it, over the whole canvas. */
    drawScene() {
        if (!this.gl.isContextLost()) {
            this.runner.drawScene(this.inputs.buffer);
        }
    }

    /**
     * @param {number} u From 0 at the left of drawScene's picture to 1 at the right.
     * @param {number} v From 0 at its bottom.
     * @returns {number[] | null} The position under that point, unless it is in the sky.
     */
    pick(u, v) {
        const { extent, camera } = this.effect;
        const aspect = this.gl.drawingBufferWidth / this.gl.drawingBufferHeight;
        const screen = [(2 * u - 1) * aspect, 2 * v - 1];
        if (!camera.perspective) {
            return extent.map((side, axis) => this.offset[axis] + 0.5 * (side + screen[axis] * Math.max(extent[1], extent[0] / aspect)));
        }
        const ray = camera.forward.map((forward, axis) => forward + screen[0] * camera.right[axis] + screen[1] * camera.up[axis]);
        const reach = -camera.eye[2] / ray[2];
        return reach > 0 ? this.offset.map((offset, axis) => offset + camera.eye[axis] + reach * ray[axis]) : null;
    }

    dispose() {
        Object.entries(this.listeners).forEach(([name, listener]) => this.gl.canvas.removeEventListener(name, listener));
        this.queries.dispose();
        this.runner.dispose();
    }

    /**
     * @private
     * @param {string} what
     */
    requireWater(what) {
        if (!this.runner.tier.water) {
            throw new Error(`${what} needs an effect with a free surface, from Waves or Shallow water.`);
        }
    }

    /**
     * @private
     * @param {Control} control
     * @param {number} index
     */
    defineControl(control, index) {
        let current = initialValue(control);
        Object.defineProperty(this.controls, control.name, {
            enumerable: true,
            get: () => current,
            set: (/** @type {Value} */ value) => {
                this.packed[index] = packValue(control, value);
                this.runner.setControl(index, this.packed[index]);
                this.shaded = false;
                current = value;
            },
        });
    }

    /**
     * @private
     * @param {string} name
     * @returns {Runner}
     */
    createRunner(name) {
        const tier = this.effect.tiers.find((each) => each.name === name);
        if (!tier) {
            throw new RangeError(`There is no tier "${name}", only ${this.effect.tiers.map((each) => each.name).join(', ')}.`);
        }
        const runner = new Runner(this.gl, this.effect, tier);
        this.packed.forEach((value, index) => runner.setControl(index, value));
        return runner;
    }

    /**
     * @private
     * @param {number} share Where in the frame the step ends.
     */
    advance(share) {
        const { tier } = this.runner;
        const moved = this.offset.map((offset, axis) => {
            const wanted = this.follow ? this.follow[axis] - 0.5 * this.effect.extent[axis] : offset;
            return Math.round((wanted - offset) / tier.snap[axis]) * tier.snap[axis];
        });
        this.offset = this.offset.map((offset, axis) => offset + moved[axis]);
        ++this.steps;
        this.shaded = false;
        this.writeClock(moved);
        this.writeDetections(share);
        this.runner.run(moved.some(Boolean) ? [tier.shift, tier.step] : [tier.step], this.inputs.buffer);
    }

    /**
     * @private
     * @param {number[]} moved
     */
    writeClock(moved) {
        const seconds = this.steps * this.effect.step_s;
        new Uint32Array(this.inputs.buffer).set([Math.floor(seconds), this.steps, this.seed, Number(!this.playRecorded)]);
        this.inputs.set([seconds % 1, this.effect.step_s, 0, 0, ...this.offset, ...moved], 4);
    }

    /**
     * @private
     * @param {number} share
     */
    writeDetections(share) {
        const touches = (/** @type {Detector} */ detector) => detector.depth > 0 && [detector.x, detector.y].every((place, axis) => {
            const half = 0.5 * this.effect.extent[axis];
            return Math.abs(place - this.offset[axis] - half) < half + detector.radius;
        });
        const waiting = [...this.detectors].filter((detector) => touches(detector) && !this.slots.includes(detector));
        this.slots.forEach((held, slot) => {
            const first = clockFloats + floatsPerSlot * slot;
            const stays = held && this.detectors.has(held) && touches(held);
            const detector = this.slots[slot] = stays ? held : waiting.shift() || null;
            if (!detector) {
                this.inputs.set([0, 0, 0, -1], first + 4);
                return;
            }
            const identity = (this.inputs[first + 6] + Number(!stays || !detector.before)) % 1024;
            const [x, y] = detector.before = detector.before || [detector.x, detector.y];
            this.inputs.set([x + (detector.x - x) * share, y + (detector.y - y) * share, 0, 0,
                detector.depth, detector.radius, identity, -1, ...detector.color, detector.force], first);
        });
    }

    /** @private */
    rememberPositions() {
        for (const detector of this.detectors) {
            // A jump stays pending until a step has told the liquid of it.
            detector.before = detector.before && [detector.x, detector.y];
        }
    }
}
