// The share of unpolarised light that a smooth face mirrors. `cosine` is that of the angle of incidence, and
// `index` the far side's over the near side's.
vec3 fresnelExact(float cosine, vec3 index) {
    vec3 far = sqrt(max(1.0 - (1.0 - cosine * cosine) / (index * index), 0.0));
    vec3 across = (cosine - index * far) / max(cosine + index * far, 1e-6);
    vec3 along = (index * cosine - far) / max(index * cosine + far, 1e-6);
    return 0.5 * (across * across + along * along);
}

// What an endless depth of a cloudy liquid sends back, by Kubelka and Munk.
vec3 deepAlbedo(vec3 absorption, vec3 scattering) {
    vec3 ratio = absorption / max(scattering, 1e-9);
    return 1.0 / (1.0 + ratio + sqrt(ratio * (ratio + 2.0))) * step(1e-9, scattering);
}
