// What the pages share: the canvas, the panel and the frame loop.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const panel = /** @type {HTMLDetailsElement} */ (document.querySelector('details'));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties) {
    return Object.assign(document.createElement(tag), properties);
}

/**
 * @param {string} name
 * @param {string} help
 * @param {...Node} parts
 */
export function addRow(name, help, ...parts) {
    panel.appendChild(element('label', { textContent: name, title: help })).append(...parts);
}

/**
 * @param {string} name
 * @param {string[]} options
 * @param {(option: string) => void} choose
 */
export function addChoice(name, options, choose) {
    const select = element('select', {});
    select.onchange = () => choose(options[select.selectedIndex]);
    select.append(...options.map((option) => element('option', { textContent: option })));
    addRow(name, '', select);
}

/**
 * @param {{name: string, description: string}} about
 * @param {(gl: WebGL2RenderingContext, panel: HTMLElement) => Promise<(seconds: number) => void>} start
 *     Gives what draws a frame.
 * @param {WebGLContextAttributes} attributes
 */
export async function showPage(about, start, attributes = {}) {
    const [summary, description, alert] = panel.children;
    document.title = summary.textContent = about.name;
    description.textContent = about.description;
    panel.open = window.innerWidth > 700;
    const fail = (/** @type {unknown} */ error) => {
        alert.textContent = error instanceof Error ? error.message : String(error);
        panel.open = true;
    };
    window.addEventListener('error', (event) => fail(event.error));
    try {
        const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, ...attributes });
        if (!gl) {
            throw new Error('This browser has no WebGL2.');
        }
        const draw = await start(gl, panel);
        let before = performance.now();
        const frame = () => {
            // A ray for every pixel of a dense display would cost more than the liquid.
            const mostPixels = 2e6;
            const density = Math.min(window.devicePixelRatio, Math.sqrt(mostPixels / (window.innerWidth * window.innerHeight)));
            const [width, height] = [window.innerWidth, window.innerHeight].map((side) => Math.max(Math.round(side * density), 1));
            if (canvas.width !== width || canvas.height !== height) {
                Object.assign(canvas, { width, height });
            }
            const now = performance.now();
            draw((now - before) / 1000);
            before = now;
            requestAnimationFrame(frame);
        };
        frame();
    } catch (error) {
        fail(error);
    }
}
