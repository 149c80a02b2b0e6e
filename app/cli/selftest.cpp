#include "app/cli/command.h"
#include "core/preset/validate.h"
#include "core/text.h"
#include "gpu/checks/checks.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace seafire::cli {
namespace {

bool isChosen(const Check& check, const SelftestOptions& options, const Device& device) {
    const bool named = std::any_of(options.only.begin(), options.only.end(),
                                   [&](const std::string& start) { return check.name.starts_with(start); });
    const bool affordable = !check.lengthy || options.lengthy || !device.software;
    return (named || options.only.empty()) &&
           (affordable || std::count(options.only.begin(), options.only.end(), check.name) > 0);
}

Json jsonOf(const Check& check, const CheckReport& report) {
    Json measurements = Json::array();
    for (const Measurement& measurement : report.measurements) {
        measurements.push_back(
            {{"what", measurement.what}, {"value", measurement.value}, {"limit", measurement.limit}});
    }
    return {{"name", check.name},
            {"passed", report.passed()},
            {"measurements", measurements},
            {"errors", toJson(report.errors)}};
}

} // namespace

Outcome runSelftest(const SelftestOptions& options) {
    for (const std::string& start : options.only) {
        if (std::none_of(allChecks().begin(), allChecks().end(),
                         [&](const Check& check) { return check.name.starts_with(start); })) {
            return failure(unknownName("check", start, namesOf(allChecks())));
        }
    }
    const Result<SharedLibrary> library = openLibrary();
    const auto context = library.and_then([](const SharedLibrary&) { return HeadlessContext::create(); });
    if (!context) {
        return failure(context.error());
    }
    const Device& device = (*context)->device();
    const Pipeline pipeline = choosePipeline(options.pipeline, device);

    Reply reply;
    reply.json = {
        {"renderer", device.renderer}, {"pipeline", pipelineName(pipeline)}, {"checks", Json::array()}};
    for (const Check& check : allChecks()) {
        if (!isChosen(check, options, device)) {
            continue;
        }
        const CheckReport report = runCheck(check, **context, *library, pipeline);
        std::cerr << (report.passed() ? "pass " : "FAIL ") << check.name << '\n' << report.describe();
        reply.json["checks"].push_back(jsonOf(check, report));
        if (!report.passed()) {
            reply.errors.push_back(problem("check.failed", "the check %1 failed", check.name));
        }
    }
    const size_t count = reply.json["checks"].size();
    if (count == 0) {
        return failure(problem("check.none",
                               "those checks take minutes on a software renderer; add --long to run them"));
    }
    reply.json["passed"] = reply.errors.empty();
    reply.text =
        fmt::format("{} of {} checks passed on {}\n", count - reply.errors.size(), count, device.renderer);
    return reply;
}

} // namespace seafire::cli
