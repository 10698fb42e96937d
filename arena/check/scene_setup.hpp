#pragma once

#include "arena/games/check_script.hpp"
#include "worlds/seed.hpp"

/// How the user's settings and map, which are `given`, come into the scenes.
namespace arena::check {

constexpr worlds::Seed match_seed = 1;

/// The scene keeps its own map and settings, and takes those of the given settings that go with them.
worlds::Setup setup_of(const worlds::Rules& rules, const Scene& scene, const worlds::Setup& given);
/// Those of the script, and one with just what is given, if anything is. Throws BadInput if no match can be set up so.
std::vector<Scene> scenes_for(const worlds::Rules& rules, const Script& script, const worlds::Setup& given);

} // namespace arena::check
