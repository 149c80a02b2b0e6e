// The base colour of a solid in the liquid. SunShare is how much of the light on it comes straight from the sun.
float Sunken = water_over(Height, Place, Extent.xy);
float3 Focus = water_focus(Caustics, Place, Sunken, Extent.xy, ToSun, Index, Beyond);
float2 Flat = water_along(Place, normalize(cross(ddx(Place), ddy(Place))));
float Wet = IsBed * water_lerp(Shading, Place.xy / Extent.xy).w;
float3 Dry = Color * water_pattern(Flat, TileSize, length(fwidth(Flat)));
return Dry * (1.0 - 0.35 * Wet) * (1.0 + SunShare * (Focus - 1.0)) * water_daylight(Sunken, ToSun, Index, Absorption + Scattering);
