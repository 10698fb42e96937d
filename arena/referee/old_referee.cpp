#include "arena/referee/old_referee.hpp"

#include "protocol/referee.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {

OldReferee::OldReferee(const Match& match, Answerer& bots, const RefereeProcess::Options& options)
    : Referee(match, bots, options), players_(static_cast<int>(match.seating().size())), inputs_(players_),
      errors_(players_) {
    process_.process().on_stderr([this](std::string_view bytes) {
        constexpr std::size_t max_line_bytes = 1000;
        while (!bytes.empty()) {
            const bool ends = bytes.find('\n') != std::string_view::npos;
            stderr_line_ += support::take_until(bytes, '\n').substr(0, max_line_bytes - stderr_line_.size());
            if (ends) note_error(std::exchange(stderr_line_, {}));
        }
    });
}

std::string OldReferee::open() {
    if (match_->rules().game_file->seeded) process_.send(fmt::format("###Seed {}\n", match_->setup().seed));
    process_.send(fmt::format("###Start {}\n", players_));
    return translate(false);
}

std::string OldReferee::pass_on(const Exchange& exchange, bool last) {
    std::string text;
    for (int seat = 0; seat < players_; ++seat) {
        const auto& [attendance, lines] = exchange.replies[seat];
        has_dropped_a_bot_ |= attendance != Attendance::answered;
        for (std::size_t line = 0; line < exchange.offers[seat].answers_owed; ++line) {
            // Java takes a lone CR for a line end, so one would let a bot write the next player's move.
            if (attendance == Attendance::answered)
                std::ranges::replace_copy(lines[line], std::back_inserter(text), '\r', ' ');
            text += '\n';
        }
    }
    try {
        process_.send(text);
        return translate(last);
    } catch (const RefereeFailure&) {
        if (!has_dropped_a_bot_) throw;
        return end_message("bot_dropped", std::vector(players_, 1)); // Many of these referees die of an empty line.
    }
}

std::string OldReferee::translate(bool last) {
    std::optional<int> reader;
    std::size_t bytes = 0;
    process_.start_waiting();
    while (true) {
        const std::string line = process_.next_line();
        if (!line.starts_with("###")) {
            if (reader) inputs_[*reader].append(line) += '\n';
            if ((bytes += line.size() + 1) > protocol::referee::max_line_bytes)
                fail("wrote more than 16 MiB for one turn");
            continue;
        }
        std::string_view rest = support::trim(line);
        const std::string_view command = support::take_until(rest, ' ');
        reader.reset();
        note_error(line);
        if (command == "###End") return end_message("finished", ranks_in(rest));
        if (command != "###Input" && command != "###Output") continue;
        reader = player_in(support::take_until(rest, ' '));
        if (!reader) fail(fmt::format("gave {} no player from 0 to {}", command, players_ - 1));
        if (command == "###Input") continue;
        const auto lines = support::parse_number<std::int64_t>(support::trim(rest));
        if (!lines || *lines < 0 || *lines > protocol::referee::max_lines_owed)
            fail(fmt::format("gave ###Output no number of lines from 0 to {}", protocol::referee::max_lines_owed));
        return last ? end_message("turn_limit", std::vector(players_, 1)) : ask_message(reader, *lines);
    }
}

std::string OldReferee::ask_message(std::optional<int> asked, std::int64_t lines) {
    json::array asks;
    for (int player = 0; player < players_; ++player)
        if (player == asked || !inputs_[player].empty())
            asks.push_back(json::object{{"player", player},
                                        {"send", std::exchange(inputs_[player], {})},
                                        {"lines", player == asked ? lines : 0}});
    return json::to_text(json::object{{"ask", std::move(asks)}});
}

/// Errors are told only now, since the turn in which one is read from standard error is a matter of timing.
std::string OldReferee::end_message(std::string_view reason, const std::vector<int>& ranks) {
    process_.process().end();
    note_error(stderr_line_);
    json::array refusals;
    for (int player = 0; player < players_; ++player)
        if (!errors_[player].empty()) refusals.push_back(json::object{{"player", player}, {"reason", errors_[player]}});
    return json::to_text(json::object{
        {"end", reason}, {"ranks", json::array(ranks.begin(), ranks.end())}, {"refuse", std::move(refusals)}});
}

std::vector<int> OldReferee::ranks_in(std::string_view groups) {
    std::vector<int> ranks(players_, INT32_MAX); // A player that is not listed is last.
    if (support::trim(groups) == "tie") return ranks;
    int rank = 1;
    for (const char sign : support::trim(groups)) {
        const std::optional<int> player = player_in({&sign, 1});
        if (sign == ' ')
            ++rank;
        else if (!player || ranks[*player] != INT32_MAX)
            fail(fmt::format("must follow ###End with each player's digit once, from 0 to {}, as in ###End 1 0",
                             players_ - 1));
        else
            ranks[*player] = rank;
    }
    return ranks;
}

std::optional<int> OldReferee::player_in(std::string_view word) const {
    const std::optional<int> player = support::parse_number<int>(word);
    return player >= 0 && player < players_ ? player : std::nullopt;
}

void OldReferee::note_error(std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (support::take_until(line, ' ') != "###Error") return;
    const std::optional<int> player = player_in(support::take_until(line, ' '));
    if (player && errors_[*player].empty()) errors_[*player] = line.substr(0, 1000);
}

} // namespace arena
