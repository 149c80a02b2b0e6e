#include "SeafireEffectRunner.h"

#include "RHIStaticStates.h"
#include "RenderGraphBuilder.h"
#include "RenderGraphUtils.h"
#include "SeafireEffectKernel.h"

IMPLEMENT_GLOBAL_SHADER(FSeafireEffectKernel, "/Plugin/SeafireEffect/Private/Kernels.usf", "MainCS", SF_Compute);

static FRHISamplerState* SeafireEffectSampler(const FSeafireEffectManifest::FTextureInfo& Field)
{
    if (Field.bWrapX)
    {
        return Field.bWrapY ? TStaticSamplerState<SF_Bilinear, AM_Wrap, AM_Wrap>::GetRHI()
                            : TStaticSamplerState<SF_Bilinear, AM_Wrap, AM_Clamp>::GetRHI();
    }
    return Field.bWrapY ? TStaticSamplerState<SF_Bilinear, AM_Clamp, AM_Wrap>::GetRHI()
                        : TStaticSamplerState<SF_Bilinear, AM_Clamp, AM_Clamp>::GetRHI();
}

static FRDGBufferSRVRef SeafireEffectVectors(FRDGBuilder& Graph, const TCHAR* Name, const void* Data, int32 Count)
{
    constexpr uint32 Stride = sizeof(FVector4f);
    const uint32 Elements = static_cast<uint32>(Count);
    return Graph.CreateSRV(CreateStructuredBuffer(Graph, Name, Stride, Elements, Data, Stride * Elements));
}

FSeafireEffectRunner::FSeafireEffectRunner(const FSeafireEffectManifest& InManifest, int32 TierIndex)
    : Manifest(InManifest), Tier(InManifest.Tiers[TierIndex]), Values(Tier.Values), Loops(Tier.Loops),
      Applied(InManifest.Controls)
{
}

void FSeafireEffectRunner::Render(FRDGBuilder& Graph, const FSeafireEffectFrame& Frame,
                                  const TArray<FRHITexture*>& Outputs)
{
    RDG_EVENT_SCOPE(Graph, "SeafireEffect");
    for (int32 Control = 0; Control < FMath::Min(Frame.Controls.Num(), Applied.Num()); ++Control)
    {
        SetControl(Control, Frame.Controls[Control]);
    }

    TArray<FVector4f> Nothing;
    Nothing.Init(FVector4f(0, 0, 0, 0), FSeafireEffectFrame::VectorsPerDetection * Manifest.DetectorSlots);
    if (Frame.bReset)
    {
        Front.Reset();
        Back.Reset();
        for (int32 Field = 0; Field < Tier.Fields.Num(); ++Field)
        {
            Front.Add(NewTexture(Graph, Field));
            Back.Add(Tier.Fields[Field].bTwin ? NewTexture(Graph, Field) : TRefCountPtr<IPooledRenderTarget>());
        }
        Step = 0;
        Window = Frame.Window;
        Run(Graph, Upload(Graph, Frame, Nothing), Tier.Init);
    }

    for (const TArray<FVector4f>& Detections : Frame.Steps)
    {
        ++Step;
        const FInputs Inputs = Upload(Graph, Frame, Detections);
        if (Window != Frame.Window)
        {
            Run(Graph, Inputs, Tier.Shift);
            Window = Frame.Window;
        }
        Run(Graph, Inputs, Tier.Step);
    }

    CollectAnswers();
    Ask(Graph, Frame, Nothing);
    if (!Frame.bReset && Frame.Steps.Num() == 0)
    {
        return;
    }
    if (Manifest.HasWater())
    {
        Run(Graph, Upload(Graph, Frame, Nothing), Tier.Frame);
    }
    for (int32 Index = 0; Index < Outputs.Num(); ++Index)
    {
        if (Outputs[Index] != nullptr)
        {
            const FRDGTextureRef Output = RegisterExternalTexture(Graph, Outputs[Index], TEXT("SeafireEffect.Output"));
            AddCopyTexturePass(Graph, Graph.RegisterExternalTexture(Front[Tier.Outputs[Index]]), Output,
                               FRHICopyTextureInfo());
        }
    }
}

void FSeafireEffectRunner::CollectAnswers()
{
    for (; UnderWay.Num() > 0 && UnderWay[0].Texels->IsReady(); UnderWay.RemoveAt(0, 1))
    {
        int32 RowPitch = 0;
        const auto* Found = static_cast<const FSeafireEffectAnswer*>(UnderWay[0].Texels->Lock(RowPitch));
        for (int32 Index = 0; Index < UnderWay[0].Count; ++Index)
        {
            Answers.Enqueue(Found[Index]);
        }
        UnderWay[0].Texels->Unlock();
    }
}

