#include "tests/opponents/opponent.hpp"

#include "support/bad_input.hpp"

namespace testing::opponents {

using enum Style::Place;

constexpr Turn warning_turns = 10;

const Style& style_named(std::string_view name) {
    const auto* const style = std::ranges::find(styles, name, &Style::name);
    if (style == styles.end()) throw support::BadInput("there is no style '{}'; opponent.hpp lists them", name);
    return *style;
}

Opponent::Opponent(const Style& style, const Rules& rules, const Perception& seen, std::uint32_t seed)
    : style_(style), rules_(rules), seen_(&seen), random_(seed), locator_(rules_), known_(rules_) {
    if (!style.minds_the_zone) rules_.zone.reset();
}

wire::Command Opponent::answer() {
    locator_.update(*seen_, last_);
    if (const std::optional<Cell> position = locator_.position()) known_.update(*seen_, *position, last_);
    last_ = decide();
    return last_;
}

wire::Command Opponent::decide() {
    if (const std::optional<wire::Command> command = fight()) return *command;
    if (!locator_.position()) return enter(locator_.next_step(*seen_));
    for (const Direction direction : directions)
        if (style_.strikes_at_holes && known_.opened_on(direction) == seen_->turn) return wire::Attack{direction};

    const bool is_bored = style_.place == near_the_centre && (home_ == known_.here() || seen_->turn % 16 == 0);
    const bool is_taken = home_ && known_.content(*home_) == Knowledge::Content::teammate;
    if (!home_ || is_bored || is_taken || !rules_.is_safe(*home_, seen_->turn + warning_turns)) home_ = choose_home();
    return home_ == known_.here() ? sit() : enter(step_home());
}

wire::Command Opponent::enter(std::optional<Direction> step) const {
    if (step && seen_->is_filled(*step)) return wire::Attack{*step};
    return step && seen_->is_air(*step) ? wire::Command(wire::Move{*step}) : wire::Wait{};
}

std::optional<wire::Command> Opponent::fight() {
    const std::vector<Direction> enemies = seen_->enemies();
    if (enemies.empty()) return std::nullopt;
    if (!style_.only_runs)
        return wire::Attack{
            std::ranges::min(enemies, {}, [&](Direction side) { return seen_->sees<wire::SeenBot>(side)->health; })};
    home_.reset();
    const auto* const exit = std::ranges::find_if(directions, [&](Direction side) { return seen_->is_air(side); });
    return enter(exit != directions.end() ? *exit : directions[random_() % directions.size()]);
}

std::optional<Cell> Opponent::open_cell() const {
    if (style_.place == around_a_corner) return Cell::all(0);
    return style_.place == around_the_centre || style_.place == on_the_last_posts ? std::optional(rules_.centre())
                                                                                  : std::nullopt;
}

Cell Opponent::choose_home() {
    const Turn soon = seen_->turn + warning_turns;
    const Cell& here = known_.here();
    const Cell centre = rules_.centre();
    if (rules_.open_axes(seen_->turn + 1) == 0 || (style_.place == in_the_centre && seen_->id % rules_.team_size == 0))
        return centre;
    if (rules_.open_axes(soon) == 0 && distance(here, centre) == 1) return here;

    if (open_cell() || style_.place == in_the_centre) {
        const Cell middle = open_cell().value_or(centre);
        const auto cost = [&](Direction side) {
            const Cell post = middle + side;
            const bool is_free = rules_.is_inside(post) && rules_.is_safe(post, soon) &&
                                 known_.content(post) != Knowledge::Content::teammate;
            return (is_free ? 0 : 1000) + distance(here, post) -
                   (style_.place == on_the_last_posts ? 10 * (side.axis() / 2) : 0);
        };
        return middle + std::ranges::min(directions, {}, cost);
    }
    Cell home = style_.place == near_the_centre ? centre : home_.value_or(here);
    for (int axis = 0; style_.place == nearest_corner && !home_ && axis < axis_count; ++axis) {
        const bool low = 2 * here[axis] == rules_.side - 1 ? random_() % 2 == 0 : 2 * here[axis] < rules_.side;
        home = home.with(axis, low ? 0 : rules_.side - 1);
    }
    const int steps = style_.place == near_the_centre                        ? 3
                      : known_.content(home) == Knowledge::Content::teammate ? 1
                                                                             : 0;
    for (int step = 0; step < steps; ++step)
        if (const Cell next = home + directions[random_() % directions.size()]; rules_.is_inside(next)) home = next;
    return rules_.nearest_safe(home, soon);
}

/// Greedy: through air if it can, and around the cell at which its team strikes.
std::optional<Direction> Opponent::step_home() {
    std::optional<Direction> best;
    int least_cost = 0;
    for (const Direction step : directions) {
        const Cell next = known_.here() + step;
        if ((!seen_->is_air(step) && !seen_->is_filled(step)) ||
            (next == open_cell().value_or(rules_.centre()) && next != home_))
            continue;
        const int cost = 10 * distance(next, *home_) + (seen_->is_air(step) ? 0 : 8) +
                         (rules_.is_safe(next, seen_->turn) ? 0 : 15) + static_cast<int>(random_() % 4);
        if (best && cost >= least_cost) continue;
        best = step;
        least_cost = cost;
    }
    return best;
}

wire::Command Opponent::sit() {
    std::optional<Direction> to_open_cell;
    if (open_cell() && distance(known_.here(), *open_cell()) == 1)
        to_open_cell = step_between(known_.here(), *open_cell());
    bool has_exit = !style_.only_runs;
    for (const Direction direction : directions)
        if (!style_.wall_label.empty() && seen_->is_air(direction) && direction != to_open_cell &&
            std::exchange(has_exit, true))
            return wire::Place{direction, style_.wall_label};
    return to_open_cell && seen_->sees<wire::SeenBot>(*to_open_cell) == nullptr
               ? wire::Command(wire::Attack{*to_open_cell})
               : wire::Wait{};
}

} // namespace testing::opponents
