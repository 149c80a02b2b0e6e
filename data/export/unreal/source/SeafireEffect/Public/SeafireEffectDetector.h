#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "SeafireEffectDetector.generated.h"

/** A sphere that stirs every simulation of this effect that it touches, while it is active. */
UCLASS(ClassGroup = Seafire, meta = (BlueprintSpawnableComponent))
class SEAFIREEFFECT_API USeafireEffectDetector : public USceneComponent
{
    GENERATED_BODY()

public:
    USeafireEffectDetector();

    /** Whatever the object's scale. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (ClampMin = "0", Units = "cm"))
    float Radius = 0;

    /** How strongly it pushes and lights the liquid. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (ClampMin = "0"))
    float Force = 0;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire", meta = (HideAlphaChannel))
    FLinearColor Color = FLinearColor(1, 1, 1, 1);

    /** Touches the liquid from any height, at the preset's depth. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    bool bAlwaysTouching = false;

    /** Call it when the object jumps, so that no stroke joins the two places. */
    UFUNCTION(BlueprintCallable, Category = "Seafire")
    void Teleport();

    virtual void BeginPlay() override;
    virtual void EndPlay(const EEndPlayReason::Type Reason) override;

    int32 GetIdentity() const { return Identity; }

    /** Those of every world that are in play. */
    static TArray<const USeafireEffectDetector*>& InPlay();

private:
    int32 Identity = 0;
};
