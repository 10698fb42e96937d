#include "bots/eight_d/champion/message.hpp"

#include "support/text.hpp"

#include <boost/crc.hpp>
#include <fmt/ranges.h>

namespace bots::champion {
namespace {

constexpr std::string_view message_prefix = "report ";
constexpr std::size_t max_message_bytes = 8192;
constexpr std::size_t signature_bytes = 8;
constexpr int max_members = 16;

std::string signature_of(std::string_view text, int team, const Cell& cell) {
    const std::string all = fmt::format("{} {} {}", team, cell.key(), text);
    boost::crc_32_type sum;
    sum.process_bytes(all.data(), all.size());
    return fmt::format("{:08x}", sum.checksum());
}

} // namespace

std::string label_of(const Message& message, int team) {
    std::string text = fmt::format("{}{} {} {} {} {} {} ", message_prefix, message.squad, message.written,
                                   message.deadline, message.expected, message.last_visit, message.members.size());
    for (const auto& [id, health] : message.members) text += fmt::format("{} {} ", id, health);
    text += fmt::format("{} ", message.kills.size());
    for (const Turn turn : message.kills) text += fmt::format("{} ", turn);
    for (const auto& [cell, sighting] : message.sightings)
        text += fmt::format("{} {} {} {} ", fmt::join(cell.coordinates, " "), static_cast<int>(sighting.kind),
                            sighting.turn, sighting.health);
    return text + signature_of(text, team, message.hub);
}

bool is_signed_by(std::string_view label, int team, const Cell& cell) {
    if (!label.starts_with(message_prefix) || label.size() < message_prefix.size() + signature_bytes ||
        label.size() > max_message_bytes)
        return false;
    return label.ends_with(signature_of(label.substr(0, label.size() - signature_bytes), team, cell));
}

std::optional<Message> read_message(std::string_view label, int team, const Cell& cell, const Rules& rules) {
    if (!is_signed_by(label, team, cell)) return std::nullopt;
    label.remove_prefix(message_prefix.size());
    label.remove_suffix(signature_bytes);
    bool valid = true;
    const auto next = [&](std::int64_t max = std::int64_t{1} << 40) {
        const std::int64_t number = support::parse_number<std::int64_t>(support::take_until(label, ' ')).value_or(-1);
        valid = valid && number >= 0 && number <= max;
        return valid ? number : 0;
    };
    constexpr int max_id = 0xffff;
    Message message{cell, static_cast<int>(next(max_id)), next(), next(), static_cast<int>(next(max_members)), next()};
    message.members.resize(next(max_members));
    for (Message::Member& member : message.members) member = {static_cast<int>(next(max_id)), next()};
    for (std::int64_t kills = next(Knowledge::max_kills); kills > 0; --kills) message.kills.insert(next());
    while (valid && !label.empty()) {
        Cell at;
        for (int axis = 0; axis < axis_count; ++axis) at = at.with(axis, static_cast<int>(next(rules.side - 1)));
        message.sightings[at] = {static_cast<Sighting::Kind>(next(static_cast<int>(Sighting::Kind::surrounded))),
                                 next(), next()};
    }
    return valid && !message.members.empty() ? std::optional(message) : std::nullopt;
}

} // namespace bots::champion
