// Containers, mathematics, files and JSON. As in Unreal, nothing converts between floats and doubles unasked.
#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <deque>
#include <fstream>
#include <functional>
#include <iterator>
#include <memory>
#include <sstream>

using int32 = int32_t;
using int64 = int64_t;
using uint8 = uint8_t;
using uint32 = uint32_t;
using TCHAR = char16_t;

#define TEXT(Text) TEXT_PASTE(Text)
#define TEXT_PASTE(Text) u##Text
#define PI 3.1415926f
#define UE_DOUBLE_TWO_PI 6.283185307179586
#define UE_LOG(Category, Verbosity, Format, ...) std::fprintf(stderr, "%s\n", FString(Format).Narrow().c_str())
#define UE_CLOG(Condition, ...) ((Condition) ? UE_LOG(__VA_ARGS__) : 0)
#define IMPLEMENT_MODULE(Class, Name) static const bool Name##Started = (Class().StartupModule(), true);

constexpr int32 INDEX_NONE = -1;

template <typename T>
std::remove_reference_t<T>&& MoveTemp(T&& Value)
{
    static_assert(std::is_lvalue_reference_v<T> && !std::is_const_v<std::remove_reference_t<T>>);
    return std::move(Value);
}

template <typename T>
void Swap(T& A, T& B)
{
    std::swap(A, B);
}

template <typename T>
class TArray
{
public:
    TArray() = default;
    TArray(std::initializer_list<T> List) : Items(List) {}
    int32 Num() const { return static_cast<int32>(Items.size()); }
    T& operator[](int32 Index) { return Items.at(Index); }
    const T& operator[](int32 Index) const { return Items.at(Index); }
    const T* GetData() const { return Items.data(); }
    void Add(const T& Item) { Items.push_back(Item); }
    void Append(const TArray& More) { Items.insert(Items.end(), More.begin(), More.end()); }
    void Init(const T& Item, int32 Count) { Items.assign(Count, Item); }
    void Reset() { Items.clear(); }
    void Remove(const T& Item) { std::erase(Items, Item); }
    void RemoveAt(int32 Index, int32 Count) { Items.erase(begin() + Index, begin() + Index + Count); }
    bool Contains(const T& Item) const { return std::count(begin(), end(), Item) > 0; }
    bool operator==(const TArray& Other) const { return Items == Other.Items; }
    auto begin() { return Items.begin(); }
    auto end() { return Items.end(); }
    auto begin() const { return Items.begin(); }
    auto end() const { return Items.end(); }

    template <typename TPredicate>
    const T* FindByPredicate(TPredicate Predicate) const
    {
        const auto Found = std::find_if(begin(), end(), Predicate);
        return Found != end() ? &*Found : nullptr;
    }

private:
    std::vector<T> Items;
};

template <typename TSignature>
using TFunction = std::function<TSignature>;

template <typename T>
class TQueue
{
public:
    void Enqueue(const T& Item) { Items.push_back(Item); }
    bool Dequeue(T& OutItem) { return !Items.empty() && (OutItem = Items.front(), Items.pop_front(), true); }

private:
    std::deque<T> Items;
};

template <typename T>
struct TSharedPtr
{
    std::shared_ptr<T> Held;
    bool IsValid() const { return Held != nullptr; }
    T* operator->() const { return Held.get(); }
    T& operator*() const { return *Held; }
};

template <typename T, typename... TArguments>
TSharedPtr<T> MakeShared(TArguments&&... Arguments)
{
    return {std::make_shared<T>(std::forward<TArguments>(Arguments)...)};
}

/** Each byte of UTF-8 stands for one character. */
class FString
{
public:
    FString(const TCHAR* Text = u"") : Characters(Text) {}
    explicit FString(const std::string& Bytes) : Characters(Bytes.begin(), Bytes.end()) {}
    std::string Narrow() const { return {Characters.begin(), Characters.end()}; }
    const TCHAR* operator*() const { return Characters.c_str(); }
    bool operator==(const TCHAR* Other) const { return Characters == Other; }

private:
    std::u16string Characters;
};

struct FMath
{
    template <typename T>
    static T Min(T A, T B)
    {
        return std::min(A, B);
    }
    static float Clamp(float Value, float Least, float Most) { return std::clamp(Value, Least, Most); }
    static double Abs(double Value) { return std::abs(Value); }
    static float Exp(float Value) { return std::exp(Value); }
    static double Sin(double Angle) { return std::sin(Angle); }
    static double Cos(double Angle) { return std::cos(Angle); }
    static int32 RoundToInt32(double Value) { return static_cast<int32>(std::floor(Value + 0.5)); }
};

template <typename T>
struct TPair2
{
    T X, Y;
    bool operator==(const TPair2&) const = default;
};

