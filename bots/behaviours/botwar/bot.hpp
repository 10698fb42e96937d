#pragma once

#include "bots/behaviours/botwar/position_tracker.hpp"
#include "bots/behaviours/botwar/surroundings.hpp"
#include "bots/behaviours/game_unit.hpp"

#include <random>

namespace bots::behaviours::botwar {

/// What a player's bots have in common.
struct Team {
    std::mt19937& random;
    std::int64_t apocalypse = 0;
    std::optional<std::int64_t> max_minis;
    std::int64_t spawned = 0;
    std::int64_t spawned_in_step = 0;
    PositionTracker tracker;
    Surroundings surroundings;
};

/// What the actions remember of one bot.
struct Memory {
    TrackedPosition track;
    Offset heading;
    Offset bearing;
};

/// A master or a mini-bot, for the length of one React. Its actions add to the answer.
class Bot final : public GameUnit {
public:
    Bot(Team& team, Memory& memory, const protocol::botwar::React& react, std::string& answer);

    double fact(int fact) override;
    int number_of(int thing) override;
    int distance_to(int thing) override;
    Step act(Call call) override;
    Point position() override;
    int distance(Point from, Point to) override;
    bool steer(Point to) override;

private:
    std::int64_t room() const;
    void move(Offset direction);
    std::optional<Offset> step_towards(Offset target);
    template <typename Test>
    std::optional<Offset> any_direction(Test suits);

    Step seek(Thing thing);
    Step flee(Thing thing);
    Step wander();
    Step avoid(Thing thing);
    Step spawn(int energy);

    Team& team_;
    Memory& memory_;
    Surroundings& view_;
    const protocol::botwar::React& react_;
    std::string& answer_;
    Offset last_bearing_;
    std::int64_t spent_ = 0;
};

} // namespace bots::behaviours::botwar
