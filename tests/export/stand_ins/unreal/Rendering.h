// The RHI and the render graph. Passes write their lines when the graph is executed.
#pragma once

#include "Core.h"

#include <functional>
#include <iostream>
#include <numeric>
#include <filesystem>

#define DECLARE_GLOBAL_SHADER(Class) static const char* const File
#define IMPLEMENT_GLOBAL_SHADER(Class, Path, Entry, Frequency) const char* const Class::File = Path
#define SHADER_USE_PARAMETER_STRUCT(Class, Parent) static_assert(true)
#define SHADER_PERMUTATION_INT(Define, Count)                                                                          \
public                                                                                                                 \
    TDimension<Count> {}
#define BEGIN_SHADER_PARAMETER_STRUCT(Name, Api)                                                                       \
    struct Name                                                                                                        \
    {
#define END_SHADER_PARAMETER_STRUCT()                                                                                  \
    }                                                                                                                  \
    ;
#define SHADER_PARAMETER(Type, Name) Type Name;
#define SHADER_PARAMETER_RDG_BUFFER_SRV(Type, Name) FRDGBufferSRVRef Name;
#define SHADER_PARAMETER_RDG_TEXTURE_ARRAY(Type, Name, Size) FRDGTextureRef Name Size;
#define SHADER_PARAMETER_RDG_TEXTURE_UAV_ARRAY(Type, Name, Size) FRDGTextureUAVRef Name Size;
#define SHADER_PARAMETER_SAMPLER_ARRAY(Type, Name, Size) FRHISamplerState* Name Size;
#define RDG_TEXTURE_ACCESS(Name, Access) FRDGTextureRef Name;
#define RDG_EVENT_NAME(Format, ...) FString(TEXT(Format))
#define RDG_EVENT_SCOPE(Graph, Format) static_cast<void>(Graph)
#define ENQUEUE_RENDER_COMMAND(Name) GRenderCommands.emplace_back

enum EPixelFormat
{
    PF_R32_FLOAT,
    PF_G32R32F,
    PF_A32B32G32R32F,
    PF_FloatRGBA,
    PF_R8G8B8A8,
    PF_Unknown
};
enum ESamplerFilter
{
    SF_Bilinear
};
enum ESamplerAddressMode
{
    AM_Clamp,
    AM_Wrap
};
enum ETextureCreateFlags
{
    TexCreate_ShaderResource = 1,
    TexCreate_UAV = 2
};
enum class FClearValueBinding
{
    None
};
enum class ERHIFeatureLevel
{
    ES3_1,
    SM5
};

struct ERDGPassFlags
{
    static constexpr int Copy = 1, NeverCull = 2;
};

inline const struct
{
    int32 BlockBytes;
} GPixelFormats[] = {{4}, {8}, {16}, {8}, {4}};
inline ERHIFeatureLevel GMaxRHIFeatureLevel = ERHIFeatureLevel::SM5;
inline std::map<std::string, std::string> GShaderFolders;
inline int32 GPooledTextures = 0;

inline void Expect(bool bCondition, const char* What)
{
    if (!bCondition)
    {
        throw std::logic_error(What);
    }
}

inline void AddShaderSourceDirectoryMapping(const FString& Virtual, const FString& Real)
{
    Expect(GShaderFolders.emplace(Virtual.Narrow(), Real.Narrow()).second, "a folder is mapped twice");
}

template <typename T>
struct TRefCountPtr : TSharedPtr<T>
{
    T* GetReference() const { return this->Held.get(); }
};

struct FRDGTextureDesc
{
    FIntPoint Extent;
    EPixelFormat Format;
    int Flags;
    static FRDGTextureDesc Create2D(FIntPoint Size, EPixelFormat Format, FClearValueBinding, int Flags)
    {
        return {Size, Format, Flags};
    }
};

/** One type stands for the RHI's texture, the pool's and the graph's. */
struct FRHITexture : std::enable_shared_from_this<FRHITexture>
{
    static inline int32 Count = 0;
    FRHITexture(const FRDGTextureDesc& InDesc, const FString& InName) : Desc(InDesc), Name(InName)
    {
        ++GPooledTextures;
    }
    ~FRHITexture() { --GPooledTextures; }
    FRHITexture* GetRHI() { return this; }
    void Filled(int64 ByteSum) const
    {
        std::cout << nlohmann::json{{"texture", Id},
                                    {"name", Name.Narrow()},
                                    {"size", {Desc.Extent.X, Desc.Extent.Y}},
                                    {"format", Desc.Format},
                                    {"sum", ByteSum}}
                  << "\n";
    }

