#include "arena/replay/diff.hpp"

#include "arena/match/awake_clock.hpp"
#include "arena/match/process_seats.hpp"
#include "arena/process/run_to_end.hpp"
#include "arena/process/signals.hpp"
#include "arena/replay/feed.hpp"
#include "arena/replay/playback.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

using Output = BotProcess::Output;

constexpr std::size_t max_lines_shown = 24;
constexpr std::size_t max_line_shown = 2000;

class Concluded : public std::exception {};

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

std::string quoted_answer(std::string_view line) {
    return line.empty() ? "(an empty line)" : support::excerpt(line, max_line_shown);
}

class Understudy final : public Spectator {
public:
    Understudy(SeatId seat, const Launch& launch, std::chrono::milliseconds timeout)
        : seat_(seat), timeout_(timeout), feed_(seat), process_(reactor_, launch, std::string(), [] {}) {}

    const Comparison& comparison() const { return comparison_; }

    void after_exchange(const Match& match) override {
        const Exchange& exchange = match.exchange();
        const std::string sent = feed_.sent_in(exchange);
        process_.send(sent);
        process_.flush();
        const worlds::Offer& offer = exchange.offers[seat_];
        const protocol::Lines& recorded = exchange.replies[seat_].lines;
        for (std::size_t index = 0; exchange.deliveries[seat_].asked && index < offer.answers_owed; ++index) {
            std::string_view line;
            const Output output = await_line(line);
            const bool comparable = index < recorded.size(); // A late answer is not recorded.
            if (!comparable) {
                note_unanswered(exchange.turn, output, line);
                continue;
            }
            if (output == Output::line && line == recorded[index]) {
                ++comparison_.same_answers;
                continue;
            }
            comparison_.difference =
                fmt::format("Turn {}: the answers differ, after {} that were the same.\n  Sent:{}\n  Recorded: {}\n  "
                            "Now:      {}\n",
                            exchange.turn, comparison_.same_answers, quoted_request(sent, offer, index),
                            quoted_answer(recorded[index]), silence_ ? *silence_ : explain(output, line));
            throw Concluded();
        }
    }

private:
    void note_unanswered(Turn turn, Output output, std::string_view line) {
        if (output != Output::line && !silence_) silence_ = explain(output, line);
        if (comparison_.beyond.empty())
            comparison_.beyond = fmt::format("Turn {}: the seat gave no answer in time.\n  Now: {}\n", turn,
                                             silence_ ? *silence_ : quoted_answer(line));
    }

    Output await_line(std::string_view& line) {
        constexpr std::chrono::milliseconds nap{50};
        if (silence_) return Output::pending;
        for (const Duration start = clock_.now();; reactor_.wait(nap)) {
            throw_if_interrupted();
            const bool overdue = timeout_.count() > 0 && clock_.now(nap) - start > timeout_;
            if (const Output output = process_.next_line(line); output != Output::pending || overdue) return output;
            process_.await_output();
        }
    }

    std::string explain(Output output, std::string_view line) {
        constexpr std::size_t stderr_lines = 6;
        if (output == Output::line) return quoted_answer(line);
        if (output == Output::too_long) return "a line of more than 1 MiB";
        process_.end();
        return (output == Output::pending ? fmt::format("no answer in {} ms", timeout_.count())
                                          : "no answer: its output ended") +
               quoted_tail(process_.stderr_tail(), stderr_lines);
    }

    SeatId seat_;
    std::chrono::milliseconds timeout_;
    Feed feed_;
    AwakeClock clock_;
    Reactor reactor_;
    BotProcess process_;
    /// Why it stopped answering, at a request to which the seat gave no answer either.
    std::optional<std::string> silence_;
    Comparison comparison_;
};

} // namespace

Comparison compare_with_seat(const Recording& recording, SeatId seat, const Launch& bot,
                             std::chrono::milliseconds timeout) {
    const Match& start = recording.start();
    Understudy understudy(seat, with_bot_environment(bot, start.rules().name, seed_of_seat(start.setup().seed, seat)),
                          timeout);
    try {
        play_through(recording, std::array<Spectator*, 1>{&understudy});
    } catch (const Concluded&) {
        return understudy.comparison();
    }
    return understudy.comparison();
}

} // namespace arena
