#include "arena/replay/format.hpp"

#include "arena/match/stderr_capture.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/text.hpp"
#include "worlds/referee/rules.hpp"

#include <boost/algorithm/hex.hpp>

#include <algorithm>
#include <array>

namespace arena::replay_format {
namespace {

using support::BadInput;

constexpr std::array<std::string_view, 4> attendances{"answered", "late", "busy", "gone"};
constexpr std::array<std::string_view, 4> statuses{"ok", "crashed", "timed_out", "disqualified"};

template <typename Enum, std::size_t count>
Enum word_in(const json::object& object, std::string_view key, const std::array<std::string_view, count>& words) {
    const auto* const word = std::ranges::find(words, json::text_in(object, key));
    if (word == words.end()) throw BadInput("\"{}\" is unknown: {}", key, support::excerpt(json::text_in(object, key)));
    return static_cast<Enum>(word - words.begin());
}

/// A string, or for what is not UTF-8 an object that spells the bytes out.
json::value lossless(std::string_view bytes) {
    if (support::valid_utf8(bytes) == bytes) return json::string(bytes);
    return json::object{{"hex", boost::algorithm::hex_lower(std::string(bytes))}};
}

std::string_view bytes_of(const json::value& value, std::string& space) {
    if (value.is_string()) return value.get_string();
    try {
        space = boost::algorithm::unhex(
            std::string(json::text_in(json::object_of(value, "a text that is no string"), "hex")));
    } catch (const boost::algorithm::hex_decode_error&) {
        throw BadInput("\"hex\" must be pairs of hexadecimal digits");
    }
    return space;
}

bool needs_no_escape(std::string_view bytes) {
    static constexpr auto special = [] {
        std::array<bool, 256> table{};
        for (unsigned byte = 0; byte < table.size(); ++byte)
            table[byte] = byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
        return table;
    }();
    return std::ranges::none_of(bytes, [](unsigned char byte) { return special[byte]; });
}

void append_lines(std::string& text, const protocol::Lines& lines) {
    text += '[';
    for (std::size_t index = 0; index < lines.size() && text.size() <= max_line_bytes; ++index) {
        if (index > 0) text += ',';
        if (needs_no_escape(lines[index]))
            ((text += '"') += lines[index]) += '"';
        else
            text += json::to_text(lossless(lines[index]));
    }
    text += ']';
}

void read_seat(const json::value& entry, const worlds::Offer& offer, Delivery& delivery, worlds::Reply& reply) {
    const bool playing = delivery.present && !delivery.leaving;
    if (entry.is_null() == playing) throw BadInput("it {} in the match", playing ? "is still" : "is no longer");
    if (!playing) return;
    const json::object* const details = entry.is_array() ? nullptr : &json::object_of(entry, "a seat");
    delivery.asked = offer.answers_owed > 0;
    if (details != nullptr) {
        reply.attendance = word_in<Attendance>(*details, "attendance", attendances);
        delivery.asked &= details->contains("asked") && details->at("asked") == true;
    }
    std::string space;
    for (const json::value& line : details == nullptr ? entry.get_array() : json::array_in(*details, "lines")) {
        const std::string_view bytes = bytes_of(line, space);
        if (bytes.find('\n') != std::string_view::npos) throw BadInput("a line holds a line break");
        reply.lines.push_back(bytes);
    }
    const std::size_t most = delivery.asked && reply.attendance != Attendance::busy ? offer.answers_owed : 0;
    if (const std::size_t given = offer.answers_in(reply.lines);
        given > most || (reply.attendance == Attendance::answered && given < offer.answers_owed))
        throw BadInput("it gives {} answers to {} requests", given, offer.answers_owed);
}

void append_times(std::string& text, const Exchange& exchange) {
    text += ",\"us\":[";
    for (const Delivery& delivery : exchange.deliveries) {
        support::append_number(text, std::chrono::round<std::chrono::microseconds>(delivery.elapsed).count());
        text += ',';
    }
    text.back() = ']';
}

void read_times(const json::object& line, Exchange& exchange) {
    // A hundred days, which only a damaged file claims.
    constexpr std::int64_t longest_us = 100LL * 24 * 3600 * 1'000'000;
    exchange.timed = line.contains("us");
    if (!exchange.timed) return;
    const json::array& times = json::array_in(line, "us");
    if (times.size() != exchange.deliveries.size()) throw BadInput("\"us\" must have a time for each seat");
    for (std::size_t seat = 0; seat < times.size(); ++seat) {
        const std::int64_t* const time = times[seat].if_int64();
        if (time == nullptr || *time < 0 || *time > longest_us) throw BadInput("\"us\" must hold microseconds");
        exchange.deliveries[seat].elapsed = std::chrono::microseconds(*time);
    }
}

void append_logs(std::string& text, const Exchange& exchange) {
    bool any = false;
    for (std::size_t seat = 0; seat < exchange.deliveries.size(); ++seat) {
        if (exchange.deliveries[seat].log.empty()) continue;
        text += std::exchange(any, true) ? ",\"" : R"(,"stderr":{")";
        support::append_number(text, static_cast<long long>(seat));
        json::append_string(text += "\":", exchange.deliveries[seat].log);
    }
    if (any) text += '}';
}

void read_logs(const json::object& line, Exchange& exchange) {
    if (!line.contains("stderr")) return;
    for (const auto& [key, log] : json::object_in(line, "stderr")) {
        const std::optional<std::size_t> seat = support::parse_number<std::size_t>(key);
        if (!seat || *seat >= exchange.deliveries.size() || !log.is_string())
            throw BadInput("\"stderr\" must have seats for keys and texts for values");
        exchange.deliveries[*seat].log = log.get_string();
    }
}

void require_known_format(const json::object& line) {
    if (const std::int64_t format = json::integer_in(line, "format", 1); format > version)
        throw BadInput("it has replay format {}, and this arena reads up to {}; use a newer one", format, version);
}

/// As much of them as a replay needs, so that it opens without the game file.
std::shared_ptr<const worlds::Rules> rules_of_game_file(const json::object& line) {
    using Type = worlds::SettingSpec::Type;
    worlds::Rules rules{.name = std::string(json::text_in(line, "game")),
                        .title = std::string(json::text_in(line, "game")),
                        .version = static_cast<int>(json::integer_in(line, "rules_version", 1, INT32_MAX))};
    for (const auto& [key, value] : json::object_in(line, "settings")) {
        if (rules.settings.size() == worlds::referee::max_settings) throw BadInput("it has too many settings");
        const Type type = value.is_bool()     ? Type::boolean
                          : value.is_int64()  ? Type::integer
                          : value.is_number() ? Type::real
                                              : Type::text;
        rules.settings.push_back({std::string(key), type, {}, -1e300, 1e300});
    }
    worlds::referee::GameFile file{
        .protocol = word_in<worlds::referee::Protocol>(line, "protocol", worlds::referee::protocol_names)};
    if (const Turn limit = json::integer_in(line, "turn_limit", 1, worlds::max_turn_limit);
        limit < worlds::max_turn_limit)
        file.turn_limit = limit;
    return std::make_shared<const worlds::Rules>(worlds::referee::with_referee(std::move(rules), std::move(file)));
}

} // namespace

