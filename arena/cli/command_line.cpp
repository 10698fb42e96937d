#include "arena/cli/command_line.hpp"

#include "arena/browse/rematch.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/completion.hpp"
#include "arena/cli/help.hpp"
#include "arena/cli/help_formatter.hpp"
#include "arena/cli/shared_flags.hpp"
#include "arena/home/home.hpp"
#include "arena/tune/round.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

using support::BadInput;

void add_display_flags(CLI::App& app, std::optional<double>& speed, bool& paused) {
    add_number(app, "--speed", "N", speed, 0, 1e6, "Turns a second in the display; 0 is flat out");
    app.add_flag("--paused", paused, "Start the display paused");
}

void add_no_stderr_flag(CLI::App& app, MatchOptions& options) {
    app.add_flag("--no-stderr", options.no_stderr, "Leave the bots' standard error out of replays")->needs("--record");
}

void add_play(CLI::App& app, Action& action) {
    auto [command, options] =
        add_command(app, action, "play", "Play one match", std::string(help::bot_forms) + help::play, run_play);
    add_match_flags(command, options.match);
    add_text(command, "--record", "FILE", options.match.record, "Write a replay");
    add_no_stderr_flag(command, options.match);
    add_display_flags(command, options.speed, options.paused);
    add_text(command, rematch_flag, "FILE", options.rematch_result, "")->group("");
}

void add_standings_flags(CLI::App& app, StandingsOptions& options) {
    add_number(app, "--max-fault-rate", "X", options.max_fault_rate, 0, 1, "Exit 3 if any bot faults more often");
    add_text(app, "--sprt", "E0,E1", options.sprt, "Exit 3 unless the first leads by E1 Elo or relative points");
    app.add_flag("--csv", options.csv, "Print the standings as CSV")->excludes("--json");
}

void add_batch(CLI::App& app, Action& action) {
    auto [command, options] = add_command(app, action, "batch", "Play many matches, and rate the bots",
                                          std::string(help::bot_forms) + help::batch, run_batch);
    add_match_flags(command, options.match);
    add_number(command, "--games", "N", options.games, 1, max_batch_games, "Matches (100, or enough for all to meet)");
    add_number(command, "-j,--jobs", "N", options.jobs, 1, 4096, "Matches at once (default: by the cores)");
    add_jvm_flag(command, options.match.jvm);
    add_players_flag(command, options.players);
    add_text(command, "--seeds", "LIST", options.seeds, "A round on each seed of 0-19,42 or of a file")
        ->excludes("--seed");
    command.add_flag("--gauntlet", options.gauntlet, "The first bot is in every match");
    add_text(command, "--out", "FILE", options.out, "Write a line of JSON for each match");
    command.add_flag("--resume", options.resume, "Play only what that file lacks");
    add_text(command, "--shard", "K/N", options.shard, "Play the K-th of N parts; needs --seed or --seeds");
    add_text(command, "--record", "DIR", options.match.record, "Write a replay of each match there");
    add_no_stderr_flag(command, options.match);
    add_text(command, "--keep", "WHICH", options.keep, "Whose files stay: all, faults or losses")
        ->option_text("all faults losses");
    add_number(command, "--min-win-rate", "X", options.min_win_rate, 0, 1, "Exit 3 if the first bot's is lower");
    add_standings_flags(command, options.standings);
}

void add_tune(CLI::App& app, Action& action) {
    auto [command, options] = add_command(app, action, "tune", "Find better values for a bot's numbers",
                                          std::string(help::bot_forms) + help::tune, run_tune);
    add_match_flags(command, options.match);
    command.get_option("BOT")->description("The bot to tune, and then any opponents");
    command.get_option("--keep-going")->description("Go on after a referee has failed");
    add_repeatable(command, "--param", "SPEC", options.params, "NAME=START:MIN:MAX; whole if all three are");
    add_text(command, "--params", "FILE", options.params_file, "Lines of: name, int or float, start, min, max");
    add_number(command, "--games", "N", options.games, 1, tune::max_games, "Matches to tune with (1000)");
    add_number(command, "--confirm", "N", options.confirm, 0, tune::max_games,
               "Matches to test the result (a fifth of those)");
    add_text(command, "--objective", "WHAT", options.objective, "rank, or score (the default for one player)")
        ->option_text("rank score");
    add_number(command, "-j,--jobs", "N", options.jobs, 1, 4096, "Matches at once (default: by the cores)");
    add_jvm_flag(command, options.match.jvm);
    add_players_flag(command, options.players);
    add_text(command, "--out", "FILE", options.out, "Write a line of JSON for each match");
    command.add_flag("--resume", options.resume, "Go on from what that file holds");
    add_text(command, "--record", "DIR", options.match.record, "Write a replay of each match there");
    add_text(command, "--keep", "WHICH", options.keep, "Whose files stay: all or faults")->option_text("all faults");
}

