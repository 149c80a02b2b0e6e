#include "SeafireEffectDetector.h"

#include "SeafireEffectManifest.h"
#include "SeafireEffectSlots.h"
#include "SeafireEffectValues.h"

USeafireEffectDetector::USeafireEffectDetector()
{
    bAutoActivate = true;
    if (const FSeafireEffectManifest* Manifest = FSeafireEffectManifest::Get())
    {
        Radius = Manifest->DetectorRadius * FSeafireEffectSlots::UnitsPerMetre;
        Force = Manifest->DetectorForce;
        FSeafireEffectValues::Unpack(Manifest->DetectorColor, Color);
    }
}

void USeafireEffectDetector::Teleport()
{
    // Kernels compare identities as floats, which are whole up to here.
    static int32 LastIdentity = 0;
    LastIdentity = LastIdentity % (1 << 24) + 1;
    Identity = LastIdentity;
}

void USeafireEffectDetector::BeginPlay()
{
    Super::BeginPlay();
    Teleport();
    InPlay().Add(this);
}

void USeafireEffectDetector::EndPlay(const EEndPlayReason::Type Reason)
{
    InPlay().Remove(this);
    Super::EndPlay(Reason);
}

TArray<const USeafireEffectDetector*>& USeafireEffectDetector::InPlay()
{
    static TArray<const USeafireEffectDetector*> Detectors;
    return Detectors;
}
