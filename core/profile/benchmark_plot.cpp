#include "core/profile/benchmark_result.h"
#include "core/profile/reports.h"
#include "core/profile/summary.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace seafire {
namespace {

constexpr double pageWidth = 1000;
constexpr double plotLeft = 76;
constexpr double plotRight = pageWidth - 28;
constexpr double plotTop = 86;
constexpr double plotBottom = 486;
constexpr double panelGap = 24;
constexpr double legendTop = plotBottom + 82;
constexpr double legendRow = 24;
constexpr size_t legendColumns = 4;

constexpr std::string_view style = R"(<style>
text { fill: #929cad; font: 12px Inter, system-ui, sans-serif }
.title { fill: #eef2f8; font-size: 20px; font-weight: 600 } .name { fill: #d8dde6; font-size: 13px }
.middle { text-anchor: middle } .end { text-anchor: end }
.page { fill: #12151c } .panel { fill: #171b24 } .major { stroke: #2e3544 } .minor { stroke: #1e232e }
.figure { fill: currentColor; font-weight: 600; paint-order: stroke; stroke: #171b24; stroke-width: 4px; stroke-linejoin: round }
.tuned, .reference, .target { stroke: currentColor; fill: none; stroke-linecap: round; stroke-linejoin: round }
.tuned { stroke-width: 2.5px } circle.tuned { fill: currentColor } .target { stroke-width: 1.5px }
.reference { stroke-width: 1.5px; stroke-opacity: 0.6 } polyline.reference { stroke-dasharray: 2 5 } circle.reference { fill: #171b24 }
</style>
)";

struct Sample {
    double size = 0;
    double tunedMs = 0;
    double referenceMs = 0;
    double targetMs = untimed;
};

struct Series {
    std::string name;
    std::string_view color;
    std::vector<Sample> samples;
};

struct Panel {
    std::string name; ///< Of its axis.
    std::vector<Series> series;
    std::set<double> sizes;
};

/// From values to pixels.
struct LogScale {
    double low = 1;
    double high = 10;
    double from = 0;
    double to = 0;

    double operator()(double value) const {
        return std::lerp(from, to, std::log(value / low) / std::log(high / low));
    }
};

bool isPlottable(double ms) {
    constexpr double least = 1e-6;
    constexpr double most = 1e9;
    return ms >= least && ms <= most;
}

Sample sampleOf(const BenchmarkResult& result) {
    Sample sample{result.size, result.figure(Pipeline::Tuned, "gpu_ms"),
                  result.figure(Pipeline::Reference, "gpu_ms")};
    for (const BenchmarkTarget& target : result.targets) {
        const bool ofStep = target.figure == "gpu_ms" && target.against.empty() && target.stage.empty();
        if (ofStep && !result.software && isPlottable(target.limit)) {
            sample.targetMs = target.limit;
        }
    }
    return sample;
}

std::vector<Panel> arrange(const BenchmarkResults& results) {
    constexpr std::array<std::string_view, 6> colors = {"#5cc2ff", "#62d68f", "#ffb454",
                                                        "#d69cff", "#ff7f8e", "#5ee0d6"};
    std::vector<Panel> panels;
    size_t lines = 0;
    for (const BenchmarkResult& result : results) {
        const Sample sample = sampleOf(result);
        if (result.series.empty() || !isPlottable(sample.tunedMs) || !isPlottable(sample.referenceMs)) {
            continue;
        }
        Panel* panel = findNamed(panels, result.axis);
        panel = panel != nullptr ? panel : &panels.emplace_back(Panel{result.axis});
        Series* series = findNamed(panel->series, result.series);
        if (series == nullptr) {
            series = &panel->series.emplace_back(Series{result.series, colors.at(lines++ % colors.size())});
        }
        const auto larger = std::find_if(series->samples.begin(), series->samples.end(),
                                         [&](const Sample& other) { return other.size > sample.size; });
        series->samples.insert(larger, sample);
        panel->sizes.insert(sample.size);
    }
    return panels;
}

/// All panels share it. It spans more than a decade, so that at least one line has a label.
LogScale timeScale(const std::vector<Panel>& panels) {
    constexpr double margin = 1.6;
    constexpr double leastSpan = 12;
    std::set<double> times;
    for (const Panel& panel : panels) {
        for (const Series& series : panel.series) {
            for (const Sample& sample : series.samples) {
                times.insert({sample.tunedMs, sample.referenceMs,
                              std::isnan(sample.targetMs) ? sample.tunedMs : sample.targetMs});
            }
        }
    }
    const double low = *times.begin() / margin;
    return {low, std::max(*times.rbegin() * margin, low * leastSpan), plotBottom, plotTop};
}

std::string label(double x, double y, std::string_view classes, const std::string& text) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" class=\"{}\">{}</text>\n", x, y, classes,
                       escapedMarkup(text));
}

std::string rule(double x1, double y1, double x2, double y2, std::string_view kind) {
    return fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" class=\"{}\"/>\n", x1, y1, x2, y2, kind);
}

std::string dot(double x, double y, std::string_view kind) {
    return fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\" class=\"{}\"/>\n", x, y, kind);
}

std::string line(const std::string& points, std::string_view kind) {
    return fmt::format("<polyline points=\"{}\" class=\"{}\"/>\n", points, kind);
}

std::string targetMark(double x, double y) {
    return fmt::format("<path d=\"M{:.1f} {:.1f}m-19 -4l8 4l-8 4z\" class=\"target\"/>\n", x, y);
}

std::string colored(std::string_view color, const std::string& content) {
    return fmt::format("<g color=\"{}\">\n{}</g>\n", color, content);
}

std::string formatSize(double size) {
    if (size >= 1e6) {
        return fmt::format("{:.3g} M", size / 1e6);
    }
    return size >= 1e4 ? fmt::format("{:.3g} k", size / 1e3) : formatNumber(size);
}

std::string gridOf(const Panel& panel, const LogScale& x, const LogScale& y, double left, double right) {
    std::string svg =
        fmt::format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}" rx="4" class="panel"/>)", left,
                    plotTop, right - left, plotBottom - plotTop);
    for (int power = static_cast<int>(std::floor(std::log10(y.low))); power <= std::log10(y.high); ++power) {
        for (int digit = 1; digit < 10; ++digit) {
            if (const double ms = digit * std::pow(10.0, power); ms > y.low && ms < y.high) {
                svg += rule(left, y(ms), right, y(ms), digit == 1 ? "major" : "minor");
                const bool named = left == plotLeft && (digit == 1 || digit == 3);
                svg += named ? label(left - 9, y(ms) + 4, "end", fmt::format("{:g}", ms)) : "";
            }
        }
    }
    for (const double size : panel.sizes) {
        svg += rule(x(size), plotTop, x(size), plotBottom, "minor");
        svg += label(x(size), plotBottom + 20, "middle", formatSize(size));
    }
    return svg + label((left + right) / 2, plotBottom + 44, "middle name", panel.name);
}

