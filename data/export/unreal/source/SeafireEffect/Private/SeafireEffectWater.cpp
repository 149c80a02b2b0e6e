// The floater, and the part of the simulation that serves a free surface.
#include "SeafireEffectWater.h"

#include "Engine/TextureRenderTarget2D.h"
#include "GameFramework/Actor.h"
#include "Materials/MaterialInstanceDynamic.h"
#include "ProceduralMeshComponent.h"
#include "SeafireEffectRunner.h"
#include "SeafireEffectSimulation.h"

USeafireEffectFloater::USeafireEffectFloater()
{
    PrimaryComponentTick.bCanEverTick = true;
}

void USeafireEffectFloater::BeginPlay()
{
    Super::BeginPlay();
    Sample.Position = AfloatAt = GetComponentLocation();
}

void USeafireEffectFloater::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* Function)
{
    Super::TickComponent(DeltaTime, TickType, Function);
    const FVector Now = GetComponentLocation();
    if (auto* Simulation = IsValid(Water) ? Water->FindComponentByClass<USeafireEffectSimulation>() : nullptr)
    {
        Simulation->Query(Now,
                          [Self = TWeakObjectPtr<USeafireEffectFloater>(this)](const FSeafireEffectWaterSample& Answer)
                          {
                              if (Self.IsValid())
                              {
                                  Self->Sample = Answer;
                              }
                          });
    }
    if (bRides)
    {
        AfloatAt = Sample.Depth > 0 ? Sample.Position : AfloatAt;
        const double Share = 1 - FMath::Exp(-DeltaTime / Lag);
        FVector Next = Now + (Sample.Depth > 0 ? Sample.Velocity * (Drift * DeltaTime) : (AfloatAt - Now) * Share);
        Next.Z = Now.Z + Share * (Sample.Position.Z - Now.Z);
        const FVector Up = GetUpVector() + (Sample.Normal - GetUpVector()) * Share;
        SetWorldLocationAndRotation(Next, FRotationMatrix::MakeFromZX(Up, GetForwardVector()).Rotator());
    }
}

void USeafireEffectSimulation::Query(const FVector& Point, TFunction<void(const FSeafireEffectWaterSample&)> Answered)
{
    if (Manifest != nullptr && !Manifest->HasWater())
    {
        UE_LOG(LogTemp, Error, TEXT("SeafireEffect has no free surface to ask about"));
    }
    else if (Surface != nullptr)
    {
        Questions.Add({FSeafireEffectSlots::InPlane(*this, Point), MoveTemp(Answered)});
    }
}

void USeafireEffectSimulation::ExchangeQuestions(FSeafireEffectFrame& Frame)
{
    const FTransform ToWorld = GetComponentTransform();
    const auto Local = [](double Across, double Along, double Up)
    { return FSeafireEffectSlots::ToLocal(Across, Along) + FVector(0, 0, Up * FSeafireEffectSlots::UnitsPerMetre); };
    int32 Done = 0;
    for (FSeafireEffectAnswer Answer; Runner->Answers.Dequeue(Answer); ++Done)
    {
        // A copy, since its function may ask again.
        const FQuestion Question = Questions[Done];
        Question.Answered(
            {ToWorld.TransformPosition(Local(Question.Place.X, Question.Place.Y, Answer.Surface.X)),
             ToWorld.TransformVector(Local(Answer.Normal.X, Answer.Normal.Y, Answer.Normal.Z)).GetSafeNormal(),
             ToWorld.TransformVector(Local(Answer.Surface.Z, Answer.Surface.W, 0)),
             Answer.Surface.Y * FSeafireEffectSlots::UnitsPerMetre * FMath::Abs(GetComponentScale().Y)});
    }
    Questions.RemoveAt(0, Done);
    for (SentQuestions -= Done; SentQuestions < Questions.Num(); ++SentQuestions)
    {
        const FVector& Place = Questions[SentQuestions].Place;
        Frame.Questions.Add(FVector2D(Place.X + 0.5 * Manifest->Extent[0], Place.Y + 0.5 * Manifest->Extent[1]));
    }
}

