#include "protocol/eight_d.hpp"

#include "support/overloaded.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace protocol::eight_d {
namespace {

constexpr std::string_view bot_prefix = "-BOT TEAM ";
constexpr std::string_view health_infix = " HEALTH ";

} // namespace

std::optional<Sight> parse_sight(std::string_view text) {
    if (text == "A") return Air{};
    if (text.starts_with('B')) return Block{text.substr(1)};
    const std::size_t infix = text.find(health_infix, bot_prefix.size());
    if (!text.starts_with(bot_prefix) || infix == std::string_view::npos) return std::nullopt;
    const auto team = support::parse_number<int>(text.substr(bot_prefix.size(), infix - bot_prefix.size()));
    const auto health = support::parse_number<std::int64_t>(text.substr(infix + health_infix.size()));
    if (!team || !health) return std::nullopt;
    return SeenBot{*team, *health};
}

void append_greeting(std::string& text, int team, int id) { text += fmt::format("TEAM:{}\nID:{}\n", team, id); }

void append_sight(std::string& text, Direction direction, const Sight& sight) {
    text += direction.name()[0];
    text += direction.name()[1];
    text += '=';
    if (const auto* block = std::get_if<Block>(&sight)) {
        text += 'B';
        text += block->label;
    } else if (const auto* bot = std::get_if<SeenBot>(&sight)) {
        text += bot_prefix;
        support::append_number(text, bot->team);
        text += health_infix;
        support::append_number(text, bot->health);
    } else {
        text += 'A';
    }
    text += '\n';
}

void append_request(std::string& text, const Request& request) {
    RequestWriter writer(text);
    for (int index = 0; index < direction_count; ++index)
        if (const auto& sight = request.environs[index]) writer.add(Direction{index}, *sight);
    writer.finish(request.health);
}

RequestWriter::RequestWriter(std::string& text) : text_(&text) { text += "ENVIRONS\n"; }

void RequestWriter::add(Direction direction, const Sight& sight) {
    text_->append(held_.data(), std::exchange(size_, 0));
    append_sight(*text_, direction, sight);
}

void RequestWriter::finish(std::int64_t health) {
    text_->append(held_.data(), size_).append("STATS\nHEALTH=");
    support::append_number(*text_, health);
    *text_ += '\n';
}

std::optional<Direction> parse_direction(std::string_view text) {
    if (text.size() != 2 || (text[1] != '+' && text[1] != '-')) return std::nullopt;
    const int axis = text[0] - (text[0] >= 'a' ? 'i' : 'I');
    if (axis < 0 || axis >= axis_count) return std::nullopt;
    return Direction{2 * axis + (text[1] == '-' ? 1 : 0)};
}

Command parse_command(std::string_view line) {
    line = support::trim(line);
    if (line.empty() || support::equal_ignoring_case(line, "WAIT")) return Wait{};

    constexpr std::string_view place = "PLACE";
    const std::size_t gap = line.find_last_of(" \t");
    const std::string_view head = line.substr(0, gap);
    const auto parsed = parse_direction(gap == std::string_view::npos ? "" : line.substr(gap + 1));
    const Direction direction = parsed.value_or(Direction{});
    const auto aimed = [&](const Command& command) {
        return parsed ? command : Malformed{"it must end in one direction, I+ to P-"};
    };

    if (support::equal_ignoring_case(head.substr(0, place.size()), place)) {
        const std::string_view label = head.substr(place.size());
        if (label.size() > max_label_bytes) return Malformed{"the label is over 65536 bytes"};
        return aimed(Place{direction, label});
    }
    const std::string_view verb = support::trim(head);
    if (support::equal_ignoring_case(verb, "MOVE")) return aimed(Move{direction});
    if (support::equal_ignoring_case(verb, "ATTACK")) return aimed(Attack{direction});
    if (support::equal_ignoring_case(verb, "LOOK")) return aimed(Look{direction});
    return Malformed{"not a command: use MOVE, ATTACK, LOOK or PLACE with one direction, or WAIT"};
}

std::optional<Request> parse_request(std::string_view text) {
    if (support::take_until(text, '\n') != "ENVIRONS") return std::nullopt;
    Request request;
    for (std::string_view line = support::take_until(text, '\n'); line != "STATS";
         line = support::take_until(text, '\n')) {
        const auto direction = parse_direction(support::take_until(line, '='));
        const auto sight = parse_sight(line);
        if (!direction || !sight) return std::nullopt;
        request.environs[direction->index] = sight;
    }
    if (support::take_until(text, '=') != "HEALTH") return std::nullopt;
    const auto health = support::parse_number<std::int64_t>(support::take_until(text, '\n'));
    if (!health) return std::nullopt;
    request.health = *health;
    return request;
}

std::string format_command(const Command& command) {
    return std::visit(
        support::Overloaded{
            [](const Wait&) { return std::string("WAIT"); },
            [](const Move& move) { return fmt::format("MOVE {}", move.direction.name()); },
            [](const Attack& attack) { return fmt::format("ATTACK {}", attack.direction.name()); },
            [](const Look& look) { return fmt::format("LOOK {}", look.direction.name()); },
            [](const Place& place) { return fmt::format("PLACE{} {}", place.label, place.direction.name()); },
            [](const Malformed&) { return std::string("?"); },
        },
        command);
}

} // namespace protocol::eight_d
