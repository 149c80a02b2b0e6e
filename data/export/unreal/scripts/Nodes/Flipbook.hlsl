// Premultiplied linear colour. Frame 0 is top left, and V grows downwards. The script puts the atlas's
// layout before this text, as constants.
float Span = Loops ? Frames : Frames - 1.0;
float Played = Phase + Speed * Seconds * Rate / max(Span, 1.0);
float Position = (Loops ? frac(Played) : saturate(Played)) * Span;
float Current = min(floor(Position), Frames - 1.0);
float Next = Current + 1.0 < Frames ? Current + 1.0 : (Loops ? 0.0 : Current);
float Share = Position - Current;

// Mips coarser than the gutter would mix neighbouring frames.
float2 Content = CellSize - 2.0 * Gutter;
float Mip = log2(clamp(max(length(ddx(UV * Content)), length(ddy(UV * Content))), 1.0, max(Gutter, 1.0)));
float Margin = 0.5 * exp2(ceil(Mip));

float4 Mixed = float4(0.0, 0.0, 0.0, 0.0);
for (int Side = 0; Side < 2; ++Side)
{
    float Frame = Side == 0 ? Current : Next;
    float Row = floor((Frame + 0.5) / Grid.x);
    float2 Cell = float2(Frame - Row * Grid.x, Row);
    float2 Texel = clamp(Gutter + UV * Content, 0.5, CellSize - 0.5);
    float2 Stored = Motion.SampleLevel(MotionSampler, (Cell + Texel / CellSize) / Grid, 0.0).rg;
    float2 Moved = UV + (255.0 * Stored - 128.0) / 127.0 * MotionScale * (float(Side) - Share);

    Texel = clamp(Gutter + Moved * Content, Margin, CellSize - Margin);
    float4 Sampled = Color.SampleLevel(ColorSampler, (Cell + Texel / CellSize) / Grid, Mip);
    if (DecodesSrgb)
    {
        Sampled.rgb = lerp(Sampled.rgb / 12.92, pow(abs(Sampled.rgb + 0.055) / 1.055, 2.4), step(0.04045, Sampled.rgb));
    }
    Sampled.rgb *= Intensity * Brightness * (Premultiplied ? 1.0 : Sampled.a);
    Mixed += Sampled * (Side == 0 ? 1.0 - Share : Share);
}
return Mixed;
