#include "worlds/halite/world.hpp"

#include "worlds/ranking.hpp"

#include <boost/container/small_vector.hpp>

#include <random>

namespace worlds::halite {

namespace wire = protocol::halite;

World::World(const std::vector<std::string>& names, const wire::Constants& constants, Start start)
    : constants_(constants), map_(start.map) {
    for (const Halite halite : start.cells) {
        cells_.push_back({halite});
        halite_left_ += halite;
    }
    halite_at_start_ = halite_left_;
    // On a narrow map two offsets can be one cell, and its ship then counts twice, as it does officially.
    for (int y = -wire::inspiration_radius; y <= wire::inspiration_radius; ++y)
        for (int x = -wire::inspiration_radius; x <= wire::inspiration_radius; ++x)
            if (map_.distance({}, map_.wrapped(x, y)) <= wire::inspiration_radius)
                inspiring_offsets_.push_back(map_.wrapped(x, y));

    std::mt19937 generator(constants.seed);
    std::vector<std::pair<std::uint32_t, PlayerId>> lots;
    for (PlayerId id = 0; id < std::ssize(names); ++id) lots.emplace_back(static_cast<std::uint32_t>(generator()), id);
    for (PlayerId id = 0; id < std::ssize(names); ++id) {
        const int merit = -rank_among(lots, lots[id]);
        players_.push_back({.name = names[id],
                            .shipyard = start.shipyards[id],
                            .lot = lots[id].first,
                            .merit = merit,
                            .last_live = {0, merit}});
        cell(start.shipyards[id]).structure = static_cast<std::int16_t>(id);
    }
    digest_.add(constants.seed, map_.width, map_.height, names.size(), halite_left_);
}

void World::offer(std::span<Offer> offers) {
    if (progress_.phase == Phase::opening) offer_init(offers);
    if (progress_.phase == Phase::turn) offer_frame(offers);
}

void World::offer_init(std::span<Offer> offers) const {
    wire::Init init{.constants = constants_, .map = map_};
    for (const Player& player : players_) init.shipyards.push_back(player.shipyard);
    for (const Cell& each : cells_) init.cells.push_back(each.halite);
    for (Offer& offer : offers) {
        wire::append_init(offer.requests, init);
        offer.answers_owed = 1;
        ++init.my_id;
    }
}

void World::offer_frame(std::span<Offer> offers) {
    frame_.turn = turn() + 1;
    frame_.players.resize(players_.size());
    for (std::size_t id = 0; id < players_.size(); ++id) {
        frame_.players[id].bank = players_[id].bank;
        frame_.players[id].ships.assign(players_[id].ships.begin(), players_[id].ships.end());
        frame_.players[id].dropoffs = players_[id].dropoffs;
    }
    frame_.changes.clear();
    for (const Position at : marked_) frame_.changes.push_back({at, cell(at).halite});

    const std::string* text = nullptr;
    for (std::size_t id = 0; id < players_.size(); ++id) {
        if (players_[id].removed) continue;
        if (text == nullptr)
            wire::append_frame(offers[id].requests, frame_);
        else
            offers[id].requests = *text;
        text = &offers[id].requests;
        offers[id].answers_owed = 1;
    }
}

void World::resolve(std::span<const Reply> replies, ExchangeReport& report) {
    if (progress_.phase == Phase::opening) return greet(replies, report);
    if (progress_.phase == Phase::closing) {
        progress_.phase = Phase::over;
        return;
    }
    ++progress_.turns_played;
    take_orders(replies, report);
    carry_out_orders(report);
    update_merits();
    decide_end(report);
    for (const Player& player : players_) {
        digest_.add(player.bank, player.removed);
        for (const Ship& ship : player.ships)
            digest_.add((ship.id * golden_ratio + map_.cell_number(ship.at)) * (wire::ship_capacity + 1) + ship.cargo);
    }
}

void World::greet(std::span<const Reply> replies, ExchangeReport& report) {
    for (PlayerId id = 0; id < std::ssize(players_); ++id) {
        if (attends(id, replies[id], report))
            players_[id].own_name = wire::parse_name(replies[id].lines[0]);
        else
            remove(players_[id]);
    }
    progress_.phase = Phase::turn;
}

/// Sorting by the bank and then by the last merit compares the whole history of banks, without keeping it.
void World::update_merits() {
    boost::container::small_vector<Player*, 16> order;
    for (Player& player : players_) order.push_back(&player);
    std::ranges::sort(order, {}, [](const Player* player) { return std::pair(player->bank, player->merit); });
    for (int merit = 0; Player * player : order) player->merit = merit++;
}

void World::decide_end(ExchangeReport& report) {
    bool ships_are_empty = true;
    std::size_t able = 0;
    for (PlayerId id = 0; id < std::ssize(players_); ++id) {
        Player& player = players_[id];
        ships_are_empty &= std::ranges::all_of(player.ships, [](const Ship& ship) { return ship.cargo == 0; });
        able += player.able() ? 1 : 0;
        if (player.removed || player.stranded) continue;
        player.stranded = halite_left_ > 0 && !player.able();
        if (player.able() || player.stranded) player.last_live = {turn(), player.merit};
        if (player.stranded)
            report.tell([&] {
                return Event{"stranded", Weight::major, {id, {}, player.name}, "has no ship and cannot buy one"};
            });
    }
    if (halite_left_ == 0 && ships_are_empty)
        progress_.end = "map_empty";
    else if (halite_left_ > 0 && able < std::min<std::size_t>(players_.size(), 2))
        progress_.end = "last_standing";
    else if (turn() == constants_.max_turns)
        progress_.end = "turn_limit";
    if (!progress_.end.empty()) progress_.phase = Phase::closing;
}

std::optional<Coordinates> World::take_cell(SeatId seat, std::string_view& words) const {
    const std::optional<Coordinates> given = worlds::World::take_cell(seat, words);
    if (!given) return std::nullopt;
    const Position at = map_.wrapped((*given)[0], (*given)[1]);
    return Coordinates::of(at.x, at.y);
}

Mark World::final_mark(const Player& player) const {
    return player.able() && !player.stranded ? Mark{turn() + 1, player.merit} : player.last_live;
}

std::vector<Standing> World::standings() const {
    std::vector<Mark> marks;
    for (const Player& player : players_) marks.push_back(final_mark(player));
    std::vector<Standing> result;
    for (const Player& player : players_)
        result.push_back(
            {rank_among(marks, marks[result.size()]), player.removed || player.stranded ? 0 : player.bank});
    return result;
}

} // namespace worlds::halite