void FSeafireEffectRunner::Ask(FRDGBuilder& Graph, const FSeafireEffectFrame& Frame,
                               const TArray<FVector4f>& Detections)
{
    for (int32 First = 0; First < Frame.Questions.Num();)
    {
        const int32 Count = FMath::Min(Frame.Questions.Num() - First, Tier.Fields[Tier.Answers].Size.X / 2);
        for (int32 Index = 0; Index < Count; ++Index, ++First)
        {
            Values[Tier.Questions + 4 * Index] = static_cast<float>(Frame.Questions[First].X);
            Values[Tier.Questions + 4 * Index + 1] = static_cast<float>(Frame.Questions[First].Y);
        }
        Run(Graph, Upload(Graph, Frame, Detections), Tier.Query);
        const TSharedPtr<FRHIGPUTextureReadback> Texels = MakeShared<FRHIGPUTextureReadback>(TEXT("SeafireEffect"));
        AddEnqueueCopyPass(Graph, &*Texels, Graph.RegisterExternalTexture(Front[Tier.Answers]));
        UnderWay.Add({Texels, Count});
    }
}

void FSeafireEffectRunner::SetControl(int32 Control, const TArray<float>& Value)
{
    // A tier's own value for a parameter holds until its control leaves the default.
    if (Value.Num() == 0 || Value == Applied[Control].Value)
    {
        return;
    }
    Applied[Control].Value = Value;

    for (const FSeafireEffectManifest::FBinding& Binding : Tier.Bindings)
    {
        if (Binding.Control != Control)
        {
            continue;
        }
        const int32 Size = FMath::Min(Value.Num(), Binding.Size);
        for (int32 Index = 0; Index < Size; ++Index)
        {
            const bool bCountsStops = Applied[Control].bRamp && Index < 4;
            Values[Binding.Offset + Index] = bCountsStops ? static_cast<float>(Size / 4 - 1) : Value[Index];
        }

        int32 Row = 0;
        while (Row + 1 < Binding.Limits.Num() && Binding.Limits[Row] < Value[0])
        {
            ++Row;
        }
        for (int32 Loop = 0; Binding.Limits.Num() > 0 && Loop < Loops.Num(); ++Loop)
        {
            Loops[Loop].Count = Binding.Counts[Row * Loops.Num() + Loop];
        }
    }
}

TRefCountPtr<IPooledRenderTarget> FSeafireEffectRunner::NewTexture(FRDGBuilder& Graph, int32 Field) const
{
    const FSeafireEffectManifest::FTextureInfo& Info = Tier.Fields[Field];
    const FRDGTextureDesc Description = FRDGTextureDesc::Create2D(Info.Size, Info.Format, FClearValueBinding::None,
                                                                  TexCreate_ShaderResource | TexCreate_UAV);
    // The graph keeps the name's pointer, which the manifest outlives.
    const FRDGTextureRef Texture = Graph.CreateTexture(Description, *Info.Name);
    const TRefCountPtr<IPooledRenderTarget> Pooled = Graph.ConvertToExternalTexture(Texture);
    if (Info.Pixels < 0)
    {
        AddClearUAVPass(Graph, Graph.CreateUAV(Texture), FLinearColor(0, 0, 0, 0));
        return Pooled;
    }

    const FUpdateTextureRegion2D Region(0, 0, 0, 0, static_cast<uint32>(Info.Size.X), static_cast<uint32>(Info.Size.Y));
    const uint32 Pitch = static_cast<uint32>(Info.Size.X * GPixelFormats[Info.Format].BlockBytes);
    const uint8* Texels = &Manifest.Pixels[Info.Pixels];
    FSeafireEffectUploadParameters* Parameters = Graph.AllocParameters<FSeafireEffectUploadParameters>();
    Parameters->Texture = Texture;
    Graph.AddPass(RDG_EVENT_NAME("Upload"), Parameters, ERDGPassFlags::Copy | ERDGPassFlags::NeverCull,
                  [Texture, Region, Pitch, Texels](FRHICommandListImmediate& Commands)
                  { Commands.UpdateTexture2D(Texture->GetRHI(), 0, Region, Pitch, Texels); });
    return Pooled;
}

