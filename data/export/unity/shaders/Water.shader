Shader "Seafire/@NAME@/Surface"
{
    Properties
    {
        _Brightness ("Brightness", Float) = @EXPOSURE@
        _FoamSize ("Foam's gaps (m)", Float) = @FOAM_SIZE@
    }

    // It needs Opaque Texture switched on in the pipeline's asset.
    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal" }
        Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" "RenderType" = "Transparent" }
        Blend SrcAlpha OneMinusSrcAlpha

        Pass
        {
            CGPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #define SCENE _CameraOpaqueTexture
            #define SCENE_PLACE ComputeScreenPos
            #include "WaterPass.hlsl"
            ENDCG
        }
    }

    // The built-in pipeline.
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }
        Blend SrcAlpha OneMinusSrcAlpha

        GrabPass { "_SeafireScene" }

        Pass
        {
            CGPROGRAM
            #pragma target 4.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #define SCENE _SeafireScene
            #define SCENE_PLACE ComputeGrabScreenPos
            #include "WaterPass.hlsl"
            ENDCG
        }
    }
}
