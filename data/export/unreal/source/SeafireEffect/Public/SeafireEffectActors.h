#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "SeafireEffectActors.generated.h"

class USeafireEffectDetector;
class USeafireEffectFloater;
class USeafireEffectSimulation;
class UStaticMeshComponent;

/** The simulation, ready to be placed in a level. */
UCLASS()
class SEAFIREEFFECT_API ASeafireEffectActor : public AActor
{
    GENERATED_BODY()

public:
    ASeafireEffectActor();

    UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<USeafireEffectSimulation> Simulation;
};

/** Carries a detector round a circle in its own horizontal plane, with a ball to show where it is. */
UCLASS()
class SEAFIREEFFECT_API ASeafireEffectOrbit : public AActor
{
    GENERATED_BODY()

public:
    ASeafireEffectOrbit();

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (Units = "cm"))
    float OrbitRadius = 100;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (ClampMin = "0.1"))
    float SecondsPerTurn = 6;

    UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<USeafireEffectDetector> Detector;

    UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UStaticMeshComponent> Ball;

    virtual void Tick(float DeltaSeconds) override;

private:
    double Angle = 0;
};

/** A ball that floats on a free surface. */
UCLASS()
class SEAFIREEFFECT_API ASeafireEffectBuoy : public AActor
{
    GENERATED_BODY()

public:
    ASeafireEffectBuoy();

    UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<USeafireEffectFloater> Floater;

    UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UStaticMeshComponent> Ball;
};
