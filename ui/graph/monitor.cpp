#include "ui/graph/monitor.h"

#include "core/profile/node_cost.h"
#include "ui/document/document.h"
#include "ui/graph/graph_canvas.h"
#include "ui/liquids/liquid_edits.h"
#include "ui/liquids/swatch.h"
#include "ui/player/player.h"
#include "ui/theme/hdr_color.h"
#include "ui/wording.h"

namespace seafire {
namespace {

constexpr int64_t tracedSteps = 240;
constexpr size_t stepsPerMedian = 60;
constexpr int costMs = 500;

QString milliseconds(double ms) {
    return Monitor::tr("%1 ms").arg(ms, 0, 'f', ms < 0.1 ? 3 : ms < 10 ? 2 : 1);
}

QString titlesOf(const std::set<std::string>& nodes, const GraphLayout& layout) {
    constexpr int most = 6;
    QStringList titles;
    for (const std::string& id : nodes) {
        const Card* card = layout.card(id);
        titles += card != nullptr ? card->title : toQt(id);
    }
    titles.removeDuplicates();
    return titles.mid(0, most).join(", ") + (titles.size() > most ? "…" : "");
}

/// The label above a card, and the sentences for its tool tip.
std::pair<QString, QString> wordsFor(const NodeCost& cost, const GraphLayout& layout) {
    if (!cost.hosts.empty()) {
        const QString hosts = titlesOf(cost.hosts, layout);
        return {
            Monitor::tr("shared with %1").arg(hosts),
            Monitor::tr("It runs inside the passes of %1, and its GPU time is part of theirs.").arg(hosts)};
    }
    QStringList labels;
    QStringList help;
    if (cost.ownMs > 0) {
        labels += milliseconds(cost.ownMs);
        help += Monitor::tr("Its own passes take %1 of GPU time in a step.").arg(milliseconds(cost.ownMs));
    }
    if (cost.sharedMs > 0) {
        labels += Monitor::tr("%1 shared").arg(milliseconds(cost.sharedMs));
        help += Monitor::tr("Passes that it shares with %1 take %2 in all, which cannot be split.")
                    .arg(titlesOf(cost.sharers, layout), milliseconds(cost.sharedMs));
    }
    return {labels.join(" + "), help.join(' ')};
}

/// Values are reported at uneven steps, and drawn at even ones.
std::vector<glm::vec3> resampled(const std::map<int64_t, glm::vec3>& reported) {
    constexpr int samples = 80;
    const auto first = static_cast<double>(reported.begin()->first);
    const auto last = static_cast<double>(reported.rbegin()->first);
    std::vector<glm::vec3> trace;
    for (int index = 0; index <= samples; ++index) {
        const double step = std::lerp(first, last, static_cast<double>(index) / samples);
        const auto after = reported.lower_bound(static_cast<int64_t>(std::ceil(step)));
        const auto before = after == reported.begin() ? after : std::prev(after);
        const auto span = static_cast<double>(std::max<int64_t>(after->first - before->first, 1));
        const auto t = static_cast<float>((step - static_cast<double>(before->first)) / span);
        trace.push_back(before->second * (1 - t) + after->second * t);
    }
    return trace;
}

void showTrace(Readout& readout, const std::vector<glm::vec3>& trace, std::string_view type) {
    const auto brief = [](float value) { return QString::number(value + 0.0F, 'g', 3); };
    const glm::vec3 now = trace.back();
    if (type == "color") {
        QVariantList colors;
        for (const glm::vec3& color : trace) {
            colors +=
                HdrColor::split({std::max(color.r, 0.0F), std::max(color.g, 0.0F), std::max(color.b, 0.0F)})
                    .tint;
        }
        readout.figure = colors;
        readout.reading.clear();
        return;
    }
    // Rounding in a steady signal must not be magnified into a storm.
    const float steady = 1e-5F * std::abs(now.x);
    std::vector<double> values(trace.size());
    std::transform(trace.begin(), trace.end(), values.begin(), [&](const glm::vec3& value) {
        return std::abs(value.x - now.x) <= steady ? now.x : value.x;
    });
    readout.figure = plotOf(values);
    const QStringList parts = {brief(now.x), brief(now.y), brief(now.z)};
    readout.reading = parts.first(type == "vector3" ? 3 : type == "vector" ? 2 : 1).join(", ");
}

} // namespace

Monitor::Monitor(GraphCanvas& canvas, Player& player) : QObject(&canvas), m_canvas(canvas), m_player(player) {
    constexpr int refreshMs = 66;
    constexpr int softwareRefreshMs = 250;
    m_timer.setSingleShot(true);
    m_timer.setInterval(player.windowIsSoftware() ? softwareRefreshMs : refreshMs);
    m_timer.callOnTimeout(this, &Monitor::refresh);
    if (player.windowIsSoftware()) {
        // The processor paints the graph too, and a drag needs it more.
        canvas.setValuesWait(true);
        connect(&canvas.document(), &Document::changed, &m_timer, qOverload<>(&QTimer::start));
    }

    connect(&canvas.scene(), &Scene::watchedChanged, this, &Monitor::askForThumbnails);
    connect(&canvas, &GraphCanvas::onScreenChanged, this, &Monitor::askForThumbnails);
    connect(&player, &Player::thumbnailReady, this, [this](const QString& node, const QImage& image) {
        m_thumbnails[node.toStdString()] = image;
        refreshSoon();
    });
    connect(&player, &Player::metered, this, &Monitor::noteSignals);
    connect(&player, &Player::timed, this, [this](const std::vector<StepTiming>& timings) {
        for (const StepTiming& timing : timings) {
            m_costs.add(timing);
        }
        refreshSoon();
    });
    connect(&canvas.document(), &Document::outlineChanged, this, &Monitor::refreshSoon);
    connect(&canvas.document(), &Document::replaced, this, [this] {
        m_thumbnails.clear();
        m_traces.clear();
        m_drops.clear();
        m_costs.clear();
    });
    askForThumbnails();
}

void Monitor::askForThumbnails() {
    m_player.setThumbnails(m_canvas.onScreen() ? m_canvas.scene().watched() : std::set<std::string>());
    refreshSoon();
}

void Monitor::noteSignals(const std::map<std::string, glm::vec3>& values) {
    const int64_t step = m_player.stepCount();
    std::erase_if(m_traces, [&](const auto& entry) {
        const bool gone = !values.contains(entry.first);
        if (Readout* readout = gone ? m_canvas.scene().readout(entry.first) : nullptr) {
            readout->figure.clear();
            readout->reading.clear();
            emit readout->changed();
        }
        return gone;
    });
    for (const auto& [node, value] : values) {
        std::map<int64_t, glm::vec3>& trace = m_traces[node];
        trace[step] = std::isfinite(value.x + value.y + value.z) ? value : glm::vec3(0);
        // After a seek back, what followed is the future.
        trace.erase(trace.upper_bound(step), trace.end());
        trace.erase(trace.begin(), trace.lower_bound(step - tracedSteps));
    }
    refreshSoon();
}

void Monitor::refreshSoon() {
    if (!m_timer.isActive() && m_canvas.onScreen()) {
        m_timer.start();
    }
}

void Monitor::refresh() {
    for (const auto& [node, image] : std::exchange(m_thumbnails, {})) {
        if (Readout* readout = m_canvas.scene().readout(node)) {
            readout->figure = image;
            emit readout->changed();
        }
    }
    showDrops();
    showMeters();
    if (!m_player.playing() || !m_sinceCosts.isValid() || m_sinceCosts.hasExpired(costMs)) {
        m_sinceCosts.start();
        showCosts();
    }
}

void Monitor::showDrops() {
    constexpr QSize pixels(120, 120);
    const Document& document = m_canvas.document();
    for (const Node& node : document.preset().nodes) {
        Readout* readout = node.type == liquidNodeType ? m_canvas.scene().readout(node.id) : nullptr;
        if (readout == nullptr) {
            continue;
        }
        const Result<Liquid> liquid = shownLiquid(node, document.library(), document.folder(), m_pages);
        auto& [drawn, picture] = m_drops[node.id];
        if (liquid && (picture.isNull() || drawn != *liquid)) {
            drawn = *liquid;
            picture = dropPicture(drawn, pixels);
        }
        if (readout->figure.value<QImage>().cacheKey() != picture.cacheKey()) {
            readout->figure = picture;
            emit readout->changed();
        }
    }
}

void Monitor::showMeters() {
    for (const auto& [node, trace] : m_traces) {
        const Card* card = m_canvas.layout().card(node);
        Readout* readout = m_canvas.scene().readout(node);
        if (card == nullptr || readout == nullptr || !m_canvas.scene().watched().contains(node)) {
            continue;
        }
        // A force or a solver can have signals too, for its own clocks.
        if (const Port output{.type = card->rows.empty() ? "" : card->rows.front().type};
            output.carriesValue()) {
            showTrace(*readout, resampled(trace), output.type);
            // The number would stand where a second output has its label.
            if (card->rows.size() > 1 && card->rows[1].kind == CardRow::Kind::Output) {
                readout->reading.clear();
            }
            emit readout->changed();
        }
    }
}

void Monitor::showCosts() {
    std::vector<StageTiming> medians =
        m_costs.steps().empty() ? std::vector<StageTiming>() : m_costs.steps().back().stages;
    for (size_t index = 0; index < medians.size(); ++index) {
        medians[index].gpuMs = m_costs.quantile(
            0.5, stepsPerMedian, [&](const StepTiming& step) { return step.stages[index].gpuMs; });
    }
    std::map<std::string, NodeCost> costs = nodeCosts(m_canvas.document().outline().sharing, medians);
    for (const Card& card : m_canvas.layout().cards) {
        if (Readout* readout = m_canvas.scene().readout(card.id)) {
            const QString before = readout->cost;
            std::tie(readout->cost, readout->costHelp) = wordsFor(costs[card.id], m_canvas.layout());
            if (readout->cost != before) {
                emit readout->costChanged();
            }
        }
    }
}

} // namespace seafire