std::string curvesOf(const Series& series, const LogScale& x, const LogScale& y) {
    std::string svg;
    for (const auto& [kind, ms] :
         {std::pair{"reference", &Sample::referenceMs}, {"tuned", &Sample::tunedMs}}) {
        std::string points;
        std::string dots;
        for (const Sample& sample : series.samples) {
            points += fmt::format("{:.1f},{:.1f} ", x(sample.size), y(sample.*ms));
            dots += dot(x(sample.size), y(sample.*ms), kind);
        }
        svg += line(points, kind) + dots;
    }
    for (const Sample& sample : series.samples) {
        svg += std::isnan(sample.targetMs) ? "" : targetMark(x(sample.size), y(sample.targetMs));
    }
    return colored(series.color, svg);
}

/// The times of `tuned` at one size, each moved down as far as it takes to clear the one above.
std::string figuresAt(double size, const Panel& panel, const LogScale& x, const LogScale& y) {
    constexpr double lineHeight = 13;
    std::multimap<double, std::string_view, std::greater<>> times;
    for (const Series& series : panel.series) {
        for (const Sample& sample : series.samples) {
            if (sample.size == size) {
                times.emplace(sample.tunedMs, series.color);
            }
        }
    }
    std::string svg;
    double baseline = 0;
    for (const auto& [ms, color] : times) {
        baseline = std::max(y(ms), baseline) + lineHeight;
        svg += colored(color, label(x(size) + 8, baseline, "figure", formatMs(ms)));
    }
    return svg;
}

