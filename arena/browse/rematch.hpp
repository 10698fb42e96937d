#pragma once

#include "arena/browse/setbacks.hpp"
#include "arena/replay/recording.hpp"

#include <functional>
#include <optional>
#include <string>

namespace arena {

/// The flag of `arena play` that traces the bots' files as a batch does, and adds the result to a results file.
constexpr const char* rematch_flag = "--rematch-result";

/// A stored match that has been played again.
struct Rematch {
    Recording recording;
    std::string changes;    ///< Of the bots, the game or the map, a line for each. Empty if there are none.
    std::string difference; ///< How it came out otherwise. Empty if it did not.
};

/// Runs `repeat_command`, whatever that names, in another process. Nothing if `wants_stop` ends it. Throws BadInput
/// with the command's own words if that fails.
std::optional<Rematch> play_again(const Result& stored, const StoredResults& place,
                                  const std::function<bool()>& wants_stop);

/// Whether it holds the match that has this result.
bool is_replay_of(const Result& stored, const Recording& recording);

} // namespace arena
