// Cells that are stressed past the threshold turn charge into light.
#include "glow/site.glsl"
#include "glow/touch.glsl"
#include "lib/flash.glsl"
#include "lib/noise.glsl"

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
    float activation = activationOf(total(stimulus), p_threshold, p_saturation);
    float firing = p_discharge * activation * (1.0 - p_collision_mask * coreOf(trackingOver(cell), p_ring_width));
    float spent = cells.a;
    float fired = spendCharge(spent, firing, p_recovery);
    cellsOut = vec4(cells.rgb, spent);

    vec3 light = vec3(0.0);
    if (fired > 0.0) {
        light = flashColor(stimulus, p_peak_nm, p_peak_pull * activation) * p_brightness * fired * abundanceAt(position);
    }
    emissionOut = flashOf(light, activation);
}
