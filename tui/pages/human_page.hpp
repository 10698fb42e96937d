#pragma once

#include "tui/human_view.hpp"
#include "tui/pages/page.hpp"
#include "tui/widgets/prompt.hpp"

#include <deque>

namespace tui {

/// The page of a person who plays one bot: a game's view, a transcript, and a line for raw answers.
class HumanPage final : public Page {
public:
    struct Situation {
        std::string_view title;
        std::string name;
        PlayerId player = 0;
        Turn turn = 0;
        std::optional<Turn> turn_limit;
        std::int64_t updates = 0; ///< How many there have been; `update` is the last.
        SeatUpdate update;
        bool waiting = false;                 ///< For a bot that is slow.
        std::vector<Snapshot::Player> result; ///< Empty until the match is over.
    };

    HumanPage(std::unique_ptr<HumanView> view, Situation situation);

    void show(Situation situation);
    void draw(Canvas canvas) override;
    void press(Key key) override;
    bool takes_pasted(Key /*key*/) const override { return true; }
    void lose_keyboard() override;
    const Controls& controls() const override { return controls_; }

private:
    struct Remark {
        Turn turn = 0; ///< 0: it belongs to the remark before it.
        std::string text;
        Style style;
    };

    bool asked() const { return controls_.answers < now_.updates && !now_.update.request.empty(); }
    bool out() const { return now_.updates > 0 && now_.update.request.empty(); }
    /// Whether the key can be played without waiting for the next request.
    bool takes_now(Key key) const;
    /// For a view that answers by Enter: a line can be typed while the others think, and no letter of it quits.
    void press_for_line(Key key);
    void play(Key key);
    /// Returns whether the key is one that means the same in every game.
    bool press_own(Key key);
    void remark(Turn turn, std::string_view text, Style style);
    void draw_title(Canvas line) const;
    void draw_advice(Canvas line) const;
    void draw_transcript(Canvas canvas) const;
    void draw_result(Canvas canvas) const;
    std::vector<HelpLine> help() const;

    std::unique_ptr<HumanView> view_;
    Situation now_;
    Controls controls_;
    Prompt raw_answer_;
    std::string last_raw_answer_;
    std::deque<Key> typed_ahead_;
    std::deque<Remark> transcript_;
    bool fresh_refusal_ = false; ///< No key has been pressed since.
    bool helping_ = false;
    bool showing_wire_ = false;
};

} // namespace tui
