import * as THREE from 'three';
import { optics, refraction } from './optics.js';
import { SeafireSurface } from './three-surface.js';
import { externalTexture, handBack } from './three-texture.js';

/** @typedef {{position: any, normal: any, velocity: any, depth: number}} WorldSample */

const mostQuadsASide = 256;
const textures = /** @type {const} */ (['composite', 'height', 'shading', 'caustics']);
const vectors = ['index', 'extinction', 'cloud', 'to_sun', 'sun', 'zenith', 'horizon'];

const declarations = `
${textures.map((name) => `uniform sampler2D water_${name};`).join('\n')}
${vectors.map((name) => `uniform vec3 water_${name};`).join('\n')}
uniform mat4 water_from_world;
uniform mat4 water_to_world;
uniform vec2 water_extent;
uniform vec2 water_offset;
varying vec3 waterPlace;
${optics}`;

// The outer ring of vertices hangs down to the bed, and closes the sides.
const raiseSurface = `
vec2 inside = clamp(position.xy, -0.5 * water_extent, 0.5 * water_extent);
vec4 surface = water_lerp(water_height, inside / water_extent + 0.5);
bool hangs = distance(inside, position.xy) > 1e-4 * water_extent.x;
transformed = vec3(inside, hangs ? surface.x - surface.y : surface.x);
waterPlace = transformed + vec3(0.5 * water_extent, 0.0);`;

const sceneDeclarations = `
uniform sampler2D water_scene;
uniform sampler2D water_scene_depth;
uniform mat4 water_to_screen;
uniform vec4 water_eye; // A place, or with w = 0 a direction.
uniform float water_foam_size;
uniform vec2 water_encoding;

vec3 water_seen(vec2 uv) {
    return pow(max(textureLod(water_scene, uv, 0.0).rgb, 0.0), water_encoding.xxx) / water_encoding.y;
}
${refraction}`;

const shadeSurface = `
vec2 uv = waterPlace.xy / water_extent;
vec4 surface = water_lerp(water_height, uv);
vec4 shading = water_lerp(water_shading, uv);
vec3 ray = normalize(waterPlace * water_eye.w - water_eye.xyz);
vec3 facing = water_normal(shading);
vec3 glow = water_lerp(water_composite, uv).rgb;
vec3 below = water_refracted(waterPlace, ray, facing, surface.y, water_cloud, water_to_screen);
vec3 mirrored = water_sky(reflect(ray, facing), water_zenith, water_horizon, water_to_sun, water_sun);
vec3 onFoam = 0.8 * water_sun * max(dot(facing, water_to_sun), 0.0) + 0.4 * (water_zenith + water_horizon) + 2.0 * glow;
float foam = water_foam(shading.z, waterPlace.xy + water_offset, surface.zw, water_foam_size);
diffuseColor *= vec4(mix(mix(below + glow, mirrored, water_fresnel(-dot(ray, facing), water_index)), onFoam, foam),
                     water_presence(surface.y));`;

const layBed = `
vec2 inside = clamp(waterPlace.xy, vec2(0.0), water_extent);
bool hangs = distance(inside, waterPlace.xy) > 1e-4 * water_extent.x;
waterFace = hangs ? normalize(vec3(waterPlace.xy - inside, 0.0)) : water_bed_normal(water_height, inside, water_extent);
waterPlace = vec3(inside, water_bed(water_height, inside, water_extent) - (hangs ? 0.04 * water_extent.x : 0.0));
transformed = vec3(waterPlace.xy - 0.5 * water_extent, waterPlace.z);
vNormal = normalize(normalMatrix * waterFace);`;

/**
 * Adds GLSL after parts of one of three.js's own materials, so that its lights, fog and tone mapping still apply.
 * @param {any} material
 * @param {Record<string, {value: any}>} uniforms
 * @param {Record<'vertexShader' | 'fragmentShader', Record<string, string>>} additions By the part that they follow.
 * @returns {any} The material.
 */
function addToMaterial(material, uniforms, additions) {
    material.onBeforeCompile = (/** @type {any} */ shader) => {
        Object.assign(shader.uniforms, uniforms);
        for (const [stage, parts] of Object.entries(additions)) {
            for (const [part, code] of Object.entries(parts)) {
                shader[stage] = shader[stage].replace(`#include <${part}>`, `$&\n${part === 'common' ? declarations + code : `{${code}}`}\n`);
            }
        }
    };
    material.onBeforeCompile.toString = material.customProgramCacheKey = () => JSON.stringify(additions);
    return material;
}

