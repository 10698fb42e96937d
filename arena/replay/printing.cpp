#include "arena/replay/printing.hpp"

#include "arena/match/process_seats.hpp"
#include "arena/replay/feed.hpp"
#include "arena/replay/playback.hpp"
#include "support/json.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/ranges.h>

namespace arena {
namespace {

/// Prints what a function makes of each exchange.
class Printer final : public Spectator {
public:
    Printer(bool wants_events, std::function<std::string(const Match&)> text_of)
        : wants_events_(wants_events), text_of_(std::move(text_of)) {}

    bool wants_events() const override { return wants_events_; }
    void after_exchange(const Match& match) override { support::print(text_of_(match)); }

private:
    bool wants_events_;
    std::function<std::string(const Match&)> text_of_;
};

std::string events_of(const Match& match) {
    std::string text;
    for (const worlds::Event& told : match.report().events()) {
        const SeatId seat = told.seat;
        json::object event{{"turn", match.exchange().turn},
                           {"kind", told.kind},
                           {"seat", seat == worlds::no_seat ? json::value() : json::value(seat)},
                           {"player", seat == worlds::no_seat
                                          ? json::value()
                                          : json::value(match.setup().names[match.seating()[seat]])},
                           {"text", told.text}};
        for (const auto& [name, value] : told.facts) event.emplace(name, value);
        if (told.at.size == 2)
            event.insert({{"x", told.at[0]}, {"y", told.at[1]}});
        else if (!told.at.empty())
            event["at"] = json::array(told.at.begin(), told.at.end());
        if (!told.to.empty()) event["to"] = json::array(told.to.begin(), told.to.end());
        text += json::to_text(event) + '\n';
    }
    return text;
}

std::string log_of(const Exchange& exchange, SeatId seat) {
    const Delivery& delivery = exchange.deliveries[seat];
    std::string when = exchange.phase == Phase::turn      ? fmt::format("turn {}", exchange.turn)
                       : exchange.phase == Phase::opening ? "start"
                                                          : "end";
    const bool timed = delivery.asked && exchange.timed;
    if (timed)
        when += fmt::format(" ({:.3f} ms{})", std::chrono::duration<double, std::milli>(delivery.elapsed).count(),
                            exchange.replies[seat].attendance == Attendance::late ? ", late" : "");
    if (delivery.log.empty()) return timed ? when + '\n' : "";
    std::string text;
    for (std::string_view line : support::split(delivery.log, '\n')) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        text += fmt::format("{}: {}\n", when, support::printable(line));
    }
    return text;
}

void print_through(const Recording& recording, Printer printer) {
    play_through(recording, std::array<Spectator*, 1>{&printer});
}

} // namespace

SeatId seat_from(const std::string& text, std::string_view flag, const Match& match) {
    const std::vector<PlayerId>& seating = match.seating();
    if (const auto seat = support::parse_number<SeatId>(text); seat && *seat >= 0 && *seat < std::ssize(seating))
        return *seat;
    std::string seats;
    for (auto first = seating.begin(), end = first; first != seating.end(); first = end) {
        end = std::find_if(first, seating.end(), [&](PlayerId player) { return player != *first; });
        seats += fmt::format("{}{}{} ({})", seats.empty() ? "" : ", ", first - seating.begin(),
                             end - first > 1 ? fmt::format(" to {}", end - seating.begin() - 1) : "",
                             match.setup().names[*first]);
    }
    throw support::BadInput("{}: there is no seat '{}'. Valid: {}", flag, support::excerpt(text), seats);
}

void print_events(const Recording& recording) { print_through(recording, {true, events_of}); }

void print_feed(const Recording& recording, SeatId seat) {
    const Match& start = recording.start();
    support::complain(fmt::format("seat {} ran with ARENA_GAME={} ARENA_SEED={}", seat, start.rules().name,
                                  seed_of_seat(start.setup().seed, seat)));
    if (const std::vector<std::string> settings = setting_variables(start); !settings.empty())
        support::complain(fmt::format("and with {}", fmt::join(settings, " ")));
    print_through(recording,
                  {false, [feed = Feed(seat)](const Match& match) mutable { return feed.sent_in(match.exchange()); }});
}

void print_log(const Recording& recording, SeatId seat) {
    if (!recording.has_stderr())
        support::complain(fmt::format("warning: {} holds no standard error: it was recorded with --no-stderr, or by an "
                                      "older arena",
                                      recording.path()));
    print_through(recording, {false, [seat](const Match& match) { return log_of(match.exchange(), seat); }});
}

std::string result_line_of(const Recording& recording, const Result& played) {
    json::object result = recording.result().value_or(to_json(played));
    result["limits"] = recording.limits();
    return json::to_text(result) + '\n';
}

} // namespace arena
