using System.Collections.Generic;

namespace UnrealBuildTool
{
    public class ReadOnlyTargetRules { }
    public enum StagedFileType { UFS }

    public class ModuleRules
    {
        public enum PCHUsageMode { UseExplicitOrSharedPCHs }
        public class RuntimeDependencyList { public void Add(string InPath, StagedFileType InType) { } }

        public ModuleRules(ReadOnlyTargetRules Target) { }
        public PCHUsageMode PCHUsage { get; set; }
        public List<string> PublicDependencyModuleNames { get; } = new List<string>();
        public List<string> PrivateDependencyModuleNames { get; } = new List<string>();
        public RuntimeDependencyList RuntimeDependencies { get; } = new RuntimeDependencyList();
    }
}