json::object header_of(const Match& match, const std::vector<std::string>& commands, const Limits& limits,
                       Stderr standard_error) {
    const worlds::Setup& setup = match.setup();
    json::array players;
    for (PlayerId id = 0; id < std::ssize(commands); ++id) {
        json::object player{{"name", setup.names[id]}, {"command", commands[id]}};
        if (std::ranges::count(setup.single_seat_players, id) > 0) player["single_seat"] = true;
        players.push_back(std::move(player));
    }
    json::object header{
        {"format", version},
        {"type", "replay"},
        {"game", match.rules().name},
        {"rules_version", setup.rules_version.value_or(1)},
        {"seed", setup.seed},
        {"settings", to_json(setup.settings)},
        {"turn_limit", setup.turn_limit.value_or(worlds::max_turn_limit)},
        {"turn_limit_given", setup.turn_limit_given},
        {"map", setup.map ? json::value(json::object{{"path", setup.map->path}, {"text", lossless(setup.map->text)}})
                          : json::value()},
        {"limits", to_json(limits)},
        {"players", std::move(players)},
        {"seats", json::array(match.seating().begin(), match.seating().end())},
        {"stderr", standard_error == Stderr::kept}};
    if (const auto& file = match.rules().game_file)
        header["protocol"] = worlds::referee::protocol_names.at(static_cast<std::size_t>(file->protocol));
    return header;
}

