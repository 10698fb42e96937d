// The bundled teams between @hunter and @champion, weakest first.

#pragma once

#include "bots/eight_d/ladder/style.hpp"

namespace bots::eight_d {

constexpr Style clockwork{
    .formation = Style::Formation::first_posts, .raid_every = 4, .strikes_blind = true, .focuses = true};

constexpr Style fort{.formation = Style::Formation::last_posts,
                     .hub_axes = axis_count,
                     .hole_blows = 2,
                     .builds_walls = true,
                     .strikes_blind = true};

constexpr Style sentry{
    .formation = Style::Formation::square, .warning = 4, .hole_blows = 1, .settles_at = 2, .builds_walls = true};

} // namespace bots::eight_d
