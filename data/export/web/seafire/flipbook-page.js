import { createPlayer } from './flipbook.js';
import { addChoice, showPage } from './page.js';

/**
 * @param {string} name
 * @param {import('./flipbook.js').Sheet} sheet
 */
export function showFlipbookPage(name, sheet) {
    const description = `A flipbook of ${sheet.frames} frames at ${Number(sheet.rate.toPrecision(3))} a second.`;
    showPage({ name, description }, async (gl) => {
        /** @type {Record<string, number>} */
        const backgrounds = { black: 0, grey: 0.18, white: 1 };
        /** @type {Record<string, number>} */
        const speeds = { full: 1, quarter: 0.25, tenth: 0.1 };
        const view = { level: 0, speed: 1, seconds: 0, play: await createPlayer(gl, sheet) };
        addChoice('Background', Object.keys(backgrounds), (choice) => Object.assign(view, { level: backgrounds[choice] }));
        addChoice('Speed', Object.keys(speeds), (choice) => Object.assign(view, { speed: speeds[choice] }));
        gl.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
        gl.canvas.addEventListener('webglcontextrestored', async () => Object.assign(view, { play: await createPlayer(gl, sheet) }));
        return (seconds) => {
            view.seconds = (view.seconds + seconds * view.speed) % (sheet.frames / sheet.rate);
            view.play(view.seconds, [view.level, view.level, view.level]);
        };
    });
}
