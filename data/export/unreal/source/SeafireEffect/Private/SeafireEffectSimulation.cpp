#include "SeafireEffectSimulation.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "Engine/TextureRenderTarget2D.h"
#include "GameFramework/Actor.h"
#include "Kismet/KismetRenderingLibrary.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "Misc/App.h"
#include "RenderGraphBuilder.h"
#include "RenderingThread.h"
#include "SeafireEffectRunner.h"
#include "TextureResource.h"
#include "UObject/ConstructorHelpers.h"

USeafireEffectSimulation::USeafireEffectSimulation() : Manifest(FSeafireEffectManifest::Get())
{
    PrimaryComponentTick.bCanEverTick = true;
    // By then, everything that carries a detector has moved.
    PrimaryComponentTick.TickGroup = TG_PostUpdateWork;
    static ConstructorHelpers::FObjectFinder<UStaticMesh> PlaneFinder(TEXT("/Engine/BasicShapes/Plane.Plane"));
    PlaneMesh = PlaneFinder.Object;

    if (Manifest != nullptr)
    {
        Seed = static_cast<int32>(Manifest->Seed);
        int32 Index = 0;
        Controls.ForEach([this, &Index](auto& Value, const FSeafireEffectValues&)
                         { FSeafireEffectValues::Unpack(Manifest->Controls[Index++].Value, Value); });
    }
}

void USeafireEffectSimulation::Restart()
{
    bRestart = true;
}

void USeafireEffectSimulation::OnRegister()
{
    Super::OnRegister();
    // The set-up script makes it, so it may not exist when the class is first built. Set here, it is saved
    // with the level and therefore cooked.
    if (Material == nullptr)
    {
        Material = LoadObject<UMaterialInterface>(nullptr, TEXT("/SeafireEffect/MI_Surface.MI_Surface"));
    }
}

void USeafireEffectSimulation::BeginPlay()
{
    Super::BeginPlay();
    if (Manifest == nullptr || !FApp::CanEverRender() || GMaxRHIFeatureLevel < ERHIFeatureLevel::SM5)
    {
        UE_CLOG(FApp::CanEverRender(), LogTemp, Error, TEXT("SeafireEffect needs its Data folder and Shader Model 5"));
        return;
    }
    Surface = NewObject<UStaticMeshComponent>(this);
    Surface->SetStaticMesh(PlaneMesh);
    Surface->SetCollisionEnabled(ECollisionEnabled::NoCollision);
    Surface->SetCastShadow(false);
    Surface->SetupAttachment(this);
    // The plane is a metre wide. This turns its X across the liquid.
    Surface->SetRelativeRotation(FRotator(0, 90, bSeafireEffectUpright ? 90 : 0));
    Surface->SetRelativeScale3D(FVector(Manifest->Extent[0], Manifest->Extent[1], 1));
    Surface->SetVisibility(false);
    Surface->RegisterComponent();
}

void USeafireEffectSimulation::EndPlay(const EEndPlayReason::Type Reason)
{
    ReleaseRunner();
    if (Surface != nullptr)
    {
        Surface->DestroyComponent();
    }
    Surface = nullptr;
    SurfaceMaterial = nullptr;
    Super::EndPlay(Reason);
}

void USeafireEffectSimulation::TickComponent(float DeltaTime, ELevelTick TickType,
                                             FActorComponentTickFunction* Function)
{
    Super::TickComponent(DeltaTime, TickType, Function);
    if (Surface == nullptr)
    {
        return;
    }
    if (!Runner.IsValid() || RunningQuality != Quality)
    {
        StartTier();
    }
    Slots.Observe(*this);

    FSeafireEffectFrame Frame;
    Frame.bReset = bRestart;
    Frame.bPresetDetectors = bPresetDetectors;
    Frame.Seed = static_cast<uint32>(Seed);
    Controls.ForEach([&Frame](const auto& Value, const FSeafireEffectValues& Range)
                     { Frame.Controls.Add(Range.Pack(Value)); });
    if (IsValid(Follow))
    {
        const FVector Target = FSeafireEffectSlots::InPlane(*this, Follow->GetActorLocation());
        Frame.Window = FIntPoint(FMath::RoundToInt32(Target.X / Snap.X), FMath::RoundToInt32(Target.Y / Snap.Y));
    }
    Unspent = bRestart ? 0 : Unspent;
    bRestart = false;
    Advance(Frame, bPaused ? 0.0 : DeltaTime);

    if (Frame.bReset || Frame.Steps.Num() > 0)
    {
        WindowOffset = FVector2D(Frame.Window.X * Snap.X, Frame.Window.Y * Snap.Y);
        Submit(MoveTemp(Frame));
    }
    ShowSurface();
}