/** A live liquid with a free surface. It lies in the object's XZ plane, centred on it. */
export class SeafireWater extends SeafireSurface {
    /**
     * @param {any} renderer A THREE.WebGLRenderer on WebGL2.
     * @param {import('./three-surface.js').Effect} effect
     * @param {string} [tier]
     */
    constructor(renderer, effect, tier) {
        super(renderer, effect, tier);
        /** What lies behind the liquid. */
        this.picture = new THREE.WebGLRenderTarget(1, 1, { type: THREE.HalfFloatType, stencilBuffer: false });
        this.picture.depthTexture = new THREE.DepthTexture(1, 1, THREE.UnsignedIntType);
        this.uniforms.water_scene.value = this.picture.texture;
        this.uniforms.water_scene_depth.value = this.picture.depthTexture;
    }

    /** @returns {any} A unit vector in the world. The caustics are those of a sun that stands there. */
    sunDirection() {
        return this.uniforms.water_to_sun.value.clone().transformDirection(this.domain.matrixWorld);
    }

    /**
     * Draws what shows through the liquid. Call it after update(), just before you render.
     * @param {any} scene
     * @param {any} camera
     */
    capture(scene, camera) {
        const { renderer, uniforms, picture } = this;
        const { x, y } = renderer.getDrawingBufferSize(new THREE.Vector2());
        picture.setSize(x, y);
        const target = renderer.getRenderTarget();
        this.mesh.visible = false;
        renderer.setRenderTarget(picture);
        renderer.render(scene, camera);
        renderer.setRenderTarget(target);
        this.mesh.visible = true;

        // Old versions of three.js expose and encode the picture as they do the canvas.
        uniforms.water_encoding.value.set(THREE.REVISION < 112 && renderer.gammaOutput ? renderer.gammaFactor : 1,
            THREE.REVISION < 154 && renderer.toneMapping !== THREE.NoToneMapping ? renderer.toneMappingExposure : 1);
        uniforms.water_to_screen.value.makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5)
            .multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse).multiply(uniforms.water_to_world.value);
        uniforms.water_eye.value.set(0, 0, ...(camera.isOrthographicCamera ? [1, 0] : [0, 1]))
            .applyMatrix4(camera.matrixWorld).applyMatrix4(uniforms.water_from_world.value);
    }

    /**
     * @param {any} point A THREE.Vector3 in the world.
     * @returns {Promise<WorldSample>} The liquid over or under it, in the world's space, a few frames later.
     */
    async query(point) {
        const { x, y } = this.domain.worldToLocal(point.clone());
        const { height, depth, normal, velocity } = await this.simulation.query(x, y);
        const toWorld = new THREE.Matrix3().setFromMatrix4(this.domain.matrixWorld);
        return {
            position: this.domain.localToWorld(new THREE.Vector3(x, y, height)),
            normal: new THREE.Vector3(...normal).applyMatrix3(toWorld).normalize(),
            velocity: new THREE.Vector3(...velocity, 0).applyMatrix3(toWorld),
            depth: depth * this.domain.matrixWorld.getMaxScaleOnAxis(),
        };
    }

    /**
     * Makes a lit material show the caustics, and the tint of the daylight, where it is under the liquid.
     * @param {any} material A THREE.MeshStandardMaterial, or one derived from it.
     * @param {{tileSize?: number, isBed?: boolean}} [options] A size adds tiles, or at 0 a grain.
     * @returns {any} The material.
     */
    receive(material, options = {}) {
        const { tileSize, isBed } = options;
        const pattern = `
vec2 along = water_along(waterPlace, waterFace);
diffuseColor.rgb *= water_pattern(along, float(${tileSize}), length(fwidth(along)));`;
        const wetBed = `
float wet = water_lerp(water_shading, uv).w;
float bare = 1.0 - water_presence(water_lerp(water_height, uv).y);
diffuseColor.rgb *= 1.0 - 0.35 * wet;
roughnessFactor = mix(roughnessFactor, 0.25, wet * bare);
totalEmissiveRadiance += bare * water_lerp(water_composite, uv).rgb;`;
        return addToMaterial(material, this.uniforms, {
            vertexShader: {
                common: 'varying vec3 waterFace;',
                begin_vertex: `
waterPlace = (water_from_world * modelMatrix * vec4(transformed, 1.0)).xyz;
waterFace = normalize(mat3(water_from_world * modelMatrix) * objectNormal);${isBed ? layBed : ''}`,
            },
            fragmentShader: {
                common: 'varying vec3 waterFace;\nfloat waterSunken;',
                emissivemap_fragment: `
vec2 uv = waterPlace.xy / water_extent;
waterSunken = water_over(water_height, waterPlace, water_extent);
diffuseColor.rgb *= water_daylight(waterSunken, water_to_sun, water_index, water_extinction);
${tileSize === undefined ? '' : pattern}${isBed ? wetBed : ''}`,
                aomap_fragment: `
reflectedLight.directDiffuse *= water_focus(water_caustics, waterPlace, waterSunken, water_extent, water_to_sun, water_index,
                                            ${this.effect.surface.basin ? '0.0' : '1.0'});
reflectedLight.indirectDiffuse += diffuseColor.rgb * water_sun *
                                  water_bounce(water_height, waterPlace, waterSunken, water_extent, water_to_sun, water_extinction);
reflectedLight.directSpecular *= 1.0 - water_presence(waterSunken);`,
            },
        });
    }

    /** @returns {any} A mesh of the solver's own bed, which it adds to itself. */
    addBed() {
        const { ground, tile_size: tileSize } = this.effect.surface;
        const material = new THREE.MeshStandardMaterial({ roughness: 0.9, metalness: 0 });
        material.color.fromArray(ground);
        const bed = new THREE.Mesh(this.mesh.geometry, this.receive(material, { tileSize, isBed: true }));
        Object.assign(bed, { frustumCulled: false, receiveShadow: true, matrix: this.mesh.matrix, matrixAutoUpdate: false });
        this.domain.add(bed);
        return bed;
    }

    dispose() {
        super.dispose();
        this.picture.dispose();
    }

    /** @protected */
    createMesh() {
        const { extent, surface } = this.effect;
        const { fields, height } = this.simulation.runner.tier;
        const cells = [fields[height].width, fields[height].height];
        const quads = cells.map((count) => Math.ceil(count * Math.min(mostQuadsASide / Math.max(...cells), 1)));
        const sides = extent.map((side, axis) => side + 2 * side / quads[axis]);
        this.uniforms = Object.fromEntries([
            ...textures.map((name) => [name, externalTexture(this.renderer)]),
            ...vectors.map((name) => [name, { value: new THREE.Vector3() }]),
            ...['from_world', 'to_world', 'to_screen'].map((name) => [name, { value: new THREE.Matrix4() }]),
            ...Object.entries({
                extent: new THREE.Vector2(...extent),
                offset: new THREE.Vector2(),
                encoding: new THREE.Vector2(1, 1),
                eye: new THREE.Vector4(),
                foam_size: surface.foam_size,
                scene: null,
                scene_depth: null,
            }).map(([name, value]) => [name, { value }]),
        ].map(([name, uniform]) => [`water_${name}`, uniform]));
        const material = addToMaterial(new THREE.MeshBasicMaterial({ transparent: true }), this.uniforms, {
            vertexShader: { common: '', begin_vertex: raiseSurface },
            fragmentShader: { common: sceneDeclarations, map_fragment: shadeSurface },
        });
        const mesh = new THREE.Mesh(new THREE.PlaneGeometry(...sides, quads[0] + 2, quads[1] + 2), material);
        mesh.frustumCulled = false;
        return mesh;
    }

    /** @protected */
    show() {
        const { simulation, uniforms } = this;
        textures.forEach((name) => uniforms[`water_${name}`].point(simulation.texture(name)));
        handBack(this.renderer);

        const water = /** @type {Record<string, number[]>} */ (simulation.runner.tier.water);
        const extinction = water.absorption.map((rate, channel) => rate + water.scattering[channel]);
        /** @type {Record<string, number[]>} */
        const values = { ...water, extinction };
        vectors.forEach((name) => uniforms[`water_${name}`].value.fromArray(values[name]));
        uniforms.water_offset.value.fromArray(simulation.offset);
        const toWorld = uniforms.water_to_world.value.makeTranslation(...simulation.offset, 0).premultiply(this.domain.matrixWorld);
        const fromWorld = uniforms.water_from_world.value;
        uniforms.water_from_world.value = fromWorld.invert ? fromWorld.copy(toWorld).invert() : fromWorld.getInverse(toWorld);
    }
}

