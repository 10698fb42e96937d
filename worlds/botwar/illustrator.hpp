#pragma once

#include "worlds/picture.hpp"

namespace worlds::botwar {

std::unique_ptr<Illustrator> make_illustrator();
/// Of what a view shows as this glyph, other than a bot.
Look look_of(char thing);

} // namespace worlds::botwar
