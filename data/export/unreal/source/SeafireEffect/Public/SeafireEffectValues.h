#pragma once

#include "CoreMinimal.h"
#include "SeafireEffectValues.generated.h"

/** One colour of a ramp. Stops go in rising order. */
USTRUCT(BlueprintType)
struct FSeafireEffectStop
{
    GENERATED_BODY()

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (HideAlphaChannel))
    FLinearColor Color = FLinearColor(0, 0, 0, 1);

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (ClampMin = "0", ClampMax = "1"))
    float Position = 0;
};

/** Turns each kind of control into the manifest's floats, and back. */
struct FSeafireEffectValues
{
    float Least = 0;
    float Most = 0;

    float Held(double Value) const { return FMath::Clamp(static_cast<float>(Value), Least, Most); }

    TArray<float> Pack(bool bValue) const { return {bValue ? 1.0f : 0.0f}; }
    TArray<float> Pack(float Value) const { return {Held(Value)}; }
    TArray<float> Pack(const FVector2D& Value) const { return {Held(Value.X), Held(Value.Y)}; }
    TArray<float> Pack(const FLinearColor& Value) const { return {Held(Value.R), Held(Value.G), Held(Value.B)}; }

    TArray<float> Pack(const TArray<FSeafireEffectStop>& Stops) const
    {
        TArray<float> Floats;
        Floats.Init(static_cast<float>(Stops.Num()), Stops.Num() > 0 ? 4 : 0);
        for (const FSeafireEffectStop& Stop : Stops)
        {
            Floats.Append(Pack(Stop.Color));
            Floats.Add(Stop.Position);
        }
        return Floats;
    }

    static void Unpack(const TArray<float>& Floats, bool& bValue) { bValue = Floats[0] != 0; }
    static void Unpack(const TArray<float>& Floats, float& Value) { Value = Floats[0]; }
    static void Unpack(const TArray<float>& Floats, FVector2D& Value) { Value = FVector2D(Floats[0], Floats[1]); }

    static void Unpack(const TArray<float>& Floats, FLinearColor& Value, int32 First = 0)
    {
        Value = FLinearColor(Floats[First], Floats[First + 1], Floats[First + 2], 1);
    }

    static void Unpack(const TArray<float>& Floats, TArray<FSeafireEffectStop>& Stops)
    {
        Stops.Reset();
        for (int32 First = 4; First < Floats.Num(); First += 4)
        {
            FSeafireEffectStop Stop;
            Unpack(Floats, Stop.Color, First);
            Stop.Position = Floats[First + 3];
            Stops.Add(Stop);
        }
    }
};
