#include "ui/player/thumbnailer.h"

#include <glm/common.hpp>

#include <algorithm>

namespace seafire {
namespace {

constexpr glm::vec2 room(160, 120);
constexpr std::chrono::milliseconds betweenRounds(250);
constexpr int restPerWork = 30;
/// A first picture also compiles its program, which is no reason to hold back the others for long.
constexpr std::chrono::milliseconds longestRest(500);

} // namespace

void Thumbnailer::want(const std::set<std::string>& nodes) {
    std::erase_if(m_round, [&](const std::string& node) { return !nodes.contains(node); });
    std::set_difference(nodes.begin(), nodes.end(), m_wanted.begin(), m_wanted.end(),
                        std::inserter(m_round, m_round.end()));
    m_wanted = nodes;
}

std::optional<Thumbnailer::Clock::time_point> Thumbnailer::due() const {
    if (!m_round.empty()) {
        return m_rested;
    }
    return m_outdated && !m_wanted.empty() ? std::optional(std::max(m_rested, m_nextRound)) : std::nullopt;
}

void Thumbnailer::drawNext(Simulation& simulation, bool playing, std::map<std::string, Picture>& pictures) {
    const Clock::time_point start = Clock::now();
    if (start < due().value_or(Clock::time_point::max())) {
        return;
    }
    if (m_round.empty()) {
        m_round = m_wanted;
        m_outdated = false;
        m_nextRound = start + betweenRounds;
    }
    const glm::vec2 domain = simulation.plan().projection.extent;
    const glm::vec2 extent = domain.x > 0 ? domain : room;
    const glm::ivec2 size(
        glm::max(glm::round(extent * std::min(room.x / extent.x, room.y / extent.y)), 1.0F));
    while (!m_round.empty()) {
        const std::string node = std::move(m_round.extract(m_round.begin()).value());
        if (Result<Picture> picture = simulation.readPicture(previewName(node), size)) {
            pictures[node] = std::move(*picture);
            break;
        }
    }
    const Clock::time_point end = Clock::now();
    m_rested = playing ? end + std::min<Clock::duration>((end - start) * restPerWork, longestRest) : end;
}

} // namespace seafire
