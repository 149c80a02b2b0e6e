struct SurfaceData { half3 albedo; half metallic; half smoothness; half3 emission; half occlusion; half alpha; };

half3 SampleSH(half3 normal) { return normal; }
float4 TransformWorldToShadowCoord(float3 position) { return float4(position, 0.0); }
half4 UniversalFragmentPBR(InputData input, SurfaceData surface) { return half4(surface.albedo * input.bakedGI + surface.emission, 1.0); }
