#include "protocol/botwar.hpp"

#include "support/overloaded.hpp"
#include "support/text.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>

namespace protocol::botwar {
namespace {

constexpr auto npos = std::string_view::npos;

struct Call {
    std::string_view opcode;
    std::string_view parameters;
};

std::optional<Call> parse_call(std::string_view text) {
    const std::size_t open = text.find('(');
    if (open == npos || !text.ends_with(')') || text.find('(', open + 1) != npos) return std::nullopt;
    return Call{text.substr(0, open), text.substr(open + 1, text.size() - open - 2)};
}

std::optional<Offset> parse_offset(std::string_view text) {
    const auto x = support::parse_number<int>(support::take_until(text, ':'));
    const auto y = support::parse_number<int>(text);
    return x && y ? std::optional(Offset{*x, *y}) : std::nullopt;
}

/// Reads the parameters of a command over its defaults, and remembers what was wrong.
class Parameters {
public:
    explicit Parameters(std::string_view list) : list_(list) {}

    void read(std::string_view key, std::string_view& text) const { text = find_value(list_, key).value_or(text); }
    void read(std::string_view key, int& number) {
        read(key, number, support::parse_number<int>, "a number must be decimal and fit 32 bits");
    }
    void read(std::string_view key, Offset& offset) {
        read(key, offset, parse_offset, "a pair must be two whole numbers, as in 1:-1");
    }
    /// A colour only decorates, so one that cannot be read is no fault.
    void read(std::string_view key, Rgb& colour) const {
        const std::string_view text = find_value(list_, key).value_or("");
        if (text.size() != 7 || text[0] != '#') return;
        if (Rgb value = 0; std::from_chars(&text[1], text.end(), value, 16).ptr == text.end()) colour = value;
    }
    std::vector<Pair> all() const {
        std::vector<Pair> pairs;
        for (std::string_view rest = list_; !rest.empty();)
            if (const Pair pair = take_pair(rest); !pair.key.empty()) pairs.push_back(pair);
        return pairs;
    }
    template <typename Parsed>
    Command unless_malformed(Parsed command) const {
        return fault_.empty() ? Command(std::move(command)) : Malformed{fault_};
    }
    /// For the commands that have one parameter.
    template <typename Parsed, typename Value>
    Command only(std::string_view key, Value Parsed::* member) {
        Parsed command;
        read(key, command.*member);
        return unless_malformed(command);
    }

private:
    template <typename Value, typename Parser>
    void read(std::string_view key, Value& value, Parser parse, std::string_view fault) {
        const auto text = find_value(list_, key);
        if (!text) return;
        if (const auto parsed = parse(*text))
            value = *parsed;
        else
            fault_ = fault;
    }

