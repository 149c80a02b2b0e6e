import * as THREE from 'three';
import { flipbookShader, loadFlipbook } from './flipbook.js';
import { extendMaterial, externalTexture, handBack, overlayMaterial } from './three-texture.js';

/** A flipbook on a quad of its size in the world, which faces +Z and stands on the object's origin. */
export class SeafireFlipbook extends THREE.Mesh {
    /**
     * @param {any} renderer A THREE.WebGLRenderer on WebGL2.
     * @param {import('./flipbook.js').Sheet} sheet
     */
    constructor(renderer, sheet) {
        const [width, height] = sheet.world_size;
        const uniforms = { flipbookColor: externalTexture(renderer), flipbookMotion: externalTexture(renderer), frame: { value: 0 } };
        super(new THREE.PlaneGeometry(width, height).translate(0, height / 2, 0),
            extendMaterial(overlayMaterial(), uniforms, `uniform float frame;\n${flipbookShader(sheet)}`,
                'map_fragment', 'diffuseColor = playFlipbook(surfaceUv, frame) * opacity;'));
        this.sheet = sheet;
        this.frame = uniforms.frame;
        this.visible = false;
        /** Settles once the textures are on the GPU. */
        this.loaded = loadFlipbook(renderer.getContext(), sheet).then(([color, motion]) => {
            uniforms.flipbookColor.point(color);
            uniforms.flipbookMotion.point(motion);
            handBack(renderer);
            this.visible = true;
        });
    }

    /** @param {number} seconds Since the frame before. */
    update(seconds) {
        const frame = this.frame.value + seconds * this.sheet.rate;
        this.frame.value = this.sheet.loop ? frame % this.sheet.frames : frame;
    }
}