Header read_header(const json::object& line, const worlds::FindRules& find_rules) {
    require_known_format(line);
    // A built-in game's rules belong to nobody.
    const std::shared_ptr<const worlds::Rules> shared =
        line.contains("protocol")
            ? rules_of_game_file(line)
            : std::shared_ptr<const worlds::Rules>(std::shared_ptr<void>(), &find_rules(json::text_in(line, "game")));
    const worlds::Rules& rules = *shared;
    Header header{shared,
                  {.seed = static_cast<worlds::Seed>(json::integer_in(line, "seed", 0, worlds::max_seed)),
                   .settings = worlds::Settings(rules.settings)}};
    if (const json::value* kept = line.if_contains("stderr"); kept != nullptr && *kept == true)
        header.standard_error = Stderr::kept;
    worlds::Setup& setup = header.setup;
    setup.rules_version = static_cast<int>(json::integer_in(line, "rules_version", 1, INT32_MAX));
    for (const auto& [key, value] : json::object_in(line, "settings"))
        setup.settings.parse(key, value.is_string() ? std::string(value.get_string()) : json::to_text(value));
    if (const json::value* given = line.if_contains("turn_limit_given"); given == nullptr || *given != false)
        setup.turn_limit = json::integer_in(line, "turn_limit", 1, worlds::max_turn_limit);
    if (const json::value* map = line.if_contains("map"); map != nullptr && !map->is_null()) {
        json::object fields = json::object_of(*map, "the map");
        std::string space;
        setup.map = {std::string(json::text_in(fields, "path")), std::string(bytes_of(fields["text"], space))};
    }
    for (const json::value& entry : json::array_in(line, "players")) {
        const json::object& player = json::object_of(entry, "a player");
        if (player.contains("single_seat"))
            setup.single_seat_players.push_back(static_cast<PlayerId>(setup.names.size()));
        setup.names.emplace_back(json::text_in(player, "name"));
        header.commands.emplace_back(json::text_in(player, "command"));
    }
    return header;
}

void append_exchange(std::string& text, const Exchange& exchange, Stderr standard_error) {
    text += "{\"turn\":";
    support::append_number(text, exchange.turn);
    if (exchange.phase != Phase::turn)
        text += exchange.phase == Phase::opening ? R"(,"phase":"opening")" : R"(,"phase":"closing")";
    text += ",\"seats\":[";
    for (std::size_t seat = 0; seat < exchange.replies.size(); ++seat) {
        const auto& [attendance, lines] = exchange.replies[seat];
        const Delivery& delivery = exchange.deliveries[seat];
        if (seat > 0) text += ',';
        if (!delivery.present || delivery.leaving) {
            text += "null";
        } else if (attendance == Attendance::answered) {
            append_lines(text, lines);
        } else {
            text += fmt::format(R"({{"attendance":"{}","asked":{},"lines":)",
                                attendances.at(static_cast<std::size_t>(attendance)), delivery.asked);
            append_lines(text, lines);
            text += '}';
        }
    }
    text += ']';
    append_times(text, exchange);
    if (standard_error == Stderr::kept) append_logs(text, exchange);
    if (!exchange.faults.empty()) {
        json::array faults;
        for (const auto& [seat, status, detail] : exchange.faults)
            faults.push_back(
                json::object{{"seat", seat},
                             {"status", name_of(status)},
                             {"detail", standard_error == Stderr::kept ? detail : without_stderr(detail)}});
        text += ",\"faults\":" + json::to_text(faults);
    }
    if (!exchange.referee_message.empty()) text.append(",\"referee\":").append(exchange.referee_message);
    text += "}\n";
}

void read_exchange(const json::object& line, Exchange& exchange) {
    if (const std::int64_t turn = json::integer_in(line, "turn", 0); turn != exchange.turn)
        throw BadInput("it is of turn {}, and the match is at turn {}", turn, exchange.turn);
    const json::array& seats = json::array_in(line, "seats");
    if (seats.size() != exchange.replies.size())
        throw BadInput("it has {} seats, and the match has {}", seats.size(), exchange.replies.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        try {
            read_seat(seats[seat], exchange.offers[seat], exchange.deliveries[seat], exchange.replies[seat]);
        } catch (const BadInput& error) {
            throw BadInput("seat {}: {}", seat, error.what());
        }
    }
    read_times(line, exchange);
    read_logs(line, exchange);
    if (const json::value* message = line.if_contains("referee")) exchange.referee_message = json::to_text(*message);
    if (!line.contains("faults")) return;
    for (const json::value& entry : json::array_in(line, "faults")) {
        const json::object& fault = json::object_of(entry, "a fault");
        exchange.faults.push_back({static_cast<SeatId>(json::integer_in(fault, "seat", 0, std::ssize(seats) - 1)),
                                   word_in<Status>(fault, "status", statuses),
                                   std::string(json::text_in(fault, "detail"))});
    }
}

std::string engine_record_line(std::string_view piece) {
    return json::to_text(json::object{{"engine_record", lossless(piece)}}) + '\n';
}

std::string piece_of_engine_record(const json::object& line) {
    if (!line.contains("engine_record")) throw BadInput("the engine's record is damaged");
    std::string space;
    return std::string(bytes_of(line.at("engine_record"), space));
}

} // namespace arena::replay_format
