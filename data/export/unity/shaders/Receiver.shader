// A solid in the liquid, lit by the preset's own sun and sky. Add its renderer to the Simulation's receivers.
Shader "Seafire/@NAME@/Receiver"
{
    Properties
    {
        _Color ("Colour", Color) = (@GROUND@, 1)
        _TileSize ("Tile size (m), or 0 for a grain", Float) = @TILE_SIZE@
        _Beyond ("Sunlight from outside the window", Range(0, 1)) = @BEYOND@
        _Brightness ("Brightness", Float) = @EXPOSURE@
        [HideInInspector] _IsBed ("Lies on the solver's bed", Float) = 0
    }

    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        Pass
        {
            CGPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #include "UnityCG.cginc"
            #include "Liquid.hlsl"

            float4 _Color;
            float _TileSize, _Beyond, _Brightness, _IsBed;

            struct Varyings
            {
                float4 position : SV_POSITION;
                float3 place : TEXCOORD0;
                float3 normal : TEXCOORD1;
                UNITY_VERTEX_OUTPUT_STEREO
            };

            Varyings Vertex(appdata_base input)
            {
                Varyings output = (Varyings)0;
                UNITY_SETUP_INSTANCE_ID(input);
                UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
                output.place = WaterPlace(mul(unity_ObjectToWorld, input.vertex).xyz);
                output.normal = WaterVector(UnityObjectToWorldNormal(input.normal));
                if (_IsBed > 0.0)
                {
                    output.normal = water_bed_normal(_WaterHeight, output.place.xy, _WaterExtent);
                    output.place.z = water_bed(_WaterHeight, output.place.xy, _WaterExtent);
                }
                output.position = UnityWorldToClipPos(WaterToWorld(output.place));
                return output;
            }

            float4 Fragment(Varyings input) : SV_Target
            {
                float2 uv = input.place.xy / _WaterExtent;
                float3 normal = normalize(input.normal);
                float3 focus, daylight;
                WaterLight(WaterToWorld(input.place), _Beyond, focus, daylight);
                float2 along = water_along(input.place, normal);
                float3 albedo = _Color.rgb * water_pattern(along, _TileSize, length(fwidth(along)));
                float wet = _IsBed * water_lerp(_WaterShading, uv).w;
                float bare = _IsBed * (1.0 - water_presence(water_lerp(_WaterHeight, uv).y));
                float sunken = water_over(_WaterHeight, input.place, _WaterExtent);
                float3 bounce = water_bounce(_WaterHeight, input.place, sunken, _WaterExtent, _WaterToSun, _WaterExtinction);
                float3 light = albedo * (1.0 - 0.35 * wet) * daylight * (WaterDiffuse(normal, focus) + _WaterSun * bounce);
                return float4(_Brightness * (light + bare * water_lerp(_WaterComposite, uv).rgb), 1.0);
            }
            ENDCG
        }
    }
}
