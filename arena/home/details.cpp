#include "arena/home/details.hpp"

#include "arena/entrant/bundle.hpp"
#include "arena/files/file_list.hpp"
#include "arena/games/games.hpp"
#include "arena/games/kaggle/game.hpp"
#include "arena/home/items.hpp"
#include "arena/league/league_standings.hpp"
#include "arena/match/result_json.hpp"
#include "arena/printing/figures.hpp"
#include "arena/printing/summary.hpp"
#include "arena/replay/recording.hpp"
#include "support/bad_input.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace arena::home {
namespace {

using tui::home::DetailLine;
using Details = std::vector<DetailLine>;
using enum DetailLine::Form;

/// Of files that are read at each move of the cursor.
constexpr std::int64_t max_bytes_read = 2 << 20;

/// Kaggle's rules are found by running Python.
const worlds::Rules& rules_at_hand(std::string_view game) {
    if (kaggle::is_environment(game)) throw support::BadInput("Open it to see the standings of {}.", game);
    return find_rules(game);
}

void add_lines(Details& details, std::string_view text, DetailLine::Form form) {
    for (const std::string_view line : support::split(text, '\n')) details.push_back({std::string(line), form});
}

void add_table(Details& details, std::string_view alignment, std::vector<support::TableRow> rows) {
    details.emplace_back();
    const std::size_t first = details.size();
    add_lines(details, support::format_table(alignment, std::move(rows)), row);
    details.at(first).form = heading;
}

Details too_large(std::int64_t bytes) { return {{fmt::format("It has {} MB. Open it to see more.", bytes >> 20)}}; }

Details game_details(const worlds::Rules& rules) {
    Details details{{fmt::format("{}: {}", rules.title, rules.summary)},
                    {fmt::format("Players: {}. Time for a turn: {} ms.", rules.players_text(), rules.timeout.count())}};
    std::vector<support::TableRow> rows{{"SETTING", "DEFAULT", "MEANING"}};
    for (const worlds::SettingSpec& spec : rules.settings)
        rows.push_back({spec.name, worlds::to_string(spec.fallback), spec.help});
    if (rows.size() > 1) add_table(details, "<<<", std::move(rows));
    return details;
}

Details bot_details(const tui::home::Item& bot, const std::string& game) {
    using enum tui::home::Item::Origin;
    if (bot.origin == blank)
        return {{"Keep pressing enter to write a bot of your own and watch it fight."},
                {},
                {fmt::format("{}: {}", find_rules(game).title, find_rules(game).summary)},
                {},
                {"Press 1 to choose another game. Each action shows the command that it runs."}};
    if (bot.origin == bundled)
        return {{std::string(find_bundled(find_game(game).bots, bot.argument).summary)},
                {},
                {"To make it the rival of another bot, pick it with space and then move to that bot."}};
    if (bot.source.empty()) return {{"It runs only when you choose an action."}};
    Details details;
    if (bot.source != bot.argument) details.push_back({bot.source, heading});
    const std::string start = support::without_windows_marks(support::read_start_of(bot.source, 16 << 10));
    add_lines(details, boost::replace_all_copy(start, "\t", "    "), row);
    return details;
}

Details replay_details(const std::string& path) {
    if (const std::int64_t bytes = stamp_of(path).size; bytes > max_bytes_read) return too_large(bytes);
    const Recording recording = Recording::open(path, rules_at_hand);
    Details details{{fmt::format("{}, seed {}", recording.start().rules().title, recording.start().setup().seed)}};
    if (!recording.result()) {
        details.push_back({"It is cut off, and plays as far as it goes.", warning});
        return details;
    }
    json::object object = *recording.result();
    object["index"] = 0; // Of a batch, which the reader asks for.
    Result result;
    const std::string line = json::to_text(object);
    json::Flat parser;
    json::error_code error;
    const json::Node* node = parser.parse(line, error);
    if (node == nullptr) throw support::BadInput("{}", error.message());
    read_result(*node, result);
    details.push_back({outcome_in_words(result)});
    std::ranges::stable_sort(result.players, {}, &Result::Player::rank);
    std::vector<support::TableRow> rows{{"#", "PLAYER", "SCORE", "STATUS"}};
    for (const auto& player : result.players)
        rows.push_back({fmt::to_string(player.rank), player.name, score_text(static_cast<double>(player.score)),
                        std::string(name_of(player.status))});
    add_table(details, "><><", std::move(rows));
    return details;
}

Details standings_details(const Standings& standings) {
    Details details{
        {fmt::format("{} match{} of {}", standings.games, standings.games == 1 ? "" : "es", standings.game)}};
    std::vector<support::TableRow> rows{
        {"#", "BOT", "MATCHES", "FAULTS", support::upper_case(name_of(measure_of(standings))), ""}};
    const std::vector<RowFigures> figures = figures_of(standings);
    for (std::size_t place = 0; place < figures.size(); ++place) {
        const Standings::Row& bot = standings.rows[place];
        rows.push_back({figures[place].rank, bot.name + (bot.is_retired() ? " (retired)" : ""),
                        fmt::to_string(bot.games), fmt::to_string(bot.faults), figures[place].figure,
                        figures[place].interval});
    }
    if (rows.size() > 1) add_table(details, "><>>><", std::move(rows));
    for (const Standings::Warning& each : standings.warnings) details.insert(details.end(), {{}, {each.text, warning}});
    return details;
}

Details results_details(const std::string& path) {
    if (const std::int64_t bytes = stamp_of(path).size; bytes > max_bytes_read) return too_large(bytes);
    Report report(rules_at_hand, {});
    report.read({path}, ResultsSource::growing);
    return report.empty() ? Details{{"It has no whole result yet."}} : standings_details(report.finish());
}

Details league_details(const std::string& path) {
    const LeagueFolder league(path);
    rules_at_hand(league.game_argument(league.settings().game));
    std::int64_t bytes = 0;
    for (const std::string& file : league.results_files()) bytes += stamp_of(file).size;
    if (bytes > max_bytes_read) return too_large(bytes);
    Report report(league.find_rules(), {});
    Details details = standings_details(league_standings(league, report));
    details.insert(details.end(), {{}, {"To enter bots, pick them with space in the list of bots, and come back."}});
    return details;
}

Details of_empty_list(tui::home::Section section) {
    using tui::home::Section;
    if (section == Section::replays) return {{"Choose Record for a bot, and the match is kept here as a replay."}};
    if (section == Section::results) return {{"Choose Compare for a bot, and the results are kept here."}};
    if (section == Section::leagues) return {{"A league keeps each version of your bots, and rates them all."}};
    return {};
}

} // namespace

Details details_of(const tui::home::Choice& choice) try {
    using tui::home::Section;
    if (choice.item == nullptr) return of_empty_list(choice.section);
    const std::string& argument = choice.item->argument;
    switch (choice.section) {
    case Section::games: return game_details(present_rules(argument));
    case Section::bots: return bot_details(*choice.item, choice.game);
    case Section::replays: return replay_details(argument);
    case Section::results: return results_details(argument);
    case Section::leagues: return league_details(argument);
    }
    return {};
} catch (const std::exception& error) { // No file that merely lies here may end the program.
    Details details;
    add_lines(details, error.what(), warning);
    return details;
}

} // namespace arena::home
