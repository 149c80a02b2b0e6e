Shader "Seafire/@NAME@/Flipbook"
{
    Properties
    {
        [NoScaleOffset] _MainTex ("Colour", 2D) = "black" {}
        [NoScaleOffset] _Motion ("Motion", 2D) = "gray" {}
        _Brightness ("Brightness", Float) = 1
        _Speed ("Speed", Float) = 1
        _Phase ("Phase", Range(0, 1)) = 0
        [ToggleUI] _ByAge ("Play over a particle's life (AgePercent in TEXCOORD0.z)", Float) = 0
    }

    // An unlit pass with no LightMode tag runs in the built-in pipeline and in URP.
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" "PreviewType" = "Plane" }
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
            #include "Flipbook.hlsl"

            float _Brightness;
            float _Speed;
            float _Phase;
            float _ByAge;

            struct Attributes
            {
                float3 position : POSITION;
                float4 color : COLOR;
                float3 uvAndAge : TEXCOORD0;
                UNITY_VERTEX_INPUT_INSTANCE_ID
            };

            struct Varyings
            {
                float4 position : SV_POSITION;
                float4 tint : COLOR;
                float3 uvAndPhase : TEXCOORD0;
                UNITY_VERTEX_OUTPUT_STEREO
            };

            Varyings Vertex(Attributes input)
            {
                Varyings output = (Varyings)0;
                UNITY_SETUP_INSTANCE_ID(input);
                UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
                float played = _ByAge > 0.5 ? input.uvAndAge.z : PhaseAfter(_Time.y);
                output.position = UnityObjectToClipPos(input.position);
                output.tint = float4(input.color.rgb * _Brightness, 1.0) * input.color.a;
                output.uvAndPhase = float3(input.uvAndAge.xy, _Phase + _Speed * played);
                return output;
            }

            float4 Fragment(Varyings input) : SV_Target
            {
                return Play(input.uvAndPhase.xy, input.uvAndPhase.z) * input.tint;
            }
            ENDCG
        }
    }
}
