#include "app/cli/command.h"

namespace seafire::cli {

Outcome runValidate(const std::vector<std::string>& presets) {
    return openLibrary().map([&](const SharedLibrary& library) {
        Reply reply;
        reply.json["presets"] = Json::array();
        for (const std::string& name : presets) {
            const Result<Plan> plan = Effect::open(name, library).and_then([](const Effect& effect) {
                return effect.compile(Pipeline::Reference);
            });
            const Diagnostics errors = plan ? Diagnostics() : plan.error();
            const Diagnostics warnings = plan ? plan->warnings : Diagnostics();
            printWarnings(warnings, name);
            reply.json["presets"].push_back({{"name", name},
                                             {"valid", plan.has_value()},
                                             {"errors", toJson(errors)},
                                             {"warnings", toJson(warnings)}});
            reply.text += name + (plan ? ": valid\n" : ": not valid\n");
            reply.errors.insert(reply.errors.end(), errors.begin(), errors.end());
        }
        return reply;
    });
}

} // namespace seafire::cli
