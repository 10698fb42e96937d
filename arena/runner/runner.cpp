#include "arena/runner/runner.hpp"

#include "arena/process/signals.hpp"
#include "arena/runner/running_match.hpp"

namespace arena {

Runner::Runner(const Game& game, Options options)
    : game_(&game), options_(std::move(options)),
      containment_({limits().memory_mb.value_or(0), limits().sandbox, limits().sandbox_reads}) {
    options_.limits.caps_kept_by = containment_.caps_kept_by();
    catch_signals();
}

Result Runner::play(MatchRequest request) const { return RunningMatch(*this, std::move(request)).play(); }

} // namespace arena
