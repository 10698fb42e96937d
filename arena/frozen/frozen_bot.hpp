// What a league has frozen, made ready to play. `Entries` lists its bots, `FrozenFiles` says what each copy holds, and
// `WorkingCopies` gives each match those files as they were.

#pragma once

#include "arena/entrant/bundle.hpp"
#include "arena/frozen/entries.hpp"
#include "arena/frozen/frozen_files.hpp"

namespace arena {

// These throw BadInput if it cannot start on this machine, or is not what was frozen.

/// An entry of a league of format 1 gets its list here, once its program has been checked.
FrozenFiles frozen_files_of(const Entry& entry);
/// `values` are parameters on top of the entry's own.
Bundle prepare_entry(const Entry& entry, const BotContext& context, const ParamArgument& values = ParamArgument());
/// `unpacked` is what `find_bundle` makes of an archive. It is built and played in copies, so the cache stays as it is.
Bundle prepare_archive(const Bundle& unpacked, const BotContext& context);
/// That of an entry with this argument.
std::string bundled_fingerprint(const bots::GameBots& game, const std::string& argument);
/// `referee` is read in the game's folder.
Bundle prepare_frozen_referee(const FrozenFiles& game, const std::string& referee, const BotContext& context);

} // namespace arena
