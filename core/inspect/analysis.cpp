#include "core/inspect/analysis.h"

#include "core/round_step.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace seafire {
namespace {

constexpr int colorChannels = 3;
/// The eye cannot tell this share of the largest value from zero, so it must not make the legend flicker.
constexpr double negligible = 0.005;

/// The numbers behind the picture: three channels for a colour, and otherwise one.
Image shownValues(const Image& cells, Component component) {
    if (component == Component::Color) {
        return firstChannels(cells, colorChannels);
    }
    Image values(cells.size, 1);
    for (int y = 0; y < cells.size.y; ++y) {
        for (int x = 0; x < cells.size.x; ++x) {
            values.at(x, y) = valueOf(cells, {x, y}, component);
        }
    }
    return values;
}

Statistics statisticsOf(const Image& values) {
    Statistics sums{HUGE_VAL, -HUGE_VAL};
    double count = 0;
    for (const double value : values.samples) {
        if (std::isfinite(value)) {
            sums.min = std::min(sums.min, value);
            sums.max = std::max(sums.max, value);
            sums.mean += value;
            sums.rms += value * value;
            ++count;
        }
    }
    return count > 0 ? Statistics{sums.min, sums.max, sums.mean / count, std::sqrt(sums.rms / count)}
                     : Statistics();
}

bool hasSign(const Analysis& analysis) {
    const bool isChange = analysis.reading->subject.moment == Moment::Change;
    const bool negative = analysis.statistics.min < -negligible * std::abs(analysis.statistics.max);
    return analysis.component != Component::Length && (isChange || negative);
}

ColorMap suitableMap(const Analysis& analysis, std::optional<ColorMap> wanted) {
    if (analysis.component == Component::Color) {
        return hasSign(analysis) ? ColorMap::Grey : ColorMap::Light;
    }
    return wanted.value_or(hasSign(analysis) ? ColorMap::Diverging : ColorMap::Sea);
}

ValueRange suitableRange(const Analysis& analysis) {
    const Statistics& statistics = analysis.statistics;
    const double largest = std::max(-statistics.min, statistics.max);
    const double reach = largest > 0 ? largest : 1;
    if (analysis.map == ColorMap::Diverging ||
        (analysis.component == Component::Color && hasSign(analysis))) {
        return {-reach, reach};
    }
    if (statistics.min < statistics.max) {
        const bool fromZero = statistics.min > 0 && statistics.min < negligible * statistics.max;
        return {fromZero ? 0 : statistics.min, statistics.max};
    }
    return statistics.min < 0 ? ValueRange{-reach, 0} : ValueRange{0, reach};
}

Histogram histogramOf(const Image& values, const ValueRange& range) {
    Histogram histogram;
    const size_t count = histogram.bins.size();
    for (const double value : values.samples) {
        if (!std::isfinite(value)) {
            continue;
        }
        if (value < range.low) {
            ++histogram.below;
        } else if (value > range.high) {
            ++histogram.above;
        } else {
            ++histogram.bins[std::min(static_cast<size_t>(range.place(value) * count), count - 1)];
        }
    }
    return histogram;
}

Picture shade(const Image& values, ColorMap map, const ValueRange& range) {
    const ColorTable& table = tableOf(map);
    const auto colorOf = [&](float value) {
        return std::isnan(value) ? Srgb() : lookUp(table, range.place(value));
    };
    Picture picture(values.size, 4);
    auto pixel = picture.samples.begin();
    for (auto value = values.samples.begin(); value != values.samples.end(); value += values.channels) {
        const Srgb color = values.channels == 1
                               ? colorOf(*value)
                               : Srgb{colorOf(value[0])[0], colorOf(value[1])[1], colorOf(value[2])[2]};
        pixel = std::copy(color.begin(), color.end(), pixel);
        *pixel++ = UINT8_MAX;
    }
    return picture;
}

/// Also marks them in `picture`, unless that is null.
Faults findFaults(const Image& cells, Picture* picture) {
    constexpr int regionsPerSide = 8;
    Raster<uint8_t> marked(glm::ivec2(regionsPerSide), 1);
    Faults faults;
    const float* next = cells.samples.data();
    for (int y = 0; y < cells.size.y; ++y) {
        for (int x = 0; x < cells.size.x; ++x, next += cells.channels) {
            const std::span<const float> cell(next, cells.channels);
            if (std::all_of(cell.begin(), cell.end(), [](float value) { return std::isfinite(value); })) {
                continue;
            }
            ++faults.count;
            const glm::ivec2 region = glm::ivec2(x, y) * regionsPerSide / cells.size;
            if (marked.at(region.x, region.y) == 0) {
                marked.at(region.x, region.y) = 1;
                faults.landmarks.emplace_back(x, y);
            }
            if (picture != nullptr) {
                const bool isNan =
                    std::any_of(cell.begin(), cell.end(), [](float value) { return std::isnan(value); });
                std::copy_n((isNan ? nanColor : infinityColor).begin(), colorChannels, &picture->at(x, y));
            }
        }
    }
    return faults;
}

} // namespace

