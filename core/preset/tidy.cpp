#include "core/preset/tidy.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace seafire {
namespace {

using Vector = glm::dvec2;
/// The top left corners of the blocks that have been placed.
using Corners = std::vector<std::optional<Vector>>;

constexpr Vector gap(40, 28);
/// A frame is squarer than the graph, or two nodes that feed a third would be set in a row like a chain.
constexpr double frameAspect = 1.6;
constexpr double farthest = 5e4;
constexpr double endless = std::numeric_limits<double>::infinity();

Vector toVector(const std::array<double, 2>& pair) {
    return {pair[0], pair[1]};
}

/// What moves as one: a node, or a frame with all that it holds.
struct Block {
    Vector size{};
    Vector was{};                        ///< Its top left corner before tidying.
    std::map<std::string, Vector> nodes; ///< Offsets from that corner.
    std::map<size_t, Vector> frames;

    void absorb(const Block& inner, Vector offset) {
        for (const auto& [id, position] : inner.nodes) {
            nodes[id] = position + offset;
        }
        for (const auto& [index, position] : inner.frames) {
            frames[index] = position + offset;
        }
        size = glm::max(size, offset + inner.size);
    }
};

/// A wire between two blocks, with the height of each end in its block.
struct Edge {
    size_t from = 0;
    size_t to = 0;
    double fromHeight = 0;
    double toHeight = 0;
};

/// Packs blocks from right to left, each as close as it fits to the inputs that it feeds.
class Packer {
public:
    Packer(const std::vector<Block>& blocks, std::vector<Edge> edges)
        : m_blocks(blocks), m_feeds(blocks.size()), m_fedBy(blocks.size()) {
        std::stable_sort(edges.begin(), edges.end(),
                         [](const Edge& a, const Edge& b) { return a.toHeight < b.toHeight; });
        for (const Edge& edge : edges) {
            m_feeds[edge.from].push_back(edge);
            m_fedBy[edge.to].push_back(edge.from);
        }
        chooseOrder();
    }

    /// The top left corner of each block, in a band of the given height. No block may be taller.
    [[nodiscard]] std::vector<Vector> pack(double height) const {
        Corners corners(m_blocks.size());
        for (const size_t block : m_order) {
            corners[block] = findRoom(corners, m_blocks[block].size, wishOf(block, corners), height);
        }
        std::vector<Vector> packed(corners.size());
        std::map<double, std::vector<size_t>, std::greater<>> columns;
        for (const size_t block : m_order) {
            columns[corners[block].value_or(Vector()).x].push_back(block);
        }
        for (const auto& [x, column] : columns) {
            uncross(column, corners);
            for (const size_t block : column) {
                packed[block] = corners[block].value_or(Vector());
            }
        }
        return packed;
    }

private:
    /// Where the top right corner would put a block's output level with the nearest input that it feeds.
    [[nodiscard]] Vector wishOf(size_t block, const Corners& corners) const {
        Vector wish(0);
        for (const Edge& edge : m_feeds[block]) {
            const std::optional<Vector>& target = corners[edge.to];
            if (target && target->x - gap.x < wish.x) {
                wish = {target->x - gap.x, target->y + edge.toHeight - edge.fromHeight};
            }
        }
        return wish;
    }

    /// A block that came late takes what room is left, and its wire may cross the others. This stacks a
    /// column again in the order of what it feeds, unless another block reaches into it.
    void uncross(const std::vector<size_t>& column, Corners& corners) const {
        const auto cornerOf = [&](size_t block) { return corners[block].value_or(Vector()); };
        std::multimap<double, size_t> byWish;
        Vector low(endless);
        Vector high(-endless);
        for (const size_t block : column) {
            byWish.emplace(m_feeds[block].empty() ? cornerOf(block).y : wishOf(block, corners).y, block);
            low = glm::min(low, cornerOf(block));
            high = glm::max(high, cornerOf(block) + m_blocks[block].size);
        }
        const auto reachesIn = [&](size_t block) {
            const Vector start = cornerOf(block);
            const Vector end = start + m_blocks[block].size;
            return start.x != low.x && start.x < high.x && end.x > low.x && start.y < high.y && end.y > low.y;
        };
        const auto heightOf = [&](const auto& entry) { return cornerOf(entry.second).y; };
        if (std::ranges::is_sorted(byWish, {}, heightOf) || std::ranges::any_of(m_order, reachesIn)) {
            return;
        }
        for (const auto& [wish, block] : byWish) {
            corners[block] = low;
            low.y += m_blocks[block].size.y + gap.y;
        }
    }

