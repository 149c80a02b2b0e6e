import * as THREE from 'three';
import { Simulation } from './simulation.js';
import { extendMaterial, externalTexture, handBack, overlayMaterial } from './three-texture.js';

/**
 * @typedef {{placement: string, extent: number[], ambient: number[], ground: number[], paint: number,
 *     roughness: number, edge_fade: number, exposure: number, basin?: boolean, tile_size?: number,
 *     foam_size?: number}} Surface
 * @typedef {import('./runner.js').Effect & {surface: Surface}} Effect
 */

/** Add it to any object to make that touch the liquid, as a sphere. */
export class SeafireDetector extends THREE.Object3D {
    /** @param {SeafireSurface} surface */
    constructor(surface) {
        super();
        /** Its radius, force and colour, and teleport(). */
        this.contact = surface.simulation.addDetector();
        /** Whether it touches however far it is from the surface. */
        this.alwaysTouching = false;
        this.surface = surface;
        surface.detectors.add(this);
    }

    dispose() {
        this.surface.detectors.delete(this);
        this.surface.simulation.detectors.delete(this.contact);
    }
}

/**
 * @param {Effect} effect
 * @param {Record<string, {value: any}>} uniforms
 * @returns {any}
 */
function surfaceMaterial({ surface, extent }, uniforms) {
    const declarations = `
uniform sampler2D composite;
uniform sampler2D heights;
uniform vec3 alongX; // The surface's axes, as the camera sees them.
uniform vec3 alongY;
const vec2 extent = vec2(${extent});
const vec3 ambient = vec3(${surface.ambient});
const float exposure = float(${surface.exposure});

float edgeFade(vec2 uv) {
    vec2 inside = smoothstep(0.0, float(${surface.edge_fade}) + 1e-6, (0.5 - abs(uv - 0.5)) * extent);
    return inside.x * inside.y;
}`;
    if (surface.placement !== 'ground') {
        // An upright effect stands on the ground, so its bottom edge does not fade.
        return extendMaterial(overlayMaterial(), uniforms, declarations, 'map_fragment', `
vec4 shown = texture(composite, surfaceUv);
float fade = opacity * edgeFade(max(surfaceUv, vec2(0, ${surface.placement === 'upright' ? 0.5 : 0})));
diffuseColor = fade * vec4(exposure * max(shown.rgb - ambient * (1.0 - shown.a), 0.0), shown.a);`);
    }
    const material = new THREE.MeshStandardMaterial({ roughness: surface.roughness, metalness: 0 });
    material.color.fromArray(surface.ground);
    return extendMaterial(material, uniforms, declarations, 'emissivemap_fragment', `
vec3 shown = mix(ambient, texture(composite, surfaceUv).rgb, edgeFade(surfaceUv));
diffuseColor.rgb = mix(diffuseColor.rgb, shown, float(${surface.paint}));
totalEmissiveRadiance += exposure * shown * (1.0 - float(${surface.paint}));

vec2 texel = 1.0 / vec2(textureSize(heights, 0));
vec2 rise = vec2(texture(heights, surfaceUv + vec2(texel.x, 0)).x - texture(heights, surfaceUv - vec2(texel.x, 0)).x,
                 texture(heights, surfaceUv + vec2(0, texel.y)).x - texture(heights, surfaceUv - vec2(0, texel.y)).x);
vec2 slope = edgeFade(surfaceUv) * rise / (2.0 * texel * extent);
normal = normalize(normal - slope.x * alongX - slope.y * alongY);`);
}

/** A live effect. It lies in the object's XZ plane, centred on it, or if it is upright stands on it in XY. */
export class SeafireSurface extends THREE.Object3D {
    /**
     * @param {any} renderer A THREE.WebGLRenderer on WebGL2.
     * @param {Effect} effect
     * @param {string} [tier]
     */
    constructor(renderer, effect, tier) {
        super();
        this.renderer = renderer;
        this.effect = effect;
        /** Its controls, tier, seed and reset(). Call update() after a change and before you render. */
        this.simulation = new Simulation(renderer.getContext(), effect, tier);
        /** @type {any} An object that the window follows. */
        this.follow = null;
        /** @type {Set<SeafireDetector>} */
        this.detectors = new Set();
        /** @type {Record<string, any>} */
        this.uniforms = {};
        this.mesh = this.createMesh();

        const [width, height] = effect.extent;
        /** The window at rest, with its origin at the lower left corner and z off the surface. */
        this.domain = new THREE.Object3D().add(this.mesh);
        if (effect.surface.placement === 'upright') {
            this.domain.position.set(-width / 2, 0, 0);
        } else {
            this.domain.position.set(-width / 2, 0, height / 2);
            this.domain.rotation.x = -Math.PI / 2;
        }
        this.add(this.domain);
        this.update(0);
    }

    /** @param {number} seconds Since the frame before. Call it once a frame, before you render. */
    update(seconds) {
        const { simulation, effect } = this;
        this.domain.updateWorldMatrix(true, false);
        const locate = (/** @type {any} */ object) => this.domain.worldToLocal(object.getWorldPosition(new THREE.Vector3()));
        for (const detector of this.detectors) {
            const { x, y, z } = locate(detector);
            const above = effect.surface.placement === 'upright' ? Math.abs(z) : z;
            const depth = detector.alwaysTouching ? effect.detector.depth : detector.contact.radius - above;
            Object.assign(detector.contact, { x, y, depth });
        }
        simulation.follow = this.follow && locate(this.follow).toArray();
        simulation.update(seconds);
        this.mesh.position.set(simulation.offset[0] + effect.extent[0] / 2, simulation.offset[1] + effect.extent[1] / 2, 0);
        this.show();
    }

    dispose() {
        this.simulation.dispose();
        this.mesh.geometry.dispose();
        this.mesh.material.dispose();
    }

    /**
     * @protected
     * @returns {any} The window, in its own XY plane. It also fills `uniforms`.
     */
    createMesh() {
        const uniforms = this.uniforms = {
            composite: externalTexture(this.renderer),
            heights: externalTexture(this.renderer),
            alongX: { value: new THREE.Vector3() },
            alongY: { value: new THREE.Vector3() },
        };
        const mesh = new THREE.Mesh(new THREE.PlaneGeometry(...this.effect.extent), surfaceMaterial(this.effect, uniforms));
        mesh.onBeforeRender = (/** @type {any} */ _renderer, /** @type {any} */ _scene, /** @type {any} */ camera) => {
            uniforms.alongX.value.set(1, 0, 0).transformDirection(mesh.matrixWorld).transformDirection(camera.matrixWorldInverse);
            uniforms.alongY.value.set(0, 1, 0).transformDirection(mesh.matrixWorld).transformDirection(camera.matrixWorldInverse);
        };
        return mesh;
    }

    /** @protected Brings the uniforms up to date, and hands the context back to three.js. */
    show() {
        this.uniforms.composite.point(this.simulation.texture('composite'));
        this.uniforms.heights.point(this.simulation.texture('height'));
        handBack(this.renderer);
    }
}