template <typename T>
struct TQuad
{
    T X, Y, Z, W;
};

using FIntPoint = TPair2<int32>;
using FVector2D = TPair2<double>;
using FVector4f = TQuad<float>;
using FIntVector4 = TQuad<int32>;
using FUintVector4 = TQuad<uint32>;

struct FIntVector
{
    int32 X, Y, Z;
};

struct FVector
{
    double X, Y, Z;
    FVector operator+(const FVector& Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z}; }
    FVector operator-(const FVector& Other) const { return *this + Other * -1; }
    FVector operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
    FVector operator/(double Scale) const { return *this * (1 / Scale); }
    FVector GetSafeNormal() const { return *this / std::hypot(X, Y, Z); }
};

struct FRotator
{
    double Pitch, Yaw, Roll;
};

struct FRotationMatrix
{
    static FRotationMatrix MakeFromZX(const FVector&, const FVector&) { return {}; }
    FRotator Rotator() const { return {}; }
};

struct FLinearColor
{
    FLinearColor(float InR, float InG, float InB, float InA) : R(InR), G(InG), B(InB), A(InA) {}
    explicit FLinearColor(const FVector& Vector) : FLinearColor(Vector.X, Vector.Y, Vector.Z, 1) {}
    float R, G, B, A;
};

/** It only translates. */
struct FTransform
{
    FVector Translation;
    FVector InverseTransformPosition(const FVector& Position) const { return Position - Translation; }
    FVector TransformPosition(const FVector& Position) const { return Position + Translation; }
    FVector TransformVector(const FVector& Vector) const { return Vector; }
};

struct FPaths
{
    static FString Combine(const FString& Folder, const TCHAR* Name)
    {
        return FString(Folder.Narrow() + "/" + FString(Name).Narrow());
    }
};

struct FFileHelper
{
    static bool LoadFileToString(FString& Result, const TCHAR* Filename)
    {
        std::ifstream File(FString(Filename).Narrow(), std::ios::binary);
        Result = FString(std::string(std::istreambuf_iterator<char>(File), {}));
        return File.good();
    }
    static bool LoadFileToArray(TArray<uint8>& Result, const TCHAR* Filename)
    {
        FString Text;
        const bool bRead = LoadFileToString(Text, Filename);
        for (const char Byte : Text.Narrow())
        {
            Result.Add(static_cast<uint8>(Byte));
        }
        return bRead;
    }
};

struct IModuleInterface
{
    virtual ~IModuleInterface() = default;
    virtual void StartupModule() {}
};

using FDefaultModuleImpl = IModuleInterface;

struct IPlugin
{
    FString Folder;
    FString GetBaseDir() const { return Folder; }
};

/** The working folder stands for Plugins. */
struct IPluginManager
{
    static IPluginManager Get() { return {}; }
    TSharedPtr<IPlugin> FindPlugin(const TCHAR* Name) const { return MakeShared<IPlugin>(FString(Name)); }
};

struct FJsonObject;

struct FJsonValue
{
    nlohmann::json Json;
    double AsNumber() const { return Json; }
    TSharedPtr<FJsonObject> AsObject() const;
};

struct FJsonObject
{
    nlohmann::json Json;
    mutable std::vector<TSharedPtr<FJsonObject>> Children;

    const nlohmann::json& At(const TCHAR* Name) const { return Json.at(FString(Name).Narrow()); }
    double GetNumberField(const TCHAR* Name) const { return At(Name); }
    bool GetBoolField(const TCHAR* Name) const { return At(Name); }
    FString GetStringField(const TCHAR* Name) const { return FString(At(Name).get<std::string>()); }
    TSharedPtr<FJsonObject> GetObjectField(const TCHAR* Name) const
    {
        return Children.emplace_back(FJsonValue{At(Name)}.AsObject());
    }
    TArray<TSharedPtr<FJsonValue>> GetArrayField(const TCHAR* Name) const
    {
        TArray<TSharedPtr<FJsonValue>> Values;
        for (const nlohmann::json& Item : At(Name))
        {
            Values.Add(MakeShared<FJsonValue>(Item));
        }
        return Values;
    }
};

inline TSharedPtr<FJsonObject> FJsonValue::AsObject() const
{
    return MakeShared<FJsonObject>(Json);
}

template <typename TCharacter = TCHAR>
struct TJsonReaderFactory
{
    static std::string Create(const FString& Text) { return Text.Narrow(); }
};

struct FJsonSerializer
{
    static bool Deserialize(const std::string& Reader, TSharedPtr<FJsonObject>& Result)
    {
        Result = MakeShared<FJsonObject>(nlohmann::json::parse(Reader, nullptr, false));
        return Result->Json.is_object();
    }
};
