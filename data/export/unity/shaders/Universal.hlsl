// The ground's passes in the Universal Render Pipeline.
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
#include "Window.hlsl"

struct Attributes
{
    float3 position : POSITION;
    float2 uv : TEXCOORD0;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings
{
    float4 position : SV_POSITION;
    float2 uv : TEXCOORD0;
    float3 world : TEXCOORD1;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings Vertex(Attributes input)
{
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.world = TransformObjectToWorld(input.position);
    output.position = TransformWorldToHClip(output.world);
    output.uv = input.uv;
    return output;
}

float4 Lit(Varyings input) : SV_Target
{
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input);
    Ground ground = GroundAt(input.uv);

    SurfaceData surface = (SurfaceData)0;
    surface.albedo = ground.albedo;
    surface.emission = ground.emission;
    surface.smoothness = 1.0 - _Roughness;
    surface.occlusion = 1.0;
    surface.alpha = 1.0;

    InputData place = (InputData)0;
    place.positionWS = input.world;
    place.normalWS = TransformObjectToWorldNormal(ground.normal.xzy);
    place.viewDirectionWS = GetWorldSpaceNormalizeViewDir(input.world);
    place.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.position);
    place.bakedGI = SampleSH(place.normalWS);
    place.shadowMask = float4(1.0, 1.0, 1.0, 1.0);
#if defined(_MAIN_LIGHT_SHADOWS_SCREEN)
    place.shadowCoord = float4(place.normalizedScreenSpaceUV, 0.0, 1.0);
#else
    place.shadowCoord = TransformWorldToShadowCoord(input.world);
#endif

    // Fog is found for each pixel, since the mesh has only four corners.
    float fog = ComputeFogFactor(TransformWorldToHClip(input.world).z);
    return float4(MixFog(UniversalFragmentPBR(place, surface).rgb, fog), 1.0);
}

float4 Depth(Varyings input) : SV_Target
{
    return input.position.zzzz;
}

float4 Normals(Varyings input) : SV_Target
{
    return float4(TransformObjectToWorldNormal(GroundAt(input.uv).normal.xzy), 0.0);
}
