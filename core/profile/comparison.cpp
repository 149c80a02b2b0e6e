#include "core/profile/comparison.h"

#include "core/media/measure.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

using Parts = std::vector<std::string>;

bool shareAny(const Parts& some, const Parts& others) {
    return std::find_first_of(some.begin(), some.end(), others.begin(), others.end()) != some.end();
}

/// The finest grouping of stages that splits no row of any run.
std::vector<Parts> groupStages(const Capture& capture) {
    std::vector<Parts> groups;
    for (const ProfileRun& run : capture) {
        for (const StageFacts& stage : run.stages) {
            const Parts parts = stagesOfRow(stage.name);
            const auto touched = [&](const Parts& group) { return shareAny(group, parts); };
            const auto place = std::find_if(groups.begin(), groups.end(), touched) - groups.begin();
            Parts merged;
            for (const Parts& group : groups) {
                merged.insert(merged.end(), group.begin(), touched(group) ? group.end() : group.begin());
            }
            for (const std::string& part : parts) {
                appendMissing(merged, part);
            }
            std::erase_if(groups, touched);
            groups.insert(groups.begin() + place, merged);
        }
    }
    return groups;
}

std::optional<Percentiles> costOf(const ProfileRun& run, const Parts& group, double StageTiming::*cost) {
    std::optional<std::vector<double>> sums;
    for (size_t row = 0; row < run.stages.size(); ++row) {
        if (shareAny(stagesOfRow(run.stages[row].name), group)) {
            std::vector<double>& samples = sums ? *sums : sums.emplace(run.steps.size());
            for (size_t step = 0; step < run.steps.size(); ++step) {
                samples[step] += run.steps[step].stages[row].*cost;
            }
        }
    }
    return sums ? std::optional(percentilesOf(*sums)) : std::nullopt;
}

} // namespace

Ratio ComparedRow::ratio(size_t run) const {
    return ratioOf(gpu.at(run).value_or(Percentiles()), gpu.front().value_or(Percentiles()));
}

std::vector<ComparedRow> compareStages(const Capture& capture) {
    std::vector<ComparedRow> rows;
    for (const Parts& group : groupStages(capture)) {
        ComparedRow& row = rows.emplace_back(ComparedRow{join(group, " + ")});
        for (const ProfileRun& run : capture) {
            row.gpu.push_back(costOf(run, group, &StageTiming::gpuMs));
            row.cpu.push_back(costOf(run, group, &StageTiming::cpuMs));
        }
    }
    ComparedRow& whole = rows.emplace_back(ComparedRow{"whole step"});
    for (const ProfileRun& run : capture) {
        whole.gpu.emplace_back(run.whole(&StepTiming::gpuMs));
        whole.cpu.emplace_back(run.whole(&StepTiming::cpuMs));
    }
    return rows;
}

std::optional<double> velocityError(const Image& velocity, const Image& baseline) {
    if (velocity.samples.empty() || rmsOf(baseline) == 0) {
        return std::nullopt;
    }
    return relativeDifference(resampled(velocity, baseline.size), baseline);
}

Picture differencePicture(const Picture& picture, const Picture& baseline) {
    constexpr int gain = 4;
    constexpr int opaque = 255;
    if (picture.samples.empty() || baseline.samples.empty()) {
        return {};
    }
    Picture difference(baseline.size, 4);
    for (int y = 0; y < baseline.size.y; ++y) {
        for (int x = 0; x < baseline.size.x; ++x) {
            const glm::ivec2 from = glm::ivec2(x, y) * picture.size / baseline.size;
            for (int channel = 0; channel < 3; ++channel) {
                difference.at(x, y, channel) = std::min(
                    gain * std::abs(picture.at(from.x, from.y, channel) - baseline.at(x, y, channel)),
                    opaque);
            }
            difference.at(x, y, 3) = opaque;
        }
    }
    return difference;
}

} // namespace seafire
