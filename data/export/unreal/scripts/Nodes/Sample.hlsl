// The composite. Its sampler repeats, so the edges are held half a texel in.
float2 Size;
Composite.GetDimensions(Size.x, Size.y);
return Composite.SampleLevel(CompositeSampler, clamp(UV, 0.5 / Size, 1.0 - 0.5 / Size), 0.0);
