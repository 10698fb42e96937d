#include "arena/replay/playback.hpp"

#include "protocol/referee.hpp"
#include "support/json_fields.hpp"
#include "support/text.hpp"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

namespace arena {
namespace {

using support::BadInput;

class EndOfRecording : public std::exception {};

std::size_t exchange_number(Phase phase, Turn turns_played) { return phase == Phase::opening ? 0 : turns_played + 1; }

const json::value& recorded(const Recording& recording, std::string_view pointer) {
    static const json::value missing;
    const std::size_t slash = pointer.find('/');
    const json::value* value = recording.result() ? recording.result()->if_contains(pointer.substr(0, slash)) : nullptr;
    json::error_code ignored;
    if (value != nullptr && slash != std::string::npos) value = value->find_pointer(pointer.substr(slash), ignored);
    return value == nullptr ? missing : *value;
}

Duration recorded_time(const Recording& recording, std::size_t player, std::string_view key) {
    constexpr double day_ms = 86'400'000;
    const json::value& value = recorded(recording, fmt::format("players/{}/{}", player, key));
    const double milliseconds = value.is_number() ? std::clamp(value.to_number<double>(), 0.0, day_ms) : 0;
    return std::chrono::round<Duration>(std::chrono::duration<double, std::milli>(milliseconds));
}

void require_as_recorded(const Recording& recording, const Result& result) {
    std::vector<std::string> keys{"digest", "turns", "end"};
    for (std::size_t player = 0; player < result.players.size(); ++player)
        for (const char* key : {"rank", "score", "status", "skips", "errors"})
            keys.push_back(fmt::format("players/{}/{}", player, key));
    const json::value played = to_json(result);
    for (const std::string& key : keys)
        if (const json::value& now = played.at_pointer('/' + key);
            json::to_text(now) != json::to_text(recorded(recording, key)))
            throw Diverged("{} does not play as recorded: {} was {}, and is now {}", recording.path(), key,
                           support::excerpt(json::to_text(recorded(recording, key))), json::to_text(now));
}

} // namespace

Playback::Playback(const Recording& recording) : recording_(&recording) {
    for (const PlayerId player : recording.start().seating())
        mean_times_.push_back(std::min<Duration>(recorded_time(recording, player, "mean_ms"), std::chrono::minutes(1)));
}

bool Playback::can_step(const Match& match) const {
    const worlds::Progress progress = match.world().progress();
    return !match.over() && exchange_number(progress.phase, progress.turns_played) < recording_->exchange_count();
}

void Playback::answer(Exchange& exchange) {
    const std::size_t number = exchange_number(exchange.phase, exchange.turn - (exchange.phase == Phase::turn ? 1 : 0));
    if (number >= recording_->exchange_count()) throw EndOfRecording();
    json::monotonic_resource memory;
    json::error_code error;
    const json::value line = json::parse(recording_->exchange_line(number), error, &memory);
    if (!line.is_object()) throw BadInput("{}: line {} is damaged", recording_->path(), number + 2);
    try {
        replay_format::read_exchange(line.get_object(), exchange);
    } catch (const BadInput& misfit) {
        throw Diverged("{} does not play as recorded: line {}: {}", recording_->path(), number + 2, misfit.what());
    }
    if (exchange.timed) return;
    for (std::size_t seat = 0; seat < mean_times_.size(); ++seat) exchange.deliveries[seat].elapsed = mean_times_[seat];
}

Result play_through(const Recording& recording, std::span<Spectator* const> spectators) {
    Match match = recording.start();
    Playback playback(recording);
    try {
        play(match, playback, spectators);
    } catch (const protocol::referee::BadMessage& error) {
        throw BadInput("{}: the referee's message of turn {} is damaged: {}", recording.path(), match.exchange().turn,
                       error.what());
    } catch (const EndOfRecording&) {
        if (recording.result())
            throw Diverged("{} does not play as recorded: its answers end before the match does", recording.path());
    }
    Result result = result_of(match);
    if (match.over() && exchange_number(Phase::closing, result.turns) + 1 < recording.exchange_count())
        throw Diverged("{} does not play as recorded: the match ends before its answers do", recording.path());
    if (!match.over()) result.end = cut_off_end;
    for (std::size_t id = 0; id < result.players.size(); ++id) {
        result.players[id].command = recording.commands()[id];
        if (!recording.result()) continue;
        using Milliseconds = std::chrono::duration<double, std::milli>;
        result.players[id].mean_ms = Milliseconds(recorded_time(recording, id, "mean_ms")).count();
        result.players[id].max_ms = Milliseconds(recorded_time(recording, id, "max_ms")).count();
    }
    if (recording.result()) require_as_recorded(recording, result);
    return result;
}

} // namespace arena
