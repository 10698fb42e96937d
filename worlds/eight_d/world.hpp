#pragma once

#include "protocol/eight_d_zone.hpp"
#include "worlds/counts.hpp"
#include "worlds/eight_d/start.hpp"
#include "worlds/eight_d/terrain.hpp"

namespace worlds::eight_d {

using protocol::eight_d::SafeZone;

inline bool is_contest(const Setup& setup) { return setup.settings.word("rules") == "contest"; }

enum class Figure : std::uint8_t {
    hits_given,
    hits_taken,
    hits_on_teammates,
    kills,
    teammates_killed,
    missed_blows,
    burns,
    deaths_by_burning
};
inline constexpr std::array figure_names{"hits_given",   "hits_taken", "hits_on_teammates", "kills", "teammates_killed",
                                         "missed_blows", "burns",      "deaths_by_burning"};
using Figures = Counts<Figure, figure_names>;

/// The last hit that a bot dealt or took, for viewers.
struct Blow {
    Turn turn = 0;
    SeatId other = 0;
    std::int64_t damage = 0;
};

struct Bot {
    std::string name; ///< "hunter#2"
    PlayerId team = 0;
    Position at;
    std::int64_t health = 0;
    std::int64_t peak_health = 0;
    bool charged = false; ///< Its next hit on a bot is doubled.
    std::optional<Turn> left_on;
    std::optional<Blow> dealt;
    std::optional<Blow> taken;     ///< Its damage is the sum of that turn's hits.
    std::optional<Turn> burned_on; ///< The last time, for viewers.
    std::string notices;           ///< Sent ahead of its next request.

    bool alive() const { return !left_on; }
    bool died_by_burning() const { return left_on && left_on == burned_on; }
};

/// A bot's id is its seat.
class World final : public worlds::World {
public:
    static constexpr std::int64_t bonus_health = 25;
    /// Without a cap, a team could fill the arena's memory with labels. Short ones are free.
    static constexpr std::size_t max_long_label_bytes_per_team = 16 << 20;
    static constexpr std::size_t short_label_bytes = 64;

    World(const Setup& setup, const Start& start, Random random);

    std::unique_ptr<worlds::World> clone() const override { return std::make_unique<World>(*this); }
    std::vector<PlayerId> seating() const override;
    Progress progress() const override { return progress_; }
    void offer(std::span<Offer> offers) override;
    void resolve(std::span<const Reply> replies, ExchangeReport& report) override;
    std::vector<Standing> standings() const override;
    std::uint64_t digest() const override { return digest_.value(); }
    Metrics metrics() const override { return counted_by(teams_); }
    std::optional<Coordinates> take_cell(SeatId seat, std::string_view& words) const override;

    int side() const { return side_; }
    std::int64_t starting_health() const { return starting_health_; }
    /// Nothing under the original rules.
    const std::optional<SafeZone>& zone() const { return zone_; }
    const Terrain& terrain() const { return terrain_; }
    const std::vector<Bot>& bots() const { return bots_; }
    std::optional<SeatId> occupant(Position position) const;
    /// What viewers call a bot: "B5", its team's letter and its id.
    std::string tag_of(SeatId id) const { return player_letter(bots_[id].team) + std::to_string(id); }

private:
    struct Team {
        int living = 0;
        Turn last_loss = 0;
        std::size_t long_label_bytes = 0;
        Figures counts;
    };
    /// Why a command was refused; empty if it was carried out.
    using Refusal = std::string_view;

    protocol::eight_d::Sight sight(Position position) const;
    void append_request(std::string& text, const Bot& bot) const;
    void play_turn(std::span<const Reply> replies, ExchangeReport& report);
    void announce_closing(ExchangeReport& report) const;
    void burn_outsiders(ExchangeReport& report);
    void kill(SeatId id, ExchangeReport& report);
    void remove(SeatId id);
    bool is_decided() const;
    void decide_end();

    void carry_out(SeatId id, std::string_view line, ExchangeReport& report);
    Refusal obstacle(std::optional<Position> target) const;
    Refusal move(SeatId id, Direction direction, ExchangeReport& report);
    Refusal look(SeatId id, Direction direction);
    Refusal place(SeatId id, const protocol::eight_d::Place& command, ExchangeReport& report);
    Refusal attack(SeatId id, Direction direction, ExchangeReport& report);
    void strike(SeatId id, SeatId victim_id, ExchangeReport& report);
    void dig(SeatId id, Direction direction, Position target, ExchangeReport& report);
    /// The bot does the deed where it stands, and to the target if there is one.
    Event event_of(std::string_view kind, Weight weight, SeatId id, std::string deed,
                   std::optional<Position> target = {}) const;
    Party party_of(SeatId id) const { return {id, id, bots_[id].name, tag_of(id)}; }

    int side_;
    int damage_min_;
    int damage_max_;
    std::int64_t starting_health_;
    Turn turn_limit_;
    std::optional<SafeZone> zone_;
    Random random_;
    Terrain terrain_;
    std::vector<Bot> bots_;
    std::vector<Team> teams_;
    boost::unordered_flat_map<std::uint64_t, SeatId> occupants_;
    std::vector<SeatId> order_;
    Progress progress_;
    Hash digest_;
};

} // namespace worlds::eight_d
