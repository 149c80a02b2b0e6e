// Cells that are stressed past the threshold turn charge into light.
#include "glow/site.glsl"
#include "glow/touch.glsl"
#include "lib/flash.glsl"
#include "lib/noise.glsl"

// Sea water's dynamic viscosity in Pa s, which turns a shear rate into the stress that a cell feels.
const float seaViscosity = 1.08e-3;

struct Setup {
    vec3 stressPerShear;
    float time;
    vec3 peakColor;
};

Setup setUp() {
    return Setup(hueOf(p_color) * p_shear_gain * seaViscosity, cycles(0.7), wavelengthColor(p_peak_nm));
}

// The cells' abundance, about 1 on average. Its peaks shed the streaks that the flow draws into filaments.
float abundanceAt(vec2 position, float time) {
    float noise = evolvingNoise(position / p_patch_size, time);
    return mix(1.0, 0.62 * exp(4.0 * noise), p_patchiness);
}

void update(ivec2 cell, Setup setup) {
    vec2 position = inWorld(uvOf(cell) * d_extent);
    vec4 cells = cellsAt(cell);
    vec3 stimulus = cells.rgb + in_emitters(siteOver(cell)).stimulus + setup.stressPerShear * motionOver(cell).z;
    float activation = activationOf(total(stimulus), p_threshold, p_saturation);
    float spent = cells.a;
    float fired = 0.0;
    if (activation + spent != 0.0) {
        fired = spendCharge(spent, p_discharge * activation * (1.0 - maskOver(cell)), p_recovery);
    }
    cellsOut = vec4(cells.rgb, spent);

    vec3 light = vec3(0.0);
    if (fired > 0.0) {
        light = flashColor(stimulus, setup.peakColor, p_peak_pull * activation) * p_brightness * fired *
                abundanceAt(position, setup.time);
    }
    emissionOut = flashOf(light, activation);
}
