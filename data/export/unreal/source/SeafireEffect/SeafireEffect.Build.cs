using UnrealBuildTool;

public class SeafireEffect : ModuleRules
{
    public SeafireEffect(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "SeafireEffectShaders" });
        PrivateDependencyModuleNames.AddRange(new[] { "ProceduralMeshComponent", "RenderCore", "RHI" });
    }
}
