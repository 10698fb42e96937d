#include "arena/standings/report.hpp"

#include "arena/standings/history.hpp"
#include "arena/standings/scoreboard.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace arena {
namespace {

support::Descriptor copy_of_pipe(const std::string& path) {
    const support::InputFile pipe(path == "-" ? "/dev/stdin" : path);
    support::Descriptor copy(memfd_create("results", MFD_CLOEXEC));
    for (std::string piece; !(piece = pipe.read(1 << 20)).empty();) support::write_all(copy.get(), piece, path);
    return copy;
}

/// A key may also be spelled with escapes.
bool may_have_counters_or_case(std::string_view line) {
    return std::ranges::any_of(std::array{"counters", "case", "\\u00"},
                               [&](const char* text) { return line.find(text) != std::string_view::npos; });
}

} // namespace

Report::Report(const worlds::FindRules& find_rules, const Query& query)
    : filters_(query.where.begin(), query.where.end()), breakdown_(query.by), filter_texts_(query.where),
      wants_history_(query.history), roster_(find_rules) {
    if (query.worst) worst_.emplace(*query.worst, find_rules);
    std::vector<std::string> paths = query.where;
    paths.push_back(query.by.value_or(""));
    if (std::ranges::any_of(paths, [](const std::string& path) {
            return support::lower_case(path).find("metrics") != std::string::npos;
        }))
        zeros_.emplace(find_rules);
}

void Report::read(const std::vector<std::string>& paths, ResultsSource source,
                  const std::function<void(const std::string&, std::size_t)>& torn) {
    const bool league = source == ResultsSource::league;
    if (league && worst_ && !paths.empty())
        worst_->set_root(std::filesystem::path(paths[0]).parent_path().parent_path());
    std::map<std::string, support::Descriptor> copies;
    const auto read_with = [&](ResultsReader reader, const std::string& path) {
        reader.source = source;
        try {
            if (!open_files.contains(path)) return reader.read_at(path);
            lseek(open_files[path], 0, SEEK_SET);
            return reader.read(open_files[path], path);
        } catch (const support::BadInput&) {
            if (!league || std::filesystem::exists(path)) throw;
            return ResultsEnd(); // A run that played nothing has removed it.
        }
    };
    const auto learn_from_all = [&](bool (*wants_line)(std::string_view)) {
        const auto learn = [this](const Result& result) {
            zeros_->learn(result);
            case_figures_.learn(result);
        };
        for (const std::string& path : paths) {
            if (!league && !open_files.contains(path) && !std::filesystem::is_regular_file(path))
                open_files[path] = (copies[path] = copy_of_pipe(path)).get();
            read_with({.take = learn, .wants_line = wants_line}, path);
        }
    };
    try {
        // A counter may first show in the last match. A league's cache is quicker than to look at each line.
        if (zeros_) learn_from_all(league ? nullptr : may_have_counters_or_case);
        const ResultsReader reader = reader_for_query();
        for (const std::string& path : paths)
            if (const std::size_t line = read_with(reader, path).torn_line; line != 0 && torn) torn(path, line);
    } catch (const support::BadInput&) {
        if (zeros_) learn_from_all(nullptr); // The first damaged line is the one to name.
        throw;
    }
}

ResultsReader Report::reader_for_query() {
    std::vector<const ResultPath*> asked;
    for (const ResultFilter& filter : filters_) asked.push_back(&filter.path());
    if (breakdown_ && breakdown_->path()) asked.push_back(&*breakdown_->path());
    if (asked.empty()) return {[this](const Result& result) { add(result, nullptr); }};
    const auto wants_key = [this, asked](std::string_view key) {
        return std::ranges::any_of(asked, [&](const ResultPath* path) { return path->may_pass(key); }) ||
               (zeros_ && ZeroCounters::looks_at(key));
    };
    const auto wants_all_keys = [asked](const Result& result) {
        return std::ranges::any_of(asked,
                                   [&](const ResultPath* path) { return path->may_list(result.players.size()); });
    };
    return {.take_with_object = [this](const Result& result, json::object& object) { add(result, &object); },
            .wants_key = wants_key,
            .wants_all_keys = wants_all_keys};
}

void Report::add(const Result& result, json::object* object) {
    if (zeros_) {
        case_figures_.fill_in(result, *object);
        zeros_->fill_in(result, *object);
    }
    ++results_read_;
    bool passes = true;
    // Each must see whether its path is there. A void match might have had any outcome, so it stays in view.
    for (ResultFilter& filter : filters_)
        passes &= filter.passes(*object) || (result.void_cause && !filter.path().is_known_beforehand());
    if (!passes) return roster_.pass_over(result);

    std::optional<Outcome> played = roster_.read(result);
    if (!played) return;
    Outcome& outcome = outcomes_.emplace_back(std::move(*played));
    outcome.serial = static_cast<std::uint32_t>(outcomes_.size() - 1);
    if (wants_history_) outcome.ended = seconds_of(result.ended_at);
    if (breakdown_ && breakdown_->path()) breakdown_->note(*object, result.players.size());
    if (worst_) worst_->note(result, outcome.serial);
    if (on_result) on_result(result);
}

Standings Report::finish() {
    for (const ResultFilter& filter : filters_) filter.path().require_found();
    Scoreboard scoreboard;
    Rounds rounds(outcomes_);
    scoreboard.add_all(rounds);
    Standings standings = scoreboard.standings(roster_);
    const std::optional<CaseTable> cases = breakdown_ || worst_ ? scoreboard.cases(roster_) : std::nullopt;
    if (breakdown_) standings.breakdown = breakdown_->finish(rounds, roster_, standings, cases ? &*cases : nullptr);
    if (worst_) standings.worst = worst_->finish(rounds, roster_, standings, cases ? &*cases : nullptr);
    standings.filters = filter_texts_;
    if (wants_history_ && !standings.cases) standings.history = history_of(std::move(rounds), roster_, standings);
    return standings;
}

} // namespace arena
