#include "arena/referee/engine_match.hpp"

#include "support/json.hpp"

#include <fmt/format.h>

namespace arena {

void EngineMatch::answer(Exchange& exchange) {
    for (std::size_t id = 0; id < played_.seats.size(); ++id) {
        auto& [transcript, cpu_time, fault, whole_run] = played_.seats[id];
        const auto turns = std::ssize(transcript.turns());
        Delivery& delivery = exchange.deliveries[id];
        if (exchange.phase == Phase::opening && turns == 0) delivery.log = transcript.take_last_log();
        if (exchange.phase == Phase::closing || exchange.turn > turns) continue;
        if (exchange.phase == Phase::turn) {
            const Transcript::Entry& entry = transcript.turns()[exchange.turn - 1];
            exchange.replies[id].lines = entry.answers;
            delivery.asked = exchange.offers[id].answers_owed > 0;
            if (delivery.asked) delivery.elapsed = entry.elapsed;
            delivery.log = entry.log;
        }
        if (!fault || exchange.turn < turns) continue;
        exchange.faults.push_back(*fault);
        if (exchange.replies[id].lines.size() < exchange.offers[id].answers_owed)
            exchange.replies[id].attendance = Attendance::gone;
    }
    if (exchange.phase != Phase::closing) exchange.referee_message = message_after(exchange.turn);
}

std::string EngineMatch::message_after(Turn turn) const {
    std::string asks;
    for (std::size_t id = 0; id < played_.seats.size(); ++id) {
        const std::deque<Transcript::Entry>& turns = played_.seats[id].transcript.turns();
        if (turn >= std::ssize(turns)) continue;
        const Transcript::Entry& entry = turns[turn];
        // What a bot did not answer was only a notice, unless that is its fault.
        const bool failed_here =
            played_.seats[id].fault && played_.seats[id].fault->status != Status::ok && turn + 1 == std::ssize(turns);
        asks += fmt::format(R"({}{{"player":{},"lines":{},"send":)", asks.empty() ? "" : ",", id,
                            std::max<std::size_t>(entry.answers.size(), failed_here ? 1 : 0));
        json::append_string(asks, entry.sent.empty() || entry.sent.ends_with('\n') ? entry.sent : entry.sent + '\n');
        asks += '}';
    }
    if (!asks.empty()) return R"({"ask":[)" + asks + "]}";
    return json::to_text(
        json::object{{"end", played_.verdict.end},
                     {"ranks", json::array(played_.verdict.ranks.begin(), played_.verdict.ranks.end())},
                     {"scores", json::array(played_.verdict.scores.begin(), played_.verdict.scores.end())}});
}

void EngineMatch::complete(Result& result) const {
    result.metrics = played_.verdict.metrics;
    result.referee_has_seed &= played_.seed_complaint.empty();
    for (std::size_t id = 0; id < played_.seats.size(); ++id) {
        result.players[id].metrics = played_.verdict.player_metrics[id];
        if (const std::optional<Duration>& time = played_.seats[id].whole_run)
            result.players[id].mean_ms = result.players[id].max_ms =
                static_cast<double>(std::chrono::round<std::chrono::microseconds>(*time).count()) / 1000;
        // Some engines talk to their bots through files.
        if (played_.seats[id].transcript.turns().empty() && !played_.seats[id].fault)
            result.players[id].turns_answered.reset();
    }
}

} // namespace arena
