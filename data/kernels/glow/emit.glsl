// Cells that are stressed past the threshold turn charge into light.
#include "glow/site.glsl"
#include "lib/contact.glsl"
#include "lib/noise.glsl"
#include "lib/spectrum.glsl"

// Sea water's dynamic viscosity in Pa s, which turns a shear rate into the stress that a cell feels.
const float seaViscosity = 1.08e-3;

// The cells' abundance, about 1 on average. Its peaks shed the streaks that the flow draws into filaments.
float abundanceAt(vec2 position) {
    float noise = evolvingNoise(position / p_patch_size, cycles(0.7));
    return mix(1.0, 0.62 * exp(4.0 * noise), p_patchiness);
}

void update(ivec2 cell) {
    vec2 position = inWorld(uvOf(cell) * d_extent);
    vec4 cells = cellsAt(cell);
    vec3 stimulus = cells.rgb + in_emitters(siteOver(cell)).stimulus +
                    hueOf(p_color) * p_shear_gain * seaViscosity * motionOver(cell).z;
    float activation = saturate((total(stimulus) - p_threshold) / max(p_saturation - p_threshold, 1e-6));

    // The exact solution of spent' = firing (1 - spent) - recovery spent over the step.
    float firing = p_discharge * activation * (1.0 - p_collision_mask * coreOf(trackingAt(cell), p_ring_width));
    float rate = firing + p_recovery;
    float settled = firing / max(rate, 1e-12);
    float transient = (cells.a - settled) * accumulated(rate, stepSeconds());
    float fired = max(firing * ((1.0 - settled) * stepSeconds() - transient), 0.0);
    cellsOut = vec4(cells.rgb, cells.a - rate * transient);

    vec3 light = vec3(0.0);
    if (fired > 0.0) {
        vec3 color = mix(stimulus / max(largest(stimulus), 1e-12), wavelengthColor(p_peak_nm), p_peak_pull * activation);
        light = color * p_brightness * fired * abundanceAt(position);
    }
    emissionOut = vec4(light, luminance(light) * activation);
}