UMeshComponent* USeafireEffectSimulation::NewGrid()
{
    constexpr int32 MostQuads = 256;
    const FSeafireEffectManifest::FTier& Tier = Manifest->Tiers[0];
    const FIntPoint Cells = Tier.Fields[Tier.Outputs[1]].Size;
    const int32 Columns = FMath::Min(Cells.X, MostQuads);
    const int32 Rows = FMath::Min(Cells.Y, MostQuads);
    TArray<FVector> Vertices;
    TArray<int32> Triangles;
    for (int32 Index = 0; Index < (Columns + 1) * (Rows + 1); ++Index)
    {
        const int32 Column = Index % (Columns + 1);
        const int32 Row = Index / (Columns + 1);
        Vertices.Add(FSeafireEffectSlots::ToLocal((1.0 * Column / Columns - 0.5) * Manifest->Extent[0],
                                                  (1.0 * Row / Rows - 0.5) * Manifest->Extent[1]));
        if (Column < Columns && Row < Rows)
        {
            const int32 Ahead = Index + Columns + 1;
            Triangles.Append({Index, Index + 1, Ahead, Index + 1, Ahead + 1, Ahead});
        }
    }
    // The material moves the vertices. Two that no triangle uses stretch the bounds over where they may go.
    const double Reach = 0.5 * Manifest->Extent[0] * FSeafireEffectSlots::UnitsPerMetre;
    Vertices.Append({FVector(0, 0, -Reach), FVector(0, 0, Reach)});
    UProceduralMeshComponent* Grid = NewObject<UProceduralMeshComponent>(this);
    Grid->CreateMeshSection_LinearColor(0, Vertices, Triangles, {}, {}, {}, {}, false);
    return Grid;
}

void USeafireEffectSimulation::DescribeWater(UMaterialInstanceDynamic& Shown) const
{
    const auto SetVector = [&Shown](const TCHAR* Name, const FVector& Value)
    { Shown.SetVectorParameterValue(Name, FLinearColor(Value)); };
    const FSeafireEffectManifest::FTier& Tier = Manifest->Tiers[RunningTier];
    const FTransform ToWorld = GetComponentTransform();
    SetVector(TEXT("Centre"), ToWorld.TransformPosition(FSeafireEffectSlots::ToLocal(WindowOffset.X, WindowOffset.Y)));
    SetVector(TEXT("Across"), ToWorld.TransformVector(FSeafireEffectSlots::ToLocal(Manifest->Extent[0], 0)));
    SetVector(TEXT("Along"), ToWorld.TransformVector(FSeafireEffectSlots::ToLocal(0, Manifest->Extent[1])));
    SetVector(TEXT("Index"), Tier.Index);
    SetVector(TEXT("Absorption"), Tier.Absorption);
    SetVector(TEXT("Scattering"), Tier.Scattering);
    SetVector(TEXT("ToSun"), Tier.ToSun);
    Shown.SetTextureParameterValue(TEXT("Composite"), Composite);
    Shown.SetTextureParameterValue(TEXT("Height"), Height);
    Shown.SetTextureParameterValue(TEXT("Shading"), Shading);
    Shown.SetTextureParameterValue(TEXT("Caustics"), Caustics);
}

void USeafireEffectSimulation::ShowReceivers()
{
    Bed->SetVisibility(bDrawBed && BedMaterial != nullptr);
    Bed->SetRelativeLocation(FSeafireEffectSlots::ToLocal(WindowOffset.X, WindowOffset.Y));
    if (BedMaterial != nullptr)
    {
        if (BedInstance == nullptr || BedInstance->Parent != BedMaterial)
        {
            BedInstance = UMaterialInstanceDynamic::Create(BedMaterial, this);
            BedInstance->SetScalarParameterValue(TEXT("IsBed"), 1);
            Bed->SetMaterial(0, BedInstance);
        }
        DescribeWater(*BedInstance);
    }
    for (UMaterialInstanceDynamic* Receiver : Receivers)
    {
        if (Receiver != nullptr)
        {
            DescribeWater(*Receiver);
        }
    }
}
