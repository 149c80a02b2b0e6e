// An effect that stands on the ground has a Foot of 0.5, and does not fade there.
float2 Inside = (0.5 - abs(float2(UV.x, max(UV.y, Foot)) - 0.5)) * Extent.xy;
float2 Faded = smoothstep(0.0, max(EdgeFade, 1e-6), Inside);
return Faded.x * Faded.y;
