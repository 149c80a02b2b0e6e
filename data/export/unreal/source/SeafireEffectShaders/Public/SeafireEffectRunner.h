#pragma once

#include "Containers/Queue.h"
#include "CoreMinimal.h"
#include "RHIGPUReadback.h"
#include "RenderGraphResources.h"
#include "RendererInterface.h"
#include "SeafireEffectManifest.h"

class FRDGBuilder;

/** What the game thread asks of the runner in one frame. */
struct FSeafireEffectFrame
{
    static constexpr int32 VectorsPerDetection = 3;

    bool bReset = false;
    bool bPresetDetectors = true;
    uint32 Seed = 0;
    /** In multiples of the tier's snap. */
    FIntPoint Window = FIntPoint(0, 0);
    TArray<TArray<float>> Controls;
    /** The detections of each step. */
    TArray<TArray<FVector4f>> Steps;
    /** Places on a free surface, in metres from the corner of the window at rest. */
    TArray<FVector2D> Questions;
};

/** Two texels: height, depth and velocity, and then the normal. */
struct FSeafireEffectAnswer
{
    FVector4f Surface;
    FVector4f Normal;
};

/** Walks one tier's passes. Once made, it is used and destroyed on the render thread only. */
class SEAFIREEFFECTSHADERS_API FSeafireEffectRunner
{
public:
    FSeafireEffectRunner(const FSeafireEffectManifest& InManifest, int32 TierIndex);

    /** The first frame must reset. Outputs receive the tier's. */
    void Render(FRDGBuilder& Graph, const FSeafireEffectFrame& Frame, const TArray<FRHITexture*>& Outputs);

    /** In the order of their questions. The game thread takes them out. */
    TQueue<FSeafireEffectAnswer> Answers;

private:
    struct FReadback
    {
        TSharedPtr<FRHIGPUTextureReadback> Texels;
        int32 Count = 0;
    };

    /** What the passes of one step share. */
    struct FInputs
    {
        FUintVector4 Counts;
        FVector4f Time;
        FVector4f Window;
        FRDGBufferSRVRef Values = nullptr;
        FRDGBufferSRVRef Detections = nullptr;
    };

    void CollectAnswers();
    void Ask(FRDGBuilder& Graph, const FSeafireEffectFrame& Frame, const TArray<FVector4f>& Detections);
    void SetControl(int32 Control, const TArray<float>& Value);
    TRefCountPtr<IPooledRenderTarget> NewTexture(FRDGBuilder& Graph, int32 Field) const;
    FInputs Upload(FRDGBuilder& Graph, const FSeafireEffectFrame& Frame, const TArray<FVector4f>& Detections) const;
    void Run(FRDGBuilder& Graph, const FInputs& Inputs, const FSeafireEffectManifest::FSpan& Span, int32 FirstLoop = 0,
             int32 Turn = 0);
    void Dispatch(FRDGBuilder& Graph, const FInputs& Inputs, const FSeafireEffectManifest::FPass& Pass, int32 Turn);

    const FSeafireEffectManifest& Manifest;
    const FSeafireEffectManifest::FTier& Tier;
    TArray<float> Values;
    TArray<FSeafireEffectManifest::FSpan> Loops;
    TArray<FSeafireEffectManifest::FControl> Applied;
    TArray<TRefCountPtr<IPooledRenderTarget>> Front;
    TArray<TRefCountPtr<IPooledRenderTarget>> Back;
    TArray<FReadback> UnderWay;
    FIntPoint Window = FIntPoint(0, 0);
    int64 Step = 0;
};
