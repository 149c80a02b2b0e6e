// Runs each case of cases.json through its exported modules, and leaves the fields in the page.

function toBase64(floats) {
    const bytes = new Uint8Array(floats.buffer);
    let letters = '';
    for (let first = 0; first < bytes.length; first += 8192) {
        letters += String.fromCharCode(...bytes.subarray(first, first + 8192));
    }
    return btoa(letters);
}

function runCase(gl, script, effect, Simulation) {
    const simulation = new Simulation(gl, effect);
    for (const [name, value] of Object.entries(script.controls)) {
        simulation.controls[name] = value;
    }
    if (script.tier > 0) {
        simulation.tier = effect.tiers[script.tier].name;
    }
    simulation.playRecorded = script.recorded;
    // A restart must leave nothing of what came before it.
    simulation.step();
    simulation.reset();

    const detector = script.stirs ? simulation.addDetector() : {};
    for (const [x, y] of script.track) {
        Object.assign(detector, { x, y });
        simulation.follow = script.follow ? [x, y] : null;
        if (script.frame_s > 0) {
            simulation.update(script.frame_s);
        } else {
            simulation.step();
        }
    }
    const fields = simulation.runner.tier.fields
        .map((field, index) => ({ ...field, index }))
        .filter((field) => field.halvings === undefined && field.format !== 'rgba8')
        .map((field) => ({ ...field, texels: toBase64(simulation.runner.read(field.index)) }));
    simulation.dispose();
    const error = gl.getError();
    if (error !== gl.NO_ERROR) {
        throw new Error(`${script.name} left the WebGL error ${error}`);
    }
    return { fields, steps: simulation.steps, offset: simulation.offset };
}

export function runCases(scripts, effects, Simulation) {
    const gl = document.createElement('canvas').getContext('webgl2');
    const results = {};
    scripts.forEach((script, index) => {
        results[script.name] = runCase(gl, script, effects[index], Simulation);
    });
    document.body.textContent = `RESULT${JSON.stringify(results)}RESULT`;
}
