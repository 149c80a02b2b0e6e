// The baked particles, from the preset's own camera. This file is yours: exporting again keeps your changes.
import * as THREE from 'three';
import { particles } from './effect.js';
import { SeafireParticles } from './seafire/three-particles.js';

const canvas = document.body.appendChild(document.createElement('canvas'));
const renderer = new THREE.WebGLRenderer({ canvas, context: canvas.getContext('webgl2', { alpha: false }) });
renderer.gammaOutput = true; // Later versions write sRGB unasked.
const scene = new THREE.Scene();
scene.background = new THREE.Color(0x05070b);

if (particles) {
    const liquid = new SeafireParticles(renderer, particles);
    scene.add(liquid);
    const [eye, target] = [particles.eye, particles.target].map((place) => new THREE.Vector3().fromArray(place));
    const camera = new THREE.PerspectiveCamera(particles.field_of_view, 1, 0.01 * eye.distanceTo(target), 100 * eye.distanceTo(target));
    camera.position.copy(eye);
    camera.lookAt(target);

    let before = performance.now();
    renderer.setAnimationLoop(() => {
        const now = performance.now();
        liquid.update((now - before) / 1000);
        before = now;
        camera.aspect = window.innerWidth / window.innerHeight;
        camera.updateProjectionMatrix();
        if (canvas.width !== window.innerWidth || canvas.height !== window.innerHeight) {
            renderer.setSize(window.innerWidth, window.innerHeight);
        }
        renderer.render(scene, camera);
    });
}
