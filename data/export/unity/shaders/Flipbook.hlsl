// Plays the atlas. Its layout is here and not in the material, so that a new export always matches it.
sampler2D _MainTex;
sampler2D _Motion;

@LAYOUT@
// Frame 0 is top left, and V grows upwards.
float2 AtlasUv(float frame, float2 uv, float mip)
{
    float row = floor((frame + 0.5) / Grid.x);
    float margin = 0.5 * exp2(ceil(mip));
    float2 texel = clamp(Gutter + uv * (CellSize - 2.0 * Gutter), margin, CellSize - margin);
    return (float2(frame - row * Grid.x, Grid.y - 1.0 - row) + texel / CellSize) / Grid;
}

float2 MotionAt(float frame, float2 uv)
{
    float2 stored = tex2Dlod(_Motion, float4(AtlasUv(frame, uv, 0.0), 0.0, 0.0)).rg;
    return (255.0 * stored - 128.0) / 127.0 * MotionScale;
}

float4 ColorAt(float frame, float2 uv, float mip)
{
    float4 color = tex2Dlod(_MainTex, float4(AtlasUv(frame, uv, mip), 0.0, mip));
    return float4(color.rgb * Intensity * (Premultiplied ? 1.0 : color.a), color.a);
}

// Premultiplied linear colour. `phase` runs from 0 to 1 over the whole flipbook.
float4 Play(float2 uv, float phase)
{
    float position = Loops ? frac(phase) * Frames : saturate(phase) * (Frames - 1.0);
    float frame = min(floor(position), Frames - 1.0);
    float next = frame + 1.0 < Frames ? frame + 1.0 : (Loops ? 0.0 : frame);
    float t = position - frame;

    // Mips coarser than the gutter would mix neighbouring frames.
    float2 texels = uv * (CellSize - 2.0 * Gutter);
    float mip = log2(clamp(max(length(ddx(texels)), length(ddy(texels))), 1.0, max(Gutter, 1.0)));
    return lerp(ColorAt(frame, uv - MotionAt(frame, uv) * t, mip),
                ColorAt(next, uv + MotionAt(next, uv) * (1.0 - t), mip), t);
}

float PhaseAfter(float seconds)
{
    return seconds * Rate / (Loops ? Frames : max(Frames - 1.0, 1.0));
}