FSeafireEffectRunner::FInputs FSeafireEffectRunner::Upload(FRDGBuilder& Graph, const FSeafireEffectFrame& Frame,
                                                           const TArray<FVector4f>& Detections) const
{
    // Whole seconds travel as an integer, because a float clock would stop within days.
    const double Seconds = static_cast<double>(Step) * Manifest.StepSeconds;
    const uint32 Whole = static_cast<uint32>(Seconds);
    const auto Metres = [this](int32 Snaps, int32 Axis) { return static_cast<float>(Snaps) * Tier.Snap[Axis]; };

    FInputs Inputs;
    Inputs.Counts = FUintVector4(Whole, static_cast<uint32>(Step), Frame.Seed, Frame.bPresetDetectors ? 0u : 1u);
    Inputs.Time = FVector4f(static_cast<float>(Seconds - Whole), static_cast<float>(Manifest.StepSeconds), 0, 0);
    // In a frame that only asks questions, the window stays where the last step left it.
    const FIntPoint Place = Frame.Steps.Num() > 0 ? Frame.Window : Window;
    Inputs.Window =
        FVector4f(Metres(Place.X, 0), Metres(Place.Y, 1), Metres(Place.X - Window.X, 0), Metres(Place.Y - Window.Y, 1));
    Inputs.Values = SeafireEffectVectors(Graph, TEXT("SeafireEffect.Values"), Values.GetData(), Values.Num() / 4);
    Inputs.Detections =
        SeafireEffectVectors(Graph, TEXT("SeafireEffect.Detections"), Detections.GetData(), Detections.Num());
    return Inputs;
}

/** The loops before FirstLoop enclose the span, or are over. */
void FSeafireEffectRunner::Run(FRDGBuilder& Graph, const FInputs& Inputs, const FSeafireEffectManifest::FSpan& Span,
                               int32 FirstLoop, int32 Turn)
{
    for (int32 Pass = Span.First; Pass < Span.Last;)
    {
        int32 Loop = FirstLoop;
        while (Loop < Loops.Num() && (Loops[Loop].First != Pass || Loops[Loop].Last == Pass))
        {
            ++Loop;
        }
        if (Loop == Loops.Num())
        {
            Dispatch(Graph, Inputs, Tier.Passes[Pass++], Turn);
            continue;
        }
        for (int32 Inner = 0; Inner < Loops[Loop].Count; ++Inner)
        {
            Run(Graph, Inputs, Loops[Loop], Loop + 1, Inner);
        }
        Pass = Loops[Loop].Last;
    }
}

void FSeafireEffectRunner::Dispatch(FRDGBuilder& Graph, const FInputs& Inputs,
                                    const FSeafireEffectManifest::FPass& Pass, int32 Turn)
{
    const FIntPoint Size = Tier.Fields[Pass.Writes[0]].Size;
    FSeafireEffectKernel::FParameters* Parameters = Graph.AllocParameters<FSeafireEffectKernel::FParameters>();
    Parameters->uCounts = Inputs.Counts;
    Parameters->uTime = Inputs.Time;
    Parameters->uWindow = Inputs.Window;
    Parameters->uPass = FIntVector4(Size.X, Size.Y, Turn, 0);
    Parameters->uValues = Inputs.Values;
    Parameters->uDetections = Inputs.Detections;

    for (int32 Index = 0; Index < Pass.Reads.Num(); ++Index)
    {
        Parameters->uRead[Index] = Graph.RegisterExternalTexture(Front[Pass.Reads[Index]]);
        Parameters->uSampler[Index] = SeafireEffectSampler(Tier.Fields[Pass.Reads[Index]]);
    }
    for (int32 Index = 0; Index < Pass.Writes.Num(); ++Index)
    {
        const int32 Field = Pass.Writes[Index];
        if (Pass.Reads.Contains(Field))
        {
            Swap(Front[Field], Back[Field]);
        }
        Parameters->uWrite[Index] = Graph.CreateUAV(Graph.RegisterExternalTexture(Front[Field]));
    }

    FSeafireEffectKernel::FPermutationDomain Permutation;
    Permutation.Set<FSeafireEffectKernel::FIndex>(Pass.Kernel);
    const TShaderMapRef<FSeafireEffectKernel> Kernel(GetGlobalShaderMap(GMaxRHIFeatureLevel), Permutation);
    FComputeShaderUtils::AddPass(Graph, RDG_EVENT_NAME("%s", *Pass.Stage), Kernel, Parameters,
                                 FComputeShaderUtils::GetGroupCount(Size, Pass.Tile));
}