void add_report(CLI::App& app, Action& action) {
    auto [command, options] =
        add_command(app, action, "report", "Print the standings of results files", help::report, run_report);
    command.add_option("RESULTS", options.files, "Files from `batch --out`; - is standard input")
        ->type_name("")
        ->required();
    command.add_flag("--json", options.json, "Print one JSON object");
    add_standings_flags(command, options.standings);
    add_query_flags(command, options.query);
    add_text(command, "--html", "OUT", options.html, "Write them as one file for a browser")
        ->excludes("--json", "--csv", "--worst");
    add_browse_flag(command, options.browse)->excludes("--html");
}

void add_replay(CLI::App& app, Action& action) {
    auto [command, options] =
        add_command(app, action, "replay", "Watch, verify or dissect a recording", help::replay, run_replay);
    add_text(command, "FILE", "", options.file, "From --record")->required();
    command.add_flag("--json", options.json, "Print the result object");
    command.add_flag("--no-tui", options.no_tui, "Print the summary, with no display");
    command.add_flag("--verify", options.verify, "Play the answers again, and compare the digests");
    command.add_flag("--events", options.events, "Print a line of JSON for each event")->excludes("--verify");
    add_text(command, "--feed", "SEAT", options.feed, "Print what that seat was sent; seats count from 0")
        ->excludes("--verify", "--events", "--json");
    command.add_option("--diff", options.diff, "Show where BOT first answers otherwise")
        ->type_name("SEAT BOT")
        ->expected(2)
        ->allow_extra_args(false)
        ->excludes("--verify", "--events", "--json", "--feed");
    command.add_flag("--all", options.all_differences, "Let --diff list and count every difference")->needs("--diff");
    add_text(command, "--hlt", "OUT", options.hlt, "Write a Halite match in the contest's format")
        ->excludes("--verify", "--events", "--json", "--feed", "--diff");
    add_text(command, "--log", "SEAT", options.log, "Print that seat's standard error and times, by turn")
        ->excludes("--verify", "--events", "--json", "--feed", "--diff", "--hlt");
    add_text(command, "--export", "OUT", options.engine_record,
             "Write an outside engine's record, or Kaggle's .json or .html")
        ->excludes("--verify", "--events", "--json", "--feed", "--diff", "--hlt", "--log");
    add_text(command, "--html", "OUT", options.html, "Write one file that plays the match in a browser")
        ->excludes("--verify", "--events", "--json", "--feed", "--diff", "--hlt", "--log", "--export");
    command.add_flag("--no-stderr", options.no_stderr, "Leave the bots' standard error out of that file")
        ->needs("--html");
    add_number(command, "--timeout", "MS", options.timeout_ms, 0, day_ms, "For each answer in --diff; 0 is no limit")
        ->needs("--diff");
    add_sandbox_flags(command, options.diff_limits);
    for (const char* flag : {"--memory", "--sandbox", "--sandbox-read"}) command.get_option(flag)->needs("--diff");
    add_display_flags(command, options.speed, options.paused);
}

void add_check(CLI::App& app, Action& action) {
    auto [command, options] = add_command(app, action, "check", "Find what is wrong with bots",
                                          std::string(help::bot_forms) + help::check, run_check);
    add_text(command, "GAME", "", options.game, "One of `arena games`, or a NAME.game.toml")->required();
    command.add_option("BOT", options.bots, "The bots, each checked by itself")->type_name("")->required();
    add_setting_flags(command, options);
    add_bot_flags(command, options);
    command.add_flag("--json", options.json, "Print one JSON object");
}

