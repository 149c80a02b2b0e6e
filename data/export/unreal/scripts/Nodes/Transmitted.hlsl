// Unreal's Fresnel term has one index. This gives red and blue their own.
float3 Passed = 1.0 - water_fresnel(dot(Normal, ToEye), Index);
return Passed / max(Passed.g, 1e-4);
