// Objects, components and materials. Reflection's macros vanish, and nothing is ever collected.
#pragma once

#include "Rendering.h"

#define UCLASS(...)
#define UENUM(...)
#define UFUNCTION(...)
#define UMETA(...)
#define UPROPERTY(...)
#define USTRUCT(...)
#define GENERATED_BODY()

enum ELevelTick
{
    LEVELTICK_All
};
enum ETickingGroup
{
    TG_PrePhysics,
    TG_PostUpdateWork
};
enum ETextureRenderTargetFormat
{
    RTF_R32f = PF_R32_FLOAT,
    RTF_RGBA32f = PF_A32B32G32R32F,
    RTF_RGBA16f = PF_FloatRGBA
};
enum class ECollisionEnabled
{
    NoCollision
};

struct EEndPlayReason
{
    enum Type
    {
        Quit
    };
};

struct FApp
{
    static bool CanEverRender() { return true; }
};

struct FActorComponentTickFunction
{
    bool bCanEverTick = false;
    ETickingGroup TickGroup = TG_PrePhysics;
};

template <typename T>
struct TObjectPtr
{
    TObjectPtr(T* Object = nullptr) : Pointer(Object) {}
    operator T*() const { return Pointer; }
    T* operator->() const { return Pointer; }
    T* Get() const { return Pointer; }
    T* Pointer;
};

template <typename T>
struct TWeakObjectPtr : TObjectPtr<T>
{
    explicit TWeakObjectPtr(T* Object) : TObjectPtr<T>(Object) {}
    bool IsValid() const { return this->Pointer != nullptr; }
};

class UObject
{
public:
    virtual ~UObject() = default;
    const void* GetWorld() const { return nullptr; }
    template <typename T>
    T* CreateDefaultSubobject(const TCHAR*)
    {
        return new T;
    }
};

inline bool IsValid(const UObject* Object)
{
    return Object != nullptr;
}

template <typename T>
T* NewObject(UObject*)
{
    return new T;
}

template <typename T>
T* LoadObject(UObject*, const TCHAR*)
{
    return new T;
}

struct ConstructorHelpers
{
    template <typename T>
    struct FObjectFinder
    {
        explicit FObjectFinder(const TCHAR*) {}
        T* Object = new T;
    };
};

class USceneComponent : public UObject
{
public:
    using Super = USceneComponent;
    virtual void OnRegister() {}
    virtual void BeginPlay() {}
    virtual void EndPlay(const EEndPlayReason::Type) {}
    virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
    void RegisterComponent() { OnRegister(); }
    void DestroyComponent() {}
    bool IsActive() const { return bAutoActivate; }
    void SetupAttachment(USceneComponent* InParent) { AttachParent = InParent; }
    void SetVisibility(bool bNewVisibility) { bVisible = bNewVisibility; }
    void SetRelativeLocation(FVector NewLocation) { RelativeLocation = NewLocation; }
    void SetRelativeRotation(FRotator) {}
    void SetRelativeScale3D(FVector) {}
    void SetWorldLocationAndRotation(FVector NewLocation, FRotator) { RelativeLocation = NewLocation; }
    FVector GetUpVector() const { return {0, 0, 1}; }
    FVector GetForwardVector() const { return {1, 0, 0}; }
    FVector GetComponentScale() const { return {1, 1, 1}; }
    FTransform GetComponentTransform() const { return {GetComponentLocation()}; }
    FVector GetComponentLocation() const
    {
        return AttachParent != nullptr ? AttachParent->GetComponentLocation() + RelativeLocation : RelativeLocation;
    }

    FActorComponentTickFunction PrimaryComponentTick;
    bool bAutoActivate = false;
    bool bVisible = true;

private:
    USceneComponent* AttachParent = nullptr;
    FVector RelativeLocation{};
};

class AActor : public UObject
{
public:
    using Super = AActor;
    virtual void Tick(float) {}
    void SetRootComponent(USceneComponent* Component) { RootComponent = Component; }
    FVector GetActorLocation() const { return RootComponent->GetComponentLocation(); }
    template <typename T>
    T* FindComponentByClass() const
    {
        return dynamic_cast<T*>(RootComponent);
    }

    FActorComponentTickFunction PrimaryActorTick;
    USceneComponent* RootComponent = nullptr;
};

struct FTextureRenderTargetResource
{
    TRefCountPtr<FRHITexture> Texture;
    const TRefCountPtr<FRHITexture>& GetRenderTargetTexture() const { return Texture; }
};

class UTextureRenderTarget2D : public UObject
{
public:
    FTextureRenderTargetResource* GameThread_GetRenderTargetResource() { return &Resource; }
    FTextureRenderTargetResource Resource;
};

struct UKismetRenderingLibrary
{
    static UTextureRenderTarget2D* CreateRenderTarget2D(UObject*, int32 Width, int32 Height,
                                                        ETextureRenderTargetFormat Format)
    {
        auto* Target = new UTextureRenderTarget2D;
        Target->Resource.Texture = {
            MakeShared<FRHITexture>(FRDGTextureDesc{{Width, Height}, EPixelFormat(Format), 0}, u"")};
        // It is the garbage collector's, and not the pool's.
        --GPooledTextures;
        return Target;
    }
};

class UStaticMesh : public UObject
{
};

class UMaterialInterface : public UObject
{
};

class UMaterialInstanceDynamic : public UMaterialInterface
{
public:
    static UMaterialInstanceDynamic* Create(UMaterialInterface* ParentMaterial, UObject*)
    {
        auto* Instance = new UMaterialInstanceDynamic;
        Instance->Parent = ParentMaterial;
        return Instance;
    }
    void SetScalarParameterValue(const TCHAR*, float) {}
    void SetVectorParameterValue(const TCHAR* Name, FLinearColor Value) { Vectors[Name] = {Value.R, Value.G, Value.B}; }
    void SetTextureParameterValue(const TCHAR* Name, UTextureRenderTarget2D* Value) { Textures[Name] = Value; }

    TObjectPtr<UMaterialInterface> Parent;
    std::map<std::u16string, FVector> Vectors;
    std::map<std::u16string, UTextureRenderTarget2D*> Textures;
};

class UMeshComponent : public USceneComponent
{
public:
    /** In the order in which they first got a material. */
    static inline std::vector<UMeshComponent*> Dressed;
    void SetCollisionEnabled(ECollisionEnabled) {}
    void SetCastShadow(bool) {}
    void SetMaterial(int32, UMaterialInstanceDynamic* NewMaterial)
    {
        if (std::exchange(Dress, NewMaterial) == nullptr)
        {
            Dressed.push_back(this);
        }
    }

    UMaterialInstanceDynamic* Dress = nullptr;
};

class UStaticMeshComponent : public UMeshComponent
{
public:
    void SetStaticMesh(UStaticMesh*) {}
};

struct FProcMeshTangent
{
};

class UProceduralMeshComponent : public UMeshComponent
{
public:
    void CreateMeshSection_LinearColor(int32, const TArray<FVector>& Vertices, const TArray<int32>& Triangles,
                                       const TArray<FVector>&, const TArray<FVector2D>&, const TArray<FLinearColor>&,
                                       const TArray<FProcMeshTangent>&, bool)
    {
        Expect(std::all_of(Triangles.begin(), Triangles.end(), [&](int32 Index) { return Index < Vertices.Num(); }),
               "a triangle has no such vertex");
    }
};