    /// Depth first from the end of the largest chain, top input first, so that the main chain is one straight
    /// row. A block waits for all that it feeds, unless that is part of a cycle.
    void chooseOrder() {
        std::vector<size_t> roots(m_blocks.size());
        std::iota(roots.begin(), roots.end(), 0);
        std::vector<size_t> weights(roots.size());
        for (const size_t root : roots) {
            weights[root] = m_feeds[root].empty() ? countUpstream(root) : 0;
        }
        std::stable_sort(roots.begin(), roots.end(),
                         [&](size_t a, size_t b) { return weights[a] > weights[b]; });

        std::vector<bool> done(m_blocks.size());
        for (const size_t root : roots) {
            for (std::vector<size_t> open = {root}; !open.empty();) {
                const size_t block = open.back();
                open.pop_back();
                const bool ready = std::all_of(m_feeds[block].begin(), m_feeds[block].end(),
                                               [&](const Edge& edge) { return done[edge.to]; });
                if (!done[block] && (ready || block == root)) {
                    done[block] = true;
                    m_order.push_back(block);
                    open.insert(open.end(), m_fedBy[block].rbegin(), m_fedBy[block].rend());
                }
            }
        }
    }

    [[nodiscard]] size_t countUpstream(size_t root) const {
        std::vector<bool> seen(m_blocks.size());
        std::vector<size_t> found = {root};
        for (size_t next = 0; next < found.size(); ++next) {
            for (const size_t source : m_fedBy[found[next]]) {
                if (!seen[source]) {
                    seen[source] = true;
                    found.push_back(source);
                }
            }
        }
        return found.size();
    }

    /// `wish` is the best place for the top right corner. A full column sends the block further left.
    [[nodiscard]] Vector findRoom(const Corners& corners, Vector size, Vector wish, double height) const {
        for (double right = wish.x;;) {
            std::vector<std::pair<double, double>> taken = {{height + gap.y, endless}};
            double nextRight = -endless;
            for (size_t other = 0; other < corners.size(); ++other) {
                const std::optional<Vector>& corner = corners[other];
                if (corner && corner->x - gap.x < right &&
                    corner->x + m_blocks[other].size.x + gap.x > right - size.x) {
                    taken.emplace_back(corner->y, corner->y + m_blocks[other].size.y);
                    nextRight = std::max(nextRight, corner->x - gap.x);
                }
            }
            std::sort(taken.begin(), taken.end());
            double best = endless;
            double free = 0;
            for (const auto& [top, bottom] : taken) {
                if (const double lowest = top - gap.y - size.y; lowest >= free) {
                    const double y = std::clamp(wish.y, free, lowest);
                    best = std::abs(y - wish.y) < std::abs(best - wish.y) ? y : best;
                }
                free = std::max(free, bottom + gap.y);
            }
            if (best != endless) {
                return {right - size.x, best};
            }
            right = nextRight;
        }
    }

