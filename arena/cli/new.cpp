#include "arena/cli/commands.hpp"
#include "arena/games/games.hpp"
#include "arena/games/write_kit.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <filesystem>

namespace arena {
namespace {

/// As a BOT, a name with one of these in front would be a bundled bot or a flag.
std::string as_argument(const std::string& folder) { return folder.find_first_of("@-") == 0 ? "./" + folder : folder; }

ExitStatus write_starter_game(const NewOptions& options) {
    const bots::StarterKit kit = bots::starter_game(options.language);
    write_kit(options.folder, kit.files);

    const std::filesystem::path folder = as_argument(options.folder);
    const std::filesystem::path referee = folder / kit.starter;
    support::print(fmt::format(
        "Your game's rules are in {referee}. It plays as it is:\n"
        "  arena play {game} {bot} {bot}\n"
        "  arena check {game} {bot}\n",
        fmt::arg("referee", support::shell_quoted(referee.string())),
        fmt::arg("game", support::shell_quoted((folder / "cycles.game.toml").string())),
        fmt::arg("bot", support::shell_quoted((folder / "bot").concat(referee.extension().string()).string()))));
    return ExitStatus::done;
}

ExitStatus write_starter_contest(const NewOptions& options) {
    const bots::StarterKit kit = bots::starter_contest(options.language);
    write_kit(options.folder, kit.files);

    const std::filesystem::path folder = as_argument(options.folder);
    support::print(fmt::format("Your solver is {solver}. It plays as it is, on one case or on all:\n"
                               "  arena play {game} {solver} --seed 0\n"
                               "  arena batch {game} {solver}\n",
                               fmt::arg("solver", support::shell_quoted((folder / kit.starter).string())),
                               fmt::arg("game", support::shell_quoted((folder / "tour.game.toml").string()))));
    return ExitStatus::done;
}

} // namespace

ExitStatus run_new(const NewOptions& options) {
    if (support::equal_ignoring_case(options.game, "game"))
        return options.solver ? write_starter_contest(options) : write_starter_game(options);
    if (options.solver) throw support::BadInput("--solver makes a contest, as in `arena new game cpp DIR --solver`");
    const std::string_view game = find_game(options.game).rules.name;
    const bots::StarterKit kit = bots::starter_kit(game, options.language);
    write_kit(options.folder, kit.files);

    const std::string folder = as_argument(options.folder);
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
