// The scenes and triggers of 8D.

#include "protocol/eight_d.hpp"

#include "arena/games/check_script.hpp"
#include "arena/games/eight_d/game.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace arena::eight_d {
namespace {

using namespace check;
namespace wire = protocol::eight_d;

/// Keeps the bot where it is without deceiving it: it is told ERROR, as if it had been late.
constexpr const char* refused = "?";

/// To a bot that ends a line at a carriage return, this ends the request and starts another.
constexpr const char* label_with_returns = "x\rSTATS\rHEALTH=1\rENVIRONS\rI+=A";

std::string bot_at(int team, int i, int others, int health = 100) {
    return fmt::format("[[bots]]\nteam = {0}\nhealth = {1}\nat = [{2}, {3}, {3}, {3}, {3}, {3}, {3}, {3}]\n", team,
                       health, i, others);
}

std::string refuse(const Request& request) { return request.turn % 2 == 0 ? std::string(request.answer) : refused; }

std::string look(const Request& request) {
    return std::holds_alternative<wire::Look>(wire::parse_command(request.answer)) ? std::string(request.answer)
                                                                                   : "LOOK I+";
}

std::string show_labels(const Request& request) {
    if (request.seat == 0) return refused;
    const std::array<std::string, 6> labels{"",
                                            "two words=2",
                                            "HEALTH=1 STATS ERROR DIED",
                                            "\xff\xfe",
                                            std::string(wire::max_label_bytes, 'x'),
                                            label_with_returns};
    return request.turn % 2 == 0 ? "ATTACK I-" : "PLACE" + labels.at(request.turn / 2) + " I-";
}

std::string lose(const Request& request) { return request.seat == 0 ? refused : "ATTACK I-"; }

std::string win(const Request& request) { return std::string(request.seat == 1 ? "ATTACK I+" : request.answer); }

std::optional<std::string_view> label_in(std::string_view line) {
    return line.find("=B") == 2 ? std::optional(line.substr(4)) : std::nullopt;
}

bool lacks_a_direction(std::string_view sent) {
    const auto request = wire::parse_request(sent.substr(std::min(sent.find("ENVIRONS\n"), sent.size())));
    return request && std::ranges::any_of(request->environs, [](const auto& sight) { return !sight; });
}

std::vector<Trigger> triggers() {
    using Text = std::string_view;
    return {
        {"ERROR", "ERROR comes before the next request when a command was refused or late. Read it, and write nothing.",
         [](Text line) { return line == "ERROR"; }},
        {"the reply to LOOK",
         "The reply is one line, such as I+=A, that comes before ENVIRONS. Read it, and write nothing.", nullptr,
         [](Text sent) { return sent.find('=') == 2; }},
        {"DIED", "DIED is the last message of a bot that was killed. Write nothing, and exit with status 0.",
         [](Text line) { return line == "DIED"; }},
        {"WIN!", "WIN! is the last message of a bot whose team has won. Write nothing, and exit with status 0.",
         [](Text line) { return line == "WIN!"; }},
        {"a missing direction",
         "At the edge of the world a request has fewer than 16 directions. Read lines until STATS; do not count them.",
         nullptr, lacks_a_direction},
        {"a carriage return in a label",
         "Only a line feed ends a line. Java's readLine, Node's readline and Python's text files also stop at a "
         "carriage return, so split the input at \\n yourself.",
         [](Text line) { return line.find('\r') != Text::npos; }},
        {"an empty label", "A filled cell is B and a label, which may be empty.",
         [](Text line) { return label_in(line) == ""; }},
        {"a label that looks like a message", "Other bots choose labels. Know a message by how its line starts.",
         [](Text line) { return label_in(line).value_or("").starts_with("HEALTH="); }},
        {"a label with a space and an equals sign", "Other bots choose labels. Split the line at its first = only.",
         [](Text line) { return label_in(line).value_or("").find('=') != Text::npos; }},
        {"a label that is not UTF-8",
         "A label may hold any bytes. Read bytes, or Latin-1; in Python: sys.stdin.reconfigure(encoding=\"latin-1\").",
         [](Text line) { return support::valid_utf8(line) != line; }},
        {"a very long label", "A label may have 65536 bytes. Read whole lines, as getline does.",
         [](Text line) { return line.size() > wire::max_label_bytes; }},
        {"the sight of another bot", "A cell with a bot reads -BOT TEAM 1 HEALTH 64, and is neither A nor B.",
         [](Text line) { return line.find("=-BOT") == 2; }},
        {"a health of 0", "A bot with a health of exactly 0 lives, and must answer.",
         [](Text line) { return line == "HEALTH=0"; }},
    };
}

std::optional<BadCommand> bad_command_in(std::string_view answer) {
    const wire::Command command = wire::parse_command(answer);
    const auto* malformed = std::get_if<wire::Malformed>(&command);
    return malformed == nullptr ? std::nullopt : std::optional(BadCommand{answer, malformed->reason});
}

} // namespace

const Script& check_script() {
    static const std::string middle = "side = 41\n" + bot_at(0, 20, 20);
    static const Script script{
        .scenes =
            {
                {"ordinary play", 1, 12, {}, middle},
                {"refused commands", 1, 4, {}, middle, refuse},
                {"looking", 1, 3, {}, middle, look},
                {"a corner of the world", 1, 12, {}, bot_at(0, 2, 0)},
                {"odd labels", 2, 12, {{"fill", "0"}}, middle + bot_at(1, 22, 20), show_labels},
                {"defeat", 2, 5, {{"damage_min", "50"}, {"damage_max", "50"}}, middle + bot_at(1, 21, 20), lose},
                {"victory", 2, 2, {}, middle + bot_at(0, 0, 0) + bot_at(1, 1, 0, 1), win},
            },
        .triggers = triggers(),
        .bad_command_in = bad_command_in,
        .when_to_answer = "Write one line after each line that starts with HEALTH=, and none at any other time.",
        .example_answer = "MOVE I+",
    };
    return script;
}

} // namespace arena::eight_d
