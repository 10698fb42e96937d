// What the compiled 8D teams have in common. A team's class derives from `Member`, which finds its position, notices
// what changes around it and knows the plain moves. The class adds `decide`, and `play` makes a program of it.

#pragma once

#include "bots/eight_d/parts/locator.hpp"
#include "bots/eight_d/parts/surroundings.hpp"

#include <functional>
#include <memory>

namespace bots::eight_d {

/// What a bot starts with. `rules` and `seen` must outlive the bot, and `seen` is renewed before each answer.
struct Seat {
    const Rules* rules;
    const Perception* seen;
    std::uint64_t seed;
};

/// One bot of a team.
class Member {
public:
    explicit Member(const Seat& seat) : seat_(seat), locator_(*seat.rules) {}
    virtual ~Member() = default;

    /// A label in the answer lasts as long as the bot.
    wire::Command answer();
    /// The same for a bot whose position is known.
    wire::Command answer_at(const Cell& position);
    /// What it is doing, for the display.
    std::string_view activity() const { return activity_; }

protected:
    using Answer = std::optional<wire::Command>;

    /// Called in every turn in which the bot knows where it is.
    virtual wire::Command decide() = 0;

    const Rules& rules() const { return *seat_.rules; }
    const Perception& seen() const { return *seat_.seen; }
    const Surroundings& around() const { return around_; }
    const wire::Command& last_command() const { return last_; }
    Turn now() const { return seen().turn; }
    /// From 0 to one less than the size of the team.
    int number() const { return seen().id % rules().team_size; }
    const Cell& here() const { return here_; }
    std::uint64_t draw() { return mix(seat_.seed, draws_++); }
    std::optional<Direction> any_of(const std::vector<Direction>& choices);

    wire::Command doing(std::string_view activity, const wire::Command& command);
    /// Digs, steps or waits, as the cell demands.
    wire::Command enter(Direction step) const;
    /// A greedy step towards another cell. It prefers air and the safe zone, and goes around `shunned`.
    wire::Command travel(const Cell& goal, const Cell& shunned);
    /// A blow at the weakest enemy in reach.
    Answer fight();

private:
    Seat seat_;
    std::uint64_t draws_ = 0;
    Locator locator_;
    Surroundings around_;
    Cell here_;
    wire::Command last_;
    std::string_view activity_;
};

/// The block looks like rock, so that it gives nothing away.
inline wire::Command wall(Direction side) { return wire::Place{side, "0"}; }

using MakeMember = std::function<std::unique_ptr<Member>(const Seat&)>;

/// Plays a whole match, with the rules and the seed of the environment.
void play(const MakeMember& make, std::istream& input, std::ostream& output);

/// The same for a class that is made from a seat and these constants.
template <typename Kind, const auto&... constants>
void play_as(std::istream& input, std::ostream& output) {
    play([](const Seat& seat) { return std::make_unique<Kind>(seat, constants...); }, input, output);
}

} // namespace bots::eight_d
