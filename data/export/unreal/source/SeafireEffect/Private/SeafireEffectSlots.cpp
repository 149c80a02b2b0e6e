#include "SeafireEffectSlots.h"

#include "SeafireEffectControls.h"
#include "SeafireEffectDetector.h"
#include "SeafireEffectRunner.h"

// Across is the component's Y. Seen from above with X ahead, or from behind when upright, nothing is mirrored.
FVector FSeafireEffectSlots::InPlane(const USceneComponent& Liquid, const FVector& World)
{
    const FVector Local = Liquid.GetComponentTransform().InverseTransformPosition(World) / UnitsPerMetre;
    return bSeafireEffectUpright ? FVector(Local.Y, Local.Z, Local.X) : FVector(Local.Y, Local.X, Local.Z);
}

FVector FSeafireEffectSlots::ToLocal(double Across, double Along)
{
    return (bSeafireEffectUpright ? FVector(0, Across, Along) : FVector(Along, Across, 0)) * UnitsPerMetre;
}

void FSeafireEffectSlots::Observe(const USceneComponent& Liquid)
{
    Scale = FMath::Abs(Liquid.GetComponentScale().Y);
    TArray<FTrack> Seen;
    for (const USeafireEffectDetector* Detector : USeafireEffectDetector::InPlay())
    {
        if (Detector->GetWorld() != Liquid.GetWorld() || !Detector->IsActive())
        {
            continue;
        }
        const FTrack* Before =
            Tracks.FindByPredicate([Detector](const FTrack& Known) { return Known.Detector == Detector; });
        FTrack Track;
        Track.Detector = Detector;
        Track.Identity = Detector->GetIdentity();
        Track.Slot = Before != nullptr ? Before->Slot : INDEX_NONE;
        Track.To = InPlane(Liquid, Detector->GetComponentLocation());
        Track.From = Before != nullptr && Before->Identity == Track.Identity ? Before->To : Track.To;
        Seen.Add(Track);
    }
    Tracks = MoveTemp(Seen);
}

TArray<FVector4f> FSeafireEffectSlots::Report(const FSeafireEffectManifest& Manifest, double Share,
                                              const FVector2D& Window)
{
    const FVector2D Half(0.5 * Manifest.Extent[0], 0.5 * Manifest.Extent[1]);
    const FVector Corner(-Half.X, bSeafireEffectUpright ? 0 : -Half.Y, 0);
    TArray<FVector4f> Detections;
    Detections.Init(FVector4f(0, 0, 0, 0), FSeafireEffectFrame::VectorsPerDetection * Manifest.DetectorSlots);

    for (FTrack& Track : Tracks)
    {
        const USeafireEffectDetector& Detector = *Track.Detector;
        const FVector At = Track.From + (Track.To - Track.From) * Share - Corner;
        const double Radius = Detector.Radius / (UnitsPerMetre * Scale);
        const double Clearance = bSeafireEffectUpright ? FMath::Abs(At.Z) : At.Z;
        const double Depth = Detector.bAlwaysTouching ? Manifest.DetectorDepth : Radius - Clearance;
        const bool bTouching = Depth > 0 && Radius > 0 && FMath::Abs(At.X - Window.X - Half.X) < Half.X + Radius &&
                               FMath::Abs(At.Y - Window.Y - Half.Y) < Half.Y + Radius;
        if (!bTouching || Track.Slot == INDEX_NONE)
        {
            Track.Slot = bTouching ? FreeSlot(Manifest.DetectorSlots) : INDEX_NONE;
        }
        if (Track.Slot == INDEX_NONE)
        {
            continue;
        }

        const int32 First = FSeafireEffectFrame::VectorsPerDetection * Track.Slot;
        Detections[First] = FVector4f(static_cast<float>(At.X), static_cast<float>(At.Y), 0, 0);
        Detections[First + 1] =
            FVector4f(static_cast<float>(Depth), static_cast<float>(Radius), static_cast<float>(Track.Identity), -1);
        Detections[First + 2] = FVector4f(Detector.Color.R, Detector.Color.G, Detector.Color.B, Detector.Force);
    }
    return Detections;
}

int32 FSeafireEffectSlots::FreeSlot(int32 Count) const
{
    for (int32 Slot = 0; Slot < Count; ++Slot)
    {
        if (Tracks.FindByPredicate([Slot](const FTrack& Track) { return Track.Slot == Slot; }) == nullptr)
        {
            return Slot;
        }
    }
    return INDEX_NONE;
}
