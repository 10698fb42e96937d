// Simple 8D teams, most of which sit still or hide. They try the contest rules and @champion, in the tests and, as the
// program `opponent STYLE`, in `scripts/bench contest`. They borrow the champion's sense of place, but not its tactics.

#pragma once

#include "bots/eight_d/champion/knowledge.hpp"
#include "bots/eight_d/champion/locator.hpp"

#include <random>

namespace testing::opponents {

using namespace bots::champion;

struct Style {
    enum class Place : std::uint8_t {
        where_it_starts,
        nearest_corner,
        around_a_corner,
        around_the_centre,
        on_the_last_posts,
        in_the_centre,
        near_the_centre
    };

    std::string_view name;
    Place place = Place::where_it_starts;
    std::string_view wall_label = "wall"; ///< Empty: it builds none, and keeps moving.
    bool minds_the_zone = false;
    bool strikes_at_holes = false;
    bool only_runs = false;
};

inline constexpr std::array styles{
    // Four bots wall themselves in around one open cell, and strike at it blind.
    Style{"fort", Style::Place::around_the_centre},
    Style{"corner_fort", Style::Place::around_a_corner},
    // Each walls itself in alone, and hits whoever comes.
    Style{"corner", Style::Place::nearest_corner},
    Style{"burrow", Style::Place::where_it_starts, "0"},
    // The same ideas, done with care: their walls look like rock, and they move in as the zone closes.
    Style{"careful_fort", Style::Place::around_the_centre, "0", true, true},
    Style{"careful_corner", Style::Place::nearest_corner, "0", true, true},
    // It takes at once the posts that stay safe longest.
    Style{"last_fort", Style::Place::on_the_last_posts, "0", true, true},
    Style{"squatter", Style::Place::in_the_centre, "0", true, true},
    // It never attacks a bot.
    Style{"runner", Style::Place::nearest_corner, "0", true, false, true},
    // It roams near the centre, and strikes first where it can.
    Style{"prowler", Style::Place::near_the_centre, "", true, true},
};

/// Throws BadInput.
const Style& style_named(std::string_view name);

class Opponent {
public:
    Opponent(const Style& style, const Rules& rules, const Perception& seen, std::uint32_t seed);
    Opponent(const Opponent&) = delete;

    wire::Command answer();

private:
    wire::Command decide();
    wire::Command enter(std::optional<Direction> step) const;
    std::optional<wire::Command> fight();
    std::optional<Cell> open_cell() const;
    Cell choose_home();
    std::optional<Direction> step_home();
    wire::Command sit();

    Style style_;
    Rules rules_;
    const Perception* seen_;
    std::mt19937 random_;
    Locator locator_;
    Knowledge known_;
    std::optional<Cell> home_;
    wire::Command last_;
};

} // namespace testing::opponents
