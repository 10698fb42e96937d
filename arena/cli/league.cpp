#include "arena/league/league.hpp"
#include "arena/batch/session.hpp"
#include "arena/cli/batch_flags.hpp"
#include "arena/cli/command_line.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/entrant/player_names.hpp"
#include "arena/games/kaggle/game.hpp"
#include "arena/league/admission.hpp"
#include "arena/league/format_1.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/league/new_league.hpp"
#include "arena/league/publish.hpp"
#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {
namespace {

/// What the matches of a league are played with.
struct LeagueMatches {
    explicit LeagueMatches(const LeagueFolder& league)
        : options(options_of(league)), game(find_game(league.game_argument(league.settings().game))),
          setup(setup_from(game.rules, options)), runner(game, runner_options(league)) {
        if (setup.map) setup.map->path = std::filesystem::path(setup.map->path).lexically_proximate(league.path());
        setup = sized_setup(game.rules, setup, league.settings().players);
    }

    static MatchOptions options_of(const LeagueFolder& league) {
        MatchOptions stored = stored_match_flags(league.settings().flags, league / league_file);
        for (std::optional<std::string>* path : {&stored.config, &stored.map, &stored.scala_library})
            if (*path) *path = league / **path;
        for (std::string& path : stored.sandbox_reads) path = league / path;
        return stored;
    }

    Runner::Options runner_options(const LeagueFolder& league) const {
        list_game_of_format_1(league);
        if (game.bots.python) kaggle::hold_to_package(game, league / game_list_file, !stamp_of(league / league_file));
        if (game.rules.game_file && !stamp_of(league / game_list_file) && league.settings().format > 1)
            throw support::BadInput("{} is gone, so the game cannot be checked", (league / game_list_file).string());
        Runner::Options all = rating_options_from(game.rules, options);
        all.root = league.path();
        return all;
    }

    MatchOptions options;
    const Game& game;
    worlds::Setup setup;
    Runner runner;
};

void say(const std::string& line) { support::print(support::printable(line) + '\n'); }

} // namespace

ExitStatus run_league_new(const LeagueNewOptions& options) {
    const worlds::Rules& rules = find_rules(options.match.game);
    LeagueSettings settings{LeagueSettings::newest_format, rules.game_file ? options.match.game : rules.name,
                            sizes_from(rules, options.players), options.flags};
    settings.replay_mb = options.replay_mb.value_or(settings.replay_mb);
    if (!options.match.rules_version && !rules.game_file)
        settings.flags.push_back(fmt::format("--rules-version={}", rules.version));
    make_league(options.folder, settings, [](const LeagueFolder& league) { const LeagueMatches tried(league); });
    say(fmt::format("{} is a new league of {}. `arena league add` enters bots.", options.folder, rules.title));
    return ExitStatus::done;
}

ExitStatus run_league_add(const LeagueAddOptions& options) {
    name_players(options.bots, options.names); // It refuses wrong names.
    constexpr std::size_t max_note_bytes = 200;
    if (options.note && options.note->size() > max_note_bytes)
        throw support::BadInput("--note may be up to {} bytes long, not {}", max_note_bytes, options.note->size());
    const LeagueFolder league(options.folder);
    LeagueMatches matches(league);
    Admission admission(league, matches.runner, matches.setup, say);
    std::string left_out;
    std::vector<std::string> names;
    for (std::size_t bot = 0; bot < options.bots.size(); ++bot) {
        names.push_back(bot < options.names.size() ? support::valid_utf8(options.names[bot])
                                                   : admission.family_of(options.bots[bot]));
        try {
            const std::string& first = options.bots[std::ranges::find(names, names[bot]) - names.begin()];
            if (options.retire_old && first != options.bots[bot])
                throw support::BadInput("{} would retire {}, which has the same name. Give each a --name",
                                        options.bots[bot], first);
            admission.admit(options.bots[bot], names[bot], {options.retire_old, options.force, options.note});
        } catch (const support::BadInput& error) {
            throw_if_interrupted();
            support::complain(fmt::format("{} is left out: {}", names[bot], error.what()));
            left_out += (left_out.empty() ? "" : ", ") + names[bot];
        }
    }
    if (!left_out.empty() && names.size() > 1) support::complain("left out: " + left_out);
    return left_out.empty() ? ExitStatus::done : ExitStatus::bad_input;
}

ExitStatus run_league_retire(const LeagueRetireOptions& options) {
    const LeagueFolder league(options.folder);
    Entries entries(league.path());
    std::vector<Entry> named; // All are looked up first, so that a mistake changes nothing.
    for (const std::string& name : options.names) named.push_back(entries.named(name));
    for (const Entry& entry : named) {
        entries.set_retired(entry, !options.undo);
        say(entry.name + (options.undo ? " is back" : " has retired"));
    }
    for (const Entry& entry : entries.all())
        if (!options.undo && !entry.retired && std::ranges::count(named, entry.family, &Entry::family) > 0)
            say(entry.name + " plays on");
    return ExitStatus::done;
}

ExitStatus run_league_run(const LeagueRunOptions& options) {
    const LeagueFolder folder(options.folder);
    if (options.until && folder.settings().players.is_solo())
        throw support::BadInput("--until goes by ratings, and a league of one player a match has none; use --games");
    LeagueMatches matches(folder);
    renew_bundled_bots(folder, matches.runner, matches.setup);
    Fitness fitness(matches.runner, matches.setup);
    League league(folder, matches.runner, matches.setup, fitness, {options.games, options.until, matches.options.seed});
    play_and_print(
        league,
        MatchPlayer(matches.runner, matches.setup, {.replay_folder = league.replay_folder()},
                    std::bind_front(&Fitness::vet, &fitness)),
        &league.file(),
        {.jobs = jobs_from(options.jobs, Match(matches.game.rules, matches.setup), matches.runner.limits(), false),
         .live = !options.json && !options.no_tui,
         .format = format_from(options.json, {}),
         .keep_going = true,
         .title = fmt::format("{}: {}", options.folder, matches.game.rules.title),
         .show_replay = show_recording});
    if (league.shortfall().empty()) return ExitStatus::done;
    support::complain("stopped: " + league.shortfall());
    return ExitStatus::check_failed;
}

ExitStatus run_league_show(const LeagueShowOptions& options) {
    const LeagueFolder league(options.folder);
    Report report(league.find_rules(), {options.query.where, options.query.by, options.query.worst});
    support::print(format_standings(league_standings(league, report), format_from(options.json, options.standings)));
    return ExitStatus::done;
}

ExitStatus run_league_publish(const LeaguePublishOptions& options) {
    const Published done = publish(LeagueFolder(options.folder), options.out, !options.no_stderr);
    say(fmt::format("{} is ready. Bots: {}. Replays: {}, of which new: {}. Old pages removed: {}.",
                    (std::filesystem::path(options.out) / "index.html").string(), done.bots, done.replays,
                    done.new_replays, done.removed));
    return ExitStatus::done;
}

} // namespace arena
