// @champion, the strongest bundled team of 8D. Its bots share nothing but what the game lets them see.
//
// They begin at a *letterbox*, a cell in which the first to come leaves a random number, the team's *secret*.
// From it all draw the same timetable (book.hpp). Then each bot describes its situation (senses.hpp) to a small neural
// network (network.hpp), and draws its command from the chances that this gives. `scripts/train-champion` makes the
// weights.

#pragma once

#include "bots/eight_d/champion/memory.hpp"
#include "bots/eight_d/champion/plan.hpp"
#include "bots/eight_d/parts/member.hpp"

namespace bots::eight_d {

class Champion final : public Member {
public:
    using Member::Member;

    /// Nothing until it has been to the letterbox, or has given up.
    const std::optional<std::uint32_t>& secret() const { return secret_; }
    /// Nothing until it needs one.
    const std::optional<Plan>& plan() const { return plan_; }

private:
    wire::Command decide() override;
    Answer fetch_secret();
    /// Whether it would destroy the secret before the others have read it, or might hit one on its way there.
    bool hinders_latecomers(const wire::Command& command) const;
    Answer take_bonus();
    wire::Command consult_network();

    std::optional<std::uint32_t> secret_;
    std::uint32_t proposal_ = static_cast<std::uint32_t>(draw());
    std::string label_;
    Turn gives_up_ = 0;
    std::optional<Plan> plan_;
    bool is_plan_final_ = false; ///< A fight on the way to the letterbox needs a plan too.
    std::optional<Memory> memory_;
    int bonuses_here_ = 0;
};

} // namespace bots::eight_d
