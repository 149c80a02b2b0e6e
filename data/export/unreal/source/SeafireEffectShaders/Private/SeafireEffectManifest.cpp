#include "SeafireEffectManifest.h"

#include "Dom/JsonObject.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "SeafireEffectLayout.h"
#include "Serialization/JsonReader.h"
#include "Serialization/JsonSerializer.h"

namespace SeafireEffectReading
{
using FManifest = FSeafireEffectManifest;

template <typename TNumber>
TArray<TNumber> Numbers(const FJsonObject& Json, const TCHAR* Key)
{
    TArray<TNumber> Result;
    for (const TSharedPtr<FJsonValue>& Item : Json.GetArrayField(Key))
    {
        Result.Add(static_cast<TNumber>(Item->AsNumber()));
    }
    return Result;
}

template <typename TItem>
TArray<TItem> Objects(const FJsonObject& Json, const TCHAR* Key, TItem (*Read)(const FJsonObject&))
{
    TArray<TItem> Result;
    for (const TSharedPtr<FJsonValue>& Item : Json.GetArrayField(Key))
    {
        Result.Add(Read(*Item->AsObject()));
    }
    return Result;
}

static int32 Integer(const FJsonObject& Json, const TCHAR* Key)
{
    return static_cast<int32>(Json.GetNumberField(Key));
}

static FVector Triple(const FJsonObject& Json, const TCHAR* Key)
{
    const TArray<double> Parts = Numbers<double>(Json, Key);
    return FVector(Parts[0], Parts[1], Parts[2]);
}

static FManifest::FControl ReadControl(const FJsonObject& Json)
{
    return {Numbers<float>(Json, TEXT("value")), Json.GetStringField(TEXT("kind")) == TEXT("ramp")};
}

static FManifest::FTextureInfo ReadField(const FJsonObject& Json)
{
    const FString Format = Json.GetStringField(TEXT("format"));
    FManifest::FTextureInfo Field;
    Field.Name = Json.GetStringField(TEXT("name"));
    Field.Size = FIntPoint(Integer(Json, TEXT("width")), Integer(Json, TEXT("height")));
    Field.Format = Format == TEXT("r32f")      ? PF_R32_FLOAT
                   : Format == TEXT("rg32f")   ? PF_G32R32F
                   : Format == TEXT("rgba32f") ? PF_A32B32G32R32F
                   : Format == TEXT("rgba16f") ? PF_FloatRGBA
                                               : PF_R8G8B8A8;
    Field.bWrapX = Json.GetBoolField(TEXT("wrap_x"));
    Field.bWrapY = Json.GetBoolField(TEXT("wrap_y"));
    Field.bTwin = Json.GetBoolField(TEXT("twin"));
    Field.Pixels = Integer(Json, TEXT("pixels"));
    return Field;
}

static FManifest::FPass ReadPass(const FJsonObject& Json)
{
    return {Json.GetStringField(TEXT("stage")), Integer(Json, TEXT("kernel")), Integer(Json, TEXT("tile")),
            Numbers<int32>(Json, TEXT("reads")), Numbers<int32>(Json, TEXT("writes"))};
}

static FManifest::FSpan ReadSpan(const FJsonObject& Json)
{
    return {Integer(Json, TEXT("first")), Integer(Json, TEXT("last")), 1};
}

static FManifest::FSpan ReadLoop(const FJsonObject& Json)
{
    return {Integer(Json, TEXT("first")), Integer(Json, TEXT("last")), Integer(Json, TEXT("count"))};
}

static FManifest::FBinding ReadBinding(const FJsonObject& Json)
{
    return {Integer(Json, TEXT("control")), Integer(Json, TEXT("offset")), Integer(Json, TEXT("size")),
            Numbers<float>(Json, TEXT("limits")), Numbers<int32>(Json, TEXT("counts"))};
}

static FManifest::FTier ReadTier(const FJsonObject& Json)
{
    FManifest::FTier Tier;
    Tier.Snap = Numbers<float>(Json, TEXT("snap"));
    Tier.Values = Numbers<float>(Json, TEXT("values"));
    Tier.Fields = Objects(Json, TEXT("fields"), &ReadField);
    Tier.Passes = Objects(Json, TEXT("passes"), &ReadPass);
    Tier.Loops = Objects(Json, TEXT("loops"), &ReadLoop);
    Tier.Init = ReadSpan(*Json.GetObjectField(TEXT("init")));
    Tier.Shift = ReadSpan(*Json.GetObjectField(TEXT("shift")));
    Tier.Step = ReadSpan(*Json.GetObjectField(TEXT("step")));
    Tier.Bindings = Objects(Json, TEXT("bindings"), &ReadBinding);
    Tier.Outputs = {Integer(Json, TEXT("composite")), Integer(Json, TEXT("height")), Integer(Json, TEXT("motion"))};
    Tier.Frame = ReadSpan(*Json.GetObjectField(TEXT("frame")));
    Tier.Query = ReadSpan(*Json.GetObjectField(TEXT("query")));
    Tier.Answers = Integer(Json, TEXT("answers"));
    Tier.Questions = Integer(Json, TEXT("questions"));
    if (Tier.Answers >= 0)
    {
        const FJsonObject& Water = *Json.GetObjectField(TEXT("water"));
        Tier.Outputs.Append({Integer(Json, TEXT("shading")), Integer(Json, TEXT("caustics"))});
        Tier.Index = Triple(Water, TEXT("index"));
        Tier.Absorption = Triple(Water, TEXT("absorption"));
        Tier.Scattering = Triple(Water, TEXT("scattering"));
        Tier.ToSun = Triple(Water, TEXT("to_sun"));
    }
    return Tier;
}

static bool ReadManifest(FManifest& Manifest)
{
    const FString Folder = IPluginManager::Get().FindPlugin(TEXT("SeafireEffect"))->GetBaseDir();
    FString Text;
    TSharedPtr<FJsonObject> Json;
    if (!FFileHelper::LoadFileToArray(Manifest.Pixels, *FPaths::Combine(Folder, TEXT("Data/effect.bin"))) ||
        !FFileHelper::LoadFileToString(Text, *FPaths::Combine(Folder, TEXT("Data/effect.json"))) ||
        !FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(Text), Json) || !Json.IsValid())
    {
        UE_LOG(LogTemp, Error, TEXT("SeafireEffect cannot read effect.json and effect.bin in %s/Data"), *Folder);
        return false;
    }
    if (Json->GetStringField(TEXT("layout")) != SeafireEffectLayout)
    {
        UE_LOG(LogTemp, Error, TEXT("SeafireEffect was built for another export. Close the editor and rebuild it."));
        return false;
    }

