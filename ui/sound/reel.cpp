#include "ui/sound/reel.h"

#include <set>

namespace seafire {
namespace {

constexpr int slicesPerPiece = 2 * Spectrogram::slicesPerSecond;
constexpr int64_t framesPerPiece = int64_t{slicesPerPiece} * framesPerSlice;
constexpr size_t mostKept = 8;

} // namespace

int Reel::pieceOf(int64_t frame) const {
    return static_cast<int>(frame % length() / framesPerPiece);
}

void Reel::windTo(int64_t frame) {
    // The last piece may be short, so the first is always at hand.
    const std::set<int> wanted = {pieceOf(frame), pieceOf(frame + framesPerPiece), 0};
    for (const int piece : wanted) {
        if (!m_pieces.contains(piece) && !m_coming.contains(piece) && m_coming.size() < wanted.size()) {
            m_coming[piece] = std::async(m_launch, [playlist = m_playlist, piece] {
                return mixDown(*playlist, piece * slicesPerPiece, slicesPerPiece);
            });
        }
    }
    if (m_pieces.size() > mostKept) {
        std::erase_if(m_pieces, [&](const auto& entry) { return !wanted.contains(entry.first); });
    }
    for (auto& [piece, coming] : m_coming) {
        if (coming.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
            // The compile that a changed file sets off reports what is wrong with it.
            m_pieces[piece] = coming.get().value_or(Stereo());
        }
    }
    std::erase_if(m_coming, [](const auto& entry) { return !entry.second.valid(); });
}

std::optional<glm::vec2> Reel::at(int64_t frame) const {
    const auto piece = m_pieces.find(pieceOf(frame));
    if (piece == m_pieces.end() || piece->second.empty()) {
        return std::nullopt;
    }
    return piece->second[frame % length() % framesPerPiece];
}

} // namespace seafire
