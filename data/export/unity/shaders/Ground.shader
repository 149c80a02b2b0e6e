Shader "Seafire/@NAME@/Surface"
{
    Properties
    {
        _GroundColor ("Ground colour", Color) = (@GROUND@, 1)
        _Paint ("Paint (0 glows, 1 is lit)", Range(0, 1)) = @PAINT@
        _Roughness ("Roughness", Range(0, 1)) = @ROUGHNESS@
        _Brightness ("Brightness", Float) = @EXPOSURE@
        _EdgeFade ("Edge fade (m)", Float) = @EDGE_FADE@
        [HideInInspector] _Composite ("Composite", 2D) = "black" {}
        [HideInInspector] _Height ("Height", 2D) = "black" {}
        [HideInInspector] _Window ("Window", Vector) = (1, 1, 1, 1)
    }

    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal" }
        Tags { "RenderPipeline" = "UniversalPipeline" "RenderType" = "Opaque" }

        Pass
        {
            Tags { "LightMode" = "UniversalForwardOnly" }
            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment Lit
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #pragma multi_compile _ _ADDITIONAL_LIGHTS
            #pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
            #pragma multi_compile_fragment _ _SHADOWS_SOFT
            #if UNITY_VERSION >= 60010000
            #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
            #else
            #pragma multi_compile _ _FORWARD_PLUS
            #endif
            #pragma multi_compile_fog
            #include "Universal.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R
            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment Depth
            #include "Universal.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "DepthNormalsOnly" }
            HLSLPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment Normals
            #include "Universal.hlsl"
            ENDHLSL
        }
    }

    // The built-in pipeline.
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        CGPROGRAM
        #pragma target 3.5
        #pragma surface Shade Standard fullforwardshadows addshadow nolightmap
        #include "Window.hlsl"

        struct Input
        {
            float2 uv_Composite;
        };

        void Shade(Input input, inout SurfaceOutputStandard output)
        {
            Ground ground = GroundAt(input.uv_Composite);
            output.Albedo = ground.albedo;
            output.Emission = ground.emission;
            output.Normal = ground.normal;
            output.Smoothness = 1.0 - _Roughness;
        }
        ENDCG
    }
}