    FRDGTextureDesc Desc;
    FString Name;
    int32 Id = Count++;
    int32 CopyOf = -1;
};

using IPooledRenderTarget = FRHITexture;
using FRDGTextureRef = FRHITexture*;

struct FRDGTextureUAVRef
{
    FRHITexture* Texture;
};

struct FRDGBuffer
{
    std::vector<float> Floats;
};

using FRDGBufferSRVRef = const FRDGBuffer*;

struct FRHISamplerState
{
    int32 Wraps[2];
};

template <ESamplerFilter, ESamplerAddressMode U, ESamplerAddressMode V>
struct TStaticSamplerState
{
    static inline FRHISamplerState State = {{U, V}};
    static FRHISamplerState* GetRHI() { return &State; }
};

struct FRHICopyTextureInfo
{
};

struct FUpdateTextureRegion2D
{
    uint32 DestX, DestY;
    int32 SrcX, SrcY;
    uint32 Width, Height;
};

struct FRHICommandListImmediate
{
    void UpdateTexture2D(FRHITexture* Texture, uint32, const FUpdateTextureRegion2D& Region, uint32 Pitch,
                         const uint8* Data)
    {
        Texture->Filled(std::accumulate(Data, Data + Pitch * Region.Height, int64(0)));
    }
};

using FCommand = std::function<void(FRHICommandListImmediate&)>;
inline std::vector<FCommand> GRenderCommands;

class FRDGBuilder
{
public:
    explicit FRDGBuilder(FRHICommandListImmediate& InCommands) : Commands(InCommands) {}

    template <typename T, typename... TArguments>
    T* AllocParameters(TArguments... Arguments)
    {
        return static_cast<T*>(Owned.emplace_back(std::make_shared<T>(Arguments...)).get());
    }
    FRDGTextureRef CreateTexture(const FRDGTextureDesc& Desc, const TCHAR* Name)
    {
        return AllocParameters<FRHITexture>(Desc, Name);
    }
    TRefCountPtr<IPooledRenderTarget> ConvertToExternalTexture(FRDGTextureRef Texture)
    {
        return {{Texture->shared_from_this()}};
    }
    FRDGTextureRef RegisterExternalTexture(const TRefCountPtr<IPooledRenderTarget>& Pooled)
    {
        Expect(Pooled.IsValid(), "a null texture is registered");
        Owned.push_back(Pooled.Held);
        return Pooled.GetReference();
    }
    FRDGBufferSRVRef CreateSRV(FRDGBuffer* Buffer) { return Buffer; }
    FRDGTextureUAVRef CreateUAV(FRDGTextureRef Texture)
    {
        Expect((Texture->Desc.Flags & TexCreate_UAV) != 0, "a texture cannot be written");
        return {Texture};
    }
    void AddPass(const FString&, const void*, int, FCommand Pass) { Passes.push_back(std::move(Pass)); }
    void Execute()
    {
        for (const FCommand& Pass : Passes)
        {
            Pass(Commands);
        }
    }

private:
    FRHICommandListImmediate& Commands;
    std::vector<std::shared_ptr<void>> Owned;
    std::vector<FCommand> Passes;
};

inline FRDGBuffer* CreateStructuredBuffer(FRDGBuilder& Graph, const TCHAR*, uint32 Stride, uint32 Count,
                                          const void* Data, uint64_t Bytes)
{
    Expect(Stride == sizeof(FVector4f) && Count > 0 && Bytes == Stride * Count, "a buffer has the wrong size");
    const float* Floats = static_cast<const float*>(Data);
    return Graph.AllocParameters<FRDGBuffer>(std::vector<float>(Floats, Floats + Bytes / sizeof(float)));
}

inline FRDGTextureRef RegisterExternalTexture(FRDGBuilder&, FRHITexture* Texture, const TCHAR*)
{
    return Texture;
}

inline void AddClearUAVPass(FRDGBuilder& Graph, FRDGTextureUAVRef View, const FLinearColor& Color)
{
    Graph.AddPass({}, nullptr, 0, [=](auto&) { View.Texture->Filled(Color.R + Color.G + Color.B + Color.A); });
}

inline void AddCopyTexturePass(FRDGBuilder& Graph, FRDGTextureRef From, FRDGTextureRef To, const FRHICopyTextureInfo&)
{
    Expect(From->Desc.Extent == To->Desc.Extent && From->Desc.Format == To->Desc.Format, "a copy's textures differ");
    Graph.AddPass({}, nullptr, 0, [=](auto&) { To->CopyOf = From->Id; });
}

