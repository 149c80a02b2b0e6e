// How cells turn stress into light. Light is in RGB, and in A its luminance times the activation that lit it.
#include "lib/spectrum.glsl"

float activationOf(float stress, float threshold, float saturation) {
    return saturate((stress - threshold) / max(saturation - threshold, 1e-6));
}

// The exact solution of spent' = firing (1 - spent) - recovery spent over the step. Returns what was fired.
float spendCharge(inout float spent, float firing, float recovery) {
    float rate = firing + recovery;
    float settled = firing / max(rate, 1e-12);
    float transient = (spent - settled) * accumulated(rate, stepSeconds());
    spent -= rate * transient;
    return max(firing * ((1.0 - settled) * stepSeconds() - transient), 0.0);
}

// The colour of its cause, at full strength, pulled towards that of the emission peak.
vec3 flashColor(vec3 cause, vec3 peak, float pull) {
    return mix(cause / max(largest(cause), 1e-12), peak, pull);
}

vec4 flashOf(vec3 light, float activation) {
    return vec4(light, luminance(light) * activation);
}

float decayRateOf(vec4 flash, float weak, float strong) {
    return mix(weak, strong, saturate(flash.a / max(luminance(flash.rgb), 1e-30)));
}
