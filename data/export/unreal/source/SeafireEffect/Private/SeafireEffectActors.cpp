#include "SeafireEffectActors.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "SeafireEffectDetector.h"
#include "SeafireEffectSimulation.h"
#include "UObject/ConstructorHelpers.h"

ASeafireEffectActor::ASeafireEffectActor()
{
    Simulation = CreateDefaultSubobject<USeafireEffectSimulation>(TEXT("Simulation"));
    SetRootComponent(Simulation);
}

ASeafireEffectOrbit::ASeafireEffectOrbit()
{
    PrimaryActorTick.bCanEverTick = true;
    USceneComponent* Center = CreateDefaultSubobject<USceneComponent>(TEXT("Center"));
    SetRootComponent(Center);
    Detector = CreateDefaultSubobject<USeafireEffectDetector>(TEXT("Detector"));
    Detector->SetupAttachment(Center);

    static ConstructorHelpers::FObjectFinder<UStaticMesh> SphereFinder(TEXT("/Engine/BasicShapes/Sphere.Sphere"));
    Ball = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Ball"));
    Ball->SetupAttachment(Detector);
    Ball->SetStaticMesh(SphereFinder.Object);
    Ball->SetCollisionEnabled(ECollisionEnabled::NoCollision);
}

void ASeafireEffectOrbit::Tick(float DeltaSeconds)
{
    Super::Tick(DeltaSeconds);
    Angle += UE_DOUBLE_TWO_PI * DeltaSeconds / SecondsPerTurn;
    Detector->SetRelativeLocation(FVector(FMath::Sin(Angle), FMath::Cos(Angle), 0) * OrbitRadius);
    Ball->SetRelativeScale3D(FVector(1, 1, 1) * (Detector->Radius / FSeafireEffectSlots::UnitsPerMetre));
}

ASeafireEffectBuoy::ASeafireEffectBuoy()
{
    Floater = CreateDefaultSubobject<USeafireEffectFloater>(TEXT("Floater"));
    SetRootComponent(Floater);
    static ConstructorHelpers::FObjectFinder<UStaticMesh> SphereFinder(TEXT("/Engine/BasicShapes/Sphere.Sphere"));
    Ball = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Ball"));
    Ball->SetupAttachment(Floater);
    Ball->SetStaticMesh(SphereFinder.Object);
}
