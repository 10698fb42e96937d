#pragma once

#include "bots/eight_d/champion/champion.hpp"
#include "bots/eight_d/ladder/styled.hpp"
#include "tests/worlds/driver.hpp"
#include "worlds/eight_d/rules.hpp"
#include "worlds/eight_d/world.hpp"

#include <boost/test/unit_test.hpp>

#include <deque>
#include <sstream>

namespace testing::eight_d_bots {

using namespace bots::eight_d;

inline const MakeMember champion = [](const Seat& seat) { return std::make_unique<Champion>(seat); };
inline MakeMember in_style(const Style& style) {
    return [style](const Seat& seat) { return std::make_unique<Styled>(seat, style); };
}

/// An 8D match with no processes. A team that has no maker only waits.
class Match {
public:
    struct Player {
        Reader reader;
        std::unique_ptr<Member> member;
        std::string unread;
        wire::Command command;
    };

    Match(const std::vector<MakeMember>& teams, const Words& settings, std::uint32_t seed,
          const std::optional<std::string>& map = {})
        : driver_(worlds::eight_d::rules(),
                  setup_of(worlds::eight_d::rules(), static_cast<int>(teams.size()), settings, seed, map), false),
          rules_(rules_of(driver_)), players_(world().bots().size()) {
        for (int id = 0; id < std::ssize(players_); ++id) {
            Player& player = players_[id];
            player.unread = driver_.notices(id);
            if (const MakeMember& make = teams[world().bots()[id].team])
                player.member = make({&rules_, &player.reader.seen(), mix(seed, id)});
        }
        driver_.play();
    }

    static Rules rules_of(const Driver& driver) {
        const auto& world = dynamic_cast<const worlds::eight_d::World&>(driver.world());
        return {.side = world.side(),
                .team_size = static_cast<int>(std::ranges::count(world.seating(), 0)),
                .zone = world.zone()};
    }

    void play_turn() {
        Words answers(players_.size());
        for (int id = 0; id < std::ssize(players_); ++id) {
            Player& player = players_[id];
            if (!world().bots()[id].alive() || !player.member) continue;
            std::istringstream input(std::exchange(player.unread, {}) + driver_.notices(id) + driver_.requests(id));
            if (!player.reader.read(input)) BOOST_FAIL("a bot cannot read " << input.str());
            player.command = player.member->answer();
            answers[id] = wire::format_command(player.command);
        }
        driver_.play(answers);
    }

    bool lasts_until(Turn turn) const {
        return world().progress().end.empty() && world().progress().turns_played < turn;
    }
    Match& play_until(Turn turn = std::numeric_limits<Turn>::max()) {
        while (lasts_until(turn)) play_turn();
        return *this;
    }

    const worlds::eight_d::World& world() const { return dynamic_cast<const worlds::eight_d::World&>(driver_.world()); }
    const Rules& rules() const { return rules_; }
    const Player& player(int id) const { return players_[id]; }
    bool is_won_by(int team) const { return world().standings()[1 - team].rank == 2; }

    Cell cell_of(int id) const {
        Cell cell;
        for (int axis = 0; axis < axis_count; ++axis) cell = cell.with(axis, world().bots()[id].at[axis]);
        return cell;
    }

private:
    Driver driver_;
    Rules rules_;
    std::deque<Player> players_;
};

/// The first team takes the seats in turn.
inline int wins_in(int games, const MakeMember& team, const MakeMember& other, const Words& settings) {
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        std::vector teams{other, other};
        teams[seed % 2] = team;
        wins += Match(teams, settings, seed).play_until().is_won_by(seed % 2) ? 1 : 0;
    }
    return wins;
}

} // namespace testing::eight_d_bots
