#include "UnityCG.cginc"

struct InputData
{
    float3 positionWS;
    float3 normalWS;
    half3 viewDirectionWS;
    float4 shadowCoord;
    half3 bakedGI;
    float2 normalizedScreenSpaceUV;
    half4 shadowMask;
};

float3 TransformObjectToWorld(float3 position) { return position; }
float3 TransformObjectToWorldNormal(float3 normal) { return normal; }
float4 TransformWorldToHClip(float3 position) { return float4(position, 1.0); }
half3 GetWorldSpaceNormalizeViewDir(float3 position) { return normalize(-position); }
float2 GetNormalizedScreenSpaceUV(float4 position) { return position.xy; }
float ComputeFogFactor(float z) { return z; }
half3 MixFog(half3 color, half factor) { return color * factor; }
