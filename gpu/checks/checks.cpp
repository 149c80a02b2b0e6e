#include "gpu/checks/checks.h"

#include "gpu/checks/bench.h"
#include "gpu/checks/groups.h"

#include <epoxy/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace seafire {

bool CheckReport::passed() const {
    return errors.empty() && !measurements.empty() &&
           std::all_of(measurements.begin(), measurements.end(), std::mem_fn(&Measurement::passed));
}

std::string CheckReport::describe() const {
    std::string text;
    for (const Measurement& figure : measurements) {
        const std::string limit =
            std::isinf(figure.limit) ? "" : fmt::format(" (at most {:.3g})", figure.limit);
        text += fmt::format("   {} {}: {:.3g}{}\n", figure.passed() ? ' ' : '!', figure.what, figure.value,
                            limit);
    }
    for (const Diagnostic& error : errors) {
        text += "   ! " + error.describe() + "\n";
    }
    return text;
}

const std::vector<Check>& allChecks() {
    static const std::vector<Check> checks = [] {
        std::vector<Check> all;
        for (const std::vector<Check>& group :
             {flowChecks(), multigridChecks(), glowChecks(), particleGlowChecks(), whitewaterChecks(),
              pipelineChecks(), signalChecks(), soundChecks(), profilerChecks(), faultChecks(), lightChecks(),
              sceneViewChecks(), surfaceChecks(), waveChecks(), shallowChecks(), flipChecks(), pbfChecks(),
              thickChecks()}) {
            all.insert(all.end(), group.begin(), group.end());
        }
        return all;
    }();
    return checks;
}

CheckReport runCheck(const Check& check, HeadlessContext& context, const SharedLibrary& library,
                     Pipeline pipeline) {
    Bench bench(context, library, pipeline);
    try {
        check.body(bench);
    } catch (const CheckAborted& aborted) {
        bench.report.errors = aborted.causes;
    }
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        bench.report.errors.push_back(
            problem("gl.error", "OpenGL reported the error %1", fmt::format("{:#x}", error)));
    }
    return bench.report;
}

} // namespace seafire
