#pragma once

#include "arena/games/games.hpp"
#include "arena/watch/live_display.hpp"
#include "tui/pages/human_page.hpp"

namespace arena {

/// Empty if a person can play the game.
std::string why_no_keyboard_play(const Game& game);
/// For a game that a person can play: its own, or else the typing of lines.
const tui::KeyboardPlay& keyboard_play_of(const Game& game);

/// The seat of a person, who is shown what it is sent and nothing else until the result.
/// The person is asked once the bots have answered, so no bot's time runs meanwhile.
class KeyboardSeat final : public Answerer, public Spectator {
public:
    /// Takes over the terminal, until it is destroyed. The `player` has one seat, with no process.
    KeyboardSeat(const Match& match, ProcessSeats& seats, PlayerId player, const tui::KeyboardPlay& play);
    KeyboardSeat(const KeyboardSeat&) = delete;
    KeyboardSeat& operator=(const KeyboardSeat&) = delete;
    ~KeyboardSeat() override;

    /// These two throw Quit or Interrupted.
    void answer(Exchange& exchange) override;
    void after_exchange(const Match& match) override;
    bool wants_events() const override { return true; }
    /// Once the match is over: shows its result until the person leaves.
    void show_result();

private:
    void answer_whole(const worlds::Offer& offer, protocol::Lines& lines);
    void answer_each(const worlds::Offer& offer, protocol::Lines& lines);
    std::string ask(std::string_view request);
    /// Hands over all that has come since the last answer.
    void hand_over_update(std::string_view request);
    void publish();

    const Match* match_;
    ProcessSeats* seats_;
    const tui::KeyboardPlay* play_;
    SeatId seat_;
    tui::SeatUpdate pending_;
    bool out_ = false;
    tui::HumanPage::Situation situation_;
    tui::Display::Clock::time_point redraw_due_;
    tui::HumanPage page_;
    tui::Display display_;
};

} // namespace arena