std::string drawPanels(const std::vector<Panel>& panels) {
    constexpr double inset = 52;
    const LogScale y = timeScale(panels);
    const auto shareOf = [](const Panel& panel) { return static_cast<double>(panel.sizes.size()) + 0.5; };
    double shares = 0;
    for (const Panel& panel : panels) {
        shares += shareOf(panel);
    }
    const double room = plotRight - plotLeft - panelGap * static_cast<double>(panels.size() - 1);

    std::string svg;
    double left = plotLeft;
    for (const Panel& panel : panels) {
        const double right = left + room * shareOf(panel) / shares;
        const double spread = panel.sizes.size() == 1 ? 2 : 1;
        const LogScale x{*panel.sizes.begin() / spread, *panel.sizes.rbegin() * spread, left + inset,
                         right - inset};
        svg += gridOf(panel, x, y, left, right);
        for (const Series& series : panel.series) {
            svg += curvesOf(series, x, y);
        }
        for (const double size : panel.sizes) {
            svg += figuresAt(size, panel, x, y);
        }
        left = right + panelGap;
    }
    return svg;
}

std::string legendEntry(double x, double y, std::string_view kind, const std::string& text) {
    return line(fmt::format("{0:.1f},{2:.1f} {1:.1f},{2:.1f}", x, x + 26, y - 4), kind) +
           dot(x + 13, y - 4, kind) + label(x + 34, y, "name", text);
}

std::string subtitleOf(const BenchmarkResults& results) {
    std::set<std::string> devices;
    for (const BenchmarkResult& result : results) {
        devices.insert(result.renderer + (result.software ? " (software, timed by the wall clock)" : ""));
    }
    return "Medians on " + join({devices.begin(), devices.end()});
}

} // namespace

std::string formatBenchmarkPlot(const BenchmarkResults& results) {
    constexpr double keyBaseline = 64;
    const std::vector<Panel> panels = arrange(results);
    std::string svg = label(plotLeft, 42, "title", "Milliseconds a step, against size");
    if (panels.empty()) {
        svg += label(plotLeft, keyBaseline, "name", "None of these cases has a place in the plot.");
    } else {
        svg += label(plotLeft, keyBaseline, "", subtitleOf(results)) + drawPanels(panels);
        svg += colored("#d8dde6", legendEntry(plotRight - 280, keyBaseline, "tuned", "tuned") +
                                      legendEntry(plotRight - 188, keyBaseline, "reference", "reference") +
                                      targetMark(plotRight - 40, keyBaseline - 4) +
                                      label(plotRight, keyBaseline, "name end", "target"));
    }

    size_t entries = 0;
    double baseline = legendTop;
    for (const Panel& panel : panels) {
        for (const Series& series : panel.series) {
            const size_t row = entries / legendColumns;
            const double across = static_cast<double>(entries++ % legendColumns) / legendColumns;
            baseline = legendTop + legendRow * static_cast<double>(row);
            svg += colored(series.color, legendEntry(std::lerp(plotLeft, plotRight, across), baseline,
                                                     "tuned", series.name));
        }
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" role="img">
<title>The cost of a step against its size</title>
{2}<rect width="{0}" height="{1}" rx="10" class="page"/>
{3}</svg>
)",
        pageWidth, baseline + legendRow, style, svg);
}

} // namespace seafire
