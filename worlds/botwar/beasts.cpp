#include "worlds/botwar/world.hpp"

#include <algorithm>

namespace worlds::botwar {
namespace {

constexpr int mini_scent = 15;
constexpr int unranked_master_scent = 18;
constexpr int min_players_for_ranked_scents = 4;
/// From the richest third of the masters to the very poorest.
constexpr std::array ranked_master_scents{80, 40, 18, 6};
/// In a crowd this short look finds a bot, and saves a long one.
constexpr int first_reach = 4;

bool is_within(Offset way, int scent) { return way.x * way.x + way.y * way.y < scent * scent; }

} // namespace

void World::move_beasts(ExchangeReport& report) {
    due_beasts_.clear();
    for (int index = 0; index < std::ssize(beasts_); ++index)
        if (beasts_[index].phase == time() % beast_period) due_beasts_.push_back(index);
    if (due_beasts_.empty()) return;
    // Drawn anew in each step, so that no master keeps the bad end of a tie for a whole match.
    if (ties_by_lot_) lots_.shuffle(tie_order_);
    // No bot moves or dies before all beasts have moved, so each decides as it would have at the start of the step.
    rank_scents();
    finder_.file(bots_, tie_order_);
    random_.shuffle(due_beasts_);
    for (const int index : due_beasts_) move(index, beasts_[index], heading_of(beasts_[index]), report);
}

void World::rank_scents() {
    const auto count = static_cast<int>(players_.size());
    master_scents_.assign(count, unranked_master_scent);
    if (time() == 0 || count < min_players_for_ranked_scents) return;
    for (int own = 0; own < count; ++own) {
        int place = 1;
        for (int other = 0; other < count; ++other)
            place +=
                int(std::pair(bots_[other].energy, tie_order_[own]) > std::pair(bots_[own].energy, tie_order_[other]));
        master_scents_[own] = ranked_master_scents.at(3 * place / count);
    }
}

Offset World::heading_of(const Beast& beast) {
    // Beyond the farthest bot that it may smell, it makes no difference which one is the nearest.
    int farthest = mini_scent;
    for (std::size_t master = 0; master < master_scents_.size(); ++master)
        if (const Offset way = way_between(beast.at, bots_[master].at); is_within(way, master_scents_[master]))
            farthest = std::max({farthest, std::abs(way.x), std::abs(way.y)});
    std::optional<BotFinder::Found> nearest;
    for (int reach = first_reach, searched = 0; !nearest && searched < farthest; reach *= 4) {
        searched = std::min(reach, farthest);
        nearest = finder_.nearest(board_, beast.at, searched);
    }
    if (nearest) {
        const Offset way = nearest->way;
        const int scent = bots_[nearest->index].is_master() ? master_scents_[nearest->index] : mini_scent;
        if (is_within(way, scent)) return beast.kind == glyph::snorg ? way.signs() : -way.signs();
    }
    return {random_.between(-1, 1), random_.between(-1, 1)};
}

void World::move(int index, Beast& beast, Offset heading, ExchangeReport& report) {
    const Position target = board_.wrapped(beast.at + heading);
    if (board_[target].is(glyph::empty)) {
        board_.clear(std::exchange(beast.at, target));
        board_.put(target, Tile::of(beast.kind), index);
        digest_.add(board_.cell_number(target));
    } else if (board_[target].is_bot()) {
        Bot& bot = bots_[board_.occupant(target)];
        if (beast.kind == glyph::fluppet) {
            tell("eat", Weight::unlisted, bot, "is run into by a Fluppet", fluppet_energy, report);
            gain(bot, fluppet_energy, Figure::energy_fluppets, report);
            remove(beast);
        } else {
            tell("bite", weight_of_harm(bot), bot, "is bitten by a Snorg", -bite_energy, report);
            gain(bot, -bite_energy, Figure::energy_snorgs, report);
            wound(beast, bite_energy);
        }
    }
}

void World::wound(Beast& beast, Energy loss) {
    beast.energy -= loss;
    if (beast.energy <= 0 && !rules_.beasts_age) remove(beast);
}

} // namespace worlds::botwar
