// Runs each case of cases.json through its exported modules, and logs the fields and some pictures.
import * as THREE from 'three';
import * as basin from './basin/effect.js';
import { SeafireFloater, SeafireWater } from './basin/seafire/three-water.js';
import * as pictured from './pictured/effect.js';
import { createPlayer } from './pictured/seafire/flipbook.js';
import { Simulation } from './pictured/seafire/simulation.js';
import { SeafireFlipbook } from './pictured/seafire/three-flipbook.js';
import { SeafireDetector, SeafireSurface } from './pictured/seafire/three-surface.js';

const side = 128;
const picturedSteps = 40;

function toBase64(floats) {
    const bytes = new Uint8Array(floats.buffer);
    let letters = '';
    for (let first = 0; first < bytes.length; first += 8192) {
        letters += String.fromCharCode(...bytes.subarray(first, first + 8192));
    }
    return btoa(letters);
}

/** Calls `frame` until the promise is kept. */
async function whileRunning(promise, frame) {
    const timer = setInterval(frame, 5);
    const result = await promise;
    clearInterval(timer);
    return result;
}

async function runCase(gl, script, effect) {
    const simulation = new Simulation(gl, effect);
    for (const [name, value] of Object.entries(script.controls)) {
        simulation.controls[name] = value;
    }
    if (script.tier > 0) {
        simulation.tier = effect.tiers[script.tier].name;
    }
    simulation.playRecorded = script.recorded;
    // A restart must leave nothing of what came before it.
    simulation.step();
    simulation.reset();

    const detector = script.stirs ? simulation.addDetector() : {};
    for (const [x, y] of script.track) {
        Object.assign(detector, { x, y });
        simulation.follow = script.follow ? [x, y] : null;
        if (script.frame_s > 0) {
            simulation.update(script.frame_s);
        } else {
            simulation.step();
        }
    }
    if (simulation.runner.tier.water) {
        simulation.texture('caustics');
    }
    const samples = await whileRunning(Promise.all(script.queries.map(([x, y]) => simulation.query(x, y))), () => simulation.update(0));
    const answers = samples.map(({ height, depth, velocity, normal }) => [height, depth, ...velocity, ...normal]);
    const fields = simulation.runner.tier.fields
        .map((field, index) => ({ ...field, index }))
        .filter((field) => field.halvings === undefined && field.format !== 'rgba8')
        .map((field) => ({ ...field, texels: toBase64(simulation.runner.read(field.index)) }));
    simulation.dispose();
    const error = gl.getError();
    if (error !== gl.NO_ERROR) {
        throw new Error(`${script.name} left the WebGL error ${error}`);
    }
    return { fields, answers, steps: simulation.steps, offset: simulation.offset };
}

function createContext() {
    return Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('webgl2', { antialias: false });
}

function picture(gl, name) {
    const bytes = new Uint8Array(4 * side * side);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return { name, width: side, height: side, texels: toBase64(Float32Array.from(bytes, (byte) => byte / 255)) };
}

async function plainPictures() {
    const gl = createContext();
    const simulation = new Simulation(gl, pictured.effect);
    const loser = gl.getExtension('WEBGL_lose_context');
    const heard = (name) => new Promise((resolve) => gl.canvas.addEventListener(name, () => setTimeout(resolve)));
    loser.loseContext();
    await heard('webglcontextlost');
    simulation.update(0.1);
    loser.restoreContext();
    await heard('webglcontextrestored');
    for (let step = 0; step < picturedSteps; ++step) {
        simulation.step();
    }
    simulation.drawScene();
    const pictures = [picture(gl, 'scene')];

    const play = await createPlayer(gl, pictured.flipbook);
    for (const frame of [1, 1.5, 2]) {
        play(frame / pictured.flipbook.rate, [0, 0, 0]);
        pictures.push(picture(gl, `page ${frame}`));
    }
    return pictures;
}

async function threePictures() {
    const gl = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: gl.canvas, context: gl });
    renderer.gammaOutput = true;
    const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 10).translateY(1).rotateX(-Math.PI / 2);
    const surface = new SeafireSurface(renderer, pictured.effect);
    const scene = new THREE.Scene().add(surface, new THREE.DirectionalLight().translateZ(-1));
    const draw = (name) => {
        renderer.render(scene, camera);
        return picture(gl, name);
    };
    for (let step = 0; step < picturedSteps; ++step) {
        surface.update(pictured.effect.step_s);
        renderer.render(scene, camera);
    }
    const pictures = [draw('surface')];

    const detector = new SeafireDetector(surface);
    detector.position.set(0.5, 0.25 * detector.contact.radius, -0.25);
    surface.update(0);
    const { x, y, depth, radius } = detector.contact;
    if (Math.hypot(x - 1.5, y - 1.25, depth - 0.75 * radius) > 1e-6) {
        throw new Error(`a detector is misplaced, at ${[x, y, depth]}`);
    }

    const quad = new SeafireFlipbook(renderer, pictured.flipbook).translateZ(1).rotateX(-Math.PI / 2);
    scene.remove(surface).add(quad);
    await quad.loaded;
    let played = 0;
    for (const frame of [1, 1.5, 2]) {
        quad.update((frame - played) / pictured.flipbook.rate);
        played = frame;
        pictures.push(draw(`flipbook ${frame}`));
    }
    return pictures;
}

async function waterPictures() {
    const gl = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: gl.canvas, context: gl });
    Object.assign(renderer, { gammaOutput: true, gammaFactor: 2.2 });
    const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 10).translateY(1).rotateX(-Math.PI / 2);
    const water = new SeafireWater(renderer, basin.effect);
    const white = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial()).translateY(-1.99).rotateX(-Math.PI / 2);
    const sun = new THREE.DirectionalLight();
    sun.position.copy(water.sunDirection());
    const scene = new THREE.Scene().add(water, white, sun);
    water.capture(scene, camera);
    renderer.render(scene, camera);
    const pictures = [picture(gl, 'water')];

    const ring = new SeafireFloater(water).translateY(0.5);
    ring.update(1);
    await whileRunning(water.query(ring.position), () => water.update(0));
    ring.update(1);
    if (Math.abs(ring.position.y) > 1e-3) {
        throw new Error(`the ring does not float, but hangs at ${ring.position.y}`);
    }

    [white, water.mesh].forEach((mesh) => mesh.parent.remove(mesh));
    water.addBed();
    for (let step = 0; step < picturedSteps; ++step) {
        water.update(basin.effect.step_s);
    }
    renderer.render(scene, camera);
    pictures.push(picture(gl, 'bed'));

    const page = createContext();
    const simulation = new Simulation(page, basin.effect);
    for (let step = 0; step < picturedSteps; ++step) {
        simulation.step();
    }
    simulation.drawScene();
    return [...pictures, picture(page, 'water view')];
}

// In parts, since all the fields at full size would pass the longest string.
function report(pointer, value) {
    console.log(`PART${JSON.stringify([pointer, value])}END`);
}

export async function runCases(scripts) {
    report('/pictures', [...await plainPictures(), ...await threePictures(), ...await waterPictures()]);
    const gl = createContext();
    for (const script of scripts) {
        const { effect } = await import(`./${script.name}/effect.js`);
        const { fields, ...rest } = await runCase(gl, script, effect);
        report(`/${script.name}`, rest);
        fields.forEach((field, index) => report(`/${script.name}/fields/${index}`, field));
    }
    report('/finished', true);
}
