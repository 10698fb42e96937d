#include "arena/cli/hlt_export.hpp"

#include "arena/games/games.hpp"
#include "arena/games/hlt_writer.hpp"
#include "arena/replay/hlt_file.hpp"
#include "arena/replay/playback.hpp"

#include <algorithm>
#include <array>

namespace arena {

void export_hlt(const Recording& recording, const std::string& path) {
    const worlds::Rules& rules = recording.start().rules();
    const auto game = std::ranges::find_if(games(), [&](const Game& each) { return &each.rules == &rules; });
    if (game == games().end() || game->make_hlt_writer == nullptr)
        throw support::BadInput("--hlt writes the Halite contest's format, and {} is a replay of {}", recording.path(),
                                rules.name);
    const std::unique_ptr<HltWriter> writer = game->make_hlt_writer(recording.start());
    play_through(recording, std::array<Spectator*, 1>{writer.get()});
    write_hlt_file(path, writer->finish());
}

} // namespace arena
