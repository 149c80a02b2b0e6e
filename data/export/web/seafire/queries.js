// Asks a free surface about points, and reads the answers back without waiting for the GPU.

/**
 * @typedef {{height: number, depth: number, normal: number[], velocity: number[]}} Sample
 * @typedef {{x: number, y: number, resolve: (sample: Sample) => void}} Question
 */

const floatsPerAnswer = 8;

export class Queries {
    /** @param {WebGL2RenderingContext} gl */
    constructor(gl) {
        this.gl = gl;
        /** @type {Question[]} */
        this.asked = [];
        /** @type {{questions: Question[], buffer: WebGLBuffer | null, fence: WebGLSync | null}[]} Oldest first. */
        this.underWay = [];
    }

    /**
     * Delivers the answers that have arrived, and sends what has been asked since the last call.
     * @param {import('./runner.js').Runner} runner
     * @param {ArrayBuffer} inputs
     */
    exchange(runner, inputs) {
        const { gl, underWay } = this;
        while (underWay.length > 0 && gl.getSyncParameter(/** @type {WebGLSync} */ (underWay[0].fence), gl.SYNC_STATUS) === gl.SIGNALED) {
            this.deliver();
        }
        while (this.asked.length > 0 && !gl.isContextLost()) {
            this.send(runner, inputs);
        }
    }

    /** Drops what is under way. Its questions are asked again by the next exchange. */
    recall() {
        this.asked.unshift(...this.underWay.splice(0).flatMap((batch) => batch.questions));
    }

    dispose() {
        for (const { buffer, fence } of this.underWay.splice(0)) {
            this.gl.deleteBuffer(buffer);
            this.gl.deleteSync(fence);
        }
    }

    /**
     * @private
     * @param {import('./runner.js').Runner} runner
     * @param {ArrayBuffer} inputs
     */
    send(runner, inputs) {
        const { gl } = this;
        const { tier } = runner;
        const questions = this.asked.splice(0, tier.fields[tier.answers].width / 2);
        runner.values.set(questions.flatMap(({ x, y }) => [x, y, 0, 0]), tier.questions);
        runner.run([tier.query], inputs);

        const buffer = gl.createBuffer();
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
        gl.bufferData(gl.PIXEL_PACK_BUFFER, 4 * floatsPerAnswer * questions.length, gl.STREAM_READ);
        runner.bindTargets([tier.answers]);
        gl.readPixels(0, 0, 2 * questions.length, 1, gl.RGBA, gl.FLOAT, 0);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
        this.underWay.push({ questions, buffer, fence: gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) });
        gl.flush();
    }

    /** @private */
    deliver() {
        const { gl } = this;
        const [{ questions, buffer, fence }] = this.underWay.splice(0, 1);
        const floats = new Float32Array(floatsPerAnswer * questions.length);
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
        gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, floats);
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
        gl.deleteBuffer(buffer);
        gl.deleteSync(fence);
        questions.forEach(({ resolve }, index) => {
            const answer = Array.from(floats.subarray(floatsPerAnswer * index, floatsPerAnswer * (index + 1)));
            resolve({ height: answer[0], depth: answer[1], velocity: answer.slice(2, 4), normal: answer.slice(4, 7) });
        });
    }
}
