// Pictures the particles at a few frames, with the plain player and in three.js.
import * as THREE from 'three';
import { particles } from './effect.js';
import { createParticlePlayer } from './seafire/particles.js';
import { SeafireParticles } from './seafire/three-particles.js';

const side = 256;

function createContext() {
    return Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('webgl2', { antialias: false });
}

function report(pointer, value) {
    console.log(`PART${JSON.stringify([pointer, value])}END`);
}

function picture(gl) {
    const bytes = new Uint8Array(4 * side * side);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export async function takePictures() {
    const camera = new THREE.PerspectiveCamera(particles.field_of_view, 1, 0.1, 10);
    camera.position.fromArray(particles.eye);
    camera.lookAt(...particles.target);
    camera.updateMatrixWorld();

    const plain = createContext();
    const draw = await createParticlePlayer(plain, particles);
    const gl = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: gl.canvas, context: gl });
    const liquid = new SeafireParticles(renderer, particles);
    const scene = new THREE.Scene().add(liquid);
    await liquid.loaded;
    // On a canvas, early versions have only a power law, which is not sRGB in the dark tones.
    renderer.setRenderTarget(new THREE.WebGLRenderTarget(side, side, { encoding: THREE.sRGBEncoding, colorSpace: 'srgb' }));

    let played = 0;
    for (const frame of [1, 1.5, 2, 5.25, 5.75, 6.5]) {
        plain.clear(plain.COLOR_BUFFER_BIT | plain.DEPTH_BUFFER_BIT);
        draw(frame / particles.rate, camera.matrixWorldInverse.elements, camera.projectionMatrix.elements);
        report(`/plain/at ${frame}`, picture(plain));
        liquid.update((frame - played) / particles.rate);
        played = frame;
        renderer.render(scene, camera);
        report(`/three/at ${frame}`, picture(gl));
    }
    report('/finished', true);
}
