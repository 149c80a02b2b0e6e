return lerp(Ambient, Effect.rgb, Fade) * (1.0 - Paint) * Brightness;