/** Rides the liquid: it rises and tilts with the surface, and drifts with it while there is room to float. Add it to the scene. */
export class SeafireFloater extends THREE.Object3D {
    /** @param {SeafireWater} water */
    constructor(water) {
        super();
        this.water = water;
        /** The share of the liquid's velocity that it takes on. */
        this.drift = 1;
        /** How many seconds it takes to follow the surface. A heavy thing is slow. */
        this.lag = 0.06;
        /** @type {WorldSample | null} */
        this.sample = null;
        /** @type {any} Where it last had liquid under it. */
        this.afloatAt = null;
    }

    /** @param {number} seconds Since the frame before. */
    update(seconds) {
        this.water.query(this.position).then((sample) => {
            this.sample = sample;
            this.afloatAt = sample.depth > 0 ? sample.position : this.afloatAt;
        });
        if (this.sample) {
            const { position, normal, velocity, depth } = this.sample;
            const share = 1 - Math.exp(-seconds / this.lag);
            const height = this.position.y + share * (position.y - this.position.y);
            this.position.addScaledVector(velocity, this.drift * seconds).lerp(this.afloatAt || position, depth > 0 ? 0 : share).setY(height);
            this.quaternion.slerp(new THREE.Quaternion().setFromUnitVectors(this.up, normal), share);
        }
    }
}
