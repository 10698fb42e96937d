#include "bots/halite/prospector/prospector.hpp"

#include "bots/halite/prospector/spawning.hpp"

#include <algorithm>
#include <ostream>

namespace bots::prospector {

std::vector<Wish> Prospector::wishes_of(std::span<const Plan> plans) {
    std::vector<Wish> wishes;
    for (const auto& [ship, trip, errand] : plans) {
        const std::optional<Cell> prey = prey_of(survey_, ship);
        wishes.push_back({ship, prey.value_or(trip.next()), prey.value_or(trip.target()), turns_held_up_[ship.id],
                          errand == Plan::Errand::last_trip});
    }
    // To leave a cell costs halite, so a ship that stays to mine is not pushed off by one that passes.
    std::ranges::stable_partition(wishes, [](const Wish& wish) { return wish.next == wish.ship.at; });
    return wishes;
}

void Prospector::note(const Wish& wish, Cell reached) {
    const bool gets_on =
        reached == wish.next || survey_.distance(reached, wish.target) < survey_.distance(wish.ship.at, wish.target);
    turns_held_up_[wish.ship.id] = std::max(0, wish.turns_held_up + (gets_on ? -1 : 1));
    caution_.note(wish.ship, reached);
}

std::vector<wire::Command> Prospector::answer(const wire::Frame& frame) {
    survey_.update(frame);
    caution_.learn();
    site_ = plan_dropoff(survey_, site_);
    const std::optional<Founding> founding = site_ ? std::optional(founding_at(survey_, *site_)) : std::nullopt;

    std::vector<wire::Command> commands;
    if (founding && founding->is_due) commands.emplace_back(wire::Construct{founding->founder.id});

    const std::vector<Wish> wishes = wishes_of(fleet_.plan(founding));
    const std::vector<Direction> moves = settle_moves(survey_, caution_, wishes);
    bool is_shipyard_free = true;
    for (std::size_t index = 0; index < wishes.size(); ++index) {
        const Ship& ship = wishes[index].ship;
        const Cell reached = survey_.stepped(ship.at, moves[index]);
        note(wishes[index], reached);
        if (reached == survey_.depots.front()) is_shipyard_free = false;
        if (moves[index] != Direction::still) commands.emplace_back(wire::Move{ship.id, moves[index]});
    }

    const int savings = founding ? founding->price : 0;
    if (is_shipyard_free && survey_.bank >= savings + wire::ship_cost && is_ship_worth_building(survey_))
        commands.emplace_back(wire::Spawn{});
    return commands;
}

void play(std::istream& input, std::ostream& output) {
    const std::optional<wire::Init> init = wire::read_init(input);
    if (!init) return;
    Prospector bot(*init);
    output << "prospector\n" << std::flush;
    while (const std::optional<wire::Frame> frame = wire::read_frame(input, *init))
        output << wire::format_commands(bot.answer(*frame)) << '\n' << std::flush;
}

} // namespace bots::prospector
