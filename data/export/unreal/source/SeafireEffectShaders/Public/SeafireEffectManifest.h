#pragma once

#include "CoreMinimal.h"
#include "PixelFormat.h"

/** Data/effect.json, with Data/effect.bin. Lengths are in metres. */
struct SEAFIREEFFECTSHADERS_API FSeafireEffectManifest
{
    struct FControl
    {
        TArray<float> Value;
        bool bRamp = false;
    };

    struct FTextureInfo
    {
        FString Name;
        FIntPoint Size = FIntPoint(0, 0);
        EPixelFormat Format = PF_Unknown;
        bool bWrapX = false;
        bool bWrapY = false;
        bool bTwin = false;
        int32 Pixels = -1;
    };

    struct FPass
    {
        FString Stage;
        int32 Kernel = 0;
        int32 Tile = 1;
        TArray<int32> Reads;
        TArray<int32> Writes;
    };

    /** The passes from First up to Last. Only a loop has a count. */
    struct FSpan
    {
        int32 First = 0;
        int32 Last = 0;
        int32 Count = 1;
    };

    struct FBinding
    {
        int32 Control = 0;
        int32 Offset = 0;
        int32 Size = 0;
        TArray<float> Limits;
        TArray<int32> Counts;
    };

    struct FTier
    {
        TArray<float> Snap;
        TArray<float> Values;
        TArray<FTextureInfo> Fields;
        TArray<FPass> Passes;
        TArray<FSpan> Loops;
        FSpan Init;
        FSpan Shift;
        FSpan Step;
        FSpan Frame;
        FSpan Query;
        TArray<FBinding> Bindings;
        /** The fields of the composite, the height and the motion, and then a free surface's shading and caustics. */
        TArray<int32> Outputs;
        int32 Answers = -1;
        int32 Questions = -1;
        FVector Index = FVector(1, 1, 1);
        FVector Absorption = FVector(0, 0, 0);
        FVector Scattering = FVector(0, 0, 0);
        FVector ToSun = FVector(0, 0, 1);
    };

    double StepSeconds = 0;
    uint32 Seed = 0;
    TArray<float> Extent;
    int32 DetectorSlots = 0;
    float DetectorRadius = 0;
    float DetectorForce = 0;
    float DetectorDepth = 0;
    TArray<float> DetectorColor;
    TArray<FControl> Controls;
    TArray<FTier> Tiers;
    TArray<uint8> Pixels;

    bool HasWater() const { return Tiers[0].Answers >= 0; }

    /** Read once, and kept until the program ends. Null, with an error in the log, if the files are unreadable. */
    static const FSeafireEffectManifest* Get();
};
