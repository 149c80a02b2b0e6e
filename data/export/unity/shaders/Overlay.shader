Shader "Seafire/@NAME@/Surface"
{
    Properties
    {
        _Brightness ("Brightness", Float) = @EXPOSURE@
        _EdgeFade ("Edge fade (m)", Float) = @EDGE_FADE@
        [HideInInspector] _Composite ("Composite", 2D) = "black" {}
    }

    // An unlit pass with no LightMode tag runs in the built-in pipeline and in URP.
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Blend One OneMinusSrcAlpha
        ZWrite Off
        Cull Off

        Pass
        {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #include "UnityCG.cginc"
            #include "Window.hlsl"

            struct Varyings
            {
                float4 position : SV_POSITION;
                float2 uv : TEXCOORD0;
                UNITY_VERTEX_OUTPUT_STEREO
            };

            Varyings Vertex(appdata_base input)
            {
                Varyings output = (Varyings)0;
                UNITY_SETUP_INSTANCE_ID(input);
                UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
                output.position = UnityObjectToClipPos(input.vertex.xyz);
                output.uv = input.texcoord.xy;
                return output;
            }

            float4 Fragment(Varyings input) : SV_Target
            {
                return OverlayAt(input.uv);
            }
            ENDCG
        }
    }
}
