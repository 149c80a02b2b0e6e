#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "SeafireEffectWater.generated.h"

class AActor;

/** The liquid over or under a point, in the world's space and units. */
USTRUCT(BlueprintType)
struct FSeafireEffectWaterSample
{
    GENERATED_BODY()

    /** On the surface, or on the bed where that is dry. */
    UPROPERTY(BlueprintReadOnly, Category = "Seafire")
    FVector Position = FVector(0, 0, 0);

    UPROPERTY(BlueprintReadOnly, Category = "Seafire")
    FVector Normal = FVector(0, 0, 1);

    UPROPERTY(BlueprintReadOnly, Category = "Seafire")
    FVector Velocity = FVector(0, 0, 0);

    /** 0 on dry ground and outside the window. */
    UPROPERTY(BlueprintReadOnly, Category = "Seafire")
    double Depth = 0;
};

/** Rides a free surface: it rises and tilts with it, and drifts with it while there is room to float. */
UCLASS(ClassGroup = Seafire, meta = (BlueprintSpawnableComponent))
class SEAFIREEFFECT_API USeafireEffectFloater : public USceneComponent
{
    GENERATED_BODY()

public:
    USeafireEffectFloater();

    /** The actor that has the simulation. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    TObjectPtr<AActor> Water;

    /** Turn it off to only keep Sample up to date. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    bool bRides = true;

    /** The share of the liquid's velocity that it takes on. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (ClampMin = "0", ClampMax = "1"))
    float Drift = 1;

    /** How many seconds it takes to follow the surface. A heavy thing is slow. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (ClampMin = "0.001"))
    float Lag = 0.06f;

    /** The liquid at this component, a few frames ago. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    FSeafireEffectWaterSample Sample;

    virtual void BeginPlay() override;
    virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override;

private:
    FVector AfloatAt = FVector(0, 0, 0);
};
