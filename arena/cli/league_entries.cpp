// The commands by which bots reach a league: `add`, `invite`, and the two that `run --serve` starts.

#include "arena/cli/commands.hpp"
#include "arena/cli/league_matches.hpp"
#include "arena/entrant/player_names.hpp"
#include "arena/league/admission.hpp"
#include "arena/league/invitations.hpp"
#include "arena/server/site_server.hpp"
#include "arena/server/uploads.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <algorithm>

namespace arena {
namespace {

void complain_of(const Attempt& attempt) {
    const char* const advice = !attempt.was_tried        ? " as before (--retry tries it again)"
                               : attempt.could_be_forced ? " (--force takes it)"
                                                         : "";
    support::complain(fmt::format("{} is left out{}: {}", attempt.family, advice, attempt.reason));
}

} // namespace

ExitStatus run_league_add(const LeagueAddOptions& options) {
    name_players(options.bots, options.names); // It refuses wrong names.
    constexpr std::size_t max_note_bytes = 200;
    if (options.note && options.note->size() > max_note_bytes)
        throw support::BadInput("--note may be up to {} bytes long, not {}", max_note_bytes, options.note->size());
    const LeagueFolder league(options.folder);
    LeagueMatches matches(league);
    Admission admission(league, matches.runner, matches.setup, [&](const std::string& line) {
        if (!options.json) support::print(support::printable(line) + '\n');
    });
    std::string left_out;
    std::vector<std::string> names;
    json::array entries;
    for (const std::string& bot : options.bots) {
        const std::string& name =
            names.emplace_back(names.size() < options.names.size() ? support::valid_utf8(options.names[names.size()])
                                                                   : admission.family_of(bot));
        const std::string& first = options.bots[std::ranges::find(names, name) - names.begin()];
        const Attempt attempt =
            options.retire_old && first != bot
                ? Attempt{.family = name,
                          .reason = fmt::format("{} would retire {}, which has the same name. Give each a --name", bot,
                                                first)}
                : admission.admit(bot, name, {options.retire_old, options.force, options.note, options.retry});
        const bool is_left_out = attempt.outcome == Attempt::Outcome::left_out;
        entries.push_back(json::object{{"name", name},
                                       {"outcome", name_of(attempt.outcome)},
                                       {"reason", attempt.reason},
                                       {"version", is_left_out ? json::value() : json::value(attempt.version)}});
        if (!is_left_out) continue;
        complain_of(attempt);
        left_out += (left_out.empty() ? "" : ", ") + name;
    }
    if (!left_out.empty() && names.size() > 1) support::complain("left out: " + left_out);
    if (options.json) support::print(json::to_text(json::object{{"entries", std::move(entries)}}) + '\n');
    return left_out.empty() ? ExitStatus::done : ExitStatus::bad_input;
}

ExitStatus run_league_invite(const LeagueInviteOptions& options) {
    const LeagueFolder league(options.folder);
    const std::vector<std::string> tokens = Invitations(league).invite(options.names);
    for (std::size_t each = 0; each < tokens.size(); ++each)
        support::print(fmt::format("{}\t/u/{}/\n", options.names[each], tokens[each]));
    return ExitStatus::done;
}

ExitStatus run_league_serve_site(const LeagueHelperOptions& options) {
    const LeagueFolder league(options.folder);
    serve_site(league, LeagueMatches::options_of(league).sandbox, STDIN_FILENO);
    return ExitStatus::done;
}

ExitStatus run_league_take_upload(const LeagueHelperOptions& options) {
    const LeagueFolder league(options.folder);
    LeagueMatches matches(league);
    take_upload(league, options.upload, matches.runner, matches.setup, [](const std::string& /*line*/) {});
    return ExitStatus::done;
}

} // namespace arena
