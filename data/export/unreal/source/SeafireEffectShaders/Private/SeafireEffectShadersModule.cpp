#include "Interfaces/IPluginManager.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "ShaderCore.h"

/** Loads at PostConfigInit, because global shaders must be known before the engine starts. */
class FSeafireEffectShadersModule : public IModuleInterface
{
public:
    virtual void StartupModule() override
    {
        const FString Folder = IPluginManager::Get().FindPlugin(TEXT("SeafireEffect"))->GetBaseDir();
        AddShaderSourceDirectoryMapping(TEXT("/Plugin/SeafireEffect"), FPaths::Combine(Folder, TEXT("Shaders")));
    }
};

IMPLEMENT_MODULE(FSeafireEffectShadersModule, SeafireEffectShaders)
