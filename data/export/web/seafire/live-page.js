import { addChoice, addRow, element, showPage } from './page.js';
import { Simulation } from './simulation.js';

/**
 * @param {import('./runner.js').Control} control
 * @param {string} name
 * @param {number} value
 * @param {(value: number) => void} change
 */
function addSlider(control, name, value, change) {
    const logarithmic = control.logarithmic && control.slider_min > 0;
    const [toSlider, fromSlider] = logarithmic ? [Math.log, Math.exp] : [Number, Number];
    const output = element('output', {});
    const show = (/** @type {number} */ shown) => {
        output.textContent = `${Number(shown.toPrecision(3))} ${control.unit.replace(/^1\//, '/')}`;
    };
    const [min, max] = [control.slider_min, control.slider_max].map((end) => String(toSlider(end)));
    const slider = element('input', { type: 'range', min, max, step: 'any', value: String(toSlider(value)) });
    slider.oninput = () => {
        show(fromSlider(slider.valueAsNumber));
        change(fromSlider(slider.valueAsNumber));
    };
    show(value);
    addRow(name, control.help, output, slider);
}

/**
 * The picker sets the hue. Light above 1 keeps its strength.
 * @param {string} name
 * @param {string} help
 * @param {number[]} color
 * @param {(color: number[]) => void} change
 */
function addColor(name, help, color, change) {
    const gamma = 2.2;
    const strength = Math.max(1, ...color);
    const digits = color.map((channel) => Math.round(255 * (channel / strength) ** (1 / gamma)).toString(16).padStart(2, '0'));
    const picker = element('input', { type: 'color', value: `#${digits.join('')}` });
    picker.oninput = () => change([1, 3, 5].map((at) => strength * (parseInt(picker.value.slice(at, at + 2), 16) / 255) ** gamma));
    addRow(name, help, picker);
}

/**
 * @param {Simulation['controls']} controls
 * @param {import('./runner.js').Control} control
 */
function addControl(controls, control) {
    const { name, kind, help, value } = control;
    const label = control.label.replace(/^./, (letter) => letter.toUpperCase());
    const set = (/** @type {import('./simulation.js').Value} */ next) => {
        controls[name] = next;
    };
    if (kind === 'number') {
        addSlider(control, label, value[0], set);
    } else if (kind === 'vector') {
        const vector = value.slice();
        value.forEach((part, axis) => addSlider(control, `${label} ${'xyz'[axis]}`, part, (next) => {
            vector[axis] = next;
            set(vector);
        }));
    } else if (kind === 'color') {
        addColor(label, help, value, set);
    } else if (kind === 'toggle') {
        const box = element('input', { type: 'checkbox', checked: value[0] !== 0 });
        box.onchange = () => set(box.checked);
        addRow(label, help, box);
    }
}

/** @param {import('./runner.js').Effect} effect */
export function showLivePage(effect) {
    showPage({ name: effect.name, description: `${effect.description} Drag to stir.` }, async (gl, panel) => {
        const simulation = new Simulation(gl, effect);
        effect.controls.forEach((control) => addControl(simulation.controls, control));
        if (effect.tiers.length > 1) {
            addChoice('Quality', effect.tiers.map((tier) => tier.name), (tier) => Object.assign(simulation, { tier }));
        }
        if (effect.tiers[0].fields.some((field) => field.name.endsWith('.recordings'))) {
            const box = element('input', { type: 'checkbox', checked: true });
            box.onchange = () => Object.assign(simulation, { playRecorded: box.checked });
            addRow('Recorded motion', 'Plays the detectors of the preset itself.', box);
        }
        panel.append(element('button', { textContent: 'Restart', onclick: () => simulation.reset() }));

        /** @type {Map<number, import('./simulation.js').Detector>} One for each finger. */
        const touches = new Map();
        const canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
        canvas.onpointermove = (event) => {
            const touch = touches.get(event.pointerId);
            const place = simulation.pick(event.clientX / canvas.clientWidth, 1 - event.clientY / canvas.clientHeight);
            if (touch) {
                Object.assign(touch, place ? { x: place[0], y: place[1], depth: effect.detector.depth } : { depth: 0 });
            }
        };
        canvas.onpointerdown = (event) => {
            touches.set(event.pointerId, simulation.addDetector());
            canvas.setPointerCapture(event.pointerId);
            canvas.dispatchEvent(new PointerEvent('pointermove', event));
        };
        canvas.onpointerup = canvas.onpointercancel = (event) => {
            simulation.detectors.delete(/** @type {import('./simulation.js').Detector} */ (touches.get(event.pointerId)));
            touches.delete(event.pointerId);
        };
        return (seconds) => {
            simulation.update(seconds);
            simulation.drawScene();
        };
    });
}