/** Each float of a texture reads back as its own index, from the next frame on. */
struct FRHIGPUTextureReadback
{
    explicit FRHIGPUTextureReadback(const TCHAR*) {}
    bool IsReady() const { return !Floats.empty(); }
    void* Lock(int32&) { return Floats.data(); }
    void Unlock() {}

    std::vector<float> Floats;
};

inline void AddEnqueueCopyPass(FRDGBuilder& Graph, FRHIGPUTextureReadback* Readback, FRDGTextureRef Source)
{
    const auto Copy = [=](auto&)
    {
        std::cout << nlohmann::json{{"readback", Source->Id}} << "\n";
        Readback->Floats.resize(4 * Source->Desc.Extent.X * Source->Desc.Extent.Y);
        std::iota(Readback->Floats.begin(), Readback->Floats.end(), 0);
    };
    Graph.AddPass({}, nullptr, 0, Copy);
}

struct FGlobalShader
{
};

struct FGlobalShaderPermutationParameters
{
    ERHIFeatureLevel Platform;
};

inline bool IsFeatureLevelSupported(ERHIFeatureLevel Platform, ERHIFeatureLevel Level)
{
    return Platform >= Level;
}

inline FGlobalShader* GetGlobalShaderMap(ERHIFeatureLevel)
{
    return nullptr;
}

template <int32 Count>
struct TDimension
{
    static constexpr int32 PermutationCount = Count;
};

template <typename TOnly>
struct TShaderPermutationDomain
{
    int32 Index = 0;
    template <typename TChosen>
    void Set(int32 Value)
    {
        Expect(Value < TChosen::PermutationCount, "there is no such permutation");
        Index = Value;
    }
};

/** Follows the folder mapping and the #if lines to the kernel's own file. */
template <typename TShader>
struct TShaderMapRef
{
    TShaderMapRef(FGlobalShader*, const typename TShader::FPermutationDomain& Permutation)
    {
        const std::string Chooser = Read(TShader::File);
        const std::string Line = "== " + std::to_string(Permutation.Index) + "\n#include \"";
        const size_t Start = Chooser.find(Line) + Line.size();
        const std::string Path = Chooser.substr(Start, Chooser.find('"', Start) - Start);
        Source = Read(Path);
        Name = std::filesystem::path(Path).stem();
    }
    static std::string Read(const std::string& Path)
    {
        const size_t Cut = Path.find("/Private/");
        FString Text;
        Expect(FFileHelper::LoadFileToString(Text, *FString(GShaderFolders.at(Path.substr(0, Cut)) + Path.substr(Cut))),
               "a shader is missing");
        return Text.Narrow();
    }
    bool Declares(const std::string& Stem, int32 Index) const
    {
        return Source.find(" " + Stem + "_" + std::to_string(Index) + ";") != std::string::npos;
    }

    std::string Name, Source;
};

namespace FComputeShaderUtils
{
inline FIntVector GetGroupCount(const FIntPoint& Threads, int32 GroupSize)
{
    return {(Threads.X + GroupSize - 1) / GroupSize, (Threads.Y + GroupSize - 1) / GroupSize, 1};
}

/** An element of an array binds to NAME_INDEX. */
template <typename TShader>
void AddPass(FRDGBuilder& Graph, const FString& Name, const TShaderMapRef<TShader>& Shader,
             typename TShader::FParameters* Bound, FIntVector Groups)
{
    const auto Four = [](const auto& Quad) { return nlohmann::json{Quad.X, Quad.Y, Quad.Z, Quad.W}; };
    nlohmann::json Line = {{"dispatch", Shader.Name},           {"groups", {Groups.X, Groups.Y, Groups.Z}},
                           {"uCounts", Four(Bound->uCounts)},   {"uTime", Four(Bound->uTime)},
                           {"uWindow", Four(Bound->uWindow)},   {"uPass", Four(Bound->uPass)},
                           {"uValues", Bound->uValues->Floats}, {"uDetections", Bound->uDetections->Floats},
                           {"reads", nlohmann::json::array()},  {"wraps", nlohmann::json::array()}};
    for (int32 Index = 0; Shader.Declares("uRead", Index); ++Index)
    {
        Line["reads"].push_back(Bound->uRead[Index]->Id);
        Line["wraps"].push_back(Bound->uSampler[Index]->Wraps);
    }
    for (int32 Index = 0; Shader.Declares("uWrite", Index); ++Index)
    {
        Line["writes"].push_back(Bound->uWrite[Index].Texture->Id);
    }
    Graph.AddPass(Name, Bound, 0, [Text = Line.dump()](auto&) { std::cout << Text << "\n"; });
}
} // namespace FComputeShaderUtils
