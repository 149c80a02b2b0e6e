// Premultiplied. The scene behind takes the place of the ambient colour.
return float4(max(Effect.rgb - Ambient * (1.0 - Effect.a), 0.0) * Brightness, Effect.a) * Fade;
