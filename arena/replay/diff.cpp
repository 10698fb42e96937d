#include "arena/replay/diff.hpp"

#include "arena/match/process_seats.hpp"
#include "arena/match/solo_seat.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/replay/feed.hpp"
#include "arena/replay/playback.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

using Outcome = SoloSeat::Outcome;

constexpr std::size_t max_lines_shown = 24;
constexpr std::size_t max_line_shown = 2000;
constexpr std::int64_t max_differences_listed = 1000;

class DifferenceFound : public std::exception {};

/// The one request that an answer is for, if requests are a line each; otherwise all that was sent.
std::string quoted_request(const std::string& sent, const worlds::Offer& offer, std::size_t index) {
    std::vector<std::string_view> lines = support::split(offer.requests, '\n');
    lines = lines.size() == offer.answers_owed ? std::vector{lines[index]} : support::split(sent, '\n');
    std::string text;
    for (std::size_t line = 0; line < std::min(lines.size(), max_lines_shown); ++line)
        text += fmt::format("\n    {}", support::excerpt(lines[line], max_line_shown));
    if (lines.size() > max_lines_shown) text += fmt::format("\n    and {} more lines", lines.size() - max_lines_shown);
    return text;
}

/// Two long answers often begin alike, so each is shown from a little before the first byte that differs.
std::string brief_difference(std::string_view recorded, std::string_view now) {
    constexpr std::size_t context = 16;
    constexpr std::size_t shown = 48;
    const std::size_t same = std::ranges::mismatch(recorded, now).in1 - recorded.begin();
    const std::size_t start = same < shown - context ? 0 : same - context;
    const auto part = [&](std::string_view line) {
        return line.empty() ? "(an empty line)"
                            : (start > 0 ? "..." : "") + support::excerpt(line.substr(start), shown);
    };
    return fmt::format("{}  ->  {}", part(recorded), part(now));
}

std::string quoted_answer(std::string_view line) {
    return line.empty() ? "(an empty line)" : support::excerpt(line, max_line_shown);
}

/// Sends a bot what the seat was sent in each exchange, and compares the answers.
class AnswerComparer final : public Spectator {
public:
    AnswerComparer(SeatId seat, const Launch& launch, std::chrono::milliseconds timeout, Differences wanted)
        : seat_(seat), timeout_(timeout), wanted_(wanted), feed_(seat), bot_(launch) {}

    Comparison comparison() const {
        Comparison whole = comparison_;
        if (wanted_ == Differences::first || differences_ == 0) return whole;
        if (differences_ > max_differences_listed)
            whole.others += fmt::format("And {} more.\n", differences_ - max_differences_listed);
        whole.others += fmt::format("{} of {} answers differ{}, in {} turn{}. The last is in turn {}.\n", differences_,
                                    differences_ + whole.same_answers, differences_ == 1 ? "s" : "", turns_,
                                    turns_ == 1 ? "" : "s", last_turn_);
        if (stopped_) whole.others += "The bot gave no answer there, so later turns are not compared.\n";
        return whole;
    }

    void after_exchange(const Match& match) override {
        const Exchange& exchange = match.exchange();
        const std::string sent = feed_.sent_in(exchange);
        bot_.send(sent);
        const worlds::Offer& offer = exchange.offers[seat_];
        const protocol::Lines& lines = exchange.replies[seat_].lines;
        const protocol::Lines recorded = offer.until ? protocol::compared_part(lines, *offer.until) : lines;
        for (std::size_t index = 0; exchange.deliveries[seat_].asked && index < offer.answers_owed; ++index) {
            const std::optional<std::string> answer = next_answer(offer);
            if (index >= recorded.size()) { // A late answer is not recorded.
                if (comparison_.beyond.empty())
                    comparison_.beyond = fmt::format("Turn {}: the seat gave no answer in time.\n  Now: {}\n",
                                                     exchange.turn, describe(answer));
            } else if (answer == recorded[index]) {
                ++comparison_.same_answers;
            } else {
                if (differences_++ == 0)
                    comparison_.difference = fmt::format(
                        "Turn {}: the answers differ, after {} that were the same.\n  Sent:{}\n  Recorded: {}\n  "
                        "Now:      {}\n",
                        exchange.turn, comparison_.same_answers, quoted_request(sent, offer, index),
                        quoted_answer(recorded[index]), describe(answer));
                else if (differences_ <= max_differences_listed)
                    comparison_.others +=
                        fmt::format("Turn {}: {}\n", exchange.turn,
                                    answer ? brief_difference(recorded[index], *answer) : why_silent_);
                if (std::exchange(last_turn_, exchange.turn) != exchange.turn) ++turns_;
                stopped_ = !answer;
                if (stopped_ || wanted_ == Differences::first) throw DifferenceFound();
            }
        }
    }

private:
    /// Nothing from the first answer that fails to come.
    std::optional<std::string> next_answer(const worlds::Offer& offer) {
        if (!why_silent_.empty()) return std::nullopt;
        std::vector<std::string> lines;
        const auto time = timeout_.count() > 0 ? std::optional<Duration>(timeout_) : std::nullopt;
        const Outcome outcome = bot_.read_answer(lines, offer.until, time).outcome;
        if (outcome == Outcome::complete) return std::move(lines[0]);
        why_silent_ = explain(outcome);
        return std::nullopt;
    }

    std::string describe(const std::optional<std::string>& answer) const {
        return answer ? quoted_answer(*answer) : why_silent_;
    }

    std::string explain(Outcome outcome) {
        constexpr std::size_t stderr_lines = 6;
        if (outcome == Outcome::line_too_long) return "a line of more than 1 MiB, or an answer that does not end";
        bot_.process().end();
        const std::string breach = bot_.process().child().breach();
        const std::string reason = outcome == Outcome::timed_out ? fmt::format("no answer in {} ms", timeout_.count())
                                   : breach.empty()              ? "no answer: its output ended"
                                                                 : "no answer: it " + breach;
        return reason + quoted_tail(bot_.process().stderr_tail(), stderr_lines);
    }

    SeatId seat_;
    std::chrono::milliseconds timeout_;
    Differences wanted_;
    Feed feed_;
    SoloSeat bot_;
    std::string why_silent_;
    Comparison comparison_;
    std::int64_t differences_ = 0;
    std::int64_t turns_ = 0; ///< With a difference.
    Turn last_turn_ = -1;
    bool stopped_ = false;
};

} // namespace

Comparison compare_with_seat(const Recording& recording, SeatId seat, const Launch& bot,
                             std::chrono::milliseconds timeout, Differences wanted) {
    const Match& start = recording.start();
    AnswerComparer comparer(seat, with_bot_environment(bot, start, seat), timeout, wanted);
    try {
        play_through(recording, std::array<Spectator*, 1>{&comparer});
    } catch (const DifferenceFound&) {
        return comparer.comparison();
    }
    return comparer.comparison();
}

std::string text_of(const Comparison& comparison) {
    if (!comparison.difference.empty()) return comparison.difference + comparison.others;
    return fmt::format("All {} answers are the same.\n{}", comparison.same_answers, comparison.beyond);
}

} // namespace arena
