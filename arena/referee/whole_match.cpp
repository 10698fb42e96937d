#include "arena/referee/whole_match.hpp"

#include "arena/match/process_seats.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/referee/bot_starter.hpp"
#include "arena/referee/engine_output.hpp"
#include "protocol/referee.hpp"
#include "support/output_file.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <fstream>
#include <sstream>

namespace arena {
namespace {

namespace fs = std::filesystem;

std::string command_for(const std::string& command, const Match& match, const std::vector<BotStarter>& starters,
                        const std::string& replay) {
    const worlds::Setup& setup = match.setup();
    std::map<std::string, std::string, std::less<>> words;
    for (const worlds::Settings::Entry& entry : setup.settings.entries()) {
        const std::string value = worlds::to_string(entry.value);
        words[entry.spec->name] = support::shell_quoted(value) == value ? value : support::sh_quoted(value);
    }
    words["seed"] = std::to_string(setup.seed);
    words["players"] = std::to_string(starters.size());
    words["replay"] = replay;
    for (std::size_t number = 1; number <= starters.size(); ++number) {
        const std::string& path = words[fmt::format("bot{}", number)] = starters[number - 1].path();
        words["bots"] += (number > 1 ? " " : "") + path;
        words["p_bots"] += fmt::format("{}-p{} {}", number > 1 ? " " : "", number, path);
    }
    for (auto number = starters.size() + 1; std::cmp_less_equal(number, match.rules().max_players); ++number)
        words[fmt::format("bot{}", number)] = "";
    return with_words_filled_in(command, words);
}

/// The arena cannot tell an engine's record from any other file, so it replaces none.
void require_free(const std::string& replay_path, const Match& match) {
    std::error_code missing;
    if (match.rules().game_file->referee.find("{replay}") == std::string::npos)
        throw support::BadInput("--record needs {{replay}} in the referee's command in {}",
                                match.rules().game_file->path);
    if (fs::exists(replay_path, missing) && fs::file_size(replay_path, missing) != 0)
        throw support::BadInput("--record {}: that file exists, and is not overwritten", replay_path);
    support::make_folders(fs::path(replay_path).parent_path());
}

void add_bots_log(const BotStarter& starter, Result& result, Result::Player& player) {
    std::ostringstream log;
    log << std::ifstream(starter.error_log(), std::ios::binary).rdbuf();
    MetricLines lines;
    lines.append(log.view());
    lines.list_counters(result.counters, player.counters, {});
    lines.merge_into(result.metrics, player.metrics);
    if (const std::string breach = starter.breach(); !breach.empty()) {
        player.status = Status::disqualified;
        player.detail = fmt::format("It {}.", breach);
    }
    const std::string tail =
        quoted_tail(log.view().substr(log.view().size() - std::min<std::size_t>(log.view().size(), 4096)), 6);
    if (player.status != Status::ok && !tail.empty()) player.detail += "\nIts standard error ends:" + tail;
}

} // namespace

std::string with_words_filled_in(std::string_view command,
                                 const std::map<std::string, std::string, std::less<>>& words) {
    std::string text;
    while (!command.empty()) {
        const std::size_t close = command[0] == '{' ? command.find('}') : std::string_view::npos;
        const auto word = close == std::string_view::npos ? words.end() : words.find(command.substr(1, close - 1));
        text += word == words.end() ? command.substr(0, 1) : word->second;
        command.remove_prefix(word == words.end() ? 1 : close + 1);
    }
    return text;
}

Result play_whole_match(const Match& match, std::span<const Launch> bots, RefereeProcess::Options options,
                        const std::string& replay_path) {
    if (!replay_path.empty()) require_free(replay_path, match);
    // CodinGame's engine splits a command at its spaces, so these paths must need no quotes.
    const std::string usual = fs::temp_directory_path();
    const support::ScratchFolder folder(support::shell_quoted(usual) == usual ? usual : "/tmp");
    const worlds::Setup& setup = match.setup();
    std::vector<BotStarter> starters;
    for (SeatId seat = 0; seat < std::ssize(bots); ++seat)
        starters.emplace_back(with_bot_environment(bots[seat], match, seat),
                              folder.path() / fmt::format("bot{}", seat + 1),
                              log_stem(options.log_folder.empty() ? folder.path().string() : options.log_folder, seat,
                                       setup.names[seat]) +
                                  ".err");
    for (SeatId seat = 0; seat < std::ssize(bots); ++seat)
        options.launch.observers.by_script[starters[seat].path()] = bots[seat].observers.own;
    const fs::path replay = folder.path() / "replay";
    options.launch.command.back() = command_for(options.launch.command.back(), match, starters, replay);

    RefereeProcess process(match, options);
    process.process().close_input();
    EngineOutput output(*match.rules().game_file, bots.size());
    while (const std::optional<std::string> line = process.next_line_if_any()) output.take_line(*line);
    process.let_exit();

    Result result = result_of(match);
    result.end = "finished";
    try {
        output.fill_in(result);
    } catch (const protocol::referee::BadMessage& error) {
        process.fail(fmt::format("{}, and {}", process.process().child().fate(), error.what()));
    }
    worlds::Hash digest;
    for (std::size_t seat = 0; seat < bots.size(); ++seat) {
        Result::Player& player = result.players[seat];
        player.turns_answered.reset();
        add_bots_log(starters[seat], result, player);
        digest.add(player.rank).add_text(fmt::to_string(static_cast<double>(player.score)));
    }
    result.digest = digest.value();
    if (!replay_path.empty() && fs::is_regular_file(replay))
        fs::copy_file(replay, replay_path, fs::copy_options::overwrite_existing);
    return result;
}

} // namespace arena
