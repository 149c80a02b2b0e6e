// A ball that stirs the live effect, and the flipbook beside it. This file is yours: exporting again keeps your changes.
import * as THREE from 'three';
import { effect, flipbook, surface } from './effect.js';
import { SeafireFlipbook } from './seafire/three-flipbook.js';
import { SeafireDetector, SeafireSurface } from './seafire/three-surface.js';

const canvas = document.body.appendChild(document.createElement('canvas'));
const renderer = new THREE.WebGLRenderer({ canvas, context: canvas.getContext('webgl2', { alpha: false }) });
renderer.gammaOutput = true; // Later versions write sRGB unasked.
const scene = new THREE.Scene();
scene.background = new THREE.Color(0x05070b);
const sun = new THREE.DirectionalLight(0xffffff, 0.03 + surface.paint * (THREE.REVISION >= 155 ? 2.5 : 0.8));
sun.position.set(-3, 1.5, -1);
scene.add(sun, new THREE.HemisphereLight(0x8fb0ff, 0x05070b, 0.02 + 0.3 * surface.paint));

const [width, height] = surface.extent;
const upright = surface.placement === 'upright';
const size = Math.max(width, height);
const camera = new THREE.PerspectiveCamera(40, 1, 0.01 * size, 100 * size);
camera.position.set(0, upright ? 0.5 * height : 0.9 * size, (upright ? 1.6 : 0.85) * size);
camera.lookAt(0, upright ? 0.5 * height : 0, 0);

if (surface.placement === 'ground') {
    const plain = new THREE.MeshStandardMaterial({ roughness: surface.roughness, metalness: 0 });
    plain.color.fromArray(surface.ground).lerp(new THREE.Color().fromArray(surface.ambient), surface.paint);
    plain.emissive.fromArray(surface.ambient).multiplyScalar(surface.exposure * (1 - surface.paint));
    scene.add(new THREE.Mesh(new THREE.PlaneGeometry(40 * size, 40 * size).rotateX(-Math.PI / 2).translate(0, -0.002, 0), plain));
} else {
    scene.background.fromArray(surface.ambient);
}

/** @type {((seconds: number, time: number) => void)[]} */
const updates = [];
if (effect) {
    const liquid = new SeafireSurface(renderer, effect);
    const ball = new THREE.Mesh(new THREE.SphereGeometry(0.6 * effect.detector.radius, 32, 16),
        new THREE.MeshStandardMaterial({ color: 0xdddddd, emissive: 0x202830, roughness: 0.4, metalness: 0 }));
    ball.add(new SeafireDetector(liquid));
    scene.add(liquid, ball);
    updates.push((seconds, time) => {
        const across = 0.3 * width * Math.sin(1.7 * time);
        const along = 0.2 * height * Math.sin(3.4 * time);
        ball.position.set(across, upright ? 0.5 * height + along : 0, upright ? 0 : along);
        liquid.update(seconds);
    });
}
if (flipbook) {
    const quad = new SeafireFlipbook(renderer, flipbook);
    quad.rotation.x = upright ? 0 : -Math.PI / 2;
    if (effect) {
        quad.scale.setScalar(0.4);
    }
    quad.position.set(effect ? 0.75 * width : 0, 0, upright ? 0 : (effect ? -0.1 : 0.5) * height);
    scene.add(quad);
    updates.push((seconds) => quad.update(seconds));
}

let time = 0;
let before = performance.now();
renderer.setAnimationLoop(() => {
    const now = performance.now();
    const seconds = Math.min((now - before) / 1000, 1 / 15);
    before = now;
    time += seconds;
    updates.forEach((update) => update(seconds, time));
    camera.aspect = window.innerWidth / window.innerHeight;
    camera.updateProjectionMatrix();
    if (canvas.width !== window.innerWidth || canvas.height !== window.innerHeight) {
        renderer.setSize(window.innerWidth, window.innerHeight);
    }
    renderer.render(scene, camera);
});
