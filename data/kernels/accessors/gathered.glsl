// lerp.glsl for one or two channels, with one fetch for each channel in place of four in all.
$type $nameLerp(vec2 texel) {
    vec2 cell = floor(texel);
    vec2 t = texel - cell;
    vec2 uv = (cell + 1.0) / vec2($nameSize());
    return vec2(blendGathered(textureGather($storage, uv, 0), t), blendGathered(textureGather($storage, uv, 1), t)).$swizzle;
}
