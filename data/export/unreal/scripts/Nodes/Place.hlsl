// Metres from the window's lower left corner, with z up. Across and Along are the window's sides in the world.
float3 Up = normalize(cross(Along, Across)) * Extent.x / length(Across);
float2 Share = 0.5 + float2(dot(Offset, Across) / dot(Across, Across), dot(Offset, Along) / dot(Along, Along));
return float3(Share * Extent.xy, dot(Offset, Up));
