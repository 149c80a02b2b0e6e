#pragma once

#include "CoreMinimal.h"

class USceneComponent;
class USeafireEffectDetector;
struct FSeafireEffectManifest;

/** Follows the detectors from frame to frame, and gives a slot to each that touches the liquid. */
class FSeafireEffectSlots
{
public:
    static constexpr float UnitsPerMetre = 100;

    /** Metres across and along the liquid from the component's origin, and then off its plane. */
    static FVector InPlane(const USceneComponent& Liquid, const FVector& World);
    /** The same two lengths as an offset in the component's own space. */
    static FVector ToLocal(double Across, double Along);

    /** Notes where each detector is. Call it once a frame, before Report. */
    void Observe(const USceneComponent& Liquid);
    /** The detections for a step that ends a share of the way from the last frame to this one. */
    TArray<FVector4f> Report(const FSeafireEffectManifest& Manifest, double Share, const FVector2D& Window);

private:
    struct FTrack
    {
        const USeafireEffectDetector* Detector = nullptr;
        int32 Identity = 0;
        int32 Slot = INDEX_NONE;
        FVector From = FVector(0, 0, 0);
        FVector To = FVector(0, 0, 0);
    };

    int32 FreeSlot(int32 Count) const;

    TArray<FTrack> Tracks;
    double Scale = 1;
};
