#include "worlds/botwar/bot_finder.hpp"

#include <algorithm>
#include <tuple>

namespace worlds::botwar {

BotFinder::BotFinder(const Board& board, bool wrapping)
    : wrapping_(wrapping), blocks_across_(board.width() / block_side + 1),
      first_in_block_(blocks_across_ * (board.height() / block_side + 1), none) {}

void BotFinder::file(const std::vector<Bot>& bots, std::span<const int> tie_order) {
    for (const Entry& entry : entries_) first_in_block_[block_of(entry.at)] = none;
    entries_.clear();
    for (const Bot& bot : bots) {
        const auto index = static_cast<int>(entries_.size());
        entries_.push_back({bot.at, index < std::ssize(tie_order) ? tie_order[index] : index,
                            std::exchange(first_in_block_[block_of(bot.at)], index)});
    }
}

/// Visits the rows or columns of blocks within reach along one axis, some perhaps twice.
template <typename Visit>
void BotFinder::for_each_block_line(int centre, int reach, int side, Visit visit) const {
    const auto visit_span = [&](int low, int high) {
        if (high < 0 || low >= side) return;
        for (int line = std::max(low, 0) / block_side; line <= std::min(high, side - 1) / block_side; ++line)
            visit(line);
    };
    visit_span(centre - reach, centre + reach);
    if (!wrapping_) return;
    visit_span(centre - reach + side, side + centre);
    visit_span(centre - side, centre + reach - side);
}

std::optional<BotFinder::Found> BotFinder::nearest(const Board& board, Position from, int reach) const {
    Found best{reach + 1, none, {}};
    int best_order = none;
    for_each_block_line(from.y, reach, board.height(), [&](int row) {
        for_each_block_line(from.x, reach, board.width(), [&](int column) {
            for (int index = first_in_block_[row * blocks_across_ + column]; index != none;) {
                const Entry& entry = entries_[index];
                const Offset way = wrapping_ ? board.between(from, entry.at) : entry.at - from;
                const int distance = std::max(std::abs(way.x), std::abs(way.y));
                if (std::tie(distance, entry.tie_order) < std::tie(best.distance, best_order)) {
                    best = {distance, index, way};
                    best_order = entry.tie_order;
                }
                index = entry.next_in_block;
            }
        });
    });
    return best.index == none ? std::nullopt : std::optional(best);
}

} // namespace worlds::botwar
