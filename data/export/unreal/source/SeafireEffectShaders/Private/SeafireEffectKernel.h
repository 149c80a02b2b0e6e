#pragma once

#include "DataDrivenShaderPlatformInfo.h"
#include "GlobalShader.h"
#include "SeafireEffectLayout.h"
#include "ShaderParameterStruct.h"
#include "ShaderPermutation.h"

/** Each permutation is one kernel. Values and detections are buffers, so their sizes are not compiled in. */
class FSeafireEffectKernel : public FGlobalShader
{
public:
    DECLARE_GLOBAL_SHADER(FSeafireEffectKernel);
    SHADER_USE_PARAMETER_STRUCT(FSeafireEffectKernel, FGlobalShader);

    class FIndex : SHADER_PERMUTATION_INT("SEAFIRE_KERNEL", SeafireEffectKernelCount);
    using FPermutationDomain = TShaderPermutationDomain<FIndex>;

    BEGIN_SHADER_PARAMETER_STRUCT(FParameters, )
        SHADER_PARAMETER(FUintVector4, uCounts)
        SHADER_PARAMETER(FVector4f, uTime)
        SHADER_PARAMETER(FVector4f, uWindow)
        SHADER_PARAMETER(FIntVector4, uPass)
        SHADER_PARAMETER_RDG_BUFFER_SRV(StructuredBuffer<float4>, uValues)
        SHADER_PARAMETER_RDG_BUFFER_SRV(StructuredBuffer<float4>, uDetections)
        SHADER_PARAMETER_RDG_TEXTURE_ARRAY(Texture2D, uRead, [16])
        SHADER_PARAMETER_SAMPLER_ARRAY(SamplerState, uSampler, [16])
        SHADER_PARAMETER_RDG_TEXTURE_UAV_ARRAY(RWTexture2D, uWrite, [8])
    END_SHADER_PARAMETER_STRUCT()

    static bool ShouldCompilePermutation(const FGlobalShaderPermutationParameters& Parameters)
    {
        return IsFeatureLevelSupported(Parameters.Platform, ERHIFeatureLevel::SM5);
    }
};

BEGIN_SHADER_PARAMETER_STRUCT(FSeafireEffectUploadParameters, )
    RDG_TEXTURE_ACCESS(Texture, ERHIAccess::CopyDest)
END_SHADER_PARAMETER_STRUCT()
