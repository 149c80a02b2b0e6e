#include "core/base64.h"
#include "core/media/image_file.h"
#include "core/profile/comparison.h"
#include "core/profile/reports.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace seafire {
namespace {

constexpr std::string_view pageStart = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Seafire profile</title>
<style>
body { background: #12151c; color: #d8dde6; font: 14px/1.45 Inter, system-ui, sans-serif; margin: 32px auto; max-width: 1100px; padding: 0 20px }
h1 { font-size: 22px } h2 { font-size: 15px; color: #5cc2ff; margin-top: 30px }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 5px 10px; border-bottom: 1px solid #262c38; text-align: right; vertical-align: top }
th:first-child, td:first-child { text-align: left }
th, small, figcaption, p { color: #929cad; font-weight: normal } small { display: block }
i { display: inline-block; width: 10px; height: 10px; border-radius: 2px; margin-right: 7px }
.faster { color: #62d68f } .slower { color: #ff9166 }
svg { width: 100% } svg text { fill: #929cad; font-size: 12px }
figure { display: inline-block; margin: 0 12px 12px 0; width: 200px; vertical-align: top } img { width: 200px; border-radius: 4px }
</style>
<h1>Seafire profile</h1>
)";

/// Steps of the golden angle keep any number of neighbours apart.
std::string colorOf(size_t index) {
    return fmt::format("hsl({:.0f},62%,60%)", std::fmod(205 + 137.5 * static_cast<double>(index), 360));
}

std::string swatch(size_t index) {
    return fmt::format(R"(<i style="background:{}"></i>)", colorOf(index));
}

double orZero(double ms) {
    return std::isnan(ms) ? 0 : ms;
}

std::string figureOrDash(const std::optional<double>& figure) {
    return figure ? fmt::format("{:.3g}", *figure) : "&ndash;";
}

std::string ratioText(const Ratio& ratio) {
    if (ratio.verdict == Ratio::Verdict::Unavailable) {
        return "";
    }
    const std::string verdict = verdictName(ratio.verdict);
    return fmt::format(R"(<small class="{}">&times;{:.2f} ({:.2f} to {:.2f}), {}</small>)",
                       ratio.verdict == Ratio::Verdict::Noise ? "" : verdict, ratio.value, ratio.low,
                       ratio.high, verdict);
}

std::string summaryTable(const Capture& capture, const ComparedRow& whole) {
    constexpr double bytesPerMiB = 1 << 20;
    std::string html = "<table><tr><th>Run<th>GPU ms<th>p99<th>CPU "
                       "ms<th>Dispatches<th>MiB<th>Residual<th>Velocity difference\n";
    for (size_t index = 0; const ProfileRun& run : capture) {
        const Percentiles gpu = run.whole(&StepTiming::gpuMs);
        html += fmt::format(
            "<tr><td>{}{}<small>{} on {}{}</small><td>{}{}<td>{}<td>{}<td>{}<td>{:.1f}<td>{}<td>{}\n",
            swatch(index), escapedMarkup(run.label), escapedMarkup(run.pipeline), escapedMarkup(run.device),
            run.software ? ", software, timed by the wall clock" : "", formatMs(gpu.median),
            index > 0 ? ratioText(whole.ratio(index)) : "", formatMs(gpu.p99),
            formatMs(run.whole(&StepTiming::cpuMs).median), run.dispatches(),
            static_cast<double>(run.memoryBytes) / bytesPerMiB, figureOrDash(run.residual),
            figureOrDash(index > 0 ? velocityError(run.velocity, capture.front().velocity) : std::nullopt));
        ++index;
    }
    return html + "</table>\n<p>Medians per step with stage timers off. Ratios are against the first run, "
                  "with the range that the quartiles allow.</p>\n";
}

std::string stackedBars(const Capture& capture, std::span<const ComparedRow> stages) {
    constexpr double width = 1000;
    constexpr size_t pitch = 48;
    const auto costOf = [](const ComparedRow& row, size_t run) {
        return orZero(row.gpu[run].value_or(Percentiles()).median);
    };
    std::vector<double> sums(capture.size());
    for (size_t run = 0; run < capture.size(); ++run) {
        for (const ComparedRow& row : stages) {
            sums[run] += costOf(row, run);
        }
    }
    const double scale = width / std::max(*std::max_element(sums.begin(), sums.end()), 1e-9);
    std::string svg = fmt::format(R"(<svg viewBox="0 0 {} {}">)", width, pitch * capture.size());
    for (size_t run = 0; run < capture.size(); ++run) {
        svg += fmt::format(R"(<text y="{}">{}</text>)", pitch * run + 13, escapedMarkup(capture[run].label));
        double x = 0;
        for (size_t row = 0; row < stages.size(); ++row) {
            const double length = scale * costOf(stages[row], run);
            svg += fmt::format(
                R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="22" fill="{}"><title>{}</title></rect>)", x,
                pitch * run + 19, length, colorOf(row), escapedMarkup(stages[row].name));
            x += length;
        }
    }
    return svg + "</svg>\n";
}

std::string stageTable(const Capture& capture, std::span<const ComparedRow> stages) {
    std::string html = "<table><tr><th>Stage";
    std::string rest = "<tr><td>unaccounted";
    for (const ProfileRun& run : capture) {
        html += "<th>" + escapedMarkup(run.label);
        rest += "<td>" + formatMs(run.unaccountedMs(&StepTiming::gpuMs, &StageTiming::gpuMs));
    }
    for (size_t row = 0; row < stages.size(); ++row) {
        html += "\n<tr><td>" + swatch(row) + escapedMarkup(stages[row].name);
        for (size_t run = 0; const std::optional<Percentiles>& cost : stages[row].gpu) {
            html += "<td>" + (cost ? formatMs(cost->median) : "&ndash;") +
                    (run > 0 ? ratioText(stages[row].ratio(run)) : "");
            ++run;
        }
    }
    return html + "\n" + rest + "</table>\n";
}

std::string timePlot(const Capture& capture) {
    constexpr double left = 60;
    constexpr double width = 940;
    constexpr double height = 170;
    constexpr size_t mostPoints = 2000;
    double top = 1e-9;
    for (const ProfileRun& run : capture) {
        top = std::max(top, 1.15 * orZero(run.whole(&StepTiming::gpuMs).p99));
    }
    std::string svg = R"(<svg viewBox="0 -10 1000 200">)";
    for (const double share : {0.0, 0.5, 1.0}) {
        svg += fmt::format(
            R"(<path d="M{0} {1}h{2}" stroke="#262c38"/><text x="52" y="{3}" text-anchor="end">{4}</text>)",
            left, height * (1 - share), width, height * (1 - share) + 4, formatMs(share * top));
    }
    for (size_t index = 0; const ProfileRun& run : capture) {
        const std::vector<StepTiming>& steps = run.totals.empty() ? run.steps : run.totals;
        svg +=
            fmt::format(R"(<polyline fill="none" stroke-width="1.2" stroke="{}" points=")", colorOf(index++));
        for (size_t step = 0; step < steps.size() && !std::isnan(steps[step].gpuMs);
             step += 1 + steps.size() / mostPoints) {
            svg += fmt::format("{:.1f},{:.1f} ",
                               left + width * (static_cast<double>(step) + 0.5) /
                                          static_cast<double>(steps.size()),
                               height * (1 - std::min(steps[step].gpuMs / top, 1.0)));
        }
        svg += "\"/>";
    }
    return svg + "</svg>\n";
}

std::string figure(const Picture& picture, const std::string& caption) {
    const Result<std::string> png = picture.samples.empty() ? failure(Diagnostics()) : encodePng(picture);
    return png ? fmt::format(
                     R"(<figure><img alt="" src="data:image/png;base64,{}"><figcaption>{}</figcaption></figure>)",
                     encodeBase64(*png), escapedMarkup(caption))
               : "";
}

} // namespace

std::string escapedMarkup(std::string text) {
    // XML has no way to write most control characters.
    std::replace_if(
        text.begin(), text.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    for (const auto& [mark, entity] :
         {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
        text = replaced(std::move(text), mark, entity);
    }
    return text;
}

std::string formatHtmlReport(const Capture& capture) {
    const std::vector<ComparedRow> rows = compareStages(capture);
    const std::span<const ComparedRow> stages = std::span(rows).first(rows.size() - 1);
    std::string pictures;
    for (const ProfileRun& run : capture) {
        pictures += figure(run.picture, run.label);
        if (&run != capture.data()) {
            pictures += figure(differencePicture(run.picture, capture.front().picture),
                               "Its difference from the first, times 4");
        }
    }
    return std::string(pageStart) + summaryTable(capture, rows.back()) +
           "<h2>GPU milliseconds by stage</h2>\n" + stackedBars(capture, stages) +
           stageTable(capture, stages) + "<h2>GPU milliseconds of each step</h2>\n" + timePlot(capture) +
           (pictures.empty() ? "" : "<h2>After the warm-up</h2>\n" + pictures) + "\n</html>\n";
}

} // namespace seafire
