// The scenes and triggers of Botwar.

#include "protocol/botwar.hpp"

#include "arena/games/botwar/game.hpp"
#include "arena/games/check_script.hpp"
#include "support/text.hpp"

namespace arena::botwar {
namespace {

using namespace check;
namespace wire = protocol::botwar;

constexpr std::string_view mini_bot = "a mini-bot's React";

/// The master, with `neighbour` on all eight sides, on an otherwise empty board.
std::string map_with(char neighbour) {
    constexpr int side = 40;
    std::string map;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int distance = std::max(std::abs(x - side / 2), std::abs(y - side / 2));
            map += distance > 1 ? wire::glyph::empty : distance == 1 ? neighbour : '0';
        }
        map += '\n';
    }
    return map;
}

// These add to the bot's own answer, so that it keeps whatever it stores.
std::string bump(const Request& request) {
    return fmt::format("{}|{}", request.answer,
                       request.turn == 1 ? "Move(direction=0:0)|Status(text=to: the wall)" : "Move(direction=1:0)");
}

std::string spawn(const Request& request) {
    return fmt::format("{}|{}", request.answer, request.turn == 1 ? "Spawn()" : "");
}

template <auto Holds>
bool react_where(std::string_view line) {
    const auto message = wire::parse_message(line);
    const auto* react = message ? std::get_if<wire::React>(&*message) : nullptr;
    return react != nullptr && Holds(*react);
}

bool is_mini_bot(const wire::React& react) { return react.generation > 0; }
bool has_collided(const wire::React& react) { return react.collision.has_value(); }
bool is_in_debt(const wire::React& react) { return react.energy < 0; }

bool has_stored_property(const wire::React& react) {
    for (std::string_view rest = react.properties; !rest.empty();)
        if (const auto key = wire::take_pair(rest).key; !wire::is_reserved(key) && key != "collision") return true;
    return false;
}

std::vector<Trigger> triggers() {
    using Text = std::string_view;
    return {
        {"Welcome", "Welcome is the first message, and has no view. Answer it with a line, which may be empty.",
         [](Text line) { return line.starts_with("Welcome("); }},
        {"maxslaves in Welcome", "Welcome has the key maxslaves if mini-bots are limited. Look keys up by name.",
         [](Text line) { return line.starts_with("Welcome(") && line.find(",maxslaves=") != Text::npos; }},
        {"Goodbye", "Goodbye is the last message, and has no view. Answer it with a line, which may be empty.",
         [](Text line) { return line.starts_with("Goodbye("); }},
        {mini_bot,
         "Each mini-bot gets a React of its own, with a generation above 0, the key master and a view of 21 by 21 "
         "cells. Each needs its own line.",
         react_where<is_mini_bot>},
        {"the key collision", "After a blocked move, React has a key such as collision=1:0. Look keys up by name.",
         react_where<has_collided>},
        {"a stored property",
         "What Set, Spawn and Status store comes back as more keys of React, and may hold spaces. Look keys up by "
         "name, and pass over the others.",
         react_where<has_stored_property>},
        {"negative energy", "Energy can fall below 0, and the bot plays on. Allow for a minus sign.",
         react_where<is_in_debt>},
    };
}

std::optional<BadCommand> bad_command_in(std::string_view answer) {
    for (const std::string_view piece : support::split(answer, '|')) {
        const wire::Command command = wire::parse_command(piece);
        if (const auto* malformed = std::get_if<wire::Malformed>(&command); malformed != nullptr && !piece.empty())
            return BadCommand{piece, malformed->reason};
    }
    return std::nullopt;
}

} // namespace

const Script& check_script() {
    static const Script script{
        .scenes =
            {
                {"ordinary play", 2, 40},
                // A wall costs 10, so the first bump leaves some energy and the second a debt.
                {"walled in", 1, 18, {{"start_energy", "15"}}, map_with(wire::glyph::wall), bump},
                {.name = "a limit on mini-bots",
                 .turns = 3,
                 .settings = {{"max_slaves", "20"}},
                 .needs_settings = true},
                {"a mini-bot that it did not ask for", 1, 6, {}, map_with(wire::glyph::empty), spawn, mini_bot},
            },
        .triggers = triggers(),
        .bad_command_in = bad_command_in,
        .when_to_answer = "Write one line for each line that you read, also for Welcome and Goodbye; join commands "
                          "with |.",
        .example_answer = "Move(direction=1:0)|Status(text=hungry)",
        .exception_prefix = "The plug-in threw on ",
    };
    return script;
}

} // namespace arena::botwar
