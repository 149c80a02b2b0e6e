import * as THREE from 'three';

/**
 * Lets a three.js material sample a texture that three.js did not make.
 * @param {any} renderer A THREE.WebGLRenderer.
 * @returns {{value: any, point: (texture: WebGLTexture | null) => void}} A uniform.
 */
export function externalTexture(renderer) {
    const value = new (THREE.ExternalTexture || THREE.Texture)();
    return {
        value,
        point(texture) {
            value.sourceTexture = texture;
            // Before ExternalTexture, this was the only way in.
            renderer.properties.get(value).__webglTexture = texture;
        },
    };
}

/**
 * Tells three.js that the context's state is no longer what it remembers.
 * @param {any} renderer
 */
export function handBack(renderer) {
    if (renderer.resetState) {
        renderer.resetState();
    } else {
        // The old reset forgets neither the viewport nor the blending.
        renderer.state.reset();
        renderer.state.setBlending(THREE.NoBlending);
        renderer.setRenderTarget(null);
        renderer.getContext().viewport(...renderer.getCurrentViewport(new THREE.Vector4()).toArray());
    }
}

/**
 * Puts GLSL into one of three.js's own materials, so that lights, fog and tone mapping still apply.
 * @param {any} material
 * @param {Record<string, {value: any}>} uniforms
 * @param {string} declarations They may use `surfaceUv`.
 * @param {string} chunk The part of the fragment shader that `code` replaces.
 * @param {string} code
 * @returns {any} The material.
 */
export function extendMaterial(material, uniforms, declarations, chunk, code) {
    material.onBeforeCompile = (/** @type {any} */ shader) => {
        Object.assign(shader.uniforms, uniforms);
        shader.vertexShader = `varying vec2 surfaceUv;\n${shader.vertexShader}`.replace('void main() {', '$&\nsurfaceUv = uv;');
        shader.fragmentShader = shader.fragmentShader.replace(`#include <${chunk}>`, code)
            .replace('void main() {', `varying vec2 surfaceUv;\n${declarations}\n$&`);
    };
    // three.js tells programs apart by the text of this function, or in later versions by the key.
    material.onBeforeCompile.toString = material.customProgramCacheKey = () => declarations + code;
    return material;
}

/** @returns {any} An unlit material whose colour is already multiplied by its alpha. */
export function overlayMaterial() {
    return new THREE.MeshBasicMaterial({
        transparent: true,
        depthWrite: false,
        side: THREE.DoubleSide,
        blending: THREE.CustomBlending,
        blendSrc: THREE.OneFactor,
        blendDst: THREE.OneMinusSrcAlphaFactor,
    });
}
