#include "support/overloaded.hpp"
#include "support/text.hpp"
#include "worlds/botwar/world.hpp"

#include <boost/container/static_vector.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace worlds::botwar {
namespace {

namespace wire = protocol::botwar;
using Kind = Decoration::Kind;

constexpr int min_blast_radius = 2;
constexpr int max_blast_radius = 10;
constexpr double blast_factor = 200;
constexpr Energy max_original_snorg_damage = 200;
constexpr std::string_view storage_is_full = "the player's stored properties would pass 16 MiB";

struct Clause {
    std::string_view text;
    wire::Command command;
};
using Clauses = boost::container::static_vector<Clause, std::variant_size_v<wire::Command>>;

/// A repeated opcode keeps the place of its first occurrence, and the parameters of its last.
void read_answer(std::string_view answer, Clauses& clauses, SeatId seat, ExchangeReport& report) {
    while (!answer.empty()) {
        const std::string_view text = support::take_until(answer, '|');
        if (text.empty()) continue;
        Clause clause{text, wire::parse_command(text)};
        const auto same = [&](const Clause& earlier) { return earlier.command.index() == clause.command.index(); };
        if (const auto* malformed = std::get_if<wire::Malformed>(&clause.command))
            report.refuse(seat, text, malformed->reason);
        else if (const auto earlier = std::ranges::find_if(clauses, same); earlier != clauses.end())
            *earlier = std::move(clause);
        else
            clauses.push_back(std::move(clause));
    }
}

std::string speech_of(std::string_view text) {
    constexpr std::size_t longest = 20;
    constexpr std::size_t cut = 10;
    const std::u32string characters = support::decode_utf8(text.substr(0, 4 * (longest + 1)));
    return support::encode_utf8(characters.size() > longest ? characters.substr(0, cut) : characters);
}

Energy blast_damage(Energy energy, int radius, Offset way) {
    const double distance = std::sqrt(way.x * way.x + way.y * way.y);
    if (distance > radius) return 0;
    const double intensity = blast_factor * (static_cast<double>(energy) / (radius * radius * std::numbers::pi));
    return static_cast<Energy>(intensity * (1 - distance / radius));
}

} // namespace

void World::carry_out(const Order& order, ExchangeReport& report) {
    Clauses clauses;
    read_answer(order.answer, clauses, bots_[order.bot].player, report);
    for (Clause& clause : clauses) {
        Bot& bot = bots_[order.bot]; // A Spawn may have moved it in memory.
        if (!bot.alive) return;
        const auto set = [&](wire::Set& command) {
            if (std::ranges::none_of(command.properties, wire::is_reserved, &wire::Pair::key))
                store(bot, std::move(command.properties), Properties::Empty::deletes, clause.text, report);
        };
        const auto log = [&](wire::Log& command) {
            if (!report.narrating()) return;
            bot.properties.log(command.text);
            tell("log", Weight::unlisted, bot, "logs: " + support::excerpt(command.text, 1000), 0, report);
        };
        const auto say = [&](wire::Say& command) {
            if (report.narrating())
                decorate(bot, {.kind = Kind::say, .at = bot.at, .text = speech_of(command.text)}, report);
        };
        std::visit(
            support::Overloaded{
                [&](wire::Move& command) { move(order.bot, command.direction, report); },
                [&](wire::Spawn& command) { spawn(order.bot, command, clause.text, report); },
                [&](wire::Explode& command) { explode(bot, command.size, report); },
                [&](wire::Status& command) {
                    store(bot, {{"status", command.text}}, Properties::Empty::is_kept, clause.text, report);
                },
                [&](wire::MarkCell& mark) {
                    decorate(bot, {.kind = Kind::mark, .at = bot.at, .from = mark.position, .colour = mark.colour},
                             report);
                },
                [&](wire::DrawLine& line) {
                    decorate(
                        bot,
                        {.kind = Kind::line, .at = bot.at, .from = line.from, .to = line.to, .colour = line.colour},
                        report);
                },
                set, log, say, [](auto&) {}},
            clause.command);
    }
}

