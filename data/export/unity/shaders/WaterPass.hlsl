// The water's one pass. SCENE names the picture of what lies behind it, and SCENE_PLACE finds a point in that.
#include "UnityCG.cginc"
#include "Liquid.hlsl"

UNITY_DECLARE_SCREENSPACE_TEXTURE(SCENE);
float _Brightness;
float _FoamSize;

struct Varyings
{
    float4 position : SV_POSITION;
    float3 place : TEXCOORD0;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings Vertex(appdata_base input)
{
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.place = float3(input.texcoord.xy * _WaterExtent, water_lerp(_WaterHeight, input.texcoord.xy).x);
    output.position = UnityWorldToClipPos(WaterToWorld(output.place));
    return output;
}

// Flat liquid would show parts of the bed that the picture lacks, so only what a ray bends beyond that is followed.
float3 Refracted(float3 place, float3 ray, float3 normal, float depth, float index)
{
    float2 drift = water_drift(ray, normal, index);
    float2 aside = depth * (drift - water_drift(ray, float3(0.0, 0.0, 1.0), _WaterIndex.g));
    float4 screen = SCENE_PLACE(UnityWorldToClipPos(WaterToWorld(place + ray * depth / max(-ray.z, 0.05) + float3(aside, 0.0))));
    float3 seen = UNITY_SAMPLE_SCREENSPACE_TEXTURE(SCENE, screen.xy / screen.w).rgb;
    return lerp(_WaterCloud, seen, exp(-_WaterExtinction * water_path(depth, drift)));
}

float4 Fragment(Varyings input) : SV_Target
{
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    float2 uv = input.place.xy / _WaterExtent;
    float4 surface = water_lerp(_WaterHeight, uv);
    float4 shading = water_lerp(_WaterShading, uv);
    float3 normal = water_normal(shading);
    float3 ray = normalize(input.place - WaterPlace(_WorldSpaceCameraPos));
    float3 below = float3(Refracted(input.place, ray, normal, surface.y, _WaterIndex.r).r,
                          Refracted(input.place, ray, normal, surface.y, _WaterIndex.g).g,
                          Refracted(input.place, ray, normal, surface.y, _WaterIndex.b).b);
    float3 glow = water_lerp(_WaterComposite, uv).rgb;
    float3 mirrored = water_sky(reflect(ray, normal), _WaterZenith, _WaterHorizon, _WaterToSun, _WaterSun);
    float3 light = lerp(below + _Brightness * glow, _Brightness * mirrored, water_fresnel(-dot(ray, normal), _WaterIndex));
    float3 onFoam = _Brightness * (0.8 * WaterDiffuse(normal, float3(1.0, 1.0, 1.0)) + 2.0 * glow);
    return float4(lerp(light, onFoam, water_foam(shading.z, input.place.xy, surface.zw, _FoamSize)), water_presence(surface.y));
}
