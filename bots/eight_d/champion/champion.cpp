#include "bots/eight_d/champion/champion.hpp"

#include "bots/params.hpp"

#include <iostream>

namespace bots::champion {

Champion::Champion(const Rules& rules, const Perception& seen, std::uint32_t seed)
    : rules_(&rules), seen_(&seen), random_(seed), squad_(Squad::of(rules, seen.team, seen.id)), locator_(rules),
      known_(rules) {
    follow(first_orders(rules, squad_));
}

wire::Command Champion::answer() {
    locator_.update(*seen_, last_);
    const std::optional<Cell> position = locator_.position();
    is_located_ = position.has_value();
    if (position) known_.update(*seen_, *position, last_, std::exchange(hit_with_others_, false));
    last_ = position ? decide() : find_position();
    return last_;
}

wire::Command Champion::doing(std::string_view activity, const wire::Command& command) {
    activity_ = activity;
    return command;
}

wire::Command Champion::find_position() {
    if (const Answer answer = fight()) return *answer;
    std::optional<Direction> step = locator_.next_step(*seen_);
    if (const Direction any = directions[random_() % directions.size()]; !step && seen_->is_air(any)) step = any;
    return doing("finding the edges", step ? enter(*step) : wire::Wait{});
}

wire::Command Champion::decide() {
    if (!is_endgame()) {
        read_labels();
        note_mended_wall();
        watch_the_deadline();
    }
    if (const Answer answer = fight()) return *answer;
    if (is_endgame()) return play_endgame();
    if (const Answer answer = raid()) return *answer;
    if (const Answer answer = answer_breach()) return *answer;
    if (const Answer answer = scout()) return *answer;

    const Destination post{.cell = hub(),
                           .until = std::max(orders_.deadline, now() + turns_of_warning),
                           .preferred = post_of(*rules_, hub(), seen_->id)};
    if (const Answer answer = travel(post, "going to its post")) return *answer;
    if (distance(known_.here(), hub()) != 1) return doing("waiting for room", wire::Wait{});
    const Direction to_hub = step_between(known_.here(), hub());
    if (now() < orders_.opens) return guard(to_hub);
    if (const Answer answer = speak(to_hub)) return doing("meeting", *answer);
    // Teammates that are still on the approach would take its walls for an enemy's.
    if (const Answer answer = orders_.task == Orders::Task::approach ? std::nullopt : build_walls(to_hub))
        return *answer;
    return doing("meeting", wire::Wait{});
}

/// The zone has no more room for meetings. A squad that has the centre stays there from one closing earlier.
bool Champion::is_endgame() const {
    const bool has_centre =
        orders_.hub == rules_->centre() && orders_.task != Orders::Task::approach && orders_.task != Orders::Task::raid;
    return rules_->open_axes(now() + turns_of_warning) <= (has_centre ? 4 : 3);
}

/// Every enemy must come to the centre, so it stays a trap until this bot has burnt almost to death beside it.
wire::Command Champion::play_endgame() {
    const Cell centre = rules_->centre();
    const int steps = distance(known_.here(), centre);
    const std::optional<Direction> to_centre =
        steps == 1 ? std::optional(step_between(known_.here(), centre)) : std::nullopt;
    if (to_centre && rules_->open_axes(now()) == 0)
        return seen_->request.health < 2 * locator_.burn_damage() ? doing("taking the centre", enter(*to_centre))
                                                                  : doing("striking blind", strike_blind(*to_centre));
    if (const Answer answer = rules_->is_safe(known_.here(), now() + 2) ? answer_breach() : std::nullopt)
        return *answer;
    const Destination post{.cell = centre,
                           .until = now() + turns_of_warning,
                           .preferred = post_of(*rules_, centre, seen_->id),
                           .is_crowded = rules_->open_axes(now() + travel_turns(steps)) > 0};
    if (const Answer answer = steps > 0 ? travel(post, "closing in") : std::nullopt) return *answer;
    return guard(to_centre);
}

void play(std::istream& input, std::ostream& output) {
    const Rules rules = Rules::from_environment();
    Perception seen;
    if (!seen.read(input)) return;
    Champion bot(rules, seen, seed_from_environment());
    std::string_view shown;
    do {
        const std::string command = wire::format_command(bot.answer());
        if (bot.activity() != shown) std::cerr << std::string(bot.activity()) + '\n';
        shown = bot.activity();
        output << command << '\n' << std::flush;
    } while (seen.read(input));
}

} // namespace bots::champion
