#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "SeafireEffectControls.h"
#include "SeafireEffectSlots.h"
#include "SeafireEffectSimulation.generated.h"

class AActor;
class FSeafireEffectRunner;
class UMaterialInstanceDynamic;
class UMaterialInterface;
class UStaticMesh;
class UStaticMeshComponent;
class UTextureRenderTarget2D;
struct FSeafireEffectFrame;
struct FSeafireEffectManifest;

/** Runs the effect and draws it. */
UCLASS(ClassGroup = Seafire, meta = (BlueprintSpawnableComponent))
class SEAFIREEFFECT_API USeafireEffectSimulation : public USceneComponent
{
    GENERATED_BODY()

public:
    USeafireEffectSimulation();

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    FSeafireEffectControls Controls;

    /** A change restarts the effect, with new textures. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    ESeafireEffectQuality Quality = ESeafireEffectQuality::DefaultTier;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    int32 Seed = 0;

    /** Plays the objects that the preset itself moves through the liquid. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    bool bPresetDetectors = true;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    bool bPaused = false;

    /** The simulated window follows it, in whole cells. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    TObjectPtr<AActor> Follow;

    /** Turn it off to show the textures with a material of your own. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    bool bDrawSurface = true;

    /** If empty, the plug-in's own. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    TObjectPtr<UMaterialInterface> Material;

    /** Linear HDR colour, with coverage in alpha. V grows along the liquid. Null until the first tick. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Composite;

    /** Metres. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Height;

    /** Velocity in m/s, shear and curl. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Motion;

    /** How far the window has followed its target, across and along, in metres. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    FVector2D WindowOffset = FVector2D(0, 0);

    /** Empties the liquid and sets its clock to zero. */
    UFUNCTION(BlueprintCallable, Category = "Seafire")
    void Restart();

    virtual void OnRegister() override;
    virtual void BeginPlay() override;
    virtual void EndPlay(const EEndPlayReason::Type Reason) override;
    virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override;

private:
    void StartTier();
    void ReleaseRunner();
    void Advance(FSeafireEffectFrame& Frame, double FrameSeconds);
    void Submit(FSeafireEffectFrame&& Frame);
    void ShowSurface();

    UPROPERTY()
    TObjectPtr<UStaticMesh> PlaneMesh;

    UPROPERTY(Transient)
    TObjectPtr<UStaticMeshComponent> Surface;

    UPROPERTY(Transient)
    TObjectPtr<UMaterialInstanceDynamic> SurfaceMaterial;

    const FSeafireEffectManifest* Manifest = nullptr;
    TSharedPtr<FSeafireEffectRunner> Runner;
    FSeafireEffectSlots Slots;
    ESeafireEffectQuality RunningQuality = ESeafireEffectQuality::DefaultTier;
    FVector2D Snap = FVector2D(1, 1);
    double Unspent = 0;
    bool bRestart = false;
};
