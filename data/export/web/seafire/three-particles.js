import * as THREE from 'three';
import { ballShaders, loadParticles, particleSamplers } from './particles.js';
import { externalTexture, handBack } from './three-texture.js';

/** Baked particles, whose world is the object's own frame. */
export class SeafireParticles extends THREE.InstancedMesh {
    /**
     * @param {any} renderer A THREE.WebGLRenderer on WebGL2.
     * @param {import('./particles.js').ParticleSet} set
     */
    constructor(renderer, set) {
        const textures = particleSamplers.map(() => externalTexture(renderer));
        const frame = { value: 0 };
        const { vertex, fragment } = ballShaders(set);
        // One of three.js's own materials, so that fog and tone mapping apply.
        const material = new THREE.MeshBasicMaterial();
        material.onBeforeCompile = (/** @type {any} */ shader) => {
            particleSamplers.forEach((name, index) => { shader.uniforms[name] = textures[index]; });
            shader.uniforms.particleFrame = frame;
            shader.vertexShader = shader.vertexShader.replace('void main() {', `${vertex}\n$&`).replace('#include <project_vertex>',
                'vec4 mvPosition = ballCorner(position.xy, modelViewMatrix);\ngl_Position = projectionMatrix * mvPosition;');
            shader.fragmentShader = shader.fragmentShader.replace('void main() {', `${fragment}\n$&`)
                .replace('#include <map_fragment>', 'diffuseColor.rgb *= ballLight();');
        };
        material.onBeforeCompile.toString = material.customProgramCacheKey = () => vertex + fragment;
        super(new THREE.PlaneGeometry(2, 2), material, set.count);
        this.set = set;
        this.frame = frame;
        this.frustumCulled = false;
        this.visible = false;
        /** Settles once the textures are on the GPU. */
        this.loaded = loadParticles(renderer.getContext(), set).then((loaded) => {
            loaded.forEach((texture, index) => textures[index].point(texture));
            handBack(renderer);
            this.visible = true;
        });
    }

    /** @param {number} seconds Since the frame before. */
    update(seconds) {
        const frame = this.frame.value + seconds * this.set.rate;
        this.frame.value = this.set.loop ? frame % this.set.frames : frame;
    }
}
