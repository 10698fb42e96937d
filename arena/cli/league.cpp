#include "arena/league/league.hpp"
#include "arena/batch/session.hpp"
#include "arena/browse/browser.hpp"
#include "arena/browse/live_view.hpp"
#include "arena/browse/match_texts.hpp"
#include "arena/cli/batch_flags.hpp"
#include "arena/cli/command_line.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/league_matches.hpp"
#include "arena/cli/match_flags.hpp"
#include "arena/league/admission.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/league/new_league.hpp"
#include "arena/league/publish.hpp"
#include "arena/process/signals.hpp"
#include "arena/server/host.hpp"
#include "arena/server/uploads.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "worlds/referee/rules.hpp"

#include <fmt/ranges.h>

namespace arena {
namespace {

void say(const std::string& line) { support::print(support::printable(line) + '\n'); }

/// They were accepted before the server stopped, and so before any deadline.
void take_waiting_uploads(const LeagueFolder& league, LeagueMatches& matches) {
    for (const Upload& upload : stored_uploads(league)) try {
            const std::string title = support::printable(upload.file + " of " + upload.entrant);
            support::complain(fmt::format("taking {}, which was still waiting", title));
            take_upload(league, upload.id, matches.runner, matches.setup,
                        [](const std::string& line) { support::complain(support::printable(line)); });
        } catch (const std::runtime_error& error) {
            throw_if_interrupted();
            support::complain(
                fmt::format("warning: it waits on in {}: {}", (league / "uploads" / upload.id).string(), error.what()));
        }
}

void warn_of_waiting_uploads(const LeagueFolder& league) {
    std::set<std::string> entrants;
    for (const Upload& upload : stored_uploads(league)) entrants.insert(upload.entrant);
    if (!entrants.empty())
        support::complain(support::printable(fmt::format(
            "warning: uploads of {} have not played yet. `arena league run` takes them", fmt::join(entrants, ", "))));
}

StoredResults results_of(const LeagueFolder& league, std::vector<std::string> where = {}) {
    return {[&league] { return league.results_files(); }, league.find_rules(), league.path(), true, std::move(where)};
}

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
    LeagueMatches matches(folder, options.jvm);
    std::optional<Host> host;
    if (options.serve) host.emplace(folder, *options.serve, matches.runner.limits().sandbox);
    if (!host) take_waiting_uploads(folder, matches);
    renew_bundled_bots(folder, matches.runner, matches.setup);
    Fitness fitness(matches.runner, matches.setup);
    League league(folder, matches.runner, matches.setup, fitness,
                  {options.games, options.until, matches.options.seed, host.has_value()});
    const AssignmentRunner assignments(matches.runner, matches.setup, {.replay_folder = league.replay_folder()},
                                       std::bind_front(&Fitness::vet, &fitness));
    SessionOptions session{
        .jobs = jobs_from(options.jobs, Match(matches.game.rules, matches.setup), matches.runner.limits(), false),
        .live = !options.json && !options.no_tui,
        .format = format_from(options.json, {}),
        .keep_going = true,
        .make_listener = listener_for({.wanted = !options.json && !options.no_tui,
                                       .kind = "League",
                                       .title = host ? host->url() : options.folder,
                                       .settings = settings_text(matches.runner.conditions(matches.setup)),
                                       .file = &league.file(),
                                       .results = results_of(folder),
                                       .may_stay = !host})};
    if (host && !options.jobs) session.jobs = std::max(session.jobs - 1, 1); // An upload's trial takes that place.
    do {
        if (host) league.await_matches();
        play_and_print(league, assignments, &league.file(), session);
        if (!league.shortfall().empty()) support::complain("stopped: " + league.shortfall());
    } while (host);
    return league.shortfall().empty() ? ExitStatus::done : ExitStatus::check_failed;
}

ExitStatus run_league_show(const LeagueShowOptions& options) {
    const LeagueFolder league(options.folder);
    if (options.browse) require_terminal_to_browse();
    Report report(league.find_rules(), {options.query.where, options.query.by, options.query.worst, options.browse});
    const Standings standings = league_standings(league, report);
    if (options.browse)
        browse(standings, report.roster(), results_of(league, options.query.where), options.folder);
    else
        support::print(format_standings(standings, format_from(options.json, options.standings)));
    warn_of_waiting_uploads(league);
    return ExitStatus::done;
}

ExitStatus run_league_publish(const LeaguePublishOptions& options) {
    const LeagueFolder league(options.folder);
    const Published done = publish(league, {options.out, options.with_stderr, options.private_folder});
    say(fmt::format("{} is ready. Bots: {}. Replays: {}, of which new: {}. Old pages removed: {}.",
                    (std::filesystem::path(options.out) / "index.html").string(), done.bots, done.replays,
                    done.new_replays, done.removed));
    if (options.private_folder)
        say(fmt::format("Entrants with a folder in {}: {}.", *options.private_folder, done.entrants));
    warn_of_waiting_uploads(league);
    return ExitStatus::done;
}

} // namespace arena
