import { addChoice, showPage } from './page.js';
import { createParticlePlayer } from './particles.js';

/** A camera that starts as the preset's, and that dragging turns about its target. */
class Orbit {
    /**
     * @param {import('./particles.js').ParticleSet} set
     * @param {HTMLCanvasElement} canvas
     */
    constructor(set, canvas) {
        const [x, y, z] = set.eye.map((part, axis) => part - set.target[axis]);
        this.set = set;
        this.distance = Math.hypot(x, y, z);
        this.heading = Math.atan2(x, z);
        this.pitch = Math.atan2(y, Math.hypot(x, z));
        canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
        canvas.onpointermove = (event) => {
            const radiansPerPixel = event.buttons ? 3 / canvas.clientHeight : 0;
            this.heading -= radiansPerPixel * event.movementX;
            this.pitch = Math.max(-Math.PI / 2, Math.min(this.pitch + radiansPerPixel * event.movementY, Math.PI / 2));
        };
        canvas.addEventListener('wheel', (event) => { this.distance *= Math.exp(0.1 * Math.sign(event.deltaY)); }, { passive: true });
    }

    view() {
        const [sinH, cosH, sinP, cosP] = [this.heading, this.pitch].flatMap((angle) => [Math.sin(angle), Math.cos(angle)]);
        const axes = [[cosH, 0, -sinH], [-sinH * sinP, cosP, -cosH * sinP], [sinH * cosP, sinP, cosH * cosP]];
        const [x, y, z] = axes.map((axis) => -axis.reduce((sum, part, index) => sum + part * this.set.target[index], 0));
        return [...[0, 1, 2].flatMap((column) => [...axes.map((axis) => axis[column]), 0]), x, y, z - this.distance, 1];
    }

    /** @param {number} aspect A tall window widens the view, so that it loses nothing at the sides. */
    projection(aspect) {
        const zoom = Math.min(aspect, 1) / Math.tan(this.set.field_of_view * Math.PI / 360);
        const near = 0.02 * this.distance;
        return [zoom / aspect, 0, 0, 0, 0, zoom, 0, 0, 0, 0, -1, -1, 0, 0, -2 * near, 0];
    }
}

/**
 * @param {string} name
 * @param {import('./particles.js').ParticleSet} set
 */
export function showParticlePage(name, set) {
    const description = `${set.count.toLocaleString('en')} particles in ${set.frames} frames, at ${Number(set.rate.toPrecision(3))} a second. Drag to turn them.`;
    showPage({ name, description }, async (gl) => {
        /** @type {Record<string, number>} */
        const speeds = { full: 1, quarter: 0.25, tenth: 0.1 };
        const orbit = new Orbit(set, /** @type {HTMLCanvasElement} */ (gl.canvas));
        const state = { speed: 1, seconds: 0, play: await createParticlePlayer(gl, set) };
        addChoice('Speed', Object.keys(speeds), (choice) => Object.assign(state, { speed: speeds[choice] }));
        gl.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
        gl.canvas.addEventListener('webglcontextrestored', async () => Object.assign(state, { play: await createParticlePlayer(gl, set) }));
        return (seconds) => {
            state.seconds = (state.seconds + seconds * state.speed) % (set.frames / set.rate);
            gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
            gl.clearColor(0.02, 0.027, 0.043, 1);
            gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
            state.play(state.seconds, orbit.view(), orbit.projection(gl.drawingBufferWidth / gl.drawingBufferHeight));
        };
    }, { depth: true });
}
