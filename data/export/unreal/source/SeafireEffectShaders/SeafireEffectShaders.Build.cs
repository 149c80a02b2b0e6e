using UnrealBuildTool;

public class SeafireEffectShaders : ModuleRules
{
    public SeafireEffectShaders(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PublicDependencyModuleNames.AddRange(new[] { "Core", "RenderCore", "RHI" });
        PrivateDependencyModuleNames.AddRange(new[] { "Json", "Projects" });
        RuntimeDependencies.Add("$(PluginDir)/Data/effect.json", StagedFileType.UFS);
        RuntimeDependencies.Add("$(PluginDir)/Data/effect.bin", StagedFileType.UFS);
    }
}
