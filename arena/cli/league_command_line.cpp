// The commands below `arena league`, and their flags.

#include "arena/cli/command_line.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/help.hpp"
#include "arena/cli/shared_flags.hpp"
#include "arena/server/host.hpp"

namespace arena {
namespace {

template <typename Options>
std::pair<CLI::App&, Options&> add_league_command(CLI::App& league, Action& action, const std::string& name,
                                                  const std::string& summary, const std::string& examples,
                                                  ExitStatus (*run)(const Options&)) {
    auto [command, options] = add_command(league, action, name, summary, examples, run);
    add_text(command, "DIR", "", options.folder, "The league's folder")->required();
    return {command, options};
}

void add_league_new(CLI::App& league, Action& action) {
    const auto added = add_league_command(league, action, "new", "Make a league", help::league_new, run_league_new);
    auto [command, options] = added;
    add_text(command, "GAME", "", options.match.game, "One of `arena games`, or a NAME.game.toml")->required();
    add_players_flag(command, options.players);
    add_number(command, "--replay-mb", "MB", options.replay_mb, 0, 1 << 24, "Room for replays (200)");
    const std::size_t own_flags = command.get_options().size();
    add_condition_flags(command, options.match);
    command.parse_complete_callback([added, own_flags] {
        const std::vector<CLI::Option*> flags = added.first.get_options();
        for (const CLI::Option* flag : std::span(flags).subspan(own_flags))
            for (const std::string& value : flag->results())
                added.second.flags.push_back(flag->get_name() +
                                             (flag->get_type_size() == 0 && value == "true" ? "" : '=' + value));
    });
}

void add_league_add(CLI::App& league, Action& action) {
    auto [command, options] = add_league_command(league, action, "add", "Freeze, try and enter bots",
                                                 std::string(help::bot_forms) + help::league_add, run_league_add);
    command.add_option("BOT", options.bots, "A changed one joins as a new version")->type_name("")->required();
    add_repeatable(command, "--name", "NAME", options.names, "A bot's name, in the order of the bots");
    add_text(command, "--note", "TEXT", options.note, "What this version is, for the standings");
    command.add_flag("--retire-old", options.retire_old, "Retire the other versions of each bot");
    command.add_flag("--force", options.force, "Take a bot that has a fault in its trial");
    command.add_flag("--retry", options.retry, "Try an unchanged bot that was left out");
    command.add_flag("--json", options.json, "Print one JSON object");
}

void add_league_invite(CLI::App& league, Action& action) {
    auto [command, options] = add_league_command(league, action, "invite", "Print a private link for each entrant",
                                                 help::league_invite, run_league_invite);
    command.add_option("NAME", options.names, "A new link ends the old one")->type_name("")->required();
}

/// They are for `run --serve` alone, so the help leaves them out.
void add_league_helpers(CLI::App& league, Action& action) {
    add_league_command(league, action, serve_site_command, "", "", run_league_serve_site).first.group("");
    auto [command, options] = add_league_command(league, action, take_upload_command, "", "", run_league_take_upload);
    add_text(*command.group(""), "ID", "", options.upload, "")->required();
}

void add_league_retire(CLI::App& league, Action& action) {
    auto [command, options] =
        add_league_command(league, action, "retire", "Play bots no more; their matches still count",
                           help::league_retire, run_league_retire);
    command.add_option("NAME", options.names, "As in the standings")->type_name("")->required();
    command.add_flag("--undo", options.undo, "Bring them back");
}

void add_league_run(CLI::App& league, Action& action) {
    auto [command, options] = add_league_command(league, action, "run", "Play the matches that tell most, until Ctrl-C",
                                                 help::league_run, run_league_run);
    add_number(command, "--games", "N", options.games, 1, max_batch_games, "Stop after so many more matches");
    add_number(command, "--until", "E", options.until, 0.1, 10000, "Stop once each interval is within E Elo");
    add_text(command, "--serve", "[ADDRESS:]PORT", options.serve, "Show the live site, and take entries");
    add_number(command, "-j,--jobs", "N", options.jobs, 1, 4096, "Matches at once (cores / players)");
    add_jvm_flag(command, options.jvm);
    command.add_flag("--json", options.json, "Print one JSON object and nothing else");
    command.add_flag("--no-tui", options.no_tui, "Print text, with no display");
}

void add_league_show(CLI::App& league, Action& action) {
    auto [command, options] =
        add_league_command(league, action, "show", "Print the standings", help::league_show, run_league_show);
    command.add_flag("--json", options.json, "Print one JSON object");
    command.add_flag("--csv", options.standings.csv, "Print the standings as CSV")->excludes("--json");
    add_query_flags(command, options.query);
    add_browse_flag(command, options.browse);
}

void add_league_publish(CLI::App& league, Action& action) {
    auto [command, options] = add_league_command(league, action, "publish", "Write the league as a static site",
                                                 help::league_publish, run_league_publish);
    add_text(command, "OUT", "", options.out, "The site's folder")->required();
    command.add_flag("--with-stderr", options.with_stderr, "Show everyone each bot's logs and crashes");
    add_text(command, "--private", "FOLDER", options.private_folder, "Also write each entrant's own pages");
    command.add_flag("--no-stderr")->group("")->excludes("--with-stderr"); // It is the default.
}

} // namespace

void add_league(CLI::App& app, Action& action) {
    CLI::App& league = *app.add_subcommand("league", "Keep a league that bots join over time")->footer(help::league);
    for (const auto add : {add_league_new, add_league_add, add_league_invite, add_league_retire, add_league_run,
                           add_league_show, add_league_publish, add_league_helpers})
        add(league, action);
}

MatchOptions stored_match_flags(const std::vector<std::string>& flags, const std::string& file) {
    MatchOptions options;
    CLI::App app;
    app.set_help_flag();
    add_condition_flags(app, options);
    try {
        app.parse(std::vector(flags.rbegin(), flags.rend()));
    } catch (const std::runtime_error& error) {
        throw support::BadInput("the flags in {}: {}", file, error.what());
    }
    return options;
}

} // namespace arena
