// A live liquid on its bed, with a ring that floats on it. This file is yours: exporting again keeps your changes.
import * as THREE from 'three';
import { effect, surface } from './effect.js';
import { SeafireDetector } from './seafire/three-surface.js';
import { SeafireFloater, SeafireWater } from './seafire/three-water.js';

const canvas = document.body.appendChild(document.createElement('canvas'));
const renderer = new THREE.WebGLRenderer({ canvas, context: canvas.getContext('webgl2', { alpha: false, antialias: true }) });
renderer.gammaOutput = true; // Later versions write sRGB unasked.
renderer.toneMapping = THREE.NeutralToneMapping || THREE.LinearToneMapping;
renderer.toneMappingExposure = surface.exposure;
renderer.shadowMap.enabled = true;

const water = new SeafireWater(renderer, /** @type {import('./seafire/three-surface.js').Effect} */ (effect));
water.addBed();
const scene = new THREE.Scene().add(water);
const [width, length] = surface.extent;
const size = Math.max(width, length);
const camera = new THREE.PerspectiveCamera(36, 1, 0.05 * size, 50 * size);
// With the sun at its back, the camera sees the walls that the caustics play on. From low down it sees more of the sky.
const { x: east, z: south } = water.sunDirection();
const eye = surface.basin ? [east < 0 ? -0.26 : 0.26, 0.82, south < 0 ? -0.68 : 0.68] : [0.4, 0.52, 1.0];
camera.position.fromArray(eye).multiplyScalar(size);
camera.lookAt(0, -0.04 * size, 0);

const light = /** @type {Record<string, number[]>} */ (water.simulation.runner.tier.water);
const colorOf = (/** @type {number[]} */ linear) => new THREE.Color().fromArray(linear);
const white = THREE.REVISION >= 155 ? Math.PI : 1;
const sun = new THREE.DirectionalLight(colorOf(light.sun), white);
sun.position.copy(water.sunDirection()).multiplyScalar(2 * size);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(2048);
Object.assign(sun.shadow.camera, { left: -size, right: size, top: size, bottom: -size, near: size, far: 4 * size });
const sky = colorOf(light.zenith).lerp(colorOf(light.horizon), 0.5);
scene.add(sun, new THREE.HemisphereLight(sky, colorOf(light.horizon), white));
scene.background = sky.clone().multiplyScalar(0.3);

/**
 * @param {any} geometry
 * @param {number[]} color
 * @param {number} [tileSize]
 * @returns {any} A mesh that shows the caustics.
 */
function solid(geometry, color, tileSize) {
    const material = new THREE.MeshStandardMaterial({ color: colorOf(color), roughness: tileSize === undefined ? 0.3 : 0.9, metalness: 0 });
    const mesh = new THREE.Mesh(geometry, water.receive(material, { tileSize }));
    mesh.castShadow = tileSize === undefined;
    return mesh;
}

const ring = new SeafireFloater(water).add(solid(new THREE.TorusGeometry(0.04 * size, 0.014 * size, 24, 48).rotateX(Math.PI / 2), [0.89, 0.07, 0.04]));
ring.children[0].material.emissive.setRGB(0.02, 0.003, 0.002);
ring.position.set(0.2 * width, 0, -0.1 * length);
scene.add(ring);

const radius = 0.025 * size;
const ball = solid(new THREE.SphereGeometry(radius, 32, 16), [0.95, 0.6, 0.02]);
if (surface.basin) {
    const rim = 0.02 * size;
    const outline = (/** @type {number} */ x, /** @type {number} */ y) => new THREE.Shape(
        [[-x, -y], [x, -y], [x, y], [-x, y]].map((corner) => new THREE.Vector2(...corner)));
    const deck = outline(20 * size, 20 * size);
    deck.holes.push(outline(width / 2, length / 2));
    scene.add(solid(new THREE.ShapeGeometry(deck).rotateX(-Math.PI / 2).translate(0, rim, 0), [0.36, 0.29, 0.2], 0.125 * size), ball);
    [length, width, length, width].forEach((away, side) => {
        const wall = new THREE.PlaneGeometry(width + length - away, size).translate(0, rim - size / 2, -away / 2).rotateY(side * Math.PI / 2);
        scene.add(solid(wall, surface.ground, surface.tile_size));
    });
    const detector = new SeafireDetector(water);
    detector.contact.radius = radius;
    ball.add(detector);
}

let time = 0;
let before = performance.now();
renderer.setAnimationLoop(() => {
    const now = performance.now();
    const seconds = Math.min((now - before) / 1000, 1 / 15);
    before = now;
    time += seconds;
    ball.position.set(0.3 * width * Math.sin(0.3 * time), 0.7 * radius, -0.2 * length * Math.sin(0.6 * time));
    ring.update(seconds);
    water.update(seconds);
    camera.aspect = window.innerWidth / window.innerHeight;
    camera.updateProjectionMatrix();
    if (canvas.width !== window.innerWidth || canvas.height !== window.innerHeight) {
        renderer.setSize(window.innerWidth, window.innerHeight);
    }
    water.capture(scene, camera);
    renderer.render(scene, camera);
});
