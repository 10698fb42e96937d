#pragma once

#include <cstdint>

namespace bots::behaviours {

/// An offset from where the player started.
struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

/// The distance to what is not there.
constexpr int far_away = 9999;

/// How one step of an action went.
enum class Step : std::uint8_t {
    running, ///< It took the tick, and wants the next.
    done,    ///< It took the tick, and has succeeded.
    instant, ///< It has succeeded, and leaves the tick to what follows.
    failed,  ///< It did nothing.
};

/// An action of the game's, with what was written after it.
struct Call {
    int action = 0;
    int choice = 0; ///< A thing or a direction.
    int number = 0;
};

/// One unit in one tick, as its game's adapter knows it. It is all that the engine knows of a game.
class GameUnit {
public:
    virtual ~GameUnit() = default;

    virtual double fact(int fact) = 0;
    virtual int number_of(int thing) = 0;
    virtual int distance_to(int thing) = 0;
    virtual Step act(Call call) = 0;

    virtual Point position() = 0;
    /// In steps, on open ground.
    virtual int distance(Point from, Point to) = 0;
    /// Takes the tick for a step towards a point, unless there is no way.
    virtual bool steer(Point to) = 0;
};

} // namespace bots::behaviours