    std::string_view list_;
    std::string_view fault_;
};

/// Most commands are just `Move(direction=1:-1)` with some digits, which takes no search for separators.
std::optional<Move> parse_plain_move(std::string_view piece) {
    constexpr std::string_view start = "Move(direction=";
    if (!piece.starts_with(start)) return std::nullopt;
    std::size_t next = start.size();
    const auto take_digit = [&](int& number, char then) {
        const bool negative = next < piece.size() && piece[next] == '-';
        next += static_cast<std::size_t>(negative) + 2;
        if (next > piece.size() || piece[next - 1] != then) return false;
        const int digit = piece[next - 2] - '0';
        number = negative ? -digit : digit;
        return digit >= 0 && digit <= 9;
    };
    Move move;
    const bool plain = take_digit(move.direction.x, ':') && take_digit(move.direction.y, ')') && next == piece.size();
    return plain ? std::optional(move) : std::nullopt;
}

Command parse_spawn(Parameters& parameters) {
    Spawn spawn{.properties = parameters.all()};
    parameters.read("direction", spawn.direction);
    parameters.read("energy", spawn.energy);
    for (const Pair& pair : spawn.properties)
        if (pair.key == "name") spawn.name = pair.value;
    std::erase_if(spawn.properties, [](const Pair& pair) { return is_reserved(pair.key); });
    return parameters.unless_malformed(std::move(spawn));
}

React parse_react(std::string_view parameters) {
    React react{.properties = parameters};
    while (!parameters.empty()) {
        const auto [key, value] = take_pair(parameters);
        const auto number = [text = value] { return support::parse_number<std::int64_t>(text).value_or(0); };
        if (key == "generation") react.generation = number();
        if (key == "name") react.name = value;
        if (key == "time") react.time = number();
        if (key == "energy") react.energy = number();
        if (key == "slaves") react.slaves = number();
        if (key == "master") react.master = parse_offset(value);
        if (key == "collision") react.collision = parse_offset(value);
        if (key == "view") react.view = value;
    }
    return react;
}

std::string text_of(Offset offset) { return fmt::format(FMT_COMPILE("{}:{}"), offset.x, offset.y); }

std::string text_of(const std::vector<Pair>& pairs) {
    std::string text;
    for (const auto& [key, value] : pairs) text.append(",").append(key).append("=").append(value);
    return text;
}

} // namespace

bool is_reserved(std::string_view key) {
    constexpr std::array<std::string_view, 8> reserved{"generation", "name",   "time",   "energy",
                                                       "view",       "slaves", "master", "direction"};
    return std::ranges::find(reserved, key) != reserved.end();
}

std::string wire_text(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(safe, [](char c) { return std::string_view("(),=|\r\n").find(c) != npos; }, '_');
    return safe;
}

Pair take_pair(std::string_view& list) {
    std::string_view item = support::take_until(list, ',');
    const std::string_view key = support::take_until(item, '=');
    return {key, support::take_until(item, '=')};
}

std::optional<std::string_view> find_value(std::string_view list, std::string_view key) {
    std::optional<std::string_view> last;
    while (!list.empty())
        if (const Pair pair = take_pair(list); pair.key == key) last = pair.value;
    return last;
}

void append_message(std::string& text, const Welcome& welcome) {
    text += fmt::format("Welcome(name={},apocalypse={},round=0{})\n", welcome.name, welcome.apocalypse,
                        welcome.max_slaves ? fmt::format(",maxslaves={}", *welcome.max_slaves) : "");
}

void append_message(std::string& text, const React& react) {
    std::array<char, 256> numbers; // Room for every one of them at its longest.
    char* end = fmt::format_to(numbers.data(), FMT_COMPILE("React(generation={},time={},energy={},slaves={}"),
                               react.generation, react.time, react.energy, react.slaves);
    if (const auto& to = react.master) end = fmt::format_to(end, FMT_COMPILE(",master={}:{}"), to->x, to->y);
    if (const auto& to = react.collision) end = fmt::format_to(end, FMT_COMPILE(",collision={}:{}"), to->x, to->y);
    end = fmt::format_to(end, FMT_COMPILE(",name="));
    text.append(numbers.data(), end - numbers.data()).append(react.name).append(react.properties);
    text.append(",view=").append(react.view).append(")\n");
}

void append_message(std::string& text, const Goodbye& goodbye) {
    text += fmt::format("Goodbye(energy={})\n", goodbye.energy);
}

std::optional<Message> parse_message(std::string_view line) {
    const auto call = parse_call(line);
    if (!call) return std::nullopt;
    if (call->opcode == "React") return parse_react(call->parameters);
    const auto text = [&](std::string_view key) { return find_value(call->parameters, key).value_or(""); };
    const auto number = [&](std::string_view key) { return support::parse_number<std::int64_t>(text(key)); };
    if (call->opcode == "Welcome") return Welcome{text("name"), number("apocalypse").value_or(0), number("maxslaves")};
    if (call->opcode == "Goodbye") return Goodbye{number("energy").value_or(0)};
    return std::nullopt;
}

Command parse_command(std::string_view piece) {
    if (const std::optional<Move> move = parse_plain_move(piece)) return *move;
    const auto call = parse_call(piece);
    if (!call) return Malformed{"a command is Opcode(key=value,...), with one ( and nothing after its )"};
    const std::string_view opcode = call->opcode;
    Parameters parameters(call->parameters);
    if (opcode == "Move") return parameters.only("direction", &Move::direction);
    if (opcode == "Spawn") return parse_spawn(parameters);
    if (opcode == "Set") return Set{parameters.all()};
    if (opcode == "Explode") return parameters.only("size", &Explode::size);
    if (opcode == "Status") return parameters.only("text", &Status::text);
    if (opcode == "Log") return parameters.only("text", &Log::text);
    if (opcode == "Say") return parameters.only("text", &Say::text);
    if (opcode == "Nop") return Nop{};
    if (opcode == "MarkCell") {
        MarkCell mark;
        parameters.read("position", mark.position);
        parameters.read("color", mark.colour);
        return parameters.unless_malformed(mark);
    }
    if (opcode == "DrawLine") {
        DrawLine line;
        parameters.read("from", line.from);
        parameters.read("to", line.to);
        parameters.read("color", line.colour);
        return parameters.unless_malformed(line);
    }
    return Malformed{"unknown opcode (case and spaces matter); valid: Move, Spawn, Set, Explode, Status, Log, Say, "
                     "MarkCell, DrawLine, Nop"};
}

void append_command(std::string& answer, const Command& command) {
    if (!answer.empty()) answer += '|';
    answer += std::visit(
        support::Overloaded{
            [](const Move& move) { return "Move(direction=" + text_of(move.direction) + ')'; },
            [](const Spawn& spawn) {
                return fmt::format("Spawn(direction={},energy={}{}{}{})", text_of(spawn.direction), spawn.energy,
                                   spawn.name ? ",name=" : "", spawn.name.value_or(""), text_of(spawn.properties));
            },
            [](const Set& set) { return "Set(" + text_of(set.properties).erase(0, 1) + ')'; },
            [](const Explode& explode) { return fmt::format("Explode(size={})", explode.size); },
            [](const Status& status) { return fmt::format("Status(text={})", status.text); },
            [](const Log& log) { return fmt::format("Log(text={})", log.text); },
            [](const Say& say) { return fmt::format("Say(text={})", say.text); },
            [](const MarkCell& mark) {
                return fmt::format("MarkCell(position={},color=#{:06x})", text_of(mark.position), mark.colour);
            },
            [](const DrawLine& line) {
                return fmt::format("DrawLine(from={},to={},color=#{:06x})", text_of(line.from), text_of(line.to),
                                   line.colour);
            },
            [](const auto&) { return std::string("Nop()"); },
        },
        command);
}

} // namespace protocol::botwar
