return saturate(lerp(GroundColor, lerp(Ambient, Effect.rgb, Fade), Paint));
