// Plays the commands on standard input. The test gives it an effect's name, and a namespace of its own.

static FVector Place(const TArray<float>& Numbers, int32 First)
{
    return FVector(Numbers[First + 2], Numbers[First], Numbers[First + 1]) * 100;
}

static void FlushRenderingCommands()
{
    FRHICommandListImmediate Commands;
    for (const FCommand& Command : std::exchange(GRenderCommands, {}))
    {
        Command(Commands);
    }
}

/** Where the material puts the texture's lower left and upper right corners in the world. */
static void ReportSurface(const UMeshComponent& Surface)
{
    nlohmann::json Line;
    for (const double Side : {-0.5, 0.5})
    {
        const FVector Diagonal = Surface.Dress->Vectors.at(u"Across") + Surface.Dress->Vectors.at(u"Along");
        const FVector Corner = (Surface.GetComponentLocation() + Diagonal * Side) / 100;
        for (const double Length : {Corner.Y, Corner.Z, Corner.X})
        {
            Line["surface"].push_back(Length);
        }
    }
    for (const TCHAR* Name : {u"Composite", u"Height", u"Shading", u"Caustics"})
    {
        if (Surface.Dress->Textures.contains(Name))
        {
            Line["shows"].push_back(Surface.Dress->Textures.at(Name)->Resource.Texture->CopyOf);
        }
    }
    std::cout << (Surface.bVisible ? Line.dump() + "\n" : "");
}

static void ReportAnswer(const FSeafireEffectWaterSample& Sample)
{
    nlohmann::json Line = {{"depth", Sample.Depth / 100}};
    for (const FVector& Vector : {Sample.Position / 100, Sample.Velocity / 100, Sample.Normal})
    {
        for (const double Length : {Vector.Y, Vector.Z, Vector.X})
        {
            Line["answer"].push_back(Length);
        }
    }
    std::cout << Line << "\n";
}

class FDriver
{
public:
    FDriver()
    {
        Simulation.RegisterComponent();
        Simulation.BeginPlay();
        Target.SetRootComponent(&TargetRoot);
    }

    void Obey(const std::string& Command, const TArray<float>& N)
    {
        const std::map<std::string, std::function<void()>> Commands = {
            {"frame", [&] { Frame(N[0]); }},
            {"control", [&] { SetControl(N); }},
            {"quality", [&] { Simulation.Quality = static_cast<ESeafireEffectQuality>(N[0]); }},
            {"seed", [&] { Simulation.Seed = N[0]; }},
            {"preset", [&] { Simulation.bPresetDetectors = N[0] != 0; }},
            {"paused", [&] { Simulation.bPaused = N[0] != 0; }},
            {"restart", [&] { Simulation.Restart(); }},
            {"place", [&] { Simulation.SetRelativeLocation(Place(N, 0)); }},
            {"follow", [&] { (Simulation.Follow = &Target)->RootComponent->SetRelativeLocation(Place(N, 0)); }},
            {"detector", [&] { Detector(N[0]).SetRelativeLocation(Place(N, 1)); }},
            {"always", [&] { Detector(N[0]).bAlwaysTouching = true; }},
            {"teleport", [&] { Detector(N[0]).Teleport(); }},
            {"query", [&] { Simulation.Query(Place(N, 0), &ReportAnswer); }},
            {"remove", [&] { Detector(N[0]).EndPlay(EEndPlayReason::Quit); }}};
        Commands.at(Command)();
    }

    void Finish()
    {
        Simulation.EndPlay(EEndPlayReason::Quit);
        FlushRenderingCommands();
        std::cout << nlohmann::json{{"leaked", GPooledTextures}} << "\n";
    }

private:
    void Frame(float Seconds)
    {
        Expect(Simulation.PrimaryComponentTick.bCanEverTick, "the simulation never ticks");
        Simulation.TickComponent(Seconds, LEVELTICK_All, nullptr);
        FlushRenderingCommands();
        for (const UMeshComponent* Mesh : UMeshComponent::Dressed)
        {
            ReportSurface(*Mesh);
        }
    }

    void SetControl(const TArray<float>& N)
    {
        TArray<float> Floats;
        std::for_each(N.begin() + 1, N.end(), [&](float Value) { Floats.Add(Value); });
        int32 Index = 0;
        Simulation.Controls.ForEach([&](auto& Value, const FSeafireEffectValues&)
                                    { Index++ == N[0] ? FSeafireEffectValues::Unpack(Floats, Value) : void(); });
    }

    USeafireEffectDetector& Detector(float Number)
    {
        const auto [Entry, bNew] = Detectors.try_emplace(Number);
        if (bNew)
        {
            Entry->second.BeginPlay();
        }
        return Entry->second;
    }

    ASeafireEffectActor Actor;
    USeafireEffectSimulation& Simulation = *Actor.Simulation;
    AActor Target;
    USceneComponent TargetRoot;
    std::map<float, USeafireEffectDetector> Detectors;
};

void Drive()
{
    FDriver Driver;
    for (std::string Line; std::getline(std::cin, Line);)
    {
        std::istringstream Words(Line);
        std::string Command;
        Words >> Command;
        TArray<float> Numbers;
        std::for_each(std::istream_iterator<float>(Words), {}, [&](float Number) { Numbers.Add(Number); });
        Driver.Obey(Command, Numbers);
    }
    Driver.Finish();
}