    const FJsonObject& Detector = *Json->GetObjectField(TEXT("detector"));
    Manifest.StepSeconds = Json->GetNumberField(TEXT("step_s"));
    Manifest.Seed = static_cast<uint32>(Json->GetNumberField(TEXT("seed")));
    Manifest.Extent = Numbers<float>(*Json, TEXT("extent"));
    Manifest.DetectorSlots = Integer(*Json, TEXT("detector_slots"));
    Manifest.DetectorRadius = static_cast<float>(Detector.GetNumberField(TEXT("radius")));
    Manifest.DetectorForce = static_cast<float>(Detector.GetNumberField(TEXT("force")));
    Manifest.DetectorDepth = static_cast<float>(Detector.GetNumberField(TEXT("depth")));
    Manifest.DetectorColor = Numbers<float>(Detector, TEXT("color"));
    Manifest.Controls = Objects(*Json, TEXT("controls"), &ReadControl);
    Manifest.Tiers = Objects(*Json, TEXT("tiers"), &ReadTier);
    return true;
}
} // namespace SeafireEffectReading

const FSeafireEffectManifest* FSeafireEffectManifest::Get()
{
    static FSeafireEffectManifest Manifest;
    static const bool bRead = SeafireEffectReading::ReadManifest(Manifest);
    return bRead ? &Manifest : nullptr;
}
