#include "arena/cli/commands.hpp"
#include "arena/games/games.hpp"
#include "arena/games/write_kit.hpp"
#include "support/output.hpp"
#include "support/shell.hpp"

#include <filesystem>

namespace arena {

ExitStatus run_new(const NewOptions& options) {
    const std::string_view game = find_game(options.game).rules.name;
    const bots::StarterKit kit = bots::starter_kit(game, options.language);
    write_kit(options.folder, kit.files);

    // As a BOT, a name with one of these in front would be a bundled bot or a flag.
    const std::string folder = options.folder.find_first_of("@-") == 0 ? "./" + options.folder : options.folder;
    support::print(
        fmt::format("Your bot is {starter}. It plays as it is:\n"
                    "  arena play {game} {bot} @{opponent}\n"
                    "  arena check {game} {bot}\n",
                    fmt::arg("starter", support::shell_quoted((std::filesystem::path(folder) / kit.starter).string())),
                    fmt::arg("game", game), fmt::arg("bot", support::shell_quoted(folder)),
                    fmt::arg("opponent", find_game(game).bots.bundled.at(0).name)));
    return ExitStatus::done;
}

} // namespace arena