void add_new(CLI::App& app, Action& action) {
    auto [command, options] = add_command(app, action, "new", "Write a starter bot or game", help::new_bot, run_new);
    add_text(command, "GAME", "", options.game, "See `arena games`; the word `game` makes a new game")->required();
    add_text(command, "LANG", "", options.language, "perl or python; for a bot also cpp or js")->required();
    add_text(command, "DIR", "", options.folder, "The folder to fill; nothing is overwritten")->required();
    command.add_flag("--solver", options.solver, "With `game`: a score contest, also in cpp");
}

void add_games(CLI::App& app, Action& action) {
    auto [command, options] =
        add_command(app, action, "games", "List the games, their settings and bots", help::games, run_games);
    add_text(command, "GAME", "", options.game, "The game or NAME.game.toml to describe");
    command.add_flag("--json", options.json, "Print one JSON object");
}

void add_bot(CLI::App& app, Action& action) {
    auto [command, options] =
        add_command(app, action, "bot", "Run a bundled or TOML bot on standard input and output", help::bot, run_bot);
    add_text(command, "GAME", "", options.game, "See `arena games`")->required();
    add_text(command, "NAME", "", options.name, "A bundled bot, with or without its @, or a NAME.bots.toml")
        ->required();
}

void refuse_unknown_command(const CLI::App& app, const std::string& given) {
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        if (command->get_name() == given) return;
        if (!command->get_group().empty()) names.push_back(command->get_name());
    }
    if (!given.starts_with('-')) throw BadInput("{}", support::unknown_name("command", given, names));
}

/// Before CLI11 complains of what follows from it: an unknown flag's value would pass for a bot.
void refuse_unknown_flag(const CLI::App& command) {
    std::vector<std::string> flags;
    for (const CLI::Option* option : command.get_options())
        if (!option->get_lnames().empty()) flags.push_back("--" + option->get_lnames()[0]);
    for (const std::string& extra : command.remaining())
        if (extra.starts_with('-'))
            throw BadInput("{}", support::unknown_name("flag", extra.substr(0, extra.find('=')), flags));
}

/// The arguments as CLI11 wants them, last first. It takes `--` for the end of a command rather than of its flags,
/// so what follows one is made to look like no flag.
std::vector<std::string> arguments_of(std::span<char*> words) {
    std::vector<std::string> arguments;
    bool flags_ended = false;
    for (const std::string word : words) {
        if (word == "--" && !std::exchange(flags_ended, true)) continue;
        arguments.push_back(flags_ended && word.starts_with('-') ? "./" + word : word);
    }
    return {arguments.rbegin(), arguments.rend()};
}

} // namespace

ExitStatus run_command_line(int argc, char** argv) {
    constexpr const char* version_line = "arena " ARENA_VERSION;
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (argc == 2 && first == "--version") {
        support::print(fmt::format("{}\n", version_line));
        return ExitStatus::done;
    }
    CLI::App app("A local arena in which programs fight.", "arena");
    app.set_version_flag("--version", version_line);
    app.require_subcommand(0, 1)->footer(help::overview);
    app.formatter(std::make_shared<HelpFormatter>());
    Action action = [&] {
        if (argc == 1 && home::is_available())
            home::show();
        else
            support::print(app.help());
        return ExitStatus::done;
    };
    for (const auto add : {add_play, add_batch, add_tune, add_report, add_league, add_replay, add_check, add_new,
                           add_games, add_bot, add_help_commands})
        if (first != "bot" || add == add_bot) add(app, action); // Each bundled bot would wait for the others' flags.

    if (argc > 2 && argv[1] == complete_flag) return print_completions(app, argv[2], argv[3]);
    if (argc > 1) refuse_unknown_command(app, argv[1]);
    if (argc > 2 && std::string_view(argv[1]) == "league")
        refuse_unknown_command(*app.get_subcommand("league"), argv[2]);
    try {
        app.parse(arguments_of({argv + 1, argv + argc}));
    } catch (const CLI::CallForVersion& version) {
        support::print(fmt::format("{}\n", version.what()));
        return ExitStatus::done;
    } catch (const CLI::CallForHelp&) {
        support::print(app.help());
        return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
        const CLI::App* command = &app;
        std::string words;
        for (; !command->get_subcommands().empty(); words += command->get_name() + ' ')
            command = command->get_subcommands()[0];
        refuse_unknown_flag(*command);
        throw BadInput("{}; see `arena {}--help`", error.what(), words);
    }
    return action();
}

} // namespace arena
