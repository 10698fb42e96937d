#include "arena/browse/rematch.hpp"

#include "arena/browse/match_texts.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/results/recorded_files.hpp"
#include "arena/results/repeat_command.hpp"
#include "arena/results/results_reader.hpp"
#include "support/bad_input.hpp"
#include "support/output_file.hpp"

#include <algorithm>

namespace arena {
namespace {

/// Empty if it is the same bot.
std::string change_of(const Result::Player& before, const Result::Player& now) {
    RecordedFiles files;
    files.add(before.fingerprint, before.files.get(), true);
    files.add(now.fingerprint, now.files.get(), true);
    if (!files.conflict.empty())
        return fmt::format("{} has changed since then: {} is not what it was.\n", now.name, files.conflict);
    if (!before.files && before.fingerprint != now.fingerprint)
        return fmt::format("{} may have changed since then: the results do not list its files.\n", now.name);
    return files.versions > 1 ? fmt::format("{} has changed since then: it has other files.\n", now.name) : "";
}

std::string changes_between(const Result& stored, const Result& now) {
    std::string text;
    for (std::size_t seat = 0; seat < now.players.size(); ++seat)
        if (const std::string line = change_of(stored.players[seat], now.players[seat]);
            text.find(line) == std::string::npos)
            text += line;
    if (const std::string other = first_difference(listed(stored.conditions), listed(now.conditions)); !other.empty())
        text += fmt::format("The conditions have changed: {}.\n", other);
    return text;
}

std::string outcome_text(const Result& result) {
    std::string text = fmt::format("after {} turns:\n", result.turns);
    for (std::size_t seat = 0; seat < result.players.size(); ++seat)
        text += fmt::format("  {}\n", standing_text(result, seat));
    return text;
}

std::string difference_between(const Result& stored, const Result& now) {
    if (outcome_text(stored) != outcome_text(now))
        return fmt::format("As stored, {}Now, {}", outcome_text(stored), outcome_text(now));
    return stored.digest == now.digest
               ? ""
               : "The places and scores are as stored, but the match went otherwise: its digest differs.\n";
}

} // namespace

std::optional<Rematch> play_again(const Result& stored, const StoredResults& place,
                                  const std::function<bool()>& wants_stop) {
    constexpr std::chrono::hours longest_match{24};
    const support::ScratchFolder scratch(std::filesystem::temp_directory_path());
    const std::string replay = scratch.path() / "replay";
    const std::string results = scratch.path() / "result";
    Launch launch{repeat_arguments(stored, place.find_rules), place.root};
    launch.command.insert(launch.command.begin(), own_binary());
    launch.command.insert(launch.command.end(), {"--no-tui", "--record", replay, rematch_flag, results});
    const Completion done = run_to_end(launch, longest_match, wants_stop);
    if (wants_stop()) return std::nullopt;
    if (!done.succeeded) throw support::BadInput("`arena play` {}:{}", done.fate, quoted_whole(done.output));
    Result now;
    ResultsReader{[&](const Result& result) { now = result; }}.read_at(results);
    if (now.players.size() != stored.players.size())
        throw support::BadInput("it has {} players, and had {}", now.players.size(), stored.players.size());
    return Rematch{Recording::open(replay, place.find_rules), changes_between(stored, now),
                   difference_between(stored, now)};
}

bool is_replay_of(const Result& stored, const Recording& recording) {
    const worlds::Setup& setup = recording.start().setup();
    if (setup.seed != stored.seed || !std::ranges::equal(setup.names, stored.players, {}, {}, &Result::Player::name))
        return false;
    const json::value* const digest = recording.result() ? recording.result()->if_contains("digest") : nullptr;
    return digest == nullptr || *digest == json::value(fmt::format("{:016x}", stored.digest));
}

} // namespace arena
