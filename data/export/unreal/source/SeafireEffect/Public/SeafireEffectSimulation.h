#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "SeafireEffectControls.h"
#include "SeafireEffectSlots.h"
#include "SeafireEffectWater.h"
#include "SeafireEffectSimulation.generated.h"

class AActor;
class FSeafireEffectRunner;
class UMaterialInstanceDynamic;
class UMaterialInterface;
class UMeshComponent;
class UStaticMesh;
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

    /** Of a free surface: draws the solver's own bed under it. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    bool bDrawBed = true;

    /** If empty, the plug-in's own. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Seafire")
    TObjectPtr<UMaterialInterface> BedMaterial;

    /** Instances of MI_Receiver, or of a material with its parameters, that show a free surface's caustics. */
    UPROPERTY(Transient, BlueprintReadWrite, Category = "Seafire")
    TArray<TObjectPtr<UMaterialInstanceDynamic>> Receivers;

    /** Linear HDR colour, with coverage in alpha. V grows along the liquid. Null until the first tick. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Composite;

    /** Metres. A free surface adds its depth, and its velocity across and along. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Height;

    /** Velocity in m/s, shear and curl. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Motion;

    /** Of a free surface: its normal across and along, foam, and how wet the bed is. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Shading;

    /** Of a free surface: the sunlight under it, over what flat liquid would let through. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    TObjectPtr<UTextureRenderTarget2D> Caustics;

    /** How far the window has followed its target, across and along, in metres. */
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Seafire")
    FVector2D WindowOffset = FVector2D(0, 0);

    /** Empties the liquid and sets its clock to zero. */
    UFUNCTION(BlueprintCallable, Category = "Seafire")
    void Restart();

    /** Asks about a free surface over or under a point of the world. Nothing waits for the answer. */
    void Query(const FVector& Point, TFunction<void(const FSeafireEffectWaterSample&)> Answered);

    virtual void OnRegister() override;
    virtual void BeginPlay() override;
    virtual void EndPlay(const EEndPlayReason::Type Reason) override;
    virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function) override;

private:
    struct FQuestion
    {
        FVector Place;
        TFunction<void(const FSeafireEffectWaterSample&)> Answered;
    };

    UMeshComponent* NewPlane();
    UMeshComponent* NewGrid();
    UMeshComponent* Attach(UMeshComponent* Mesh);
    void StartTier();
    void ReleaseRunner();
    void Advance(FSeafireEffectFrame& Frame, double FrameSeconds);
    void Submit(FSeafireEffectFrame&& Frame);
    void ShowSurface();
    void ShowReceivers();
    void DescribeWater(UMaterialInstanceDynamic& Shown) const;
    void ExchangeQuestions(FSeafireEffectFrame& Frame);

    UPROPERTY()
    TObjectPtr<UStaticMesh> PlaneMesh;

    UPROPERTY(Transient)
    TObjectPtr<UMeshComponent> Surface;

    UPROPERTY(Transient)
    TObjectPtr<UMeshComponent> Bed;

    UPROPERTY(Transient)
    TObjectPtr<UMaterialInstanceDynamic> BedInstance;

    UPROPERTY(Transient)
    TObjectPtr<UMaterialInstanceDynamic> SurfaceMaterial;

    const FSeafireEffectManifest* Manifest = nullptr;
    TSharedPtr<FSeafireEffectRunner> Runner;
    FSeafireEffectSlots Slots;
    ESeafireEffectQuality RunningQuality = ESeafireEffectQuality::DefaultTier;
    int32 RunningTier = 0;
    /** Oldest first. The runner has the first SentQuestions of them. */
    TArray<FQuestion> Questions;
    int32 SentQuestions = 0;
    FVector2D Snap = FVector2D(1, 1);
    double Unspent = 0;
    bool bRestart = false;
};
