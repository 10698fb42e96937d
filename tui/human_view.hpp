#pragma once

#include "tui/view.hpp"
#include "worlds/settings.hpp"

namespace tui {

/// All that a person who plays a bot is told between two answers. It holds no world, so it can give nothing away.
struct SeatUpdate {
    std::string answered; ///< The last answer. The other fields came after it.
    std::string refused;  ///< Why that was refused, if it was.
    std::string notices;
    std::string request; ///< Empty once the bot is out of the match.
    /// The answer has so many lines, or else runs to the one that `protocol::ends_answer`.
    std::size_t lines_owed = 1;
    std::optional<std::string> until;
};

/// One game's part of playing a bot from the keyboard. A canvas may have any size, down to nothing.
class HumanView {
public:
    virtual ~HumanView() = default;

    /// Comes first, with what the game may tell a bot in its environment.
    virtual void learn(const worlds::Settings& /*settings*/, std::optional<Turn> /*turn_limit*/) {}
    virtual void hear(const SeatUpdate& update) = 0;
    /// Returns the room that it leaves for the transcript.
    virtual Canvas draw(Canvas canvas) const = 0;
    /// The answer to the last request, if this key completes one.
    virtual std::optional<std::string> press(Key key) = 0;
    /// Whether it wants every key, even `q`.
    virtual bool typing() const { return false; }
    /// Whether only Enter ever answers, so that it can be given the other keys before a request has come.
    virtual bool answers_by_enter() const { return false; }
    /// One line: what the next key will do, or else what has just happened.
    virtual void draw_advice(Canvas line) const = 0;
    /// The few keys that the bottom line shows.
    virtual std::vector<HelpLine> hints() const = 0;
    virtual std::vector<HelpLine> help() const = 0;
};

/// How a person plays a game.
struct KeyboardPlay {
    std::unique_ptr<HumanView> (*make_human_view)() = nullptr;
    /// If there is one, it answers the requests that are not for the person, and gives nothing for the others.
    std::optional<std::string> (*autopilot)(std::string_view request) = nullptr;
    /// Whether the view takes an exchange's requests as one, and answers with all its lines. If not, a seat that owes
    /// several answers must be sent one line for each.
    bool answers_whole_exchange = false;
};

} // namespace tui