void World::spawn(int parent_index, wire::Spawn& command, std::string_view text, ExchangeReport& report) {
    Bot& parent = bots_[parent_index];
    Player& player = players_[parent.player];
    const Position at = board_.wrapped(parent.at + command.direction.signs());
    if (command.energy < wire::min_spawn_energy || command.energy > parent.energy || player.minis == max_slaves_ ||
        !board_[at].is(glyph::empty))
        return;
    Bot child{.id = next_id_,
              .player = parent.player,
              .generation = parent.generation + 1,
              .at = at,
              .energy = command.energy,
              .name = command.name ? std::string(*command.name) : fmt::format("Slave_{}", time())};
    const std::size_t room = max_stored_bytes_per_player - player.stored_bytes;
    if (child.name.size() > room || !child.properties.set(std::move(command.properties), room - child.name.size()))
        return report.refuse(parent.player, text, storage_is_full);

    tell("spawn", Weight::minor, parent, "spawns", -child.energy, report, &child);
    ++next_id_;
    ++player.minis;
    player.counts.add(Figure::minis_spawned);
    player.stored_bytes += child.name.size() + child.properties.text().size();
    parent.energy -= child.energy;
    board_.put(at, child.tile(), static_cast<int>(bots_.size()));
    bots_.push_back(std::move(child));
}

void World::store(Bot& bot, std::vector<Properties::Pair> pairs, Properties::Empty empty, std::string_view text,
                  ExchangeReport& report) {
    std::size_t& stored_bytes = players_[bot.player].stored_bytes;
    const std::size_t before = bot.properties.text().size();
    if (!bot.properties.set(std::move(pairs), max_stored_bytes_per_player - stored_bytes, empty))
        report.refuse(bot.player, text, storage_is_full);
    stored_bytes += bot.properties.text().size() - before;
}

void World::explode(Bot& bomb, int size, ExchangeReport& report) {
    constexpr Energy least_major_damage = 1000; // And half of a master's energy.
    if (bomb.is_master()) return;
    remove(bomb, Figure::minis_exploded, Figure::energy_own_blasts);
    const int radius = std::clamp(size, min_blast_radius, max_blast_radius);
    const Energy charge = rules_.blasts_drain_all ? std::max<Energy>(bomb.energy, 0) : bomb.energy;
    Energy total = 0;
    Weight weight = Weight::minor;
    const Bot* victim = nullptr;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const Position at = board_.wrapped(bomb.at + Offset{x, y});
            const Tile tile = board_[at];
            if (!tile.is_bot() && !tile.is_beast()) continue;
            Energy damage = blast_damage(charge, radius, way_between(bomb.at, at));
            if (tile.is_bot()) {
                Bot& bot = bots_[board_.occupant(at)];
                damage = bot.player == bomb.player || bot.energy <= 0 ? 0 : std::min(damage, bot.energy);
                if (damage > 0 && bot.is_master() && weight != Weight::major) {
                    weight = damage >= bot.energy / 2 && damage >= least_major_damage ? Weight::major : Weight::normal;
                    victim = &bot;
                }
                gain(bot, -damage, Figure::energy_enemy_blasts, report);
            } else {
                Beast& beast = beasts_[board_.occupant(at)];
                damage = rules_.blasts_drain_all      ? std::min(damage, beast.energy)
                         : beast.kind == glyph::snorg ? std::min(damage, max_original_snorg_damage)
                                                      : 0;
                wound(beast, damage);
            }
            total += damage;
        }
    }
    tell("explode", weight, bomb, victim == nullptr ? "explodes" : "explodes at", total, report, victim);
    decorate(bomb, {.kind = Kind::blast, .at = bomb.at, .amount = radius, .is_notable = victim != nullptr}, report);
    gain(bots_[bomb.player], total, Figure::energy_own_blasts, report);
}

} // namespace worlds::botwar
