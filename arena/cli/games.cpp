#include "arena/cli/commands.hpp"
#include "arena/games/description.hpp"
#include "support/output.hpp"

namespace arena {

ExitStatus run_games(const GamesOptions& options) {
    const auto& [game, as_json] = options;
    if (game) {
        const Game& found = find_game(*game);
        support::print(as_json ? json::to_text(description_as_json(found)) + '\n' : description_of(found));
    } else if (as_json) {
        json::array all;
        for (const Game& each : games()) all.push_back(description_as_json(each));
        support::print(json::to_text(json::object{{"games", all}}) + '\n');
    } else {
        support::print(overview_of_games());
    }
    return ExitStatus::done;
}

} // namespace arena