bool isSpatial(const FieldFacts& facts) {
    return facts.isVolume() ? facts.channels >= 3 : facts.channels == 3 && facts.unit == "m/s";
}

std::vector<Component> componentsOf(const FieldFacts& facts) {
    using enum Component;
    if (isSpatial(facts)) {
        const std::vector<Component> all =
            facts.unit == "m/s" ? std::vector{Length, X, Y, Z, W} : std::vector{X, Y, Z, W};
        return {all.begin(), all.end() - (facts.channels == 3 ? 1 : 0)};
    }
    switch (facts.channels) {
    case 1:
        return {X};
    case 2:
        return {Length, X, Y};
    case colorChannels:
        return {Color, X, Y, Z};
    default:
        // A water solver's heights and velocity make no colour.
        return facts.name.ends_with(".surface") ? std::vector{X, Y, Z, W} : std::vector{Color, X, Y, Z, W};
    }
}

float valueOf(const Image& cells, glm::ivec2 cell, Component component) {
    const auto channel = [&](int index) { return cells.at(cell.x, cell.y, index); };
    switch (component) {
    case Component::Length:
        return cells.channels > 2 ? std::hypot(channel(0), channel(1), channel(2))
                                  : std::hypot(channel(0), channel(1));
    case Component::Color:
        return std::max({channel(0), channel(1), channel(2)});
    default:
        return channel(static_cast<int>(component));
    }
}

Analysis analyse(std::shared_ptr<const Reading> reading, const Shading& shading) {
    Analysis analysis{std::move(reading)};
    const FieldFacts& facts = analysis.reading->facts;
    const std::vector<Component> offered = componentsOf(facts);
    const auto wanted = std::find(offered.begin(), offered.end(), shading.component);
    analysis.component = wanted == offered.end() ? offered.front() : *wanted;
    analysis.cells = analysis.reading->cellImage();

    Image values = shownValues(analysis.cells, analysis.component);
    analysis.statistics = statisticsOf(values);
    analysis.map = suitableMap(analysis, shading.map);
    analysis.range = shading.range.value_or(suitableRange(analysis));
    analysis.histogram = histogramOf(values, analysis.range);
    if (facts.isVelocity()) {
        analysis.topSpeed =
            static_cast<float>(statisticsOf(shownValues(analysis.cells, Component::Length)).max);
    }

    std::optional<int> faultsInVolume;
    if (facts.isVolume()) {
        faultsInVolume = findFaults(analysis.cells, nullptr).count;
        analysis.slice = shading.slice;
        analysis.cells = shading.slice.cut(analysis.cells, facts.volume());
        values = shading.slice.cut(values, facts.volume());
    }
    analysis.picture = shade(values, analysis.map, analysis.range);
    analysis.faults = findFaults(analysis.cells, shading.markFaults ? &analysis.picture : nullptr);
    analysis.faults.count = faultsInVolume.value_or(analysis.faults.count);
    if (facts.isVelocity()) {
        analysis.flow = analysis.slice.value_or(VolumeSlice()).inPlane(analysis.cells);
    }
    return analysis;
}

std::vector<double> ticksWithin(const ValueRange& range, int most) {
    const double spacing = roundStep((range.high - range.low) / std::max(most - 1, 1));
    std::vector<double> ticks;
    const double first = std::ceil(range.low / spacing);
    for (int index = 0; index < most && (first + index) * spacing <= range.high; ++index) {
        ticks.push_back((first + index) * spacing);
    }
    return ticks;
}

} // namespace seafire
