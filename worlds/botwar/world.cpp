#include "worlds/botwar/world.hpp"

#include "worlds/ranking.hpp"
#include "worlds/seating.hpp"

namespace worlds::botwar {
namespace {

namespace wire = protocol::botwar;

/// Closes the gaps that the dead leave, and tells the board the new numbers.
template <typename Piece>
void bury(std::vector<Piece>& pieces, Board& board) {
    const auto first_gap = std::ranges::find(pieces, false, &Piece::alive) - pieces.begin();
    std::erase_if(pieces, [](const Piece& piece) { return !piece.alive; });
    for (auto index = static_cast<int>(first_gap); index < std::ssize(pieces); ++index)
        board.renumber(pieces[index].at, index);
}

} // namespace

World::World(const Setup& setup, Start start, Random random)
    : rules_(setup.settings.word("rules") == "original" ? original_rules : documented_rules),
      turn_limit_(setup.turn_limit.value_or(max_turn_limit)), beasts_move_(setup.settings.boolean("beasts_move")),
      ties_by_lot_(setup.settings.word("rules") != "original" && setup.rules_version != 1), random_(random),
      lots_(setup.seed, SeedUse::lots), board_(std::move(start.board)), players_(setup.names.size()),
      finder_(board_, rules_.offsets_wrap) {
    if (const auto* limit = std::get_if<std::int64_t>(&setup.settings["max_slaves"])) max_slaves_ = *limit;
    for (std::size_t index = 0; index < populations.size(); ++index)
        population_sizes_[index] = static_cast<int>(setup.settings.integer(populations[index].setting));
    for (PlayerId player = 0; player < std::ssize(players_); ++player) {
        bots_.push_back({.id = next_id_++,
                         .player = player,
                         .at = start.masters[player],
                         .energy = setup.settings.integer("start_energy"),
                         .name = wire::wire_text(setup.names[player])});
        board_.put(bots_.back().at, bots_.back().tile(), player);
        tie_order_.push_back(player);
    }
    digest_.add(setup.seed, board_.width(), board_.height());
    for (int y = 0; y < board_.height(); ++y) {
        for (int x = 0; x < board_.width(); ++x) {
            const Tile tile = board_[{x, y}];
            if (!tile.is(glyph::empty)) digest_.add(x, y, tile.code);
            if (tile.is_beast()) add_beast(static_cast<char>(tile.code), {x, y});
        }
    }
}

std::vector<PlayerId> World::seating() const { return one_seat_each(players_.size()); }

void World::offer(std::span<Offer> offers) {
    if (progress_.phase == Phase::turn) return offer_reacts(offers);
    for (std::size_t id = 0; id < players_.size(); ++id) {
        if (players_[id].dropped_at) continue;
        if (progress_.phase == Phase::opening)
            wire::append_message(offers[id].requests, wire::Welcome{bots_[id].name, turn_limit_, max_slaves_});
        else
            wire::append_message(offers[id].requests, wire::Goodbye{bots_[id].energy});
        offers[id].answers_owed = 1;
    }
}

void World::offer_reacts(std::span<Offer> offers) {
    for (Player& player : players_) player.due.clear();
    for (int index = 0; index < std::ssize(bots_); ++index) {
        Bot& bot = bots_[index];
        if (constexpr int ahead = 4; index + ahead < std::ssize(bots_))
            mini_sight_.prepare(board_, bots_[index + ahead].at);
        Player& player = players_[bot.player];
        if (player.dropped_at || time() <= bot.stunned_until || (bot.is_master() && time() % 2 != 0)) continue;
        Sight& sight = bot.is_master() ? master_sight_ : mini_sight_;
        wire::React react{.generation = bot.generation,
                          .name = bot.name,
                          .time = time(),
                          .energy = bot.energy,
                          .slaves = player.minis,
                          .collision = bot.properties.collision(),
                          .view = sight.view(board_, bot.at, bot.player),
                          .properties = bot.properties.text()};
        if (!bot.is_master()) react.master = board_.between(bot.at, bots_[bot.player].at);
        wire::append_message(offers[bot.player].requests, react);
        bot.asked_on = time() + 1;
        bot.request = offers[bot.player].answers_owed++;
        player.due.push_back(index);
    }
}

void World::resolve(std::span<const Reply> replies, ExchangeReport& report) {
    if (progress_.phase == Phase::closing) {
        progress_.phase = Phase::over;
        return;
    }
    for (std::size_t id = 0; id < players_.size(); ++id) {
        if (replies[id].attendance != Attendance::gone || players_[id].dropped_at) continue;
        players_[id].dropped_at = progress_.phase == Phase::opening ? -1 : time();
        digest_.add(id, time());
    }
    if (std::exchange(progress_.phase, Phase::turn) == Phase::opening) return;
    play_step(replies, report);
    if (++progress_.turns_played == turn_limit_) progress_ = {Phase::closing, turn_limit_, "turn_limit"};
}

void World::play_step(std::span<const Reply> replies, ExchangeReport& report) {
    for (std::size_t id = 0; id < players_.size(); ++id) {
        if (replies[id].attendance == Attendance::busy) continue;
        Player& player = players_[id];
        for (std::size_t request = 0; request < player.due.size(); ++request) {
            Properties& properties = bots_[player.due[request]].properties;
            player.stored_bytes -= properties.text().size();
            properties.forget_news();
            player.stored_bytes += properties.text().size();
            if (request < replies[id].lines.size())
                orders_.push_back({player.due[request], replies[id].lines[request]});
        }
    }
    if (beasts_move_) move_beasts(report);
    random_.shuffle(orders_);
    for (const Order& order : orders_) carry_out(order, report);
    orders_.clear();
    if (time() % decay_period == 0) decay(report);
    bury(bots_, board_);
    bury(beasts_, board_);
    expire_decorations();
    replenish();
    for (const Bot& bot : bots_) digest_.add(bot.energy * golden_ratio + board_.cell_number(bot.at));
}

void World::decay(ExchangeReport& report) {
    for (Bot& bot : bots_) {
        if (!bot.alive || bot.is_master()) continue;
        players_[bot.player].counts.add(Figure::energy_decay, -1);
        if (--bot.energy > 0) continue;
        tell("decay", Weight::minor, bot, "runs out of energy", 0, report);
        decorate(bot, {.kind = Decoration::Kind::puff, .at = bot.at}, report);
        remove(bot);
    }
    if (!rules_.beasts_age) return;
    for (Beast& beast : beasts_)
        if (beast.alive && --beast.energy <= 0) remove(beast);
}

void World::replenish() {
    for (std::size_t index = 0; index < populations.size(); ++index) {
        const char kind = populations[index].kind;
        for (const Position at : board_.random_empty_cells(population_sizes_[index] - board_.count(kind), random_)) {
            digest_.add(kind, board_.cell_number(at));
            if (Tile::of(kind).is_beast())
                add_beast(kind, at);
            else
                board_.put(at, Tile::of(kind));
        }
    }
}

void World::add_beast(char kind, Position at) {
    const Energy energy = kind == glyph::fluppet && rules_.blasts_drain_all ? fluppet_energy : beast_start_energy;
    board_.put(at, Tile::of(kind), static_cast<int>(beasts_.size()));
    beasts_.push_back({.kind = kind, .phase = random_.between(0, beast_period - 1), .at = at, .energy = energy});
}

void World::remove(Bot& bot, Figure fate, Figure source) {
    players_[bot.player].counts.add(fate);
    players_[bot.player].counts.add(source, -bot.energy);
    bot.alive = false;
    board_.clear(bot.at);
    --players_[bot.player].minis;
    players_[bot.player].stored_bytes -= bot.name.size() + bot.properties.text().size();
}

void World::remove(Beast& beast) {
    beast.alive = false;
    board_.clear(beast.at);
}

std::vector<Standing> World::standings() const {
    std::vector<std::pair<bool, std::int64_t>> merits;
    for (std::size_t id = 0; id < players_.size(); ++id)
        merits.emplace_back(!players_[id].dropped_at, players_[id].dropped_at.value_or(bots_[id].energy));
    std::vector<Standing> result;
    for (std::size_t id = 0; id < players_.size(); ++id)
        result.push_back({rank_among(merits, merits[id]), bots_[id].energy});
    return result;
}

} // namespace worlds::botwar
