#include "arena/referee/brutaltester_referee.hpp"

#include "protocol/referee.hpp"

#include <algorithm>

namespace arena {

BrutaltesterReferee::BrutaltesterReferee(const Match& match, Answerer& bots, const RefereeProcess::Options& options)
    : Referee(match, bots, options), players_(static_cast<int>(match.seating().size())), protocol_(players_) {
    process_.process().on_stderr([this](std::string_view bytes) { protocol_.take_stderr(bytes); });
}

std::string BrutaltesterReferee::open() {
    if (match_->rules().game_file->seeded) process_.send(fmt::format("###Seed {}\n", match_->setup().seed));
    process_.send(fmt::format("###Start {}\n", players_));
    return translate(false);
}

std::string BrutaltesterReferee::pass_on(const Exchange& exchange, bool last) {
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
    a_bot_wrote_hash_sign_ |= text.find('#') != std::string::npos;
    try {
        process_.send(text);
        return translate(last);
    } catch (const RefereeFailure&) {
        if (!has_dropped_a_bot_) throw;
        protocol_.cut_short("bot_dropped"); // Many of these referees die of an empty line.
        return protocol_.take_message();
    }
}

std::string BrutaltesterReferee::translate(bool last) {
    process_.start_waiting();
    try {
        while (!protocol_.take_line(process_.next_line())) {
        }
    } catch (const protocol::referee::BadMessage& error) {
        fail(error.what());
    }
    if (protocol_.ended()) {
        process_.end();
    } else if (last) {
        protocol_.cut_short("turn_limit");
        process_.process().end(); // That reads the rest of its standard error.
    }
    // It then reads every line one too late, and its verdict would be on nothing that the bots did.
    if (protocol_.ended() && match_->rules().game_file->seeded && protocol_.has_refused_the_start() &&
        !a_bot_wrote_hash_sign_)
        fail("took ###Start for a bot's move, so it does not know ###Seed. Take seeded = true out of the game file");
    return protocol_.take_message();
}

} // namespace arena
