#pragma once

#include "bots/eight_d/champion/champion.hpp"
#include "tests/opponents/opponent.hpp"
#include "tests/worlds/driver.hpp"
#include "worlds/eight_d/rules.hpp"
#include "worlds/eight_d/world.hpp"

#include <deque>
#include <sstream>

namespace testing::champion {

using namespace bots::champion;

/// An 8D match with no processes. Each team is "champion", or a style of `Opponent`.
class Match {
public:
    struct Seat {
        Perception seen;
        std::optional<Champion> champion;
        std::optional<opponents::Opponent> opponent;
    };

    Match(Words teams, const Words& settings, std::uint32_t seed, const std::optional<std::string>& map = {})
        : teams_(std::move(teams)), seed_(seed),
          driver_(worlds::eight_d::rules(),
                  setup_of(worlds::eight_d::rules(), static_cast<int>(teams_.size()), settings, seed, map), false),
          rules_(rules_of(driver_)), seats_(world().bots().size()) {
        for (std::size_t id = 0; id < seats_.size(); ++id) unread_.push_back(driver_.notices(static_cast<int>(id)));
        driver_.play();
    }

    static Rules rules_of(const Driver& driver) {
        const worlds::Settings& settings = driver.setup().settings;
        const auto& world = dynamic_cast<const worlds::eight_d::World&>(driver.world());
        return {.side = world.side(),
                .team_size = static_cast<int>(settings.integer("team_size")),
                .turn_limit = driver.setup().turn_limit.value(),
                .zone = world.zone(),
                .players = static_cast<int>(driver.setup().names.size())};
    }

    void play_turn() {
        Words answers(seats_.size());
        for (int id = 0; id < std::ssize(seats_); ++id) {
            if (!world().bots()[id].alive()) continue;
            Seat& seat = seats_[id];
            std::istringstream input(std::exchange(unread_[id], {}) + driver_.notices(id) + driver_.requests(id));
            BOOST_REQUIRE(seat.seen.read(input));
            const std::string& team = teams_[seat.seen.team];
            const std::uint32_t seed = seed_ * 1000 + id;
            if (seat.seen.turn == 1 && team == "champion") seat.champion.emplace(rules_, seat.seen, seed);
            if (seat.seen.turn == 1 && team != "champion")
                seat.opponent.emplace(opponents::style_named(team), rules_, seat.seen, seed);
            answers[id] = wire::format_command(seat.champion ? seat.champion->answer() : seat.opponent->answer());
        }
        driver_.play(answers);
    }

    Match& play_until(Turn turn = std::numeric_limits<Turn>::max()) {
        while (world().progress().end.empty() && world().progress().turns_played < turn) play_turn();
        return *this;
    }

    const worlds::eight_d::World& world() const { return dynamic_cast<const worlds::eight_d::World&>(driver_.world()); }
    const Rules& rules() const { return rules_; }
    const Seat& seat(int id) const { return seats_[id]; }
    bool is_won_by(int team) const { return world().standings()[1 - team].rank == 2; }

    std::int64_t metric(int team, std::string_view name) const {
        const worlds::Metrics metrics = world().metrics();
        for (const auto& [key, value] : metrics.players.at(team))
            if (key == name) return std::get<std::int64_t>(value);
        return 0;
    }

private:
    Words teams_;
    std::uint32_t seed_;
    Driver driver_;
    Rules rules_;
    std::deque<Seat> seats_;
    Words unread_;
};

inline Cell cell_of(const worlds::eight_d::Bot& bot) {
    Cell cell;
    for (int axis = 0; axis < axis_count; ++axis) cell = cell.with(axis, bot.at[axis]);
    return cell;
}

} // namespace testing::champion
