#pragma once

#include "worlds/botwar/bot_finder.hpp"
#include "worlds/botwar/rule_set.hpp"
#include "worlds/botwar/sight.hpp"
#include "worlds/botwar/start.hpp"
#include "worlds/counts.hpp"

#include <deque>

namespace worlds::botwar {

/// A kind of plant or beast that is topped up after each step.
struct Population {
    char kind;
    std::string_view setting;
    int cells_each; ///< By default.
};
constexpr std::array<Population, 4> populations{{{glyph::zugar, "zugars", 250},
                                                 {glyph::toxifera, "toxifera", 350},
                                                 {glyph::fluppet, "fluppets", 350},
                                                 {glyph::snorg, "snorgs", 500}}};

/// The figures of energy add up to the change in the energy of all the player's bots.
enum class Figure : std::uint8_t {
    energy_zugars,
    energy_fluppets,
    energy_captures,
    energy_own_blasts,
    energy_toxifera,
    energy_snorgs,
    energy_walls,
    energy_enemy_blasts,
    energy_decay,
    energy_lost_minis,
    minis_spawned,
    minis_returned,
    minis_exploded,
    minis_lost
};
inline constexpr std::array figure_names{
    "energy_zugars", "energy_fluppets", "energy_captures",     "energy_own_blasts", "energy_toxifera",
    "energy_snorgs", "energy_walls",    "energy_enemy_blasts", "energy_decay",      "energy_lost_minis",
    "minis_spawned", "minis_returned",  "minis_exploded",      "minis_lost"};
using Figures = Counts<Figure, figure_names>;

/// A player has one seat. Step 0 is the match's turn 1.
class World final : public worlds::World {
public:
    static constexpr std::size_t max_stored_bytes_per_player = 16 << 20;

    struct Player {
        std::int64_t minis = 0;
        std::size_t stored_bytes = 0; ///< Its bots' properties, and its mini-bots' names.
        std::optional<Turn> dropped_at;
        std::vector<int> due; ///< The bots of its last requests, in their order.
        Figures counts;
    };

    World(const Setup& setup, Start start, Random random);

    std::unique_ptr<worlds::World> clone() const override { return std::make_unique<World>(*this); }
    std::vector<PlayerId> seating() const override;
    Progress progress() const override { return progress_; }
    void offer(std::span<Offer> offers) override;
    void resolve(std::span<const Reply> replies, ExchangeReport& report) override;
    std::vector<Standing> standings() const override;
    std::uint64_t digest() const override { return digest_.value(); }
    Metrics metrics() const override { return counted_by(players_); }
    std::optional<Coordinates> take_cell(SeatId seat, std::string_view& words) const override;

    const Board& board() const { return board_; }
    const RuleSet& rule_set() const { return rules_; }
    const std::vector<Player>& players() const { return players_; }
    /// In the order of their ids, so the masters come first. Between steps all are alive.
    const std::vector<Bot>& bots() const { return bots_; }
    const std::vector<Beast>& beasts() const { return beasts_; }
    /// Oldest first. Only steps that are narrated leave any.
    const std::deque<Decoration>& blasts() const { return blasts_; }
    const std::deque<Decoration>& decorations() const { return decorations_; }

private:
    struct Order {
        int bot;
        std::string_view answer;
    };

    /// The step that is being played, or is next.
    Turn time() const { return progress_.turns_played; }
    Offset way_between(Position from, Position to) const {
        return rules_.offsets_wrap ? board_.between(from, to) : to - from;
    }

    // world.cpp: the exchanges, and the course of a step.
    void offer_reacts(std::span<Offer> offers);
    void play_step(std::span<const Reply> replies, ExchangeReport& report);
    void decay(ExchangeReport& report);
    void replenish();
    void add_beast(char kind, Position at);
    /// Counts the mini-bot under `fate`, and the energy that goes with it under `source`.
    void remove(Bot& bot, Figure fate = Figure::minis_lost, Figure source = Figure::energy_lost_minis);
    void remove(Beast& beast);

    // beasts.cpp
    void move_beasts(ExchangeReport& report);
    void rank_scents();
    Offset heading_of(const Beast& beast);
    void move(int index, Beast& beast, Offset heading, ExchangeReport& report);
    void wound(Beast& beast, Energy loss);

    // commands.cpp
    void carry_out(const Order& order, ExchangeReport& report);
    void spawn(int parent_index, protocol::botwar::Spawn& command, std::string_view text, ExchangeReport& report);
    void store(Bot& bot, std::vector<Properties::Pair> pairs, Properties::Empty empty, std::string_view text,
               ExchangeReport& report);
    void explode(Bot& bomb, int size, ExchangeReport& report);

    // collisions.cpp
    void move(int index, Offset direction, ExchangeReport& report);
    /// Returns whether the mover takes the cell.
    bool run_into_thing(Bot& mover, Position target, ExchangeReport& report);
    bool run_into_bot(Bot& mover, Bot& other, ExchangeReport& report);
    void bonk(Bot& mover, Position target, ExchangeReport& report);

    // narration.cpp
    /// Changes a bot's energy, and shows by how much.
    void gain(Bot& bot, Energy amount, Figure source, ExchangeReport& report);
    void decorate(const Bot& bot, Decoration decoration, const ExchangeReport& report);
    void expire_decorations();
    /// An event: the bot's name, the deed, the other's name and any change of energy.
    void tell(std::string_view kind, Weight weight, const Bot& bot, std::string_view deed, Energy amount,
              ExchangeReport& report, const Bot* other = nullptr) const;

    RuleSet rules_;
    Turn turn_limit_;
    std::optional<std::int64_t> max_slaves_;
    bool beasts_move_;
    bool ties_by_lot_; ///< Otherwise by seat, which gives the seats unequal chances.
    std::array<int, populations.size()> population_sizes_{};
    Random random_;
    Random lots_; ///< Apart from `random_`, so that a match without ties is the same in both versions of the rules.
    /// By player. Of masters that are equally rich, or equally near a beast, the one with the lowest comes first.
    std::vector<int> tie_order_;
    Board board_;
    std::vector<Player> players_;
    std::vector<Bot> bots_;
    std::vector<Beast> beasts_;
    std::int64_t next_id_ = 0;
    std::deque<Decoration> blasts_;
    std::deque<Decoration> decorations_;
    Progress progress_;
    Hash digest_;

    // Kept between steps only to save work.
    Sight master_sight_{protocol::botwar::master_view_radius};
    Sight mini_sight_{protocol::botwar::mini_view_radius};
    BotFinder finder_;
    std::vector<int> master_scents_;
    std::vector<int> due_beasts_;
    std::vector<Order> orders_;
};

} // namespace worlds::botwar