void USeafireEffectSimulation::StartTier()
{
    const int32 Index = static_cast<int32>(Quality) < Manifest->Tiers.Num() ? static_cast<int32>(Quality) : 0;
    const FSeafireEffectManifest::FTier& Tier = Manifest->Tiers[Index];
    const auto NewTarget = [this, &Tier](int32 Output)
    {
        const FSeafireEffectManifest::FTextureInfo& Field = Tier.Fields[Tier.Outputs[Output]];
        const ETextureRenderTargetFormat Format = Field.Format == PF_R32_FLOAT   ? RTF_R32f
                                                  : Field.Format == PF_FloatRGBA ? RTF_RGBA16f
                                                                                 : RTF_RGBA32f;
        return UKismetRenderingLibrary::CreateRenderTarget2D(this, Field.Size.X, Field.Size.Y, Format);
    };
    Composite = NewTarget(0);
    Height = NewTarget(1);
    Motion = NewTarget(2);

    ReleaseRunner();
    Runner = MakeShared<FSeafireEffectRunner>(*Manifest, Index);
    RunningQuality = Quality;
    Snap = FVector2D(Tier.Snap[0], Tier.Snap[1]);
    bRestart = true;
}

void USeafireEffectSimulation::ReleaseRunner()
{
    // Its textures go back to their pool, which belongs to the render thread.
    auto Release = [Last = MoveTemp(Runner)](FRHICommandListImmediate&) {};
    ENQUEUE_RENDER_COMMAND(SeafireEffectRelease)(MoveTemp(Release));
}

void USeafireEffectSimulation::Advance(FSeafireEffectFrame& Frame, double FrameSeconds)
{
    // A long frame slows the liquid down, where catching up would make the next frame longer still.
    constexpr int32 MostSteps = 4;
    const double Elapsed = FMath::Min(FrameSeconds, MostSteps * Manifest->StepSeconds);
    const FVector2D Window(Frame.Window.X * Snap.X, Frame.Window.Y * Snap.Y);
    Unspent += Elapsed;
    while (Elapsed > 0 && Unspent >= Manifest->StepSeconds && Frame.Steps.Num() < MostSteps)
    {
        Unspent -= Manifest->StepSeconds;
        Frame.Steps.Add(Slots.Report(*Manifest, 1 - Unspent / Elapsed, Window));
    }
}

void USeafireEffectSimulation::Submit(FSeafireEffectFrame&& Frame)
{
    TArray<FTextureRenderTargetResource*> Targets;
    for (UTextureRenderTarget2D* Target : {Composite.Get(), Height.Get(), Motion.Get()})
    {
        Targets.Add(Target != nullptr ? Target->GameThread_GetRenderTargetResource() : nullptr);
    }
    auto Render = [Walker = Runner, Work = MoveTemp(Frame), Targets](FRHICommandListImmediate& Commands)
    {
        TArray<FRHITexture*> Outputs;
        for (const FTextureRenderTargetResource* Target : Targets)
        {
            Outputs.Add(Target != nullptr ? Target->GetRenderTargetTexture().GetReference() : nullptr);
        }
        FRDGBuilder Graph(Commands);
        Walker->Render(Graph, Work, Outputs);
        Graph.Execute();
    };
    ENQUEUE_RENDER_COMMAND(SeafireEffectRender)(MoveTemp(Render));
}

void USeafireEffectSimulation::ShowSurface()
{
    Surface->SetVisibility(bDrawSurface && Material != nullptr);
    if (Material == nullptr)
    {
        return;
    }
    if (SurfaceMaterial == nullptr || SurfaceMaterial->Parent != Material)
    {
        SurfaceMaterial = UMaterialInstanceDynamic::Create(Material, this);
        Surface->SetMaterial(0, SurfaceMaterial);
    }

    const double Foot = bSeafireEffectUpright ? 0.5 * Manifest->Extent[1] : 0.0;
    Surface->SetRelativeLocation(FSeafireEffectSlots::ToLocal(WindowOffset.X, WindowOffset.Y + Foot));
    const auto Side = [this](double Across, double Along)
    { return FLinearColor(GetComponentTransform().TransformVector(FSeafireEffectSlots::ToLocal(Across, Along))); };
    SurfaceMaterial->SetVectorParameterValue(TEXT("Across"), Side(Manifest->Extent[0], 0));
    SurfaceMaterial->SetVectorParameterValue(TEXT("Along"), Side(0, Manifest->Extent[1]));
    SurfaceMaterial->SetTextureParameterValue(TEXT("Composite"), Composite);
    SurfaceMaterial->SetTextureParameterValue(TEXT("Height"), Height);
}
