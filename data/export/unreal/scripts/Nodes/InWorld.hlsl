// A vector of metres along the window and off it, in the world's units.
float3 Up = normalize(cross(Along, Across)) * length(Across) / Extent.x;
return Value.x * Across / Extent.x + Value.y * Along / Extent.y + Value.z * Up;