    const std::vector<Block>& m_blocks;
    std::vector<std::vector<Edge>> m_feeds;
    std::vector<std::vector<size_t>> m_fedBy;
    std::vector<size_t> m_order;
};

std::vector<Edge> edgesBetween(const std::vector<Block>& blocks, const Preset& preset,
                               const TidyOptions& options) {
    std::map<std::string, size_t> blockOf;
    for (size_t index = 0; index < blocks.size(); ++index) {
        for (const auto& [id, offset] : blocks[index].nodes) {
            blockOf[id] = index;
        }
    }
    const auto heightOf = [&](const Address& port, bool output) {
        const CardShape& card = options.cards.at(port.node);
        const std::map<std::string, double>& ports = output ? card.outputs : card.inputs;
        const auto found = ports.find(port.member);
        return blocks[blockOf[port.node]].nodes.at(port.node).y + (found != ports.end() ? found->second : 0);
    };
    std::vector<Edge> edges;
    for (const Wire& wire : preset.wires) {
        const auto from = blockOf.find(wire.from.node);
        const auto to = blockOf.find(wire.to.node);
        if (from != blockOf.end() && to != blockOf.end() && from->second != to->second) {
            edges.push_back({from->second, to->second, heightOf(wire.from, true), heightOf(wire.to, false)});
        }
    }
    return edges;
}

/// Tries bands of several heights, and keeps the one that a view of that aspect can show largest.
Block arrange(const std::vector<Block>& blocks, const Preset& preset, const TidyOptions& options,
              double aspect) {
    constexpr int tries = 12;
    constexpr double growth = 1.12;
    /// A wire that skips a column runs behind its cards. Avoiding that is worth some zoom.
    constexpr double wireWeight = 0.06;

    double area = 0;
    double tallest = 0;
    Vector was(endless);
    for (const Block& block : blocks) {
        area += (block.size.x + gap.x) * (block.size.y + gap.y);
        tallest = std::max(tallest, block.size.y);
        was = glm::min(was, block.was);
    }
    const std::vector<Edge> edges = edgesBetween(blocks, preset, options);
    const Packer packer(blocks, edges);
    // In a large graph, no one wire may outweigh the shape of the whole.
    const double crowding = std::max(1.0, static_cast<double>(edges.size()) / 16);
    Block best;
    double bestCost = endless;
    double height = std::max(tallest, std::sqrt(area / aspect));
    for (int attempt = 0; attempt < tries; ++attempt, height *= growth) {
        const std::vector<Vector> corners = packer.pack(std::ceil(height));
        const Vector least = std::accumulate(corners.begin(), corners.end(), Vector(endless),
                                             [](Vector a, Vector b) { return glm::min(a, b); });
        Block all{.was = was};
        for (size_t index = 0; index < blocks.size(); ++index) {
            all.absorb(blocks[index], corners[index] - least);
        }
        double span = 0;
        for (const Edge& edge : edges) {
            span += corners[edge.to].x - corners[edge.from].x;
        }
        const double cost = std::max(all.size.x / aspect, all.size.y) + wireWeight * span / crowding;
        if (cost < bestCost) {
            bestCost = cost;
            best = std::move(all);
        }
    }
    return best;
}

bool holds(const Frame& frame, const Block& block) {
    // A node belongs where its centre is, but a frame must be inside altogether.
    const Vector inset = block.frames.empty() ? block.size / 2.0 : Vector(0);
    const Vector low = block.was + inset - toVector(frame.position);
    const Vector high = low + block.size - 2.0 * inset;
    return low.x >= 0 && low.y >= 0 && high.x <= frame.size[0] && high.y <= frame.size[1];
}

} // namespace

void tidy(Preset& preset, const TidyOptions& options) {
    // Each block goes with its extent before tidying, by which frames know their own.
    std::vector<std::pair<Block, Block>> loose;
    for (const Node& node : preset.nodes) {
        const Block block{glm::ceil(toVector(options.cards.at(node.id).size)),
                          toVector(node.position),
                          {{node.id, Vector(0)}}};
        loose.emplace_back(block, block);
    }
    const auto take = [&](const auto& wanted) {
        const auto first = std::stable_partition(loose.begin(), loose.end(),
                                                 [&](const auto& entry) { return !wanted(entry.second); });
        std::vector<Block> taken(loose.end() - first);
        std::transform(first, loose.end(), taken.begin(), [](const auto& entry) { return entry.first; });
        loose.erase(first, loose.end());
        return taken;
    };

    std::multimap<double, size_t> framesByArea;
    for (size_t index = 0; index < preset.frames.size(); ++index) {
        framesByArea.emplace(preset.frames[index].size[0] * preset.frames[index].size[1], index);
    }
    for (const auto& [area, index] : framesByArea) {
        Frame& frame = preset.frames[index];
        const Block before{toVector(frame.size), toVector(frame.position), {}, {{index, Vector(0)}}};
        const std::vector<Block> held = take([&](const Block& block) { return holds(frame, block); });
        Block after = before;
        after.size = glm::ceil(glm::clamp(after.size, 0.0, farthest));
        if (!held.empty()) {
            const Block inner = arrange(held, preset, options, frameAspect);
            frame.size[0] = inner.size.x + 2 * framePadding;
            after.size = Vector(0);
            after.absorb(inner, {framePadding, std::ceil(options.headroom(frame))});
            after.size += framePadding;
            frame.size[1] = after.size.y;
        }
        loose.emplace_back(after, before);
    }

    const Block all = arrange(take([](const Block&) { return true; }), preset, options, options.aspect);
    const auto placed = [&](Vector offset) {
        // A file may put a node so far out that adding an offset would change nothing.
        const Vector position = glm::round(glm::clamp(all.was, -farthest, farthest)) + glm::round(offset);
        return std::array{position.x, position.y};
    };
    for (Node& node : preset.nodes) {
        node.position = placed(all.nodes.at(node.id));
    }
    for (const auto& [index, offset] : all.frames) {
        preset.frames[index].position = placed(offset);
    }
}

} // namespace seafire
