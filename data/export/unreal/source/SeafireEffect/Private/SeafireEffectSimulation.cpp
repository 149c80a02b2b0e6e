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
    if (BedMaterial == nullptr && Manifest != nullptr && Manifest->HasWater())
    {
        BedMaterial = LoadObject<UMaterialInterface>(nullptr, TEXT("/SeafireEffect/MI_Receiver.MI_Receiver"));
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
    Surface = Attach(Manifest->HasWater() ? NewGrid() : NewPlane());
    Bed = Manifest->HasWater() ? Attach(NewGrid()) : nullptr;
}

UMeshComponent* USeafireEffectSimulation::NewPlane()
{
    UStaticMeshComponent* Plane = NewObject<UStaticMeshComponent>(this);
    Plane->SetStaticMesh(PlaneMesh);
    // The plane is a metre wide. This turns its X across the liquid.
    Plane->SetRelativeRotation(FRotator(0, 90, bSeafireEffectUpright ? 90 : 0));
    Plane->SetRelativeScale3D(FVector(Manifest->Extent[0], Manifest->Extent[1], 1));
    return Plane;
}

UMeshComponent* USeafireEffectSimulation::Attach(UMeshComponent* Mesh)
{
    Mesh->SetCollisionEnabled(ECollisionEnabled::NoCollision);
    Mesh->SetCastShadow(false);
    Mesh->SetupAttachment(this);
    Mesh->SetVisibility(false);
    Mesh->RegisterComponent();
    return Mesh;
}

void USeafireEffectSimulation::EndPlay(const EEndPlayReason::Type Reason)
{
    ReleaseRunner();
    for (UMeshComponent* Mesh : {Surface.Get(), Bed.Get()})
    {
        if (Mesh != nullptr)
        {
            Mesh->DestroyComponent();
        }
    }
    Questions.Reset();
    Bed = nullptr;
    BedInstance = nullptr;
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

    ExchangeQuestions(Frame);
    if (Frame.bReset || Frame.Steps.Num() > 0)
    {
        WindowOffset = FVector2D(Frame.Window.X * Snap.X, Frame.Window.Y * Snap.Y);
    }
    if (Frame.bReset || Frame.Steps.Num() > 0 || SentQuestions > 0)
    {
        Submit(MoveTemp(Frame));
    }
    ShowSurface();
    if (Bed != nullptr)
    {
        ShowReceivers();
    }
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
    Shading = Manifest->HasWater() ? NewTarget(3) : nullptr;
    Caustics = Manifest->HasWater() ? NewTarget(4) : nullptr;

    ReleaseRunner();
    Runner = MakeShared<FSeafireEffectRunner>(*Manifest, Index);
    RunningQuality = Quality;
    RunningTier = Index;
    SentQuestions = 0;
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
    for (UTextureRenderTarget2D* Target : {Composite.Get(), Height.Get(), Motion.Get(), Shading.Get(), Caustics.Get()})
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
    if (Manifest->HasWater())
    {
        DescribeWater(*SurfaceMaterial);
        return;
    }
    const auto Side = [this](double Across, double Along)
    { return FLinearColor(GetComponentTransform().TransformVector(FSeafireEffectSlots::ToLocal(Across, Along))); };
    SurfaceMaterial->SetVectorParameterValue(TEXT("Across"), Side(Manifest->Extent[0], 0));
    SurfaceMaterial->SetVectorParameterValue(TEXT("Along"), Side(0, Manifest->Extent[1]));
    SurfaceMaterial->SetTextureParameterValue(TEXT("Composite"), Composite);
    SurfaceMaterial->SetTextureParameterValue(TEXT("Height"), Height);
}
